"""The jump that lost a game, as a room's host is told it."""

from collections import defaultdict
from functools import cache
from random import Random

import pytest

from tests.support.asking import ask_now
from tests.support.pages import words
from tests.support.pegs import obviously, played, start
from webapp.solver import pegs
from webapp.solver.pegs import Game, Problem, losses
from webapp.solver.pegs.advice import TurningPoint
from webapp.views.pegs.mistakes import mistake
from webapp.views.pegs.screen import Screen, arrow_text

TRIANGLE = start("triangle15", 0, 0)
PLUS = pegs.starts.patterns(pegs.board("english"))["plus"]
ENDGAME = Problem(pegs.board("star"), {1, 2, 3, 5, 6, 7, 9, 10})


def found(problem, moves):
    return mistake(Screen(played(problem, moves)), ask_now)


@cache
def can_win(position):
    return obviously(position)[0] > 0


@pytest.mark.parametrize("problem", [start("star", 2, 2), ENDGAME, PLUS])
def test_it_is_the_first_jump_after_which_the_obvious_search_finds_no_win(problem):
    dice, lost = Random(1), 0
    for _ in range(10):
        game = Game(problem)
        for _ in range(dice.randint(4, 11)):
            game = game if game.over else game.play(dice.choice(game.position.legal_jumps()))
        told = mistake(Screen(game), ask_now)
        number = next((n for n, each in enumerate(game.positions) if not can_win(each)), None)
        assert bool(told) == bool(number)
        if told:
            before, lost = game.positions[number - 1], lost + 1
            assert (told.state.game.position, told.marks.jump) == (before, game.jumps[number - 1])
            assert can_win(before.after(told.marks.better))
            jump = arrow_text(problem.board, game.jumps[number - 1])
            assert f"Jump {number} lost the game:</strong> {jump}." in str(told.reason)
    assert lost > 3


def test_mirrored_games_share_a_key_and_each_names_its_own_jumps():
    one, other = found(TRIANGLE, "5-0,7-2"), found(TRIANGLE, "3-0,8-1,6-8")
    assert one.key == other.key != found(TRIANGLE, "3-0,10-3").key
    assert [words(str(each.reason)) for each in (one, other)] == [
        "Jump 2 lost the game: 7 → 2. Playing 3 → 5 would have kept the win.",
        "Jump 2 lost the game: 8 → 1. Playing 5 → 3 would have kept the win.",
    ]


def test_the_order_of_earlier_jumps_does_not_matter():
    board = pegs.board_from("oooo\noooo\noooo")
    orders = defaultdict(list)
    games = [Game(Problem(board, set(board.holes) - {1}))]
    for _ in range(4):
        games = [e.play(j) for e in games if can_win(e.position) for j in e.position.legal_jumps()]
    for game in games:
        if not can_win(game.position):
            orders[game.positions[-2].pegs, game.jumps[-1]].append(game)
    one, other, *_ = max(orders.values(), key=len)
    assert mistake(Screen(one), ask_now)[:2] == mistake(Screen(other), ask_now)[:2]


def test_a_stranded_peg_is_the_reason_and_is_marked():
    told = found(Problem(pegs.board("star"), {0, 1, 2, 3, 10}), "0-5")
    assert "It strands 1 peg, which can never jump or be jumped over." in str(told.reason)
    assert told.marks.stranded == (3,)


def test_a_class_shares_its_questions():
    asked = set()
    for moves in ["3-0", "5-0", "3-0,5-3", "3-0,8-1", "3-0,8-1,6-8", "3-0,8-1,12-3"]:
        mistake(Screen(played(TRIANGLE, moves)), lambda e: asked.add(e) or ask_now(e))
    assert len(asked) == 2


def test_an_impossible_start_is_no_mistake():
    game = Game(start("star", 2, 0))
    assert not can_win(game.start)
    assert mistake(Screen(game.play(game.start.legal_jumps()[0])), ask_now) is None


def test_nothing_is_claimed_of_a_search_that_ran_out_of_time():
    assert mistake(Screen(played(TRIANGLE, "5-0,7-2")), lambda question: None) is None


@pytest.mark.parametrize(
    ("turning", "said"),
    [
        (TurningPoint(0, 3), "The game was lost by jump 3, 6 → 8, or"),
        (TurningPoint(None, 3), None),  # its start may be impossible
    ],
)
def test_a_jump_is_not_blamed_while_an_earlier_position_is_undecided(monkeypatch, turning, said):
    def search(*_):
        yield from ()
        return turning

    monkeypatch.setattr(losses, "find_turning_point", search)
    monkeypatch.setattr(losses, "par_of", lambda start: None)
    monkeypatch.setattr(pegs, "TINY_BOARD", 0)
    told = found(TRIANGLE, "3-0,8-1,6-8")
    assert (told and words(str(told.reason)).startswith(said)) is (said and True)
