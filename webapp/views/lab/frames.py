"""An experiment as a job: both searches, step for step, as frames for the player.

A frame holds what has changed on each side since the one before, as JSON that static/js/lab draws.
The JSON names its texts by number. Each text is sent once, beside the first frame that needs it, so
the server has few to word for each viewer.
"""

import math
import secrets
import time
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, suppress
from typing import Any, NamedTuple

from jinja2.utils import htmlsafe_json_dumps

from webapp import limits
from webapp.jobs import Question, Steps
from webapp.solver import Budget, Message, OutOfBudget, Partial, Text, lab
from webapp.views.lab.experiment import Experiment
from webapp.views.midend.steps import BATCH_SECONDS, macros_of, unworded

GROWTH = 1.01  # of the clock from one frame to the next, after those that are a step apart

Frame = dict[str, Any]


class Branch(NamedTuple):
    """A drawn node, for the exports."""

    parent: int | None
    kind: lab.Kind
    label: Text | str
    note: Text | str  # why it is cut, or that it is a solution
    folded: int


class Result(NamedTuple):
    """How one side ended. It stands alone, since a student's file may change before an export."""

    outcome: lab.Outcome
    verdict: Text
    counters: lab.Counters
    seconds: float
    work: dict[lab.Measure, dict[int, lab.Work]]
    tree: list[Branch]  # by number
    method: str
    switches: dict[str, str]
    findings: tuple[lab.Finding, ...]


def question(experiment: Experiment) -> Question:
    # A student's function may read any file, so its experiment is never answered from a cache.
    nonce = experiment.has_function and secrets.token_hex(8)
    return Question(_run, (experiment, nonce), limits.EXPERIMENTING, exported=True)


class _Side:
    """One way's run, and those of its frames that wait for the other side's."""

    def __init__(self, experiment: Experiment, way: lab.Way) -> None:
        self._puzzle, self._measure = experiment.puzzle, experiment.measure
        self._tree, self._clock = lab.Tree(), _clock()
        self._work: dict[int, lab.Work] = {}
        self._branches: dict[int, Branch] = {}
        self.run = lab.Run(way, self._puzzle.problem, self._tree)
        self.frames = deque[Frame]()

    def advance(self, budget: Budget) -> None:
        """Search on until the next frame is due, and queue that frame."""
        run, before = self.run, self._work
        with suppress(lab.Fault):  # which the run keeps
            run.advance(next(self._clock), budget)
        self._work, changes = run.work_by(self._measure), self._tree.changes()
        frame: Frame = {
            "step": run.steps,
            "counters": run.counters._asdict(),
            "work": {at: work[:2] for at, work in self._work.items() if work != before.get(at)},
            "nodes": [news for each in changes if (news := self._describe(each))],
            "folded": {each.number: each.node.folded for each in changes},
        }
        if run.last:
            node, kind = self._current(run.last.node, run.last.kind)
            frame["current"] = self._details(node, kind, run.bound)
            frame["current"] |= {"number": self._tree.nearest(node).number}
        if run.has_ended:
            frame["ending"] = {"outcome": run.outcome, "verdict": self._verdict()}
        self.frames.append(frame)

    def result(self) -> Result:
        run, drawn = self.run, self._tree.drawn.values()
        tree = [self._branches[each.number]._replace(folded=each.node.folded) for each in drawn]
        measures: list[lab.Measure] = ["depth", "bound"]
        work = {each: run.work_by(each) for each in measures}
        switches = {name: str(value) for name, value in run.way.settings}
        ending = run.outcome, self._verdict(), run.counters, run.seconds
        return Result(*ending, work, tree, run.way.method.name, switches, run.check.findings)

    def _verdict(self) -> Text:
        if self.run.fault:
            return Message("Stopped by a fault in %(name)s.", name=str(self.run.way.function))
        return self._puzzle.verdict(self.run)

    def _current(self, node: lab.Node[Any], kind: lab.Kind) -> tuple[lab.Node[Any], lab.Kind]:
        """Return the node to show. A run that has ended rests on its first solution or its root."""
        if not self.run.has_ended:
            return node, kind
        solutions = self.run.solutions
        return (solutions[0], "found") if solutions else (node.path()[0], "start")

    def _describe(self, drawn: lab.DrawnNode) -> Frame | None:
        """Describe a drawn node, or return None if only its count has changed."""
        number, node, kind = drawn.number, drawn.node, drawn.kind
        if number in self._branches and self._branches[number].kind == kind:
            return None
        parent = self._tree.drawn[node.parent].number if node.parent else None
        label = self._puzzle.label(self.run.way, node, drawn.bound)
        note = self._puzzle.notes.get(kind, "")
        self._branches[number] = Branch(parent, kind, label, note, 0)
        facts = {"number": number, "parent": parent, "label": label, "note": note}
        return facts | self._details(node, kind, drawn.bound)

    def _details(self, node: lab.Node[Any], kind: lab.Kind, bound: int | None) -> Frame:
        words = self._puzzle.account(self.run.way, node, kind, bound)
        return {"kind": kind, "words": words, "cells": self._puzzle.cells(node.state)}


