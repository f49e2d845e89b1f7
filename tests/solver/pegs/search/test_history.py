"""An answer is the same whatever was asked before it."""

from random import Random

import pytest

from tests.support.pegs import forget
from webapp.limits import PEG_EFFORTS
from webapp.solver import Budget, PuzzleError, pegs
from webapp.solver.pegs.boards import SQUARE
from webapp.solver.steps import answer

USUAL = PEG_EFFORTS[0]


def ask_about(problem):
    """Questions that leave exact results behind, of the position and of those after it."""
    for each in [problem, *map(problem.after, problem.legal_jumps())]:
        pegs.fewest_moves(each)
        pegs.winning_jumps(each)


def games(board):
    """Return a challenge, and the game after two of its winning jumps."""
    problem = pegs.challenge(
        pegs.board(board), "medium" if board == "wiegleb" else "hard", Random(4)
    )
    return problem, pegs.Game(problem, tuple(pegs.solve(problem)[:2]))


@pytest.mark.parametrize("board", ["star", "triangle15", "english", "wiegleb"])
def test_solutions_steps_and_advice(board):
    problem, game = games(board)
    questions = [
        lambda: pegs.solve(problem),
        lambda: pegs.solve(game.position),
        lambda: pegs.shortest(game.position),
        lambda: list(pegs.watch(game.position, USUAL, Budget())),
        *(
            lambda topic=topic: answer(pegs.advise(pegs.Query(game, topic, USUAL), Budget()))
            for topic in ("hint", "solve", "review")
        ),
    ]
    afresh = []
    for question in questions:
        forget()
        afresh.append(question())
    forget()
    ask_about(problem)
    assert [question() for question in reversed(questions)] == afresh[::-1]


@pytest.mark.parametrize("question", [pegs.solve, pegs.winnable, pegs.shortest])
def test_a_board_too_large_for_a_bitboard_is_refused(question):
    board = pegs.Board("chess", SQUARE, ("o" * 8,) * 8, (), 0)
    with pytest.raises(PuzzleError, match="64 holes, and the limit is 63"):
        question(pegs.Problem(board, frozenset({0, 1})))


def test_the_largest_board_is_searched():
    board = pegs.Board("wide", SQUARE, ("o" * 9,) * 7, (), 0)
    assert pegs.shortest(pegs.Problem(board, frozenset({62, 61, 59}))) == [[62, 60, 58]]
