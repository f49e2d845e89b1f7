"""Admission control: lets only a few requests work at once, in the order of their coming.

More would only fight over the interpreter, which they give up at each call to the database.
"""

import time
from threading import Lock, Semaphore

from flask import g

from webapp.limits import ADMISSION_SECONDS, ADMITTED

_slots = Semaphore(ADMITTED)
_queue = Lock()  # a semaphore alone lets a newcomer push in


def admit() -> bool:
    """Wait for a free request slot. Return False if none comes within ADMISSION_SECONDS."""
    deadline = time.monotonic() + ADMISSION_SECONDS
    with _queue:
        g.is_admitted = _slots.acquire(timeout=deadline - time.monotonic())
    return bool(g.is_admitted)


def leave(_: BaseException | None = None) -> None:
    """Free the request's slot, when it ends or begins to wait for a search."""
    if g.pop("is_admitted", False):
        _slots.release()
