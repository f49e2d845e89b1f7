"""The result of pressing Solve. It comes from the fast solver, so it waits for no animation."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from webapp.solver import Budget, OutOfBudget, PuzzleError, cryptarithm
from webapp.solver.cryptarithm.columns import Sheet, obstacle, worked_out
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.wording import count


@dataclass(frozen=True)
class Answer:
    count: cryptarithm.Count
    sheet: Sheet | None  # the solution being shown
    obstacle: str | None


def find_answer(puzzle: Puzzle, number: int, new_budget: Callable[[], Budget]) -> Answer:
    """The count, with solution `number` (from 1) if there is time to reach it."""
    counted = cryptarithm.count_solutions(puzzle, new_budget())
    if counted.complete and number > max(counted.found, 1):
        has = count(counted.found, "solution")
        raise PuzzleError(f"This sum has {has}, so there is no solution {number:,}.")
    solution = None
    if counted.found:
        with suppress(OutOfBudget):
            solutions = cryptarithm.solutions(puzzle, new_budget())
            solution = next(islice(solutions, number - 1, None), None)
    return Answer(counted, worked_out(puzzle, solution) if solution else None, obstacle(puzzle))
