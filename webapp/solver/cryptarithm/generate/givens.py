"""The fewest given digits that leave a puzzle with one solution."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from webapp.limits import MOST_SOLUTIONS
from webapp.solver.budget import DEFAULT, Budget, budgeted
from webapp.solver.cryptarithm.puzzle import DIGIT_BITS, DIGIT_MASK, Packed, Puzzle, Solution
from webapp.solver.cryptarithm.search.solutions import batches
from webapp.solver.errors import OutOfBudget


@budgeted
def fewest_givens(puzzle: Puzzle, budget: Budget = DEFAULT) -> Iterator[Solution]:
    """Yield each smallest set of givens that leaves exactly one solution."""
    found: list[Packed] = []
    for batch in batches(puzzle, budget):
        found += batch
        if len(found) > MOST_SOLUTIONS:
            raise OutOfBudget("There are too many solutions to choose givens from.", limit="memory")
    shifts = {name: DIGIT_BITS * place for place, name in enumerate(puzzle.unknowns)}
    packed = np.array(found, np.uint64 if DIGIT_BITS * len(shifts) <= 64 else object)
    varying = [e for e, shift in shifts.items() if found and np.ptp(packed >> shift & DIGIT_MASK)]
    for size in range(len(varying) + 1):
        enough = False
        for names in combinations(varying, size):
            budget.check()
            shown = packed & sum(DIGIT_MASK << shifts[name] for name in names)
            values, counts = np.unique(shown, return_counts=True)
            for value in values[counts == 1].tolist():
                enough = True
                yield {name: value >> shifts[name] & DIGIT_MASK for name in names}
        if enough:
            return
