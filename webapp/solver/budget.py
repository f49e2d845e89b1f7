"""How long a search may run."""

import math
import time
from collections.abc import Callable

from webapp.solver.errors import OutOfBudget


class Budget:
    """Runs out `seconds` after it is made, or as soon as `cancelled()` is true."""

    def __init__(
        self, seconds: float = math.inf, cancelled: Callable[[], bool] = lambda: False
    ) -> None:
        self._deadline = time.monotonic() + seconds
        self._seconds, self._cancelled = seconds, cancelled

    def check(self) -> None:
        if time.monotonic() >= self._deadline:
            message = f"The search ran out of time ({self._seconds:g} s) before it could decide."
            raise OutOfBudget(message, limit="time")
        if self._cancelled():
            raise OutOfBudget("The search was stopped before it could decide.", limit="cancelled")

    def within(self, seconds: float) -> "Budget":
        """For one part of the work: it also runs out when this budget does."""
        return Budget(min(seconds, self._deadline - time.monotonic()), self._cancelled)


UNLIMITED = Budget()
