"""Iterative deepening on moves with the tip bound (IDA*), after M. Hiroi. Players watch it."""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass

from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.pegs.boards import Hole, Jump
from webapp.solver.pegs.rules import Problem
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
        return waiting_tips(self.position)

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
    root = Line(problem, limit=0)
    limit = len(root.waiting_tips)
    while True:
        root = Line(problem, limit)
        yield LimitSet(root)
        attempt = _Round(budget)
        solution = yield from attempt.extend(root)
        if solution:
            yield Found(root, solution)
            yield from played(root, solution.jumps)
            return
        if not attempt.cut_any:
            yield Impossible(root)
            return
        yield LimitFailed(root)
        limit += 1


@dataclass
class _Round:
    """One depth-first search under one limit."""

    budget: Budget
    cut_any: bool = False

    def extend(self, line: Line) -> Generator[Step, None, Line | None]:
        self.budget.check()
        if line.position.solved:
            return line
        for jump in line.position.legal_jumps():
            longer = line.then(jump)
            if longer.moves + len(longer.waiting_tips) > line.limit:
                self.cut_any = True
                yield Cut(longer)
                continue
            yield Tried(longer)
            if solution := (yield from self.extend(longer)):
                return solution
            yield Backtracked(line, jump, stuck=not longer.position.legal_jumps())
        return None


def played(line: Line, jumps: Iterable[Jump]) -> Iterator[Step]:
    for jump in jumps:
        line = line.then(jump)
        yield Played(line)
