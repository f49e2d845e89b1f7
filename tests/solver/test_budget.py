import subprocess
import sys

import pytest

from webapp.solver import Budget, OutOfBudget, bulls, cryptarithm, pegs
from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.optimal.branch_and_bound import BranchAndBound
from webapp.solver.pegs.boards import TRIANGULAR

# A board of its own, since a position that is already known needs no budget.
ROW = pegs.Board("row", TRIANGULAR, ("o o o o",), outline=(0, 3), opening=1)
PROBLEM = pegs.Problem(ROW, frozenset({0, 2, 3}))
PUZZLE = cryptarithm.parse("SEND+MORE=MONEY")


@pytest.mark.parametrize(
    "search",
    [
        lambda budget: pegs.solve(PROBLEM, budget),
        lambda budget: list(pegs.search(PROBLEM, budget)),
        lambda budget: list(cryptarithm.solutions(PUZZLE, budget)),
        lambda budget: list(cryptarithm.search(PUZZLE, budget)),
        lambda budget: list(cryptarithm.solutions(cryptarithm.parse("AB*C=DE"), budget)),
        lambda budget: list(cryptarithm.compose(["A", "B", "C"], budget=budget)),
        lambda budget: bulls.review(bulls.Rules(), [("0123", (0, 1))], budget=budget),
        lambda budget: bulls.Coach(bulls.Rules(4, 7), [], budget=budget).best,
        lambda budget: bulls.next_guess(bulls.Rules(), [], budget=budget),
    ],
)
@pytest.mark.parametrize(
    ("budget", "limit"),
    [(Budget(seconds=0), "time"), (Budget(cancelled=lambda: True), "cancelled")],
)
def test_a_stopped_search_gives_no_verdict_and_names_its_limit(search, budget, limit):
    with pytest.raises(OutOfBudget) as stop:
        search(budget)
    assert stop.value.limit == limit


def test_a_stopped_count_says_that_it_is_incomplete():
    checks = iter(range(100))
    budget = Budget(cancelled=lambda: next(checks) == 10)
    found, complete = cryptarithm.count_solutions(cryptarithm.parse("A+B+C=D+E+F"), budget)
    assert 0 < found < cryptarithm.count_solutions(cryptarithm.parse("A+B+C=D+E+F")).found
    assert not complete


def test_the_compiled_search_is_stopped_part_way():
    book = codebook(bulls.Rules())
    exact = BranchAndBound(book, book.everything)
    exact.best((), book.everything, breadth=0)  # which loads the kernel
    with pytest.raises(OutOfBudget, match="was stopped"):
        exact.best((), book.everything, budget=Budget(cancelled=lambda: True))
    assert exact.work[0] < 0


def test_the_solver_does_not_load_flask():
    code = "import sys, webapp.solver; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
