"""An argument is honoured or refused. It is never taken for something else."""

from itertools import count
from math import nan
from random import Random

import pytest

from webapp.solver import Budget, OutOfBudget, PuzzleError, bulls, cryptarithm, pegs

STAR = pegs.board("star")
SOLVED = pegs.Problem(STAR, {2})
SUM = "TO + GO = OUT"
WORDS = ["TWO", "FOUR"]
THREE = bulls.Rules(3)
TURNS = [("012", (0, 1)), ("345", (1, 1))]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Budget(nan), "seconds must be a number"),
        (lambda: pegs.short_solution(SOLVED, True), "must be a Budget"),
        (lambda: cryptarithm.answers(cryptarithm.parse(SUM), budget=5), "must be a Budget"),
        (lambda: bulls.Coach(THREE, TURNS, budget=5), "must be a Budget"),
        (lambda: cryptarithm.parse(SUM, leading_zeros="no"), "“leading_zeros” must be True or"),
        (lambda: cryptarithm.parse(SUM, repeats=print), "“repeats” must be True or"),
        (lambda: cryptarithm.readings(SUM, skip_unread="no"), "“skip_unread” must be True or"),
        (lambda: cryptarithm.generate("sum", "easy", Budget(0)), "A seed must be"),
        (lambda: cryptarithm.generate("sum", "easy", seed=None), "A seed must be"),
        (lambda: [*cryptarithm.compose(WORDS, base=1)], "base must be from 2"),
        (lambda: [*cryptarithm.compose(WORDS, addends=1)], "“addends” must be .* from 2"),
        (lambda: [*cryptarithm.compose(WORDS, at_least=-1)], "“at_least” must be .* from 0"),
        (lambda: [*cryptarithm.compose(WORDS, at_least=0.5)], "“at_least” must be a whole"),
        (lambda: bulls.Rules(repeats="no"), "“repeats” must be True or"),
        (lambda: bulls.Rules(leading_zero="no"), "“leading_zero” must be True or"),
        (lambda: bulls.Coach(THREE, TURNS).rate("001"), "repeats 0"),
        (lambda: bulls.Coach(THREE, TURNS).estimate("0123"), "needs 3 digits"),
        (lambda: [*bulls.explain(THREE, TURNS, techniques=["count"])], "no technique “count”"),
        (lambda: bulls.lock_needing(THREE, "count"), "Try ruling out, ruling in"),
        (lambda: pegs.short_solution(SOLVED, longer=-1), "“longer” must be True or"),
        (lambda: [*bulls.search(THREE, TURNS, must_fit="no")], "“must_fit” must be True or"),
        (lambda: bulls.lock_puzzle(THREE, "easy", Budget(0)), "A seed must be"),
        (lambda: bulls.lock_needing(THREE, "counting", None), "A seed must be"),
        (lambda: [*cryptarithm.solutions(cryptarithm.parse(SUM), skip=-1)], "“skip” must be"),
        (lambda: cryptarithm.Puzzle((("A", "B"),), repeats="no"), "“repeats” must be True or"),
        (lambda: cryptarithm.parse(SUM).in_digits({"t": 2}), "t is given a digit, but is not in"),
        (lambda: cryptarithm.parse(SUM).in_digits({"T": -1}), "T must be a single digit"),
        (lambda: [*cryptarithm.compose(WORDS, 3, kind="product")], "has two factors"),
    ],
)
def test_an_argument_that_cannot_be_honoured_is_refused(call, cause):
    with pytest.raises(PuzzleError, match=cause):
        call()


@pytest.mark.parametrize("seed", [0, 1])
def test_a_challenge_takes_a_seed(seed):
    assert pegs.challenge(STAR, "hard", seed) == pegs.challenge(STAR, "hard", Random(seed))


def test_a_text_is_a_seed():
    assert len({cryptarithm.generate("sum", "easy", seed) for seed in ("7a", "7b", "7a")}) == 2


def test_the_composer_never_passes_over_a_budget_that_ran_out():
    def compose(checks, allowed):
        budget = Budget(cancelled=lambda: next(checks) >= allowed)
        return [*cryptarithm.compose(WORDS, base=9, budget=budget, at_least=1)]

    compose(needed := count(), 10**9)
    for allowed in range(next(needed)):
        with pytest.raises(OutOfBudget):
            compose(count(), allowed)
