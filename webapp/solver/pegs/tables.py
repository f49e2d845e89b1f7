"""What `parlour-derive` works out for peg solitaire: the ladder, the daily puzzles and par.

A puzzle is harder if it is longer, and if jumping at random is less likely to win it.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from itertools import count, islice
from random import Random
from typing import Any

import numpy as np

from webapp.limits import PEG_EFFORTS
from webapp.solver.budget import UNLIMITED
from webapp.solver.grades import Graded
from webapp.solver.pegs import par, starts
from webapp.solver.pegs.boards import BOARDS, ENGLISH, Board
from webapp.solver.pegs.challenges import built_backwards
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search.bitboards import move_generator
from webapp.solver.pegs.search.dispatch import exact_result
from webapp.solver.pegs.search.results import SearchResult
from webapp.solver.pegs.settings import write_start
from webapp.solver.steps import answer

BITS_PER_JUMP = 0.5
CANDIDATES = 5
# The number of pegs in each built level, on these boards in turn. The classic starts join them.
LADDER_PEGS = {
    "star triangle15 hoppers": (2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8),
    "english triangle21 french": (8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 14),
    "triangle21": (16, 18),
}
FULL_BOARDS = ("star", "hoppers", "triangle15", "triangle21", "english")
WEEK = [
    *((pegs, "triangle15 star hoppers") for pegs in (5, 6, 8)),
    *((pegs, "english triangle21 french") for pegs in (9, 11, 12, 14)),
]


def ladder() -> list[Graded[Problem]]:
    rng, levels = Random("ladder"), []
    for names, sizes in LADDER_PEGS.items():
        for at, pegs in enumerate(sizes):
            drawn = islice(_drawn(_in_turn(names, at), pegs, rng), CANDIDATES)
            ranked = sorted(drawn, key=lambda each: (each.difficulty, each.par))
            levels.append(ranked[0 if pegs < 5 else CANDIDATES // 2])
    classics = [
        *(starts.from_the_menu(BOARDS[name]) for name in FULL_BOARDS),
        starts.vacated(BOARDS["triangle15"], 4, None),
        starts.vacated(BOARDS["hoppers"], 3, None),
        *starts.patterns(ENGLISH).values(),
    ]
    return sorted([*levels, *filter(None, map(graded, classics))], key=lambda e: e.difficulty)


def week(number: int) -> list[Graded[Problem]]:
    rng, days = Random(f"week {number}"), list[Graded[Problem]]()
    for day, (pegs, names) in enumerate(WEEK):
        drawn = _drawn(_in_turn(names, number + day), pegs, rng)
        # No day is so hard that the next has no room above it.
        lowest, highest = days[-1].difficulty if days else 0, 1.4 * pegs
        days.append(next(each for each in drawn if lowest < each.difficulty < highest))
    return days


def graded(problem: Problem) -> Graded[Problem] | None:
    """Grade a problem. Return None if it is lost, or too large to search exactly."""
    if not (result := answer(exact_result(problem, PEG_EFFORTS[0], UNLIMITED))):
        return None
    bits = BITS_PER_JUMP * (len(problem.pegs) - 1) - math.log2(chance_at_random(problem, result))
    return Graded(problem, result.outlook(problem).moves, round(bits, 2))


def chance_at_random(problem: Problem, result: SearchResult) -> float:
    """Return the chance of winning by random legal jumps. The result must be complete."""
    goal = result.goal
    positions, chances = np.array([goal.root(problem)], np.uint64), np.ones(1)
    for pegs in range(len(problem.pegs) - 1, 0, -1):
        parents, _, children = move_generator(problem.board)(positions)
        shares = chances[parents] / np.bincount(parents)[parents]
        wins, places = result.layers[pegs].find(goal.canonical(children)[0])
        reached, which = np.unique(places, return_inverse=True)
        positions, chances = result.layers[pegs].positions[reached], np.zeros(len(reached))
        np.add.at(chances, which, shares[wins])
    return float(chances.sum())


def _in_turn(names: str, turn: int) -> Board:
    return BOARDS[names.split()[turn % len(names.split())]]


def _drawn(board: Board, pegs: int, rng: Random) -> Iterator[Graded[Problem]]:
    return filter(None, (graded(built_backwards(board, pegs, rng)) for _ in count()))


def write_level(problem: Problem, day: str | None) -> Mapping[str, object]:
    return write_start(problem)


def _par(bar: Callable[..., Any]) -> str:
    problems = [start for board in BOARDS.values() for start in par.standard_starts(board)]
    return par.as_json(par.solutions(bar(problems)))


TABLES = {par.FILE: _par}
WEEKS = 104
