"""Admission control: lets only a few requests work at once, in the order of their coming.

More would only fight over the interpreter. Each kind of request has a lane, so that neither a crowd
in the rooms nor a long text holds up the other kinds. A request that waits holds no slot.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Semaphore

from flask import abort, g, has_request_context, request

from webapp.limits import ADMISSION_SECONDS, ADMITTED, BULKY_BYTES, BULKY_QUEUE, THREADS
from webapp.solver import Message


class Lane:
    def __init__(self, slots: int, longest_queue: int, refusal: Message) -> None:
        self.slots, self._refusal = Semaphore(slots), refusal
        self._queue = Lock()  # a semaphore alone lets a newcomer push in
        self._queue_places = Semaphore(longest_queue)  # each that waits holds a thread

    def admit(self) -> None:
        """Wait for a free slot. Reply 503 if none comes within ADMISSION_SECONDS."""
        deadline = time.monotonic() + ADMISSION_SECONDS
        if is_admitted := self._queue_places.acquire(blocking=False):
            with self._queue:
                is_admitted = self.slots.acquire(timeout=deadline - time.monotonic())
            self._queue_places.release()
        if not is_admitted:
            abort(503, self._refusal)
        g.lane = self


PAGES = Lane(ADMITTED, THREADS, Message("The server is too busy just now. Nothing is lost."))
ROOMS = Lane(ADMITTED, THREADS, Message("Rooms are too busy just now. Nothing is lost."))
BULKY = Lane(1, BULKY_QUEUE, Message("The server has too many long texts to read. Try again."))


def admit() -> None:
    """Wait for a slot in the request's lane. Reading takes as long as the text is."""
    if len(request.query_string) + (request.content_length or 0) > BULKY_BYTES:
        BULKY.admit()
    else:
        (ROOMS if "rooms" in request.blueprints else PAGES).admit()


@contextmanager
def resuming() -> Iterator[None]:
    """Have a bulky request queue again afterwards, if it leaves its slot meanwhile."""
    lane = g.get("lane")
    yield
    if lane is BULKY and "lane" not in g:
        BULKY.admit()


@contextmanager
def stepping_aside() -> Iterator[None]:
    """Lend the request's slot to others while it waits for the database.

    It does not queue again, and is never refused, since what it wrote may have been stored.
    """
    lane = g.pop("lane", None) if has_request_context() else None
    if lane:
        lane.slots.release()
    try:
        yield
    finally:
        if lane:
            lane.slots.acquire()
            g.lane = lane


def leave() -> None:
    """Free the request's slot, when it has been answered or begins to wait for a search."""
    if lane := g.pop("lane", None):
        lane.slots.release()
