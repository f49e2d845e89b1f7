"""Lends connections for reads, writes and transactions. Readers never queue behind writers."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from webapp.limits import (
    ERASING_SECONDS,
    MOMENT_SECONDS,
    READING_CONNECTIONS,
    ROOM_WAIT_SECONDS,
    WAITING_WRITERS,
)
from webapp.rooms.errors import Misconfigured, Unavailable
from webapp.rooms.settings import is_postgresql
from webapp.rooms.storage.backend import Backend
from webapp.rooms.storage.places import Places
from webapp.rooms.storage.postgresql import PostgreSQL
from webapp.rooms.storage.sqlite import SQLite

Waiting = Callable[[], AbstractContextManager[None]]

_log = logging.getLogger("webapp.rooms")


class Database:
    """Each method waits ROOM_WAIT_SECONDS at most, and then raises `Unavailable`.

    With `wait=False` it waits only a moment, in which other players' writes can pass,
    and logs no failure.
    """

    def __init__(self, url: str, waiting: Waiting) -> None:
        with _failing_as_unavailable():
            self._backend: Backend = PostgreSQL(url) if is_postgresql(url) else SQLite(url)
        self._waiting = waiting
        # The pool has a connection for each of these readers and writers.
        self._readers = Places(READING_CONNECTIONS)
        self._writers = Places(self._backend.writers)
        self._transactions = Places(1)  # or those that wait would take every writer's place
        self._queue_places = Places(WAITING_WRITERS)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        deadline = time.monotonic() + ROOM_WAIT_SECONDS
        with self._waiting(), _failing_as_unavailable(), self._readers.held(deadline):
            self._backend.check_files(to_write=False)
            with self._connection(deadline) as connection:
                yield connection

    def writing(self, *, wait: bool = True) -> AbstractContextManager[Connection]:
        """Lend a connection for one statement, which is committed as it runs."""
        return self._writing(wait, is_transaction=False)

    def transaction(self, *, wait: bool = True) -> AbstractContextManager[Connection]:
        """Lend a connection for a transaction. These run one at a time, across all servers."""
        return self._writing(wait, is_transaction=True)

    def migrate(self) -> None:
        """Upgrade an old schema in one transaction, so that a crash leaves none of it done."""
        config = Config()
        config.set_main_option("script_location", f"{__package__}:migrations")
        with self.reading() as connection:
            version = MigrationContext.configure(connection).get_current_revision()
        if version != ScriptDirectory.from_config(config).get_current_head():
            with self.transaction() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")

    def erase_deleted(self) -> None:
        """Empty SQLite's log, which would keep a deleted name. Failing that, `tidy` does it."""
        with self._waiting():
            self._empty_log(ERASING_SECONDS)

    def tidy(self) -> None:
        self._empty_log(0)

    def check_files(self) -> None:
        with _failing_as_unavailable():
            self._backend.check_files(to_write=True)

    def close(self) -> None:
        self._backend.close()

    def _empty_log(self, seconds: float) -> None:
        with suppress(Unavailable), _failing_as_unavailable(is_logged=False):
            self._backend.check_files(to_write=True)
            with self._writers.held(time.monotonic() + seconds):
                self._backend.empty_log(seconds)

    @contextmanager
    def _writing(self, wait: bool, is_transaction: bool) -> Iterator[Connection]:
        deadline = time.monotonic() + (ROOM_WAIT_SECONDS if wait else MOMENT_SECONDS)
        with self._waiting(), _failing_as_unavailable(is_logged=wait), ExitStack() as held:
            held.enter_context(self._queue_places.held(time.monotonic()))
            if is_transaction:
                held.enter_context(self._transactions.held(deadline))
            held.enter_context(self._writers.held(deadline))
            self._backend.check_files(to_write=True)
            connection = held.enter_context(self._connection(deadline))
            if is_transaction:
                with connection.begin():
                    self._backend.begin(connection, _seconds_until(deadline))
                    yield connection
            else:
                yield connection
            self._backend.check_files(to_write=True)  # they may have gone meanwhile

    @contextmanager
    def _connection(self, deadline: float) -> Iterator[Connection]:
        with self._backend.engine.connect() as connection:
            if (seconds := _seconds_until(deadline)) != connection.info.get("seconds"):
                with connection.begin():
                    self._backend.limit_wait(connection, seconds)
                connection.info["seconds"] = seconds
            yield connection


def _seconds_until(deadline: float) -> float:
    """Return the time left in whole moments, so that a connection's limit seldom has to change."""
    return MOMENT_SECONDS * max((deadline - time.monotonic()) // MOMENT_SECONDS, 1)


@contextmanager
def _failing_as_unavailable(is_logged: bool = True) -> Iterator[None]:
    try:
        yield
    except Misconfigured as error:
        _log.error("%s", error)
        raise
    except (SQLAlchemyError, sqlite3.Error, CommandError, OSError, ImportError) as error:
        if is_logged:
            _log.error("Rooms are unavailable: %s", getattr(error, "orig", None) or error)
        raise Unavailable from error
