"""The time that a puzzle is allowed, and a progress bar on a terminal once it has taken a while."""

import math
import sys
import time
from typing import Any

from webapp.solver import Budget, Progress, Step
from webapp.solver.lab import Run, Way

QUIET_SECONDS = 0.5
REFRESH_SECONDS = 0.1
TASKS = {
    "tablebase": "Tabling winnable positions, just this once",
    "solution": "Looking for a solution",
    "shortest": "Looking for the fewest moves",
}


class Clock:
    """Every search checks its budget often, so that is what keeps the bar moving."""

    def __init__(self, seconds: float) -> None:
        self.budget = Budget(seconds, self._tick)
        self._seconds, self._began = seconds, time.monotonic()
        self._due = self._began + QUIET_SECONDS if sys.stderr.isatty() else math.inf
        self._bar: Any = None
        self._progress = Progress("")
        self._run: Run | None = None

    def __enter__(self) -> "Clock":
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def watch(self, step: Step) -> None:
        if isinstance(step, Progress):
            self._progress = step

    def run(self, way: Way, problem: object) -> Run:
        self._run = Run(way, problem)
        self._run.advance(math.inf, self.budget)
        return self._run

    def _tick(self) -> bool:
        """Never cancels."""
        if (now := time.monotonic()) >= self._due:
            self._due = now + REFRESH_SECONDS
            self._draw(now - self._began)
        return False

    def _draw(self, spent: float) -> None:
        """Where there is no telling how far the search has got, the bar is the time allowed."""
        if self._bar is None:
            from tqdm import tqdm  # only now, since it is slow to import

            self._bar = tqdm(total=1, bar_format="{desc}", leave=False)
        task = TASKS.get(self._progress.task, "Searching")
        self._bar.desc = f"{self._run.counters.tried:,} tried" if self._run else task
        self._bar.n = min(self._progress.done or spent / self._seconds, 1)
        self._bar.bar_format = f"{{desc}} |{{bar}}| {spent:.0f} s of {self._seconds:g} allowed"
        self._bar.refresh()
