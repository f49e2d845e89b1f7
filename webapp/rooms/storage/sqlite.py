"""Rooms in a SQLite file, with its write-ahead log and that log's index beside it.

SQLite goes on writing to a file that has been deleted or replaced, so each use first compares the
open files with those at their paths. A process never changes to other files: the server's other
processes may still be using the old ones, and a log mixed with another's index corrupts both.
"""

import logging
import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Lock

from filelock import FileLock
from sqlalchemy import URL, Connection, event, make_url

from webapp.limits import READING_CONNECTIONS, ROOM_WAIT_SECONDS
from webapp.rooms.errors import FILE_MISSING, FILE_REPLACED, Unavailable
from webapp.rooms.storage.backend import Backend
from webapp.server_key import data_folder

_log = logging.getLogger("webapp.rooms")


class SQLite(Backend):
    def __init__(self, url: str) -> None:
        default = URL.create("sqlite", database=str(data_folder() / "rooms.sqlite3"))
        address = make_url(url or default)
        self._file = Path(str(address.database)).absolute()
        self._file.parent.mkdir(parents=True, exist_ok=True)
        target = self._file.resolve()
        self._logs = [Path(f"{target}-wal"), Path(f"{target}-shm")]
        self._lock = Lock()  # for `_own` and `_reported`
        self._reported = ""
        super().__init__(address.set(database=str(target)), 1, {"timeout": ROOM_WAIT_SECONDS})
        event.listen(self.engine, "connect", _configure)
        # Changing to WAL mode fails at once if another server is doing so, whatever the timeout.
        with FileLock(f"{self._file}.lock", ROOM_WAIT_SECONDS), ExitStack() as opened:
            if not target.exists():
                for each in self._logs:  # a deleted file's, which another process may have open
                    each.unlink(missing_ok=True)
                target.touch(mode=0o600)
            self._own = sqlite3.connect(target, ROOM_WAIT_SECONDS, check_same_thread=False)
            self._own.execute("PRAGMA journal_mode = WAL")
            _configure(self._own)
            for _ in range(READING_CONNECTIONS + self.writers):  # a later one could get other files
                opened.enter_context(self.engine.connect())
            self._opened = {each: _identity(each) for each in (self._file, *self._logs)}

    def limit_wait(self, connection: Connection, seconds: float) -> None:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")

    def begin(self, connection: Connection, seconds: float) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def check_files(self, to_write: bool) -> None:
        """Refuse writes while a file is missing, and reads too once another has its place."""
        if not (changes := self._changes()):
            self._reported = ""
            return
        with self._lock:
            self._report(changes)
            with suppress(sqlite3.Error, OSError):
                self._salvage(changes)
        if any(changes.values()):
            raise Unavailable(FILE_REPLACED)
        if to_write:
            raise Unavailable(FILE_MISSING)

    def empty_log(self, seconds: float) -> None:
        with self._lock:
            self._checkpoint(seconds)

    def close(self) -> None:
        """Close the files, unless they have gone: an old SQLite would delete a new file's log."""
        with suppress(Unavailable, OSError):
            self.check_files(to_write=True)
            with self._lock:
                self._opened = {}
                super().close()
                self._own.close()

    def _changes(self) -> dict[Path, bool]:
        """Return the paths that have lost their open file, and whether another is there."""
        found = {path: (_identity(path), opened) for path, opened in self._opened.items()}
        return {path: bool(now) for path, (now, opened) in found.items() if now != opened}

    def _report(self, changes: dict[Path, bool]) -> None:
        path = max(changes, key=changes.__getitem__)  # the first, but a replaced one before others
        cause = f"{path} was deleted or moved. Move it back, or restart the server without it."
        if changes[path]:
            cause = f"{path} was replaced. Restart the server to use the file that is there now."
        if cause != self._reported:
            self._reported = cause
            _log.error("Rooms cannot be saved: %s", cause)

    def _salvage(self, changes: dict[Path, bool]) -> None:
        """Move the log's writes into their own file, and keep them from one that replaced it."""
        if not any(map(changes.get, self._logs)):
            self._checkpoint(0)
        if changes.get(self._file) and changes.keys() != self._opened.keys():
            with FileLock(f"{self._file}.lock", 0):
                for each in {*self._logs} - self._changes().keys():
                    each.unlink()

    def _checkpoint(self, seconds: float) -> None:
        self._own.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")
        self._own.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _configure(connection: sqlite3.Connection, *_: object) -> None:
    for setting in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
        connection.execute(f"PRAGMA {setting}")
    connection.execute("SELECT count(*) FROM sqlite_master").fetchall()  # which opens the log


def _identity(path: Path) -> tuple[int, int] | None:
    """Return what tells the file at a path from any other, for as long as it is open."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino
