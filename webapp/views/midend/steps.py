"""Renders a search's steps in a worker, once for all who watch, and leaves their wording open."""

import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from webapp.jinja import configured
from webapp.jobs import Steps
from webapp.limits import CHARACTERS_IN_FULL, STEPS_IN_FULL
from webapp.solver import Escape, Language, OutOfBudget, Progress, Result, Step, Text
from webapp.templating import asset_folder

BATCH_SECONDS = 0.02  # steps that come closer together than this travel together
STEPS_PER_STRIDE = 40
MESSAGE_CHARACTERS = 50  # a guess at a message's length

Macro = Callable[..., str]

# Users' text cannot pass for one, since its "<" is escaped.
_PLACEHOLDER = re.compile(r"<message-(\d+)>")
_messages: ContextVar[list[Text]] = ContextVar("messages")


@dataclass(frozen=True)
class Unworded(Text):
    """HTML with a numbered placeholder where each of its messages goes."""

    html: str
    messages: tuple[Text, ...]

    @property
    def characters(self) -> int:
        return len(self.html) + MESSAGE_CHARACTERS * len(self.messages)

    def worded(self, language: Language, escape: Escape) -> str:
        def filled(html: str) -> str:  # a blank may hold placeholders of its own
            return _PLACEHOLDER.sub(
                lambda found: filled(self.messages[int(found[1])].worded(language, escape)), html
            )

        return filled(self.html)


def unworded(render: Callable[[], str]) -> Unworded:
    """Call macros from `macros_of`, and keep the messages in their output for later."""
    messages: list[Text] = []
    _messages.set(messages)
    return Unworded(re.sub(r"\n\s*", " ", render()), (*messages,))


def macros_of(template: str, **context: object) -> dict[str, Any]:
    return vars(_jinja.get_template(template).make_module(context))


def _set_aside(value: object) -> object:
    if not isinstance(value, Text):
        return value
    (messages := _messages.get()).append(value)
    return Markup(f"<message-{len(messages) - 1}>")


def _memoised(macro: Macro) -> Macro:
    """Cache a macro, except where its output has placeholders, which hold for one step only."""
    cached = lru_cache(1024, typed=True)(macro)

    def call(*given: Any, **named: Any) -> str:
        html = cached(*given, **named)
        return macro(*given, **named) if _PLACEHOLDER.search(html) else html

    return call


_jinja = configured(
    Environment(loader=FileSystemLoader(asset_folder("templates")), autoescape=True)
)
_jinja.finalize, _jinja.globals["memoised"] = _set_aside, _memoised


@dataclass
class Sampler:
    """Passes every step at first, then ever fewer, so a stream grows as the log of its search."""

    searched: int = 0
    sent: int = 0
    characters: int = 0
    _sampled: int = 0
    _next_due: int = 0

    def wants(self, step: Step) -> bool:
        self.searched += 1
        in_full = self.sent < STEPS_IN_FULL and self.characters < CHARACTERS_IN_FULL
        if not in_full and step.emphasis == "detail":
            if self.searched < self._next_due:
                return False
            self._sampled += 1
            # Odd, so that a search that alternates two kinds of step shows both.
            self._next_due = self.searched + 2 ** (self._sampled // STEPS_PER_STRIDE + 1) + 1
        self.sent += 1
        return True


def pictured(
    steps: Iterator[Step], template: str, pictures: Mapping[type[Step], str], **context: object
) -> Iterator[Steps]:
    """Yield a sample of the steps in batches, the first at once.

    `pictures` names the template's macro for each type of step.
    """
    macros, player = macros_of(template, **context), macros_of("player.html")
    sampler, due = Sampler(), 0.0
    items: list[Unworded] = []

    def add(step: Step, macro: Macro) -> None:
        items.append(unworded(lambda: player["item"](step, sampler.searched, macro(step))))
        sampler.characters += items[-1].characters

    def batch() -> Steps:
        taken, items[:] = (*items,), []
        return Steps(taken, sampler.searched, sampler.sent, sum(e.characters for e in taken))

    try:
        for step in steps:
            if not isinstance(step, Progress) and sampler.wants(step):
                add(step, macros[pictures[type(step)]])
            if items and time.monotonic() >= due:
                yield batch()
                due = time.monotonic() + BATCH_SECONDS
    except OutOfBudget:
        add(Result(), player["out_of_time"])
        yield batch()
        raise
    yield batch()
