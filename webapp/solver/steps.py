"""What the steps of every watchable search have in common."""

from dataclasses import dataclass
from typing import Literal

Emphasis = Literal["detail", "milestone", "result"]


@dataclass(frozen=True)
class Step:
    """One thing that a search did, as facts. Words and pictures are the templates' job."""

    @property
    def emphasis(self) -> Emphasis:
        """A sample of a long search may leave out details, and nothing else."""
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
