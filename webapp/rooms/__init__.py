"""Rooms: a class's set of puzzles, or a duel between two people. Only they are stored.

`storage/` is the only code that knows the database. It takes a third of a second to import, and
playing alone does without it, so it is loaded when a store is first asked for.
"""

import logging
from importlib.util import find_spec
from threading import Lock
from typing import TYPE_CHECKING

from webapp.rooms import clock, tokens
from webapp.rooms.classroom import Attempt, Player, Projection, Puzzle, Room, State
from webapp.rooms.duel import Duel
from webapp.rooms.errors import NO_DRIVER, Unavailable
from webapp.rooms.names import read_name, read_nudge, read_title

if TYPE_CHECKING:
    from webapp.rooms.storage import Store

__all__ = [
    "Attempt",
    "Duel",
    "LazyStore",
    "Player",
    "Projection",
    "Puzzle",
    "Room",
    "State",
    "Unavailable",
    "clock",
    "read_name",
    "read_nudge",
    "read_title",
    "tokens",
]


class LazyStore:
    """Opens the store on first use. With no URL, it is a SQLite file in the user's data folder."""

    def __init__(self, url: str | None) -> None:
        self._url = url
        self._store: Store | None = None
        self._opening = Lock()
        self._lacks_driver = (url or "").startswith("postgres") and not find_spec("psycopg")
        if self._lacks_driver:
            logging.getLogger(__name__).error(NO_DRIVER)

    def get(self) -> "Store":
        from webapp.rooms.storage import Store

        if self._lacks_driver:
            raise Unavailable(NO_DRIVER)
        with self._opening:
            self._store = self._store or Store(self._url)
        self._store.prepare()
        return self._store

    def close(self) -> None:
        if self._store:
            self._store.close()
