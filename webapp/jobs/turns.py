"""Time sharing within a worker. Each job has a thread, and one at a time has the turn.

A job pauses when it next checks its budget, and so keeps its work and holds no lock of the solver's
but a table's. To wait for that one it sleeps, which passes the turn on.
"""

import time
from collections.abc import Callable
from threading import Event, RLock

from webapp.jobs.policy import choose, is_short
from webapp.limits import LONG_TURN_SECONDS, QUEUED_SECONDS, SHORT_TURN_SECONDS

LEAST_SHARE = 0.2  # of a processor, that a job is charged while it has the turn, even if blocked

_charged = 0.0


def charge(seconds: float) -> None:
    """Count time that another process has spent for this one, against the job that has the turn."""
    global _charged
    _charged += seconds


def _processor_time() -> float:
    return time.process_time() + _charged


class Turns:
    def __init__(self) -> None:
        self.low_on_memory = False
        self._lock = RLock()
        self._tasks: list[Task] = []  # in their order of arrival
        self._holder: Task | None = None

    def add(self, task: "Task") -> None:
        with self._lock:
            self._tasks.append(task)
            self.interrupt()

    def remove(self, task: "Task") -> None:
        with self._lock:
            if task in self._tasks:
                self._tasks.remove(task)
                self.offer(task)
            task.may_run.set()

    def offer(self, task: "Task") -> None:
        """Choose again if the task has the turn, which it is ready to give up."""
        with self._lock:
            if task is self._holder:
                self._give(self._choice())

    def interrupt(self) -> None:
        """Start a short job that is due, without waiting for the holder to check its budget."""
        with self._lock:
            if (choice := self._choice()) and (is_short(choice) or not self._holder):
                self._give(choice)

    def _choice(self) -> "Task | None":
        return choose([task for task in self._tasks if not task.asleep], self.low_on_memory)

    def _give(self, task: "Task | None") -> None:
        if self._holder and self._holder is not task and self._holder in self._tasks:
            self._holder.may_run.clear()
        self._holder = task
        if task:
            task.last_turn = time.monotonic()
            task.due = task.last_turn + (
                SHORT_TURN_SECONDS if is_short(task) else LONG_TURN_SECONDS
            )
            task.may_run.set()


class Stopwatch:
    """Adds up the time on a clock between starts and stops. Any thread may read it."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._total_and_start: tuple[float, float | None] = 0.0, None

    def read(self) -> float:
        total, start = self._total_and_start
        return total if start is None else total + self._clock() - start

    def start(self) -> None:
        self._total_and_start = self.read(), self._clock()

    def stop(self) -> None:
        self._total_and_start = self.read(), None


class Task:
    """A job's share of its worker. It is also the job's `Clock`."""

    def __init__(self, turns: Turns, queued: Callable[[bool], None]) -> None:
        """`queued` is told when a long pause has begun, and when it has ended."""
        self.may_run, self.asleep = Event(), False
        self.last_turn = self.due = 0.0
        self._turns, self._queued = turns, queued
        # The whole process's time, since a search may have helper threads.
        self._elapsed, self._used = Stopwatch(time.monotonic), Stopwatch(_processor_time)

    def monotonic(self) -> float:
        """Return the time charged to its budget, which a busy machine does not use up."""
        return min(self._elapsed.read(), self.service)

    @property
    def service(self) -> float:
        """Its processor time, so that a cheap job is short on a busy machine too."""
        return max(self._used.read(), LEAST_SHARE * self._elapsed.read())

    def start(self) -> None:
        """Wait for the turn, and start the clock."""
        if not self.may_run.wait(QUEUED_SECONDS):
            self._queued(True)
            self.may_run.wait()
            self._queued(False)
        self._elapsed.start()
        self._used.start()

    def take_turn(self) -> None:
        """Return at once while the turn lasts, and otherwise when the next one begins."""
        if time.monotonic() >= self.due or not self.may_run.is_set():
            self._pause()
            self.start()

    def sleep(self, seconds: float) -> None:
        self.asleep = True
        self._pause()
        time.sleep(seconds)
        self.asleep = False
        self._turns.interrupt()
        self.start()

    def _pause(self) -> None:
        self._elapsed.stop()
        self._used.stop()
        self._turns.offer(self)
