"""Rooms: a class's set of puzzles, or a duel between two people. Only they are stored.

`storage/` is the only code that knows the database. It takes a third of a second to import, and
playing alone does without it, so it is loaded when a store is first asked for.
"""

from threading import Lock
from typing import TYPE_CHECKING

from webapp.rooms import clock, tokens
from webapp.rooms.classroom import Player, Puzzle, Room, State
from webapp.rooms.duel import Duel
from webapp.rooms.errors import Refused, Unavailable
from webapp.rooms.names import read_name, read_title

if TYPE_CHECKING:
    from webapp.rooms.storage import Store

__all__ = [
    "Duel",
    "LazyStore",
    "Player",
    "Puzzle",
    "Refused",
    "Room",
    "State",
    "Unavailable",
    "clock",
    "read_name",
    "read_title",
    "tokens",
]


class LazyStore:
    """With no URL, the database is a SQLite file in the user's data folder."""

    def __init__(self, url: str | None) -> None:
        self._url = url
        self._store: Store | None = None
        self._opening = Lock()

    def get(self) -> "Store":
        from webapp.rooms.storage import Store

        with self._opening:
            self._store = self._store or Store(self._url)
        self._store.prepare()
        return self._store

    def close(self) -> None:
        if self._store:
            self._store.close()
