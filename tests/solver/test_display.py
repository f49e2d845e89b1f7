"""A value that draws itself is still the plain value to a program."""

import json
import pickle
from collections.abc import Generator

import pytest

from webapp.solver import Budget, OutOfBudget, bulls, cryptarithm, pegs

PROBLEM = pegs.Problem(pegs.board("star"), {5, 8}, finish=2)
PUZZLE = cryptarithm.parse("TWO + TWO = FOUR")
RULES = bulls.Rules(length=3)


@pytest.mark.parametrize(
    ("make", "kind"),
    [
        (lambda: pegs.solve(PROBLEM), list),
        (lambda: pegs.shortest(PROBLEM), list),
        (lambda: next(cryptarithm.solutions(PUZZLE)), dict),
        (lambda: bulls.lock_puzzle(RULES, "easy"), tuple),
    ],
)
def test_a_result_compares_prints_and_is_stored_as_the_plain_one(make, kind):
    plain = kind(value := make())
    assert value._repr_html_()
    assert (value, repr(value), json.dumps(value)) == (plain, repr(plain), json.dumps(plain))
    restored = pickle.loads(pickle.dumps(value))
    assert (type(restored), restored) == (kind, plain)
    assert type(value)(plain)._repr_html_() is None


def test_showing_an_iterator_uses_none_of_it_up():
    every, solutions = [*cryptarithm.solutions(PUZZLE)], cryptarithm.solutions(PUZZLE)
    before = solutions._repr_html_()
    assert next(solutions) == every[0]
    assert solutions._repr_html_() == before
    assert [*solutions] == every[1:]


def test_an_argument_that_can_be_read_only_once_serves_both_runs():
    clues = bulls.lock_puzzle(RULES, "easy")
    steps = bulls.explain(RULES, iter(clues), techniques=iter(bulls.Technique))
    assert "The secret is" in steps._repr_html_()
    assert [*steps][-1].secret


def test_an_iterator_is_still_a_lazy_generator():
    unstarted = cryptarithm.solutions(PUZZLE, Budget(0))
    with pytest.raises(OutOfBudget):
        next(unstarted)
    steps = cryptarithm.explain(PUZZLE)
    assert isinstance(steps, Generator)
    assert steps.send(None).depth == 0
    steps.close()
    assert [*steps] == []
