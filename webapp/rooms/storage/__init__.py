"""The rooms' database, in SQLite or PostgreSQL. Whatever a method returns from is on disk."""

from contextlib import suppress
from threading import Event, Lock, Thread

from webapp.limits import PURGE_SECONDS, ROOM_WAIT_SECONDS
from webapp.rooms.errors import Unavailable
from webapp.rooms.storage.classrooms import Classrooms
from webapp.rooms.storage.database import Database
from webapp.rooms.storage.duels import Duels
from webapp.rooms.storage.expiry import purge


class Store:
    def __init__(self, url: str | None) -> None:
        self._database = Database(url)
        self.classrooms, self.duels = Classrooms(self._database), Duels(self._database)
        self._is_ready, self._preparing, self._closed = False, Lock(), Event()

    def prepare(self) -> None:
        """Migrate the database, and start deleting old rooms. A failure is tried again."""
        if self._is_ready:
            return
        if not self._preparing.acquire(timeout=ROOM_WAIT_SECONDS):
            raise Unavailable
        try:
            if not self._is_ready:
                self._database.migrate()
                self._purge()
                Thread(target=self._keep_purging, daemon=True).start()
                self._is_ready = True
        finally:
            self._preparing.release()

    def close(self) -> None:
        self._closed.set()
        self._database.close()

    def _keep_purging(self) -> None:
        while not self._closed.wait(PURGE_SECONDS):
            self._purge()

    def _purge(self) -> None:
        with suppress(Unavailable):  # with a full disk, rooms can still be read
            purge(self._database)
