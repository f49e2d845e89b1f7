"""Admission control: lets only a few requests work at once, in the order of their coming.

More would only fight over the interpreter, which a room's request gives up at each call to the
database. Reading takes as long as its text is, so bulky requests have a lane of their own.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Semaphore

from flask import abort, g, request

from webapp.limits import ADMISSION_SECONDS, ADMITTED, BULKY_BYTES, BULKY_QUEUE
from webapp.solver import Message


class Lane:
    def __init__(self, slots: int) -> None:
        self.slots = Semaphore(slots)
        self._queue = Lock()  # a semaphore alone lets a newcomer push in

    def admit(self) -> bool:
        """Wait for a free slot. Return False if none comes within ADMISSION_SECONDS."""
        deadline = time.monotonic() + ADMISSION_SECONDS
        with self._queue:
            is_admitted = self.slots.acquire(timeout=deadline - time.monotonic())
        if is_admitted:
            g.lane = self
        return is_admitted


_rooms, _bulky = Lane(ADMITTED), Lane(1)
_bulky_queue = Semaphore(BULKY_QUEUE)  # each that waits holds a thread


def is_bulky() -> bool:
    return len(request.query_string) + (request.content_length or 0) > BULKY_BYTES


def admit_to_rooms() -> bool:
    return is_bulky() or _rooms.admit()


def admit_if_bulky() -> None:
    """Wait for the bulky requests that came first, or reply 503 if there are too many."""
    if not is_bulky():
        return
    if is_admitted := _bulky_queue.acquire(blocking=False):
        is_admitted = _bulky.admit()
        _bulky_queue.release()
    if not is_admitted:
        abort(503, Message("The server has too many long texts to read just now. Try again."))


@contextmanager
def resuming() -> Iterator[None]:
    """Have a bulky request queue again afterwards, if it leaves its slot meanwhile."""
    lane = g.get("lane")
    yield
    if lane is _bulky and "lane" not in g:
        admit_if_bulky()


def leave() -> None:
    """Free the request's slot, when it has been answered or begins to wait for a search."""
    if lane := g.pop("lane", None):
        lane.slots.release()
