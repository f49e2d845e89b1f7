"""The search that Solve shows, on any board."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.limits import Effort
from webapp.solver.budget import Budget
from webapp.solver.pegs.boards import Board
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search.choosing import best_result, exact_plan, is_small
from webapp.solver.pegs.search.iterative_deepening import Line, played, search
from webapp.solver.pegs.search.result_cache import searched
from webapp.solver.pegs.search.results import Outlook, Plan, SearchResult
from webapp.solver.steps import Milestone, Result, Step, answer


@dataclass(frozen=True)
class Begun(Milestone):
    position: Problem
    plan: Plan


@dataclass(frozen=True)
class Concluded(Result):
    position: Problem
    complete: bool  # nothing that might win was dropped, so the figures are exact
    outlook: Outlook | None  # None if no solution was found


def suits_deepening(board: Board) -> bool:
    """Its lower bound counts tips, so it is quick only where many of the holes are tips."""
    return is_small(board) and 3 * len(board.tips) > len(board.holes)


def watch(problem: Problem, effort: Effort, budget: Budget) -> Iterator[Step]:
    """The steps of the search that gives the best answer, and then its solution."""
    if suits_deepening(problem.board):
        yield from search(problem, budget)
        return
    best = answer(best_result(problem, effort, budget))
    # A result that began at another position stood in for this one's exact search.
    plan = best.plan if best.root == best.goal.root(problem) else exact_plan(problem, effort)
    yield Begun(problem, plan)
    result = yield from searched(problem, plan, budget, retrace=True)
    yield from _ending(problem, result)


def retraced(problem: Problem, result: SearchResult) -> list[Step]:
    """The same steps, of a search that has already run."""
    return [Begun(problem, result.plan), *result.steps, *_ending(problem, result)]


def _ending(problem: Problem, result: SearchResult) -> Iterator[Step]:
    yield Concluded(problem, result.complete, result.outlook(problem) if result.layers else None)
    yield from played(Line(problem, limit=0), result.line(problem))
