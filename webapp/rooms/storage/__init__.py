"""The rooms' database, in SQLite or PostgreSQL. Whatever a method returns from is on disk."""

import time
from contextlib import suppress
from threading import Event, Lock, Thread

from webapp.limits import PURGE_SECONDS, TIDYING_SECONDS
from webapp.rooms.errors import Unavailable
from webapp.rooms.storage.classrooms import Classrooms
from webapp.rooms.storage.database import Database, Waiting
from webapp.rooms.storage.duels import Duels
from webapp.rooms.storage.expiry import purge


class Store:
    def __init__(self, url: str, waiting: Waiting) -> None:
        self._database = Database(url, waiting)
        self.classrooms, self.duels = Classrooms(self._database), Duels(self._database)
        self._is_ready, self._started, self._closed = False, Lock(), Event()
        self._next_purge = time.monotonic()

    def prepare(self) -> None:
        """Migrate the database, and start deleting old rooms. A failure is tried again."""
        if self._is_ready:
            return
        self._database.migrate()
        self._is_ready = True
        if self._started.acquire(blocking=False):
            self._purge_if_due()
            Thread(target=self._keep_tidy, daemon=True).start()

    def check_files(self) -> None:
        self._database.check_files()

    def close(self) -> None:
        self._closed.set()
        self._database.close()

    def _keep_tidy(self) -> None:
        while not self._closed.wait(min(TIDYING_SECONDS, PURGE_SECONDS)):
            self._purge_if_due()
            self._database.tidy()

    def _purge_if_due(self) -> None:
        if time.monotonic() >= self._next_purge:
            with suppress(Unavailable):  # while it is locked or full, rooms can still be read
                purge(self._database)
                self._next_purge = time.monotonic() + PURGE_SECONDS
