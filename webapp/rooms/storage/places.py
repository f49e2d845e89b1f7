"""A semaphore that serves threads in the order of their coming, each until its own deadline."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock


class Places:
    """`threading.Semaphore` lets a newcomer push in, so on a busy server some would time out."""

    def __init__(self, size: int) -> None:
        self.free = size
        self._waiting: deque[Event] = deque()
        self._lock = Lock()

    @contextmanager
    def held(self, deadline: float) -> Iterator[None]:
        """Hold a place. Raise `TimeoutError` if none is free by that `time.monotonic()`."""
        self._take(deadline)
        try:
            yield
        finally:
            with self._lock:
                if self._waiting:
                    self._waiting.popleft().set()
                else:
                    self.free += 1

    def _take(self, deadline: float) -> None:
        with self._lock:
            if self.free:
                self.free -= 1
                return
            self._waiting.append(turn := Event())
        turn.wait(deadline - time.monotonic())
        with self._lock:
            if not turn.is_set():
                self._waiting.remove(turn)
                raise TimeoutError("the database is locked or slow: no connection came free")
