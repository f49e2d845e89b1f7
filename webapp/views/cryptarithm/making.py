"""The pages for setters and teachers: the composer, the gallery and worksheets."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from flask import Blueprint, Response, render_template, request

from webapp.solver import Budget, OutOfBudget, PuzzleError, cryptarithm
from webapp.solver.cryptarithm.generate.composer import read_words
from webapp.solver.cryptarithm.generate.gallery import THEMES, gallery
from webapp.solver.cryptarithm.generate.grading import Grade
from webapp.views.capacity import Load, searching
from webapp.views.cryptarithm.screen import Screen, read_screen
from webapp.views.cryptarithm.telling import Told, tell
from webapp.views.pages import render
from webapp.views.parameters import one_of
from webapp.views.streaming import event_stream, request_budget, wants_events

ADDENDS = (2, 3)
COMPOSING_SECONDS = 40.0
GRADING_SECONDS = 40.0
REPORT_SECONDS = 0.1
MOST_LISTED = 200
MOST_ON_A_SHEET = 12
WORKSHEET_SECONDS = 20.0
MOST_PRINTED = 200  # steps of one answer, not counting folded ones

blueprint = Blueprint("making", __name__)


@dataclass
class Composition:
    """The composer's results so far. It finds all the sums first, and then grades those listed."""

    state: str = "composing"  # then "grading", then "finished"
    done: float = 0.0
    sums: int = 0
    found: int = 0
    complete: bool = False  # every sum was tried
    listed: list[cryptarithm.Puzzle] = field(default_factory=list)
    grades: list[Grade] = field(default_factory=list)

    def work(self, words: list[str], addends: int) -> Iterator[None]:
        with suppress(OutOfBudget):
            for step in cryptarithm.compose(
                words, addends, budget=request_budget(COMPOSING_SECONDS)
            ):
                if isinstance(step, cryptarithm.Composed):
                    self.found += 1
                    self.listed += [step.puzzle] * (self.found <= MOST_LISTED)
                else:
                    self.done, self.sums = step.done, step.sums
                yield
            self.complete = True
        self.state, budget = "grading", request_budget(GRADING_SECONDS)
        with suppress(OutOfBudget):
            for puzzle in self.listed:
                budget.check()
                self.grades.append(cryptarithm.grade(puzzle, budget))
                self.done = len(self.grades) / len(self.listed)
                yield
        self.state = "finished"
        yield


@blueprint.get("/compose")
def compose() -> Response:
    """The page; or, for the page itself, the stream that fills it."""
    text, addends = request.args.get("words"), one_of(request.args, "addends", ADDENDS) or 2
    words, refusal, composition = [], "", Composition()
    try:
        words = [] if text is None else read_words(text)
    except PuzzleError as error:
        refusal = str(error)
    if words and wants_events():
        return event_stream(_reports(composition, words, addends), Load.LONG)
    if words and "wait" in request.args:
        with searching(Load.LONG):
            deque(composition.work(words, addends), maxlen=0)
    return render(
        "cryptarithm/compose.html",
        400 if refusal else 200,
        text=text or "",
        words=words,
        addends=addends,
        options=ADDENDS,
        refusal=refusal,
        composition=composition,
        themes=THEMES,
    )


def _reports(composition: Composition, words: list[str], addends: int) -> Iterator[str]:
    listed = graded = 0
    due = 0.0
    for _ in composition.work(words, addends):
        if time.monotonic() >= due or composition.state == "finished":
            news = {"composition": composition, "listed": listed, "graded": graded}
            yield render_template("cryptarithm/composing.html", **news)
            listed, graded = len(composition.listed), len(composition.grades)
            due = time.monotonic() + REPORT_SECONDS


@blueprint.get("/gallery")
def show_gallery(refusal: str = "") -> Response:
    status = 400 if refusal else 200
    return render("cryptarithm/gallery.html", status, gallery=gallery(), refusal=refusal)


@blueprint.get("/worksheet")
def worksheet() -> Response:
    texts = request.args.getlist("puzzle")
    if not 0 < len(texts) <= MOST_ON_A_SHEET:
        return show_gallery(f"Tick from 1 to {MOST_ON_A_SHEET} puzzles for a worksheet.")
    screens = [replace(read_screen(request.args), text=text, show=None) for text in texts]
    budget = request_budget(WORKSHEET_SECONDS)
    with searching(Load.LONG):
        tasks = [_task(each, budget) for each in screens]
    return render("cryptarithm/worksheet.html", tasks=tasks)


def _task(screen: Screen, budget: Budget) -> tuple[Screen, dict[str, int] | None, list[Told]]:
    """A puzzle, a solution, and the working if that fits on paper."""
    puzzle, solution, working = screen.require_puzzle(), None, []
    with suppress(OutOfBudget):
        solution = next(cryptarithm.solutions(puzzle, budget), None)
        working = [*islice(tell(puzzle, budget), MOST_PRINTED + 1)]
    return screen, solution, working if len(working) <= MOST_PRINTED else []