class _Writer:
    """Writes pairs of frames as batches of the player's steps."""

    def __init__(self) -> None:
        self.items: list[tuple[int, str, str, list[Text]]] = []
        self._macro = macros_of("lab/frames.html")["steps"]
        self._numbers: dict[Text, int] = {}
        self._step = self._sent = 0

    def add(self, pair: list[Frame | None], is_last: bool) -> None:
        texts: list[Text] = []

        def numbered(text: Text) -> dict[str, int]:
            if text not in self._numbers:
                self._numbers[text] = len(self._numbers)
                texts.append(text)
            return {"text": self._numbers[text]}

        frames = [*filter(None, pair)]
        has_ending = any("ending" in frame for frame in frames)
        emphasis = "result" if is_last else "milestone" if has_ending else "detail"
        self._step = max(self._step, *(frame["step"] for frame in frames))
        self._sent += 1
        sides = htmlsafe_json_dumps(pair, default=numbered, separators=(",", ":"))
        self.items.append((self._step, emphasis, sides, texts))

    def batch(self) -> Steps:
        html = unworded(lambda: self._macro(self.items))
        self.items.clear()
        return Steps((html,), self._step, self._sent, html.characters)


def _clock() -> Iterator[int]:
    """Yield the step of each frame."""
    step = 0
    while True:
        yield (step := step + 1 if step < limits.FRAMES_IN_FULL else math.ceil(step * GROWTH))


def _run(
    experiment: Experiment, _: object, budget: Budget
) -> Generator[Steps | Partial, None, list[Result]]:
    sides = [_Side(experiment, way) for way in experiment.ways]
    with ExitStack() as stack:
        for side in sides:
            stack.enter_context(closing(side.run))
        yield from _in_step(sides, budget)
    results = [side.result() for side in sides]
    if any(side.run.ran_out == "time" or side.run.check.is_cut_short for side in sides):
        yield Partial(results)  # and no answer, since another run may get further
        raise OutOfBudget(limit="time")
    return results


def _in_step(sides: list[_Side], budget: Budget) -> Iterator[Steps]:
    """Run both sides. The one that has had less time goes next, so they share the budget."""
    writer, due = _Writer(), 0.0
    while running := [side for side in sides if not side.run.has_ended]:
        share = budget.within(budget.left / len(running))  # so an endless loop spares the other
        min(running, key=lambda side: side.run.seconds).advance(share)
        while _has_a_pair(sides):
            frames = [side.frames.popleft() if side.frames else None for side in sides]
            writer.add(frames, all(side.run.has_ended and not side.frames for side in sides))
        if writer.items and time.monotonic() >= due:
            yield writer.batch()
            due = time.monotonic() + BATCH_SECONDS
    yield writer.batch()


def _has_a_pair(sides: list[_Side]) -> bool:
    """Return whether a side has a frame to send, and none is still working on its own."""
    is_due = all(side.frames or side.run.has_ended for side in sides)
    return is_due and any(side.frames for side in sides)
