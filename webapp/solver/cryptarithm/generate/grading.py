"""How hard a puzzle is, by the length of its explanation."""

from typing import NamedTuple

from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.cryptarithm.explain.deductions import Stalled
from webapp.solver.cryptarithm.explain.explanation import explain
from webapp.solver.cryptarithm.puzzle import Puzzle

MOST_STEPS = {"easy": 10, "medium": 25, "hard": 60}
HARDEST = "fiendish"
LONGEST = 1000  # steps


class Grade(NamedTuple):
    name: str
    steps: int | None  # folded ones included; None if no short explanation was found


def grade(puzzle: Puzzle, budget: Budget = UNLIMITED) -> Grade:
    steps = 0
    for step in explain(puzzle, budget):
        steps += 1
        if steps > LONGEST or (isinstance(step, Stalled) and not step.several):
            return Grade(HARDEST, None)
    return Grade(next((name for name, most in MOST_STEPS.items() if steps <= most), HARDEST), steps)
