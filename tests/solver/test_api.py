"""Promises of docs/python-api.md that its own examples do not show."""

import pytest

from webapp.solver import PuzzleError, bulls, cryptarithm, pegs


def test_the_stars_search_begins_by_setting_a_limit():
    problem = pegs.Problem(pegs.board("star"), pegs=frozenset(range(13)) - {2}, finish=2)
    assert type(next(pegs.search(problem))).__name__ == "LimitSet"


def test_an_impossible_start_has_no_short_solution():
    french = pegs.board("french")
    filled = frozenset(french.holes) - {french.hole_named("d4")}
    assert pegs.short_solution(pegs.Problem(french, filled)) is None


def test_the_error_names_the_unread_sentences():
    with pytest.raises(PuzzleError) as raised:
        cryptarithm.parse("TO + GO = OUT. G is frumious.")
    assert raised.value.sentences == ("G is frumious.",)


def test_digits_may_begin_at_1():
    turns = [("123", (1, 0)), ("456", (0, 1))]
    assert bulls.Coach(bulls.Rules(length=3, lowest=1), turns).remaining == 36
    mastermind = bulls.Rules(base=7, repeats=True, lowest=1)
    assert bulls.next_guess(mastermind, [], strategy="minimax") == "1122"
