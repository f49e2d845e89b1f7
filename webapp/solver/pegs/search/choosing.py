"""The three questions about a position, and which searches answer them on which board.

Can it be won? How? In how many ways, and how few moves? Each is dearer than the one before.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from webapp.solver.budget import Budget
from webapp.solver.pegs.boards import Board
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search.bitboards import as_positions
from webapp.solver.pegs.search.goals import goal_of
from webapp.solver.pegs.search.result_cache import proved_lost, survey_holding, surveyed
from webapp.solver.pegs.search.results import Plan, SearchResult
from webapp.solver.pegs.search.tablebase import atlas_at_hand, fetch_tablebase, indexing
from webapp.solver.steps import Working

SMALL_BOARD = 21  # holes: every position can be searched within a second
FEW_PEGS = 14  # searching so few is quicker than growing a tablebase
BEAMS = (256, 2_000, 16_000, 64_000, 200_000, 600_000, 2_000_000)


class Verdict(StrEnum):
    WINNABLE = "winnable"  # a solution exists
    LOST = "lost"  # it is proved that none does
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Effort:
    """How much memory a question may take, as positions with the same number of pegs."""

    beams: int  # how many of BEAMS to try
    exact_width: int  # for exact figures; all of these can be won, so they are cheaper to keep

    @property
    def lighter(self) -> "Effort":
        """For a question that is one of many."""
        return Effort(self.beams - 1, self.exact_width)


GLANCE = Effort(beams=1, exact_width=0)
BRIEF = Effort(beams=2, exact_width=0)
USUAL = Effort(beams=4, exact_width=300_000)
LONGER = Effort(beams=5, exact_width=450_000)
LONGEST = Effort(beams=6, exact_width=600_000)
UTMOST = Effort(beams=7, exact_width=8_000_000)


def is_small(board: Board) -> bool:
    return len(board.holes) <= SMALL_BOARD


def decide(problem: Problem, effort: Effort, budget: Budget) -> Working[Verdict]:
    goal = goal_of(problem)
    if not goal.finishes:
        return Verdict.LOST
    tablebase = atlas_at_hand(goal)
    if not tablebase and survey_holding(problem):
        return Verdict.WINNABLE
    if not tablebase and proved_lost(problem):
        return Verdict.LOST
    if not tablebase and _needs_atlas(problem):
        tablebase = yield from fetch_tablebase(goal, budget)
    if tablebase:
        return (
            Verdict.WINNABLE
            if tablebase.winnable(as_positions(problem.pegs), goal)[0]
            else Verdict.LOST
        )
    result = yield from search_afresh(problem, effort, budget)
    if result.layers:
        return Verdict.WINNABLE
    return Verdict.LOST if result.complete else Verdict.UNDECIDED


def find_solution(problem: Problem, effort: Effort, budget: Budget) -> Working[SearchResult | None]:
    """A result that can win the position; None if it is lost or undecided."""
    if (known := survey_holding(problem)) or proved_lost(problem):
        return known
    result = yield from search_afresh(problem, effort, budget)
    return result if result.layers else None


def measure(problem: Problem, effort: Effort, budget: Budget) -> Working[SearchResult | None]:
    """A complete result that can win the position; None if it is lost, or too large for one."""
    if known := measured(problem):
        return known
    if proved_lost(problem):
        return None
    *_, plan = _plans(problem, effort)
    if not is_small(problem.board):
        width = effort.exact_width if plan.pruning == "tablebase" else plan.width
        plan = Plan(width, plan.pruning, all_or_nothing=True)
    result = yield from surveyed(problem, plan, budget)
    return result if result.layers else None


def measured(problem: Problem) -> SearchResult | None:
    """What `measure` would give, if that takes no search."""
    known = survey_holding(problem)
    return known if known and known.complete else None


def search_afresh(problem: Problem, effort: Effort, budget: Budget) -> Working[SearchResult]:
    """Ever wider searches from this very position, up to the first that decides it."""
    for plan in _plans(problem, effort):
        result = yield from surveyed(problem, plan, budget)
        if result.layers or result.complete:
            break
    return result


def best_result(problem: Problem, effort: Effort, budget: Budget) -> Working[SearchResult]:
    """A complete one if the effort allows, else the best that starts from this position."""
    if known := measured(problem):
        return known
    first = yield from search_afresh(problem, effort, budget)
    if first.complete or not first.layers:
        return first
    if complete := (yield from measure(problem, effort, budget)):
        return complete
    # A wider beam usually saves a few moves. The widest two would take long for little more.
    plan = list(_plans(problem, effort))[:-2][-1]
    wider = yield from surveyed(problem, plan, budget)
    rivals = [first, wider] if wider.layers else [first]
    return min(rivals, key=lambda result: (result.outlook(problem).moves, not result.complete))


def _needs_atlas(problem: Problem) -> bool:
    board = problem.board
    return len(problem.pegs) > FEW_PEGS and not is_small(board) and indexing(board).fits


def _plans(problem: Problem, effort: Effort) -> Iterator[Plan]:
    if is_small(problem.board):
        yield Plan(sys.maxsize)
        return
    # Most positions that can be won fall to the narrowest beam, before any pruning would pay.
    yield Plan(BEAMS[0])
    for width in BEAMS[1 : effort.beams]:
        yield Plan(width, "tablebase" if _needs_atlas(problem) else "pagodas")
