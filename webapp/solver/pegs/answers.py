"""Plain answers for programs. All but `short_solution` are exact, or raise `OutOfBudget`."""

from collections.abc import Callable

from webapp.limits import PEG_EFFORTS, UTMOST
from webapp.solver import OutOfBudget, Search, answer
from webapp.solver.budget import DEFAULT, Budget, budgeted
from webapp.solver.display import DisplayedList
from webapp.solver.options import check_flags
from webapp.solver.pegs.boards import Jump
from webapp.solver.pegs.rules import Move, Problem, as_moves
from webapp.solver.pegs.search.dispatch import (
    Verdict,
    best_result,
    decide,
    exact_result,
    find_solution,
    shortest_result,
)
from webapp.solver.pegs.search.results import SearchResult


@budgeted
def winnable(problem: Problem, budget: Budget = DEFAULT) -> bool:
    """Return whether the position can be won. False is a proof."""
    verdict = answer(decide(problem, UTMOST, budget))
    if verdict == Verdict.UNDECIDED:
        raise _out_of_room()
    return verdict == Verdict.WINNABLE


@budgeted
def winning_jumps(problem: Problem, budget: Budget = DEFAULT) -> list[Jump]:
    """Return the jumps after which the position can still be won."""
    if not winnable(problem, budget):
        return []
    return [jump for jump in problem.legal_jumps() if winnable(problem.after(jump), budget)]


@budgeted
def solve(problem: Problem, budget: Budget = DEFAULT) -> list[Jump] | None:
    """Return some solution, or None if it is proved impossible."""
    result = _winning(find_solution, problem, budget)
    if not result:
        return None
    return DisplayedList(result.line(problem)).shown_as("pegs.html", "jumps", problem)


@budgeted
def count_solutions(problem: Problem, budget: Budget = DEFAULT) -> int:
    """Return the number of winning jump sequences."""
    result = _winning(exact_result, problem, budget)
    return result.outlook(problem).solutions if result else 0


@budgeted
def fewest_moves(problem: Problem, budget: Budget = DEFAULT) -> int | None:
    """Return the fewest moves that still have to be begun, or None if it is proved impossible."""
    result = _winning(shortest_result, problem, budget)
    return result.outlook(problem).moves if result else None


@budgeted
def shortest(problem: Problem, budget: Budget = DEFAULT) -> list[Move] | None:
    """Return a solution in the fewest moves, or None if it is proved impossible."""
    result = _winning(shortest_result, problem, budget)
    return _moves(result.line(problem), problem) if result else None


@budgeted
def short_solution(
    problem: Problem, budget: Budget = DEFAULT, *, longer: bool = False
) -> list[Move] | None:
    """Return the shortest solution that Solve or Search longer finds, or None if there is none.

    If the budget runs out after a first solution, return the best so far.
    """
    check_flags(longer=longer)
    found: list[SearchResult] = []
    try:
        best = answer(best_result(problem, PEG_EFFORTS[longer], budget, found.append))
    except OutOfBudget:
        if not found:
            raise
        best = found[-1]
    jumps = best.line(problem) if best.holds(problem) else solve(problem, budget)
    return None if jumps is None else _moves(jumps, problem)


def _moves(jumps: list[Jump], start: Problem) -> list[Move]:
    return DisplayedList(as_moves(jumps)).shown_as("pegs.html", "moves", start)


def _winning(
    search: Callable[..., Search[SearchResult | None]], problem: Problem, budget: Budget
) -> SearchResult | None:
    """Return a search's result. Raise `OutOfBudget` if there is none though a win exists."""
    result = answer(search(problem, UTMOST, budget))
    if result is None and winnable(problem, budget):
        raise _out_of_room()
    return result


def _out_of_room() -> OutOfBudget:
    message = "The search ran out of room for positions before it could decide."
    return OutOfBudget(message, limit="memory")
