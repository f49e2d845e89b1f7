"""Remembers recent surveys, so that a game's later questions cost a look-up."""

import threading
from functools import cache

import numpy as np
from cachetools import LRUCache

from webapp.solver import cache as disk
from webapp.solver.budget import Budget
from webapp.solver.pegs.boards import ENGLISH
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search.bitboards import Bits, as_positions, bits_of, predecessors
from webapp.solver.pegs.search.goals import Goal, goal_of
from webapp.solver.pegs.search.layered_search import layered_search
from webapp.solver.pegs.search.results import Layer, Plan, SearchResult
from webapp.solver.pegs.search.tablebase import forget_atlases
from webapp.solver.pegs.starts import vacated
from webapp.solver.steps import Working

POSITIONS_KEPT = 5_000_000  # 125 MB
LEAST_SHARE = POSITIONS_KEPT // 500  # so that there are never many surveys to look through
MOST_SHARE = POSITIONS_KEPT * 4 // 5  # so that the largest leaves room for the rest of a page's

CENTRAL_GAME = vacated(ENGLISH, ENGLISH.opening, ENGLISH.opening)  # its result is kept on disk

_surveys: LRUCache[tuple[Goal, Bits, Plan], SearchResult] = LRUCache(
    POSITIONS_KEPT, getsizeof=lambda result: min(max(result.size, LEAST_SHARE), MOST_SHARE)
)
_lock = threading.Lock()


def surveyed(
    problem: Problem, plan: Plan, budget: Budget, retrace: bool = False
) -> Working[SearchResult]:
    """Explores, unless it remembers doing just that. It can then `retrace` that search's steps."""
    goal = goal_of(problem)
    key = goal, int(goal.canonical(as_positions(problem.pegs))[0][0]), plan
    with _lock:
        result = _surveys.get(key)
    if result is None:
        result = yield from layered_search(problem, plan, budget)
        with _lock:
            _surveys[key] = result
        if result.complete and key[:2] == (goal_of(CENTRAL_GAME), bits_of(CENTRAL_GAME.pegs)):
            _store_central_game(result)
    elif retrace:
        yield from result.steps
    return result


def survey_holding(problem: Problem) -> SearchResult | None:
    """One that can win the position: a complete one if there is any, else the quickest."""
    goal = goal_of(problem)
    position = goal.canonical(as_positions(problem.pegs))[0]
    holders = [each for each in _about(goal) if each.holds_any(position, len(problem.pegs))]
    complete = next((each for each in holders if each.complete), None)
    return complete or min(holders, key=lambda each: each.outlook(problem).moves, default=None)


def proved_lost(problem: Problem) -> bool:
    """Missing from a complete result is a proof only for a position that the result reached.

    That is its root, or one jump on from a position that it holds.
    """
    goal, pegs = goal_of(problem), len(problem.pegs)
    if not goal.finishes:
        return True
    position = goal.canonical(as_positions(problem.pegs))[0]
    before = np.array(predecessors(problem.board, bits_of(problem.pegs)), np.uint64)
    before = goal.canonical(before)[0]
    return any(
        (each.root == position[0] or each.holds_any(before, pegs + 1))
        and not each.holds_any(position, pegs)
        for each in _about(goal)
        if each.complete
    )


def forget() -> None:
    """Drops all that is in memory, as a restart would."""
    with _lock:
        _surveys.clear()
    _stored_central_game.cache_clear()
    forget_atlases()


def _about(goal: Goal) -> list[SearchResult]:
    with _lock:
        found = [_surveys[key] for key in list(_surveys) if key[0] == goal]
    stored = _stored_central_game() if goal == goal_of(CENTRAL_GAME) else None
    return [*found, stored] if stored else found


def _file_name() -> str:
    return f"result-1-{goal_of(CENTRAL_GAME).label}"


def _store_central_game(result: SearchResult) -> None:
    columns = zip(*(result.layers[pegs] for pegs in sorted(result.layers)), strict=True)
    disk.save(_file_name(), dict(zip(Layer._fields, map(np.concatenate, columns), strict=True)))
    _stored_central_game.cache_clear()


@cache
def _stored_central_game() -> SearchResult | None:
    if not (columns := disk.load(_file_name(), Layer._fields)):
        return None
    starts = np.flatnonzero(np.diff(np.bitwise_count(columns[0]))) + 1
    parts = zip(*(np.split(column, starts) for column in columns), strict=True)
    layers = {pegs: Layer(*part) for pegs, part in enumerate(parts, 1)}
    plan = Plan(max(len(layer.positions) for layer in layers.values()), "tablebase")
    return SearchResult(goal_of(CENTRAL_GAME), bits_of(CENTRAL_GAME.pegs), plan, True, layers)
