"""The scheduling policy: which of a worker's jobs runs next. No job's cost is known beforehand."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from webapp.limits import SHORT_SECONDS


class Runnable(Protocol):
    @property
    def service(self) -> float:
        """The seconds of processor time that it has had."""

    @property
    def last_turn(self) -> float:
        """When it was last chosen."""


Chosen = TypeVar("Chosen", bound=Runnable)


def is_short(job: Runnable) -> bool:
    return job.service < SHORT_SECONDS


def choose(jobs: Sequence[Chosen], low_on_memory: bool = False) -> Chosen | None:
    """Return the job to run next, of those given in their order of arrival.

    Short jobs come first, by least attained service. The nth newest counts its service n times, so
    that a job behind a burst need not wait for the whole burst to keep pace with it. Long jobs run
    round robin in the time that is left. While memory is low only two do: the oldest, which is
    nearest to giving some back, and the newest, which may need little more time.
    """
    if short := [job for job in reversed(jobs) if is_short(job)]:
        return min(enumerate(short, 1), key=lambda nth: nth[0] * nth[1].service)[1]
    sharing = [*jobs[:1], *jobs[-1:]] if low_on_memory else jobs
    return min(sharing, key=lambda job: job.last_turn, default=None)
