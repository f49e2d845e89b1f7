"""The result of pressing Solve. It comes from the fast solver, so it waits for no animation."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from webapp.solver import Budget, OutOfBudget, PuzzleError, cryptarithm
from webapp.solver.cryptarithm.generate.composer import MOST_SOLUTIONS
from webapp.solver.cryptarithm.puzzle import Puzzle, Solution
from webapp.solver.cryptarithm.search.column_search import Sheet
from webapp.solver.wording import count

SUGGESTIONS = 6


@dataclass(frozen=True)
class Answer:
    count: cryptarithm.Count
    sheet: Sheet | None  # the solution being shown
    givens: list[Solution]  # ways of leaving one solution; empty if there are too many to tell


def find_answer(puzzle: Puzzle, number: int, new_budget: Callable[[], Budget]) -> Answer:
    """The count, with solution `number` (from 1) if there is time to reach it."""
    counted = cryptarithm.count_solutions(puzzle, new_budget())
    if counted.complete and number > max(counted.found, 1):
        has = count(counted.found, "solution")
        raise PuzzleError(f"This puzzle has {has}, so there is no solution {number:,}.")
    sheet, givens = None, []
    with suppress(OutOfBudget):
        solutions = cryptarithm.solutions(puzzle, new_budget(), skip=number - 1)
        if counted.found and (solution := next(solutions, None)):
            sheet = Sheet(solution, tuple(puzzle.carries(solution)))
        if counted.complete and 1 < counted.found <= MOST_SOLUTIONS:
            givens = [*islice(cryptarithm.fewest_givens(puzzle, new_budget()), SUGGESTIONS)]
    return Answer(counted, sheet, givens)
