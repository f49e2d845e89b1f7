"""What the steps of every watchable search have in common."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Literal, TypeVar

Emphasis = Literal["detail", "milestone", "result"]
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Step:
    """One thing that a search did, as facts. Words and pictures are the templates' job."""

    @property
    def emphasis(self) -> Emphasis:
        """How much the step matters. A sample of a long search leaves out only details."""
        return "detail"


@dataclass(frozen=True)
class Milestone(Step):
    @property
    def emphasis(self) -> Emphasis:
        return "milestone"


@dataclass(frozen=True)
class Result(Step):
    @property
    def emphasis(self) -> Emphasis:
        return "result"


@dataclass(frozen=True)
class Progress(Step):
    """How far a question has got."""

    task: str
    done: float = 0.0  # from 0 to 1; 0 if there is no telling
    positions: int = 0  # searched so far


@dataclass(frozen=True)
class Partial(Step):
    """As much of the answer as is known so far."""

    answer: object


Search = Generator[Step, None, Answer]  # yields steps, then returns an answer


def answer(search: Search[Answer], watch: Callable[[Step], None] = lambda _: None) -> Answer:
    """Run a search to its end, show each step to `watch`, and return the answer."""
    while True:
        try:
            step = next(search)
        except StopIteration as end:
            found: Answer = end.value
            return found
        watch(step)
