"""Rooms in PostgreSQL, on one host or on whichever of several takes writes."""

import re
import time
from contextlib import closing, suppress
from typing import Any
from urllib.parse import unquote

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import DBAPIError, DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

from webapp.limits import ROOM_WAIT_SECONDS, WRITING_CONNECTIONS
from webapp.rooms.errors import NO_DRIVER, Misconfigured
from webapp.rooms.storage.backend import Backend
from webapp.solver import Message

ADVISORY_LOCK = 0x7061726C6F7572  # any number that no other program in the database uses
TRUSTED_SECONDS = 0.1  # after a use, in which PostgreSQL cannot have been restarted
SHORTEST_CONNECT_SECONDS = 2  # that the driver allows, for each host
ENCODINGS = ("UTF8", "SQL_ASCII")  # the second stores the bytes that it is given

# None of these quotes the URL, any part of which could be a misplaced password.
BAD_HOSTS = Message(
    "Rooms are unavailable: the hosts and ports in PARLOUR_DATABASE_URL cannot be read. Write it "
    "as postgresql://USER:PASSWORD@HOST:PORT,HOST:PORT/DATABASE, with %(code)s for an @ in the "
    "password.",
    code="%40",
)
BAD_OPTION = Message(
    "Rooms are unavailable: PARLOUR_DATABASE_URL has an option after its ? that PostgreSQL’s "
    "driver does not know or cannot read. Correct it or remove it."
)

# The part before the hosts is SQLAlchemy's own pattern, which is more lenient than libpq's.
_URL = re.compile(r"([\w+]+://(?:[^:/]*(?::[^@]*)?@)?)([^/?]*)(.*)", re.DOTALL)
_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:@\[\]]*))(?::([0-9]*))?")


class PostgreSQL(Backend):
    def __init__(self, url: str, **connecting: object) -> None:
        options = _read_url(url) | connecting
        try:
            super().__init__(URL.create("postgresql+psycopg"), WRITING_CONNECTIONS, options)
        except ImportError as error:  # psycopg without libpq
            raise Misconfigured(NO_DRIVER) from error
        event.listen(self.engine, "do_connect", _connect)
        event.listen(self.engine, "checkout", self._ping)

    def limit_wait(self, connection: Connection, seconds: float) -> None:
        # `lock_timeout` counts for each lock, and a row takes two.
        connection.exec_driver_sql(
            f"SET lock_timeout = {_milliseconds(seconds)};"
            f" SET statement_timeout = {_milliseconds(max(seconds, 1))}"
        )

    def begin(self, connection: Connection, seconds: float) -> None:
        # A server that hangs while it has the lock must not stop the others for good.
        # A migration may take long, but its locks have only the time that this one leaves.
        connection.exec_driver_sql(
            "BEGIN; SET LOCAL statement_timeout = 0;"
            f" SET LOCAL idle_in_transaction_session_timeout = {2000 * ROOM_WAIT_SECONDS};"
            f" SELECT pg_advisory_xact_lock({ADVISORY_LOCK});"
            f" SELECT set_config('lock_timeout', greatest(1, {_milliseconds(seconds)}"
            " - 1000 * extract(epoch FROM clock_timestamp() - now()))::int::text, true)"
        )

    def _ping(self, connection: Any, entry: ConnectionPoolEntry, _: object) -> None:
        """Test a connection that was idle. `pool_pre_ping` would double the queries."""
        idle = time.monotonic() - entry.info.get("used", time.monotonic())
        entry.info["used"] = time.monotonic()
        try:
            if idle > TRUSTED_SECONDS:
                connection.execute("")
        except self.engine.dialect.loaded_dbapi.Error as error:
            raise DisconnectionError from error


def probe(url: str) -> None:
    """Connect once, and raise `Misconfigured` for a fault that waiting cannot cure."""
    database = PostgreSQL(url, connect_timeout=SHORTEST_CONNECT_SECONDS)
    with closing(database), suppress(DBAPIError):
        database.engine.connect().close()


def _connect(dialect: Any, _: object, arguments: list[Any], options: dict[str, Any]) -> Any:
    try:
        connection = dialect.connect(*arguments, **options)
    except dialect.loaded_dbapi.ProgrammingError:
        raise Misconfigured(BAD_OPTION) from None
    except UnicodeError:  # a host's name with an empty or overlong part
        raise Misconfigured(BAD_HOSTS) from None
    if (encoding := connection.info.parameter_status("server_encoding")) not in ENCODINGS:
        connection.close()
        cause = Message(
            "Rooms are unavailable: their PostgreSQL database has the encoding %(encoding)s, "
            "which cannot hold every name. Make one with “createdb --encoding UTF8 --locale C "
            "--template template0”, copy any rooms to it with pg_dump and pg_restore, "
            "and name it in PARLOUR_DATABASE_URL.",
            encoding=encoding,
        )
        raise Misconfigured(cause)
    return connection


def _read_url(url: str) -> dict[str, object]:
    """Return the driver's options for a URL in libpq's form or in SQLAlchemy's.

    Neither library reads both: only libpq takes `a:1,b:2`, and only SQLAlchemy `?host=a:1`.
    """
    parts = _URL.fullmatch(url)
    assert parts
    address = make_url(parts[1] + parts[3])
    given = {name: ",".join(values) for name, values in address.normalized_query.items()}
    has_ports = any(re.fullmatch("[^:]*:[0-9]*", each) for each in given.get("host", "").split(","))
    given = _read_hosts(given.pop("host") if has_ports else parts[2]) | given
    hosts, ports = given.get("host", "").split(","), given.get("port", "").split(",")
    is_unmatched = "host" in given and len(ports) not in (1, len(hosts))
    if is_unmatched or not all(re.fullmatch("[0-9]{0,5}", each) for each in ports):
        raise Misconfigured(BAD_HOSTS)
    options = {"connect_timeout": ROOM_WAIT_SECONDS, "tcp_user_timeout": 1000 * ROOM_WAIT_SECONDS}
    several = {"connect_timeout": SHORTEST_CONNECT_SECONDS, "target_session_attrs": "read-write"}
    return {
        **options,
        **(several if len(hosts) > 1 else {}),
        **address.translate_connect_args(username="user", database="dbname"),
        **given,
        "client_encoding": "UTF8",
    }


def _read_hosts(listed: str) -> dict[str, str]:
    """Split `a:1,[::1]:2` into the options `host` and `port`, less either that it leaves empty."""
    hosts, ports = [], []
    for each in listed.split(","):
        if not (found := _HOST.fullmatch(each)):
            raise Misconfigured(BAD_HOSTS)
        hosts.append(unquote(found[1] or found[2]))
        ports.append(found[3] or "")
    lists = {"host": hosts, "port": ports}
    return {name: ",".join(values) for name, values in lists.items() if any(values)}


def _milliseconds(seconds: float) -> int:
    return round(1000 * seconds)
