"""The composer's page. To the mid-end it is a game with a question and no moves."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from webapp import limits
from webapp.jobs import Question
from webapp.solver import (
    Budget,
    OutOfBudget,
    Partial,
    Progress,
    PuzzleError,
    Search,
    cryptarithm,
    one_of,
)
from webapp.views.cryptarithm.gallery import ticks
from webapp.views.midend.backend import Game, Refusal
from webapp.views.midend.responses import routes
from webapp.views.midend.stream import REDRAW_SECONDS
from webapp.views.parameters import Parameters

ADDENDS = (2, 3)


class WordList(NamedTuple):
    text: str | None
    addends: int
    wait: bool
    ticked: str | None
    kind: str = "sum"
    words: tuple[str, ...] = ()


@dataclass
class Composition:
    sums: int = 0  # tried
    complete: bool = False  # every sum was tried
    listed: list[cryptarithm.Composed] = field(default_factory=list)
    grades: list[cryptarithm.Grade] = field(default_factory=list)

    def count(self, origin: str) -> int:
        return sum(each.origin == origin for each in self.listed)

    @property
    def is_full(self) -> bool:
        return not self.complete and len(self.listed) >= limits.MOST_COMPOSED


def read_word_list(given: Parameters) -> WordList:
    typed = WordList(
        given.get("words"),
        one_of(given, "addends", ADDENDS) or 2,
        "wait" in given,
        given.get("ticked"),
        one_of(given, "kind", cryptarithm.WORKS) or "sum",
    )
    try:
        words = [] if typed.text is None else cryptarithm.read_words(typed.text)
    except PuzzleError as error:
        raise Refusal(str(error), typed) from None
    return typed._replace(words=tuple(words))


def question(typed: WordList) -> Question | None:
    arguments, prompt = (typed.words, typed.addends, typed.kind), not typed.wait
    return Question(compose, arguments, limits.COMPOSING, prompt) if typed.words else None


def compose(words: tuple[str, ...], addends: int, kind: str, budget: Budget) -> Search[Composition]:
    """Finds the sums first, and then grades them."""
    so_far, due = Composition(), 0.0

    def report(task: str, done: float) -> Iterator[Progress | Partial]:
        nonlocal due
        if time.monotonic() >= due:
            yield from (Progress(task, done), Partial(so_far))
            due = time.monotonic() + REDRAW_SECONDS

    with suppress(OutOfBudget):
        half = budget.within(limits.COMPOSING.seconds / 2)
        for step in cryptarithm.compose(words, addends, 10, half, kind, limits.FEWEST_COMPOSED):
            if isinstance(step, cryptarithm.Composed):
                so_far.listed.append(step)
                continue
            so_far.sums = step.sums
            yield from report("composing", step.done)
            if so_far.is_full and step.done < 1:
                break
        else:
            so_far.complete = True
    yield Partial(so_far)
    for done, each in enumerate(so_far.listed):
        yield from report("grading", done / len(so_far.listed))
        budget.check()
        so_far.grades.append(cryptarithm.grade(each.puzzle, budget))
    if not (so_far.complete or so_far.is_full):
        yield Partial(so_far)
        raise OutOfBudget(limit="time")  # so that it is not remembered as the answer
    return so_far


def describe(
    typed: WordList, answer: Composition | None, before: WordList | None
) -> dict[str, object]:
    choices = {
        "options": ADDENDS,
        "kinds": cryptarithm.WORKS,
        "themes": cryptarithm.THEMES,
        **ticks(typed.ticked),
    }
    return {"typed": typed, "composition": answer or Composition(), **choices}


COMPOSER = Game(
    "cryptarithm/compose.html",
    read_word_list,
    write=lambda typed: {
        "words": typed.text,
        "addends": typed.addends,
        "kind": typed.kind != "sum" and typed.kind,
        "ticked": typed.ticked,
    },
    act=lambda typed, form, ask: typed,
    describe=describe,
    question=question,
)
blueprint = routes("composer", COMPOSER, "/compose")
