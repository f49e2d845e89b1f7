"""The lab's cryptarithm methods, against the exact solver."""

from math import perm

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.lab import every_way, finished
from tests.support.wordsums import conditions, formulas, in_order, layouts, other_rules, sums
from webapp.solver import PuzzleError, cryptarithm
from webapp.solver.cryptarithm import METHODS, parse, with_givens

MONEY = parse("SEND+MORE=MONEY")


def solutions_of(run):
    every = (node.state.candidates for node in run.solutions)
    return [{name: digit for name, (digit,) in each.items()} for each in every]


def check(method, puzzle, givens):
    expected = in_order(cryptarithm.solutions(with_givens(puzzle, givens)))
    for way in every_way(method, givens=(givens,)):
        run = finished(way, puzzle)
        assert in_order(solutions_of(run)) == expected, way
        assert run.outcome == ("found" if expected else "impossible")
        assert run.counters.found == len(expected)


@pytest.mark.parametrize("method", METHODS.values(), ids=METHODS)
@settings(max_examples=40)
@given(sums(), st.integers(0, 1))
def test_every_way_finds_the_solutions_of_a_sum(method, puzzle, digit):
    if method.name != "columns" or puzzle.is_plain_sum:
        check(method, puzzle, "")
        if free := [each for each in puzzle.letters if each not in dict(puzzle.givens)]:
            check(method, puzzle, f"{free[-1]}={digit}")


@pytest.mark.parametrize("name", ["permutations", "propagation"])
@settings(max_examples=40)
@given(formulas() | conditions() | layouts(most_blanks=2) | other_rules())
def test_and_of_any_other_puzzle(name, puzzle):
    check(METHODS[name], puzzle, "")


def test_permutations_try_every_deal_of_the_digits_that_are_not_given():
    run = finished(METHODS["permutations"].set(givens="M=1, O=0, S=9"), MONEY)
    assert (run.counters.tried, run.counters.cut, run.counters.found) == (perm(7, 5), 0, 1)


def test_columns_make_the_tries_of_the_search_in_the_game():
    steps = [type(step).__name__ for step in cryptarithm.search(MONEY)]
    tried, cut, *_ = finished(METHODS["columns"].set(), MONEY).counters
    assert (tried + cut, cut) == (steps.count("Tried"), steps.count("Failed"))


def test_the_order_of_the_letters_changes_the_work():
    puzzle = parse("TWO+TWO=FOUR")
    ways = every_way(METHODS["propagation"], givens=("",))
    assert len({finished(way, puzzle).counters for way in ways}) > 1


@pytest.mark.parametrize(
    "text", ["D=7,O=0", "d = 7 and o = 0.", "D:7; O:0", " Ｄ＝７\xa0Ｏ＝０ ", "D=7\nO=0"]
)
def test_givens_are_read_as_people_type_them(text):
    assert with_givens(MONEY, text) == MONEY.given({"D": 7, "O": 0})


@pytest.mark.parametrize(
    ("text", "cause"),
    [("D", "not a given"), ("D=7 or 8", "not a given"), ("Q=1", "Q"), ("D=12", "single digit")],
)
def test_bad_givens_are_refused(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        with_givens(MONEY, text)


def test_columns_refuse_a_product_before_any_search():
    with pytest.raises(PuzzleError, match="one addition or subtraction"):
        METHODS["columns"].set().events(parse("AB*C=DE"))
