"""Admission control: lets only a few requests work at once, in the order of their coming.

More would only fight over the interpreter, which they give up at each call to the database.
"""

import time
from threading import Lock, Semaphore

from flask import g

from webapp.limits import ADMISSION_SECONDS, ADMITTED

_places = Semaphore(ADMITTED)
_queue = Lock()  # a semaphore alone lets a newcomer push in


def admit() -> bool:
    """False if no place came free in time."""
    deadline = time.monotonic() + ADMISSION_SECONDS
    with _queue:
        g.is_admitted = _places.acquire(timeout=deadline - time.monotonic())
    return bool(g.is_admitted)


def leave(_: BaseException | None = None) -> None:
    """When the request ends, or begins to wait for a search."""
    if g.pop("is_admitted", False):
        _places.release()
