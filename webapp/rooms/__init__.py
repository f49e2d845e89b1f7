"""Rooms: a class's set of puzzles, or a duel between two people. Only they are stored.

`storage/` is the only code that knows the database. It takes a third of a second to import, and
playing alone does without it, so it is loaded when a store is first asked for.
"""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from threading import Lock
from typing import TYPE_CHECKING

from webapp.limits import ROOM_WAIT_SECONDS
from webapp.rooms import clock, tokens
from webapp.rooms.classroom import Attempt, Player, Projection, Puzzle, Room, State
from webapp.rooms.duel import Duel
from webapp.rooms.errors import Misconfigured, Unavailable
from webapp.rooms.names import read_name, read_nudge, read_title
from webapp.rooms.settings import check_settings, check_url
from webapp.solver import Text

if TYPE_CHECKING:
    from webapp.rooms.storage import Store

__all__ = [
    "Attempt",
    "Duel",
    "LazyStore",
    "Misconfigured",
    "Player",
    "Projection",
    "Puzzle",
    "Room",
    "State",
    "Unavailable",
    "check_settings",
    "clock",
    "read_name",
    "read_nudge",
    "read_title",
    "tokens",
]


class LazyStore:
    """Opens the store on first use. With no URL, it is a SQLite file in the user's data folder.

    Whatever may have to wait for the database does so inside `waiting()`.
    """

    def __init__(
        self, url: str | None, waiting: Callable[[], AbstractContextManager[None]] = nullcontext
    ) -> None:
        self._url, self._waiting = url or "", waiting
        self._store: Store | None = None
        self._opening = Lock()
        self._fault: Text | None = None
        try:
            check_url(self._url)
        except Misconfigured as error:
            logging.getLogger(__name__).error("%s", error)
            self._fault = error.message

    def get(self) -> "Store":
        if self._fault:
            raise Misconfigured(self._fault)
        store = self._store or self._open()
        store.prepare()
        return store

    def check_files(self) -> None:
        """Raise `Unavailable` if the store is open, and its files are no longer in place."""
        if self._store:
            self._store.check_files()

    def close(self) -> None:
        if self._store:
            self._store.close()

    def _open(self) -> "Store":
        from webapp.rooms.storage import Store

        with self._waiting():
            if not self._opening.acquire(timeout=ROOM_WAIT_SECONDS):
                raise Unavailable
            try:
                self._store = self._store or Store(self._url, self._waiting)
            finally:
                self._opening.release()
        return self._store
