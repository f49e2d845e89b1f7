"""The composer's page. To the mid-end it is a game with a question and no moves."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from flask import request
from flask.typing import ResponseReturnValue

from webapp import limits
from webapp.jobs import Question
from webapp.solver import Budget, OutOfBudget, Partial, Progress, PuzzleError, Working, cryptarithm
from webapp.views.game import Game, Refusal
from webapp.views.midend import routes, thinking
from webapp.views.parameters import Parameters, one_of
from webapp.views.streaming import REDRAW_SECONDS, wants_events

ADDENDS = (2, 3)


class WordList(NamedTuple):
    text: str | None
    addends: int
    wait: bool
    words: tuple[str, ...] = ()


@dataclass
class Composition:
    sums: int = 0  # tried
    found: int = 0
    complete: bool = False  # every sum was tried
    listed: list[str] = field(default_factory=list)
    grades: list[cryptarithm.Grade] = field(default_factory=list)


def read_word_list(given: Parameters) -> WordList:
    typed = WordList(given.get("words"), one_of(given, "addends", ADDENDS) or 2, "wait" in given)
    try:
        words = [] if typed.text is None else cryptarithm.read_words(typed.text)
    except PuzzleError as error:
        raise Refusal(str(error), typed) from None
    return typed._replace(words=tuple(words))


def question(typed: WordList) -> Question | None:
    arguments, prompt = (typed.words, typed.addends), not typed.wait
    return Question(compose, arguments, limits.COMPOSING, prompt) if typed.words else None


def compose(words: tuple[str, ...], addends: int, budget: Budget) -> Working[Composition]:
    """Finds all the sums first, and then grades those that are listed."""
    so_far, due = Composition(), 0.0
    with suppress(OutOfBudget):
        half = budget.within(limits.COMPOSING.seconds / 2)
        for step in cryptarithm.compose(words, addends, budget=half):
            if isinstance(step, cryptarithm.Composed):
                so_far.found += 1
                so_far.listed += [str(step.puzzle)] * (so_far.found <= limits.MOST_COMPOSED)
                continue
            so_far.sums = step.sums
            if time.monotonic() >= due:
                yield from (Progress("composing", step.done), Partial(so_far))
                due = time.monotonic() + REDRAW_SECONDS
        so_far.complete = True
    for done, text in enumerate(so_far.listed):
        yield from (Progress("grading", done / len(so_far.listed)), Partial(so_far))
        budget.check()
        so_far.grades.append(cryptarithm.grade(cryptarithm.parse(text), budget))
    if not so_far.complete:
        yield Partial(so_far)
        raise OutOfBudget(limit="time")  # so that it is not remembered as the answer
    return so_far


def describe(
    typed: WordList, answer: Composition | None, before: WordList | None
) -> dict[str, object]:
    choices = {"options": ADDENDS, "themes": cryptarithm.THEMES}
    return {"typed": typed, "composition": answer or Composition(), **choices}


COMPOSER = Game(
    "cryptarithm/compose.html",
    read_word_list,
    write=lambda typed: {"words": typed.text, "addends": typed.addends},
    act=lambda typed, form, ask: typed,
    describe=describe,
    question=question,
)
blueprint = routes("composer", COMPOSER, "/compose")


@blueprint.before_request
def stream_at_the_pages_own_address() -> ResponseReturnValue | None:
    return thinking(COMPOSER) if request.method == "GET" and wants_events() else None
