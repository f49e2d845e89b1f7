"""The time that a puzzle is allowed, and a progress bar on a terminal once it has taken a while."""

import math
import sys
import time
from collections.abc import Mapping
from contextlib import closing
from typing import Any

from webapp.solver import Budget, Progress, Step
from webapp.solver.lab import Run, Way

QUIET_SECONDS = 0.5
REFRESH_SECONDS = 0.1


class Clock:
    """A puzzle's budget, which redraws the progress bar when a search checks it."""

    def __init__(self, seconds: float) -> None:
        self.budget = Budget(seconds, self._tick)
        self._seconds, self._began = seconds, time.monotonic()
        self._due = self._began + QUIET_SECONDS if sys.stderr.isatty() else math.inf
        self._bar: Any = None
        self._task, self._done = "Searching", 0.0
        self._run: Run | None = None

    def __enter__(self) -> "Clock":
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def watch(self, tasks: Mapping[str, str], step: Step) -> None:
        """Show a search's progress. `tasks` has the words for each of its tasks."""
        if isinstance(step, Progress):
            self._task, self._done = tasks.get(step.task, "Searching"), step.done

    def run(self, way: Way, problem: object) -> Run:
        with closing(Run(way, problem)) as self._run:
            self._run.advance(math.inf, self.budget)
        return self._run

    def _tick(self) -> bool:
        """Redraw the bar if that is due. Return False, which tells the budget not to cancel."""
        if (now := time.monotonic()) >= self._due:
            self._due = now + REFRESH_SECONDS
            self._draw(now - self._began)
        return False

    def _draw(self, spent: float) -> None:
        """Draw the share of the work that is done, or if that is unknown, of the time allowed."""
        if self._bar is None:
            from tqdm import tqdm  # only now, since it is slow to import

            self._bar = tqdm(total=1, bar_format="{desc}", leave=False)
        self._bar.desc = f"{self._run.counters.tried:,} tried" if self._run else self._task
        self._bar.n = min(self._done or spent / self._seconds, 1)
        self._bar.bar_format = f"{{desc}} |{{bar}}| {spent:.0f} s of {self._seconds:g} allowed"
        self._bar.refresh()
