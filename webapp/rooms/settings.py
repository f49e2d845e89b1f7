"""Checks the setting that names the rooms' database. For SQLite, it loads none of `storage/`."""

import os
import re
from importlib import import_module
from importlib.util import find_spec

from webapp.rooms.errors import NO_DRIVER, Misconfigured
from webapp.solver import Message

OLDEST_SQLITE = (3, 8, 8)  # the first that can empty its log


def check_settings() -> None:
    """Raise `Misconfigured` if the rooms' database can never work. One that is down passes."""
    url = os.environ.get("PARLOUR_DATABASE_URL", "")
    check_url(url)
    if is_postgresql(url):
        from webapp.rooms.storage import postgresql

        postgresql.probe(url)


def is_postgresql(url: str) -> bool:
    return bool(re.match(r"postgres(ql)?(\+\w+)?://", url))


def check_url(url: str) -> None:
    """Raise `Misconfigured` unless the URL is empty, or names a database that has a driver here."""
    if is_postgresql(url):
        if not find_spec("psycopg"):
            raise Misconfigured(NO_DRIVER)
    elif url and not re.match(r"sqlite(\+pysqlite)?:///(?!:memory:)[^?]", url):
        cause = Message(
            "Rooms are unavailable: PARLOUR_DATABASE_URL names no database. Set it to "
            "sqlite:/// and a file’s path, or to a URL that begins with postgresql://, or unset it."
        )
        raise Misconfigured(cause)
    elif not find_spec("_sqlite3") or import_module("sqlite3").sqlite_version_info < OLDEST_SQLITE:
        cause = Message(
            "Rooms are unavailable: they need SQLite %(oldest)s or later, which this Python lacks. "
            "Use another Python, or set PARLOUR_DATABASE_URL to a PostgreSQL database.",
            oldest=".".join(map(str, OLDEST_SQLITE)),
        )
        raise Misconfigured(cause)
