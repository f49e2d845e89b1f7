"""The steps that players watch of the lab's iterative deepening with the tip bound (IDA*).

The search is after M. Hiroi.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.pegs.boards import Hole, Jump
from webapp.solver.pegs.lab.methods import deepening
from webapp.solver.pegs.lab.space import Space
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search.bitboards import bits_of, holes_in
from webapp.solver.pegs.search.tip_bound import waiting_tips
from webapp.solver.steps import Milestone, Result, Step


@dataclass(frozen=True)
class Line:
    """The jumps that the search has made so far, and where they lead."""

    position: Problem
    limit: int
    jumps: tuple[Jump, ...] = ()
    moves: int = 0

    @property
    def waiting_tips(self) -> frozenset[Hole]:
        position = self.position
        pegs, tips = bits_of(position.pegs), bits_of(position.board.tips)
        return holes_in(0 if position.solved else waiting_tips(pegs, position.moving, tips))

    def then(self, jump: Jump) -> "Line":
        moves = self.moves + self.position.cost(jump)
        return Line(self.position.after(jump), self.limit, (*self.jumps, jump), moves)


@dataclass(frozen=True)
class LimitSet(Milestone):
    line: Line


@dataclass(frozen=True)
class Tried(Step):
    line: Line


@dataclass(frozen=True)
class Cut(Step):
    """The line's last jump was tried and dropped: its moves and waiting tips pass the limit."""

    line: Line


@dataclass(frozen=True)
class Backtracked(Step):
    """Nothing that follows `jump` wins within the limit, so the search is back at `line`."""

    line: Line
    jump: Jump
    stuck: bool  # no jump at all could follow it


@dataclass(frozen=True)
class LimitFailed(Milestone):
    line: Line


@dataclass(frozen=True)
class Found(Result):
    line: Line  # the starting position
    solution: Line


@dataclass(frozen=True)
class Played(Milestone):
    """One jump of the solution."""

    line: Line


@dataclass(frozen=True)
class Impossible(Result):
    """A round failed without a single cut, so it tried every line of play."""

    line: Line


def search(problem: Problem, budget: Budget = UNLIMITED) -> Iterator[Step]:
    """Every step of the search and then, if there is a solution, each of its jumps."""
    lines: list[Line] = []  # from the start to where the search stands
    for event in deepening(Space(problem, bound="tips")):
        budget.check()
        if event.kind == "found":
            yield Found(lines[0], lines[-1])
            yield from played(lines[0], lines[-1].jumps)
            return
        yield from _backtracked(lines, event.node.depth)
        if event.bound is not None:
            yield from map(LimitFailed, lines)
            lines = [Line(problem, event.bound)]
            yield LimitSet(lines[0])
        elif event.kind == "try":
            lines.append(lines[-1].then(event.node.state.jump))
            yield Tried(lines[-1])
        else:
            yield Cut(lines[-1].then(event.node.state.jump))
    yield from _backtracked(lines, 0)
    yield Impossible(lines[0])


def _backtracked(lines: list[Line], depth: int) -> Iterator[Backtracked]:
    """Drops the lines of that many jumps or more, but never the start."""
    while len(lines) > max(depth, 1):
        longer = lines.pop()
        yield Backtracked(lines[-1], longer.jumps[-1], stuck=not longer.position.legal_jumps())


def played(line: Line, jumps: Iterable[Jump]) -> Iterator[Step]:
    for jump in jumps:
        line = line.then(jump)
        yield Played(line)
