"""What differs between SQLite and PostgreSQL."""

from abc import ABC, abstractmethod

from sqlalchemy import URL, Connection, create_engine

from webapp.limits import READING_CONNECTIONS


class Backend(ABC):
    """A kind of database, with a pool of connections that `options` are given to."""

    def __init__(self, address: URL, writers: int, options: dict[str, object]) -> None:
        self.writers = writers
        self.engine = create_engine(
            address,
            connect_args=options,
            # A statement is its own transaction, which saves two round trips for each action.
            isolation_level="AUTOCOMMIT",
            pool_use_lifo=True,
            pool_size=READING_CONNECTIONS + writers,
            max_overflow=0,
            hide_parameters=True,  # so that no name or secret reaches the log
        )

    @abstractmethod
    def limit_wait(self, connection: Connection, seconds: float) -> None:
        """Have the connection's statements fail if they wait longer than that for a lock."""

    @abstractmethod
    def begin(self, connection: Connection, seconds: float) -> None:
        """Begin a transaction, once no other is under way on any server."""

    def check_files(self, to_write: bool) -> None:  # noqa: B027
        """Raise `Unavailable` if the open files are not those that a restart would find."""

    def empty_log(self, seconds: float) -> None:  # noqa: B027
        """Move recent writes into the database's own file, if that is this program's job."""

    def close(self) -> None:
        self.engine.dispose()
