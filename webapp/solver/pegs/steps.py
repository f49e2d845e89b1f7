"""The search that Solve shows, on any board."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from webapp.limits import Effort
from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.pegs.boards import Board, Hole, Jump
from webapp.solver.pegs.lab.methods import deepening
from webapp.solver.pegs.lab.space import Space
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search.bitboards import bits_of, holes_in
from webapp.solver.pegs.search.dispatch import best_result, exact_plan, is_small
from webapp.solver.pegs.search.result_cache import searched
from webapp.solver.pegs.search.results import Outlook, Plan, SearchResult
from webapp.solver.pegs.search.tip_bound import waiting_tips
from webapp.solver.steps import Milestone, Result, Step, answer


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
