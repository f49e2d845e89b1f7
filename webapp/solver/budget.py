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
        self._cancelled = cancelled

    def check(self) -> None:
        if time.monotonic() >= self._deadline:
            raise OutOfBudget("The search ran out of time before it could decide.")
        if self._cancelled():
            raise OutOfBudget("The search was stopped before it could decide.")


UNLIMITED = Budget()
