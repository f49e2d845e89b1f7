"""Renders a search's steps as it takes them. This runs in a worker, once for all who watch."""

import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, FileSystemLoader

from webapp.jobs import Steps
from webapp.limits import CHARACTERS_IN_FULL, STEPS_IN_FULL
from webapp.solver import OutOfBudget, Progress, Result, Step
from webapp.templating import asset_folder, configured

BATCH_SECONDS = 0.02  # steps that come closer together than this travel together
STEPS_PER_STRIDE = 40

_jinja = configured(
    Environment(loader=FileSystemLoader(asset_folder("templates")), autoescape=True)
)


def macros_of(template: str, **context: object) -> dict[str, Any]:
    return vars(_jinja.get_template(template).make_module(context))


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
    """`pictures` names the template's macro for each type of step. The first step goes at once."""
    macros, player = macros_of(template, **context), macros_of("player.html")
    sampler, batch, due = Sampler(), "", 0.0

    def item(step: Step, content: str) -> str:
        html = re.sub(r"\n\s*", " ", player["item"](step, sampler.searched, content))
        sampler.characters += len(html)
        return html

    try:
        for step in steps:
            if not isinstance(step, Progress) and sampler.wants(step):
                batch += item(step, macros[pictures[type(step)]](step))
            if batch and time.monotonic() >= due:
                yield Steps(batch, sampler.searched, sampler.sent)
                batch, due = "", time.monotonic() + BATCH_SECONDS
    except OutOfBudget:
        yield Steps(batch + item(Result(), player["out_of_time"]()), sampler.searched, sampler.sent)
        raise
    yield Steps(batch, sampler.searched, sampler.sent)
