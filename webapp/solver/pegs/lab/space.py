"""The state space that the lab's peg methods search, with the prunings that switches turn on."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

import numpy as np
from propcache import cached_property

from webapp.solver.lab.events import Kind, Node
from webapp.solver.lab.functions import Caller, Function, caller_of
from webapp.solver.lab.methods import Switch
from webapp.solver.options import check_flags
from webapp.solver.pegs.boards import Hole, Jump
from webapp.solver.pegs.classes import possible_finishes
from webapp.solver.pegs.lab.graph import State
from webapp.solver.pegs.lab.own_bound import bounds_of
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search.bitboards import Bits, Positions, bits_of, holes_in, jump_masks
from webapp.solver.pegs.search.goals import Goal
from webapp.solver.pegs.search.pagodas import PagodaPruner, pruner_for
from webapp.solver.pegs.search.tip_bound import waiting_tips

PER_MOVE = 30  # against the pegs' spread, in a beam's ranking
BOUND = Switch("bound", ("tips", "none"), "tips", "the lower bound on moves", ("(problem)",))
ORDER = Switch("order", ("descending", "ascending", "compact"), "descending", "which to try first")


class Position(NamedTuple):
    pegs: Bits
    moving: Hole | None
    moves: int = 0  # so far
    jump: Jump | None = None  # the last
    needs: int = 0  # more moves at the least, by the lower bound


@dataclass
class Space:
    problem: Problem
    bound: str | Function | Caller = "none"
    order: str = "descending"
    memo: bool = False
    symmetry: bool = False
    pagoda: bool = False

    def __post_init__(self) -> None:
        problem = self.problem
        check_flags(memo=self.memo, symmetry=self.symmetry, pagoda=self.pagoda)
        self.seen: dict[State, int] = {}  # the fewest moves to each
        self._solved = set(map(bits_of, problem.finishes))
        self._tips = bits_of(problem.tips) if self.bound == "tips" else 0
        bound = self.bound if isinstance(self.bound, Caller) else BOUND.read(self.bound)
        self._own = None if isinstance(bound, str | int) else caller_of(bound)
        step = -1 if ORDER.read(self.order) == "ascending" else 1
        self._jumps = [*jump_masks(problem.board).items()][::step]

    @cached_property
    def start(self) -> Position:
        state = bits_of(self.problem.pegs), self.problem.moving
        return Position(*state, needs=self._lower_bounds([state])[0])

    def is_solved(self, position: Position) -> bool:
        return position.pegs in self._solved

    def lower_bound(self, position: Position) -> int:
        """Return a lower bound on the moves that are still needed."""
        return position.needs

    def estimate(self, position: Position) -> int:
        """Return a lower bound on the moves of a whole solution through the position."""
        return position.moves + position.needs

    def children(
        self, node: Node[Position], limit: float = inf
    ) -> Iterator[tuple[Node[Position], Kind | None]]:
        """Yield a child for each legal jump, with the reason to cut it if there is one."""
        pegs, moving, moves, _, _ = node.state
        legal = {
            (pegs ^ touched, jump.end): jump
            for jump, (touched, needed) in self._jumps
            if pegs & touched == needed
        }
        positions = [
            Position(after, end, moves + (jump.start != moving), jump, needs)
            for ((after, end), jump), needs in zip(
                legal.items(), self._lower_bounds(legal), strict=True
            )
        ]
        if self.order == "compact":
            spreads = self._goal.spread(_as_array(positions))
            positions = [positions[at] for at in spreads.argsort(kind="stable")]
        is_weighed = self.pagoda and pegs.bit_count() > self._pruner.last_pegs
        spared = self._pruner(_as_array(positions)) if is_weighed else [True] * len(positions)
        seen = self.seen if self.memo else {}  # with no memo, only siblings are compared
        for position, is_spared in zip(positions, spared, strict=True):
            cut: Kind | None = None
            if limit < inf and self.estimate(position) > limit:
                cut = "bound"
            elif not is_spared:
                cut = "pagoda"
            elif self.memo or self.symmetry:
                if seen.get(key := self._key(position), inf) <= position.moves:
                    cut = "seen"
                else:
                    seen[key] = position.moves
            yield node.child(position), cut

    def ranked(self, nodes: list[Node[Position]]) -> list[Node[Position]]:
        """Sort the most promising nodes first: pegs close together, after few moves."""
        positions = [node.state for node in nodes]
        estimates = np.array([*map(self.estimate, positions)])
        ranks = self._goal.spread(_as_array(positions)) + PER_MOVE * estimates
        return [nodes[at] for at in ranks.argsort(kind="stable")]

    def _lower_bounds(self, states: Collection[State]) -> list[int]:
        if self._own:
            # No solution has as many moves as pegs, so any higher value says only "lost". With
            # that ceiling, deepening comes to an end whatever the bound is.
            most = len(self.problem.pegs)
            return [int(min(e, most)) for e in bounds_of(self._own, self.problem, states)]
        if not (tips := self._tips):
            return [0] * len(states)
        return [
            0 if pegs in self._solved else waiting_tips(pegs, moving, tips).bit_count()
            for pegs, moving in states
        ]

    @cached_property
    def _pruner(self) -> PagodaPruner:
        return pruner_for(self._goal, self.start.pegs)

    @cached_property
    def _goal(self) -> Goal:
        return Goal(self.problem.board, possible_finishes(self.problem) or self.problem.finishes)

    @cached_property
    def _images(self) -> list[tuple[list[Bits], list[Hole]]]:
        """For each symmetry that keeps the finish, where each hole goes: as a bit, and itself."""
        return [([1 << hole for hole in each], each) for each in self._goal.symmetries.tolist()]

    def _key(self, position: Position) -> State:
        """Return the memo's key, which is the same for positions that have the same future."""
        if not self.symmetry or position.moving is None:
            return position.pegs, position.moving
        holes, moving = holes_in(position.pegs), position.moving
        return min((sum(map(bits.__getitem__, holes)), to[moving]) for bits, to in self._images)


def _as_array(positions: list[Position]) -> Positions:
    return np.array([each.pegs for each in positions], np.uint64)
