"""An experiment as a job: both searches, step for step, as frames for the player.

A frame holds what has changed on each side since the one before, and static/js/lab draws it.
"""

import math
import time
from collections import deque
from collections.abc import Generator, Iterator
from typing import Any, NamedTuple

from webapp import limits
from webapp.jobs import Question, Steps
from webapp.solver import Budget, OutOfBudget, Partial, pegs
from webapp.solver.lab import (
    Counters,
    DrawnNode,
    Kind,
    Measure,
    Node,
    Outcome,
    Run,
    Tree,
    Way,
    Work,
)
from webapp.views.cryptarithm.steps import failure
from webapp.views.lab.experiment import Experiment
from webapp.views.lab.puzzles import Puzzle
from webapp.views.midend.steps import BATCH_SECONDS, Unworded, macros_of

GROWTH = 1.01  # of the clock from one frame to the next, after those that are a step apart

Frame = dict[str, Any]


class Branch(NamedTuple):
    """A drawn node, for the exports."""

    parent: int | None
    kind: Kind
    label: str
    note: str  # why it is cut, or that it is a solution
    folded: int


class Result(NamedTuple):
    outcome: Outcome
    verdict: str
    counters: Counters
    seconds: float
    work: dict[Measure, dict[int, Work]]
    tree: list[Branch]  # by number


def question(experiment: Experiment) -> Question:
    return Question(_run, (experiment,), limits.EXPERIMENTING)


def measure(experiment: Experiment) -> Measure:
    """What work is plotted against. A method proves a solution shortest by raising a bound."""
    return "bound" if all(way.method.shortest for way in experiment.ways) else "depth"


class Side:
    """One way's run, and those of its frames that wait for the other side's."""

    def __init__(self, puzzle: Puzzle, way: Way, plotted: Measure) -> None:
        self.tree = Tree()
        self.run = Run(way, puzzle.problem, self.tree)
        self.frames = deque[Frame]()
        self._puzzle, self._plotted, self._clock = puzzle, plotted, _clock()
        self._work: dict[int, Work] = {}
        self._branches: dict[int, Branch] = {}
        self._words = macros_of(
            f"lab/{puzzle.name}.html", puzzle=puzzle, way=way, pegs=pegs, failure=failure
        )

    def advance(self, budget: Budget) -> None:
        """To its next frame."""
        run, before = self.run, self._work
        run.advance(next(self._clock), budget)
        self._work, changes = run.work_by(self._plotted), self.tree.changes()
        frame: Frame = {
            "step": run.steps,
            "counters": run.counters._asdict(),
            "work": {at: work[:2] for at, work in self._work.items() if work != before.get(at)},
            "nodes": [news for each in changes if (news := self._news(each))],
            "folded": {each.number: each.node.folded for each in changes},
        }
        if run.last:
            node, kind = self._current(run.last.node, run.last.kind)
            frame["current"] = self._shown(node, kind, run.bound)
            frame["current"] |= {"number": self.tree.nearest(node).number}
        if run.has_ended:
            frame["ending"] = {"outcome": run.outcome, "verdict": self._say("verdict", run)}
        self.frames.append(frame)

    def result(self) -> Result:
        run, drawn = self.run, self.tree.drawn.values()
        tree = [self._branches[each.number]._replace(folded=each.node.folded) for each in drawn]
        measures: list[Measure] = ["depth", "bound"]
        work = {each: run.work_by(each) for each in measures}
        return Result(run.outcome, self._say("verdict", run), run.counters, run.seconds, work, tree)

    def _current(self, node: Node[Any], kind: Kind) -> tuple[Node[Any], Kind]:
        """A run that has ended rests on its first solution, or else on its root."""
        if not self.run.has_ended:
            return node, kind
        solutions = self.run.solutions
        return (solutions[0], "found") if solutions else (node.path()[0], "start")

    def _news(self, drawn: DrawnNode) -> Frame | None:
        """None if only its count has changed."""
        number, node, kind = drawn.number, drawn.node, drawn.kind
        if number in self._branches and self._branches[number].kind == kind:
            return None
        parent = self.tree.drawn[node.parent].number if node.parent else None
        label, note = self._say("label", node, drawn.bound), self._words["notes"].get(kind, "")
        self._branches[number] = Branch(parent, kind, label, note, 0)
        facts = {"number": number, "parent": parent, "label": label, "note": note}
        return facts | self._shown(node, kind, drawn.bound)

    def _shown(self, node: Node[Any], kind: Kind, bound: int | None) -> Frame:
        words = self._say("account", node, kind, bound)
        return {"kind": kind, "words": words, "cells": self._puzzle.cells(node.state)}

    def _say(self, macro: str, *arguments: object) -> str:
        """As plain text."""
        return str(self._words[macro](*arguments).striptags())


def _clock() -> Iterator[int]:
    """The step of each frame."""
    step = 0
    while True:
        yield (step := step + 1 if step < limits.FRAMES_IN_FULL else math.ceil(step * GROWTH))


def _run(experiment: Experiment, budget: Budget) -> Generator[Steps | Partial, None, list[Result]]:
    """The side that has had less time goes next, so that they share the budget equally."""
    sides = [Side(experiment.puzzle, way, measure(experiment)) for way in experiment.ways]
    item = macros_of("lab/frame.html")["item"]
    tried, batch, step, sent, due = [0, 0], "", 0, 0, 0.0
    while running := [side for side in sides if not side.run.has_ended]:
        min(running, key=lambda side: side.run.seconds).advance(budget)
        while waiting := _ready(sides):
            frames = [side.frames.popleft() if side in waiting else None for side in sides]
            tried = [e["counters"]["tried"] if e else n for e, n in zip(frames, tried, strict=True)]
            step, sent = max(step, *(each["step"] for each in frames if each)), sent + 1
            is_last = not any(side.frames or not side.run.has_ended for side in sides)
            batch += item(step, frames, tried, is_last)
        if batch and time.monotonic() >= due:
            yield Steps((Unworded(batch, ()),), step, sent, len(batch))
            batch, due = "", time.monotonic() + BATCH_SECONDS
    yield Steps((Unworded(batch, ()),), step, sent, len(batch))
    results = [side.result() for side in sides]
    if any(side.run.ran_out == "time" for side in sides):  # another run may get further
        yield Partial(results)
        raise OutOfBudget(limit="time")
    return results


def _ready(sides: list[Side]) -> list[Side]:
    """Those with a frame to send, provided that no other is still working on its own."""
    is_due = all(side.frames or side.run.has_ended for side in sides)
    return [side for side in sides if side.frames and is_due]
