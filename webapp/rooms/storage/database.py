"""Connections, transactions and migration: all that differs between SQLite and PostgreSQL."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from threading import Lock
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DisconnectionError, SQLAlchemyError
from sqlalchemy.pool import ConnectionPoolEntry

from webapp.limits import DATABASE_CONNECTIONS, ROOM_WAIT_SECONDS
from webapp.rooms.errors import Unavailable
from webapp.server_key import data_folder

ADVISORY_LOCK = 0x7061726C6F7572  # any number that no other program in the database uses
TRUSTED_SECONDS = 0.1  # after a use, in which PostgreSQL cannot have been restarted
# A statement is its own transaction, which saves two round trips for each of a player's actions.
_ENGINE = {
    "isolation_level": "AUTOCOMMIT",
    "pool_use_lifo": True,
    "pool_size": DATABASE_CONNECTIONS,
    "max_overflow": 0,
    "pool_timeout": ROOM_WAIT_SECONDS,
    "hide_parameters": True,  # so that no name or secret reaches the log
}

_log = logging.getLogger("webapp.rooms")


class Database:
    def __init__(self, url: str | None) -> None:
        with _failing_as_unavailable():
            default = URL.create("sqlite", database=str(data_folder() / "rooms.sqlite3"))
            address = make_url(url or default)
            self._is_sqlite = address.get_backend_name() == "sqlite"
            self._engine = _sqlite(address) if self._is_sqlite else _postgresql(address)
        # SQLite has one writer at a time, and the others would sleep and try again.
        self._writer: AbstractContextManager[object] = Lock() if self._is_sqlite else nullcontext()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _failing_as_unavailable(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Lend a connection for one statement, which is committed as it runs."""
        with self.reading() as connection, self._writer:
            yield connection

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Lend a connection for a transaction. These run one at a time, across all servers."""
        with self.writing() as connection, connection.begin():
            if self._is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                # A server that hangs while it has the lock must not stop the others for good.
                wait = ROOM_WAIT_SECONDS * 1000
                connection.exec_driver_sql(
                    f"BEGIN; SET LOCAL lock_timeout = {wait};"
                    f" SET LOCAL idle_in_transaction_session_timeout = {2 * wait};"
                    f" SELECT pg_advisory_xact_lock({ADVISORY_LOCK})"
                )
            yield connection

    def migrate(self) -> None:
        """Upgrade the schema in one transaction, so that a crash leaves none of it done."""
        config = Config()
        config.set_main_option("script_location", f"{__package__}:migrations")
        with self.transaction() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def erase_deleted(self) -> None:
        """Empty SQLite's log, which would keep a deleted name until it is written over."""
        if self._is_sqlite:
            with self.writing() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()


@contextmanager
def _failing_as_unavailable() -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error, CommandError, OSError, ImportError) as error:
        _log.error("Rooms are unavailable: %s", getattr(error, "orig", None) or error)
        raise Unavailable from error


def _sqlite(address: URL) -> Engine:
    if address.database in (None, "", ":memory:"):
        raise ArgumentError("PARLOUR_DATABASE_URL names no file.")
    path = Path(str(address.database)).absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    # Changing to WAL mode fails at once if another server is doing so, whatever the timeout.
    with FileLock(f"{path}.lock", ROOM_WAIT_SECONDS):
        if not path.exists():
            path.touch(mode=0o600)
        with closing(sqlite3.connect(path, timeout=ROOM_WAIT_SECONDS)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
    arguments = {"timeout": ROOM_WAIT_SECONDS}
    engine = create_engine(address.set(database=str(path)), connect_args=arguments, **_ENGINE)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for setting in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
            connection.execute(f"PRAGMA {setting}")

    return engine


def _postgresql(address: URL) -> Engine:
    if address.get_backend_name() not in ("postgresql", "postgres"):
        raise ArgumentError("PARLOUR_DATABASE_URL must begin with postgresql:// or sqlite:///.")
    patience = {"connect_timeout": ROOM_WAIT_SECONDS, "tcp_user_timeout": ROOM_WAIT_SECONDS * 1000}
    query = {name: str(value) for name, value in patience.items()} | dict(address.query)
    address = address.set(drivername="postgresql+psycopg", query=query)
    engine = create_engine(address, **_ENGINE)

    @event.listens_for(engine, "checkout")
    def ping(connection: Any, entry: ConnectionPoolEntry, _: object) -> None:
        """Test a connection that was idle. `pool_pre_ping` would double the queries."""
        idle = time.monotonic() - entry.info.get("used", time.monotonic())
        entry.info["used"] = time.monotonic()
        try:
            if idle > TRUSTED_SECONDS:
                connection.execute("")
        except engine.dialect.loaded_dbapi.Error as error:
            raise DisconnectionError from error

    return engine
