"""A question, and one run of it."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from threading import Event
from typing import Any, Literal

from webapp.limits import Allowance
from webapp.solver import Partial, Progress, Text

State = Literal["running", "finished", "stopped", "failed"]


class Busy(Exception):
    """The server has too much to do for a request to go on waiting for its job."""


@dataclass(frozen=True)
class Question:
    """A call for a worker to make: `work(*arguments, budget)`, which returns the answer.

    Equal questions must get equal answers. A generator may first yield `Progress`, `Partial`
    answers and `Steps`.
    """

    work: Callable[..., Any]
    arguments: tuple[Hashable, ...]
    allowance: Allowance = field(compare=False)
    prompt: bool = field(default=False, compare=False)  # a whole page is impatient too
    exported: bool = field(default=False, compare=False)  # each run's answer gets a receipt


def by_receipt(receipt: str) -> Question:
    """Return the question under which one run's own answer is known, for as long as it is kept."""
    return Question(by_receipt, (receipt,), Allowance(0))


@dataclass(frozen=True, eq=False)
class Steps:
    """A batch of a watched search's steps, with its counters so far."""

    items: tuple[Text, ...]  # each is worded as an <li>
    searched: int
    sent: int
    characters: int = 0  # about how many the items take


@dataclass(frozen=True)
class Began:
    """A worker has taken up the job."""

    at: float  # by `time.monotonic`, which all processes share


News = Began | Progress | Partial | Steps


@dataclass(eq=False)
class Job:
    """One run of a question. It is "stopped" if out of time or unwanted, "failed" if it crashes."""

    state: State = "running"
    answer: Any = None  # partial, unless it is finished
    receipt: str = ""  # of that answer, if the question is exported
    progress: Progress = field(default=Progress("queued"))
    steps: list[Steps] = field(default_factory=list)
    began: float = math.inf
    ended: Event = field(default_factory=Event)

    def report(self, news: News) -> None:
        match news:
            case Began():
                self.began = news.at
            case Progress():
                self.progress = news
            case Partial():
                self.answer = news.answer
            case Steps():
                self.steps.append(news)
