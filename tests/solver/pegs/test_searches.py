from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.solver import pegs
from webapp.solver.pegs import deepening
from webapp.solver.pegs.boards import TRIANGULAR
from webapp.solver.pegs.exact import best_jump
from webapp.solver.pegs.rules import as_moves

STAR = pegs.board("star")
TRIANGLE = pegs.Board(
    "triangle",
    TRIANGULAR,
    ("    o", "   o o", "  o o o", " o o o o", "o o o o o"),
    outline=(0, 14, 10),
    opening=0,
)
REFERENCE_LINE = [[8, 2], [12, 5], [11, 9], [4, 10, 8], [1, 9], [0, 5, 7], [8, 10, 4, 2]]


def vacate(board, empty, finish):
    return pegs.Problem(board, frozenset(board.holes) - {empty}, finish)


def every_solution(pegs_left, finish):
    """The obvious search: no memo, no bound."""
    if len(pegs_left) == 1 and finish in (None, *pegs_left):
        yield []
    for start, over, end in STAR.jumps:
        if start in pegs_left and over in pegs_left and end not in pegs_left:
            for rest in every_solution(pegs_left - {start, over} | {end}, finish):
                yield [(start, over, end), *rest]


def moves_in(jumps, moving):
    return sum(before[2] != jump[0] for before, jump in pairwise([(None, None, moving), *jumps]))


@st.composite
def problems(draw):
    """Mostly built backwards, since few random positions can be won."""
    holes = set(draw(st.sets(st.integers(0, 12), min_size=1, max_size=2)))
    finish = draw(st.sampled_from([None, min(holes)]))
    for _ in range(draw(st.integers(0, 6))):
        unjumps = [j for j in STAR.jumps if holes & set(j) == {j.end}]
        if unjumps:
            holes ^= set(draw(st.sampled_from(unjumps)))
    moving = draw(st.sampled_from([None, *sorted(holes)]))
    return pegs.Problem(STAR, frozenset(holes), finish, moving)


@pytest.mark.parametrize(
    ("board", "empty", "anywhere", "at_home"),
    [
        (STAR, 0, (34_992, 7), (5_276, 7)),
        (STAR, 2, (14_876, 7), (4_744, 7)),
        (STAR, 6, (0, None), (0, None)),
        (TRIANGLE, 0, (29_760, 10), (6_816, 10)),
        (TRIANGLE, 3, (85_258, 9), (51_452, 9)),
        (TRIANGLE, 4, (1_550, 11), (0, None)),
    ],
)
def test_known_counts_and_fewest_moves(board, empty, anywhere, at_home):
    for finish, (solutions, fewest) in [(None, anywhere), (empty, at_home)]:
        problem = vacate(board, empty, finish)
        assert pegs.count_solutions(problem) == solutions
        assert pegs.fewest_moves(problem) == fewest
        line = pegs.shortest(problem)
        assert (line and len(line)) == fewest


def test_from_hole_2_limit_6_fails_and_limit_7_gives_the_reference_line():
    problem = vacate(STAR, 2, finish=2)
    steps = list(pegs.search(problem))
    rounds = (deepening.LimitSet, deepening.LimitFailed, deepening.Found)
    assert [(type(s).__name__, s.line.limit) for s in steps if isinstance(s, rounds)] == [
        ("LimitSet", 6),
        ("LimitFailed", 6),
        ("LimitSet", 7),
        ("Found", 7),
    ]
    assert as_moves(steps[-1].line.jumps) == pegs.shortest(problem) == REFERENCE_LINE


def test_each_cut_names_the_tips_that_caused_it():
    cuts = [s.line for s in pegs.search(vacate(STAR, 2, 2)) if isinstance(s, deepening.Cut)]
    assert cuts
    for line in cuts:
        tips = (line.position.pegs & {0, 1, 4, 8, 11, 12}) - {line.jumps[-1].end}
        assert line.waiting_tips == tips
        assert moves_in(line.jumps, None) + len(tips) > line.limit


def test_each_try_is_taken_back_unless_it_wins():
    path = []
    for step in pegs.search(vacate(STAR, 0, 0)):
        if isinstance(step, deepening.Tried):
            path.append(step.line.jumps[-1])
            assert list(step.line.jumps) == path
        elif isinstance(step, deepening.Backtracked):
            assert path.pop() == step.jump
    assert path == list(step.line.jumps)


@given(problems())
def test_exact_answers_match_the_obvious_search(problem):
    solutions = list(every_solution(problem.pegs, problem.finish))
    fewest = min((moves_in(each, problem.moving) for each in solutions), default=None)
    assert pegs.count_solutions(problem) == len(solutions)
    assert pegs.fewest_moves(problem) == fewest
    assert set(pegs.winning_jumps(problem)) == {each[0] for each in solutions if each}
    assert pegs.solve(problem) in (solutions or [None])
    best = [each[0] for each in solutions if each and moves_in(each, problem.moving) == fewest]
    assert best_jump(problem) in (best or [None])


@given(problems())
def test_the_watched_search_agrees_with_the_exact_one(problem):
    (result,) = [step for step in pegs.search(problem) if step.emphasis == "result"]
    if pegs.count_solutions(problem):
        assert list(result.solution.jumps) == pegs.solve(problem)
        assert result.solution.moves == result.line.limit == pegs.fewest_moves(problem)
    else:
        assert isinstance(result, deepening.Impossible)
