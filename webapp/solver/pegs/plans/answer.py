"""The plain answer for programs."""

from itertools import accumulate

from webapp.solver.budget import DEFAULT, Budget, budgeted
from webapp.solver.display import DisplayedList
from webapp.solver.pegs.answers import solve
from webapp.solver.pegs.plans.beam import find_plan
from webapp.solver.pegs.plans.stages import Stage
from webapp.solver.pegs.rules import Problem


@budgeted
def purges(problem: Problem, budget: Budget = DEFAULT) -> list[Stage] | None:
    """Return a solution in few stages, or None if it is proved that there is no solution.

    Where no purge is found to help, every stage is a plain jump.
    """
    if (stages := find_plan(problem, budget)) is None:
        if (jumps := solve(problem, budget)) is None:
            return None
        positions = accumulate(jumps, Problem.after, initial=problem)
        stages = (*map(Stage.plain, jumps, (each.pegs for each in positions)),)
    return DisplayedList(stages).shown_as("pegs.html", "stages", problem)
