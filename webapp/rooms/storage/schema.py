"""The tables as the latest migration leaves them. docs/rooms.md describes the format."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

# An id is never used twice, or a request for a deleted room could change a new one.
rooms = Table(
    "rooms",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("host_hash", Text, nullable=False, unique=True),
    Column("title", Text, nullable=False),
    Column("puzzles", Text, nullable=False),
    Column("allows_hints", Boolean, nullable=False),
    Column("hides_names", Boolean, nullable=False),
    Column("state", Text, nullable=False),
    Column("used", BigInteger, nullable=False),
    Column("joined", Integer, nullable=False),
    sqlite_autoincrement=True,
)

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("room_id", Integer, ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False),
    Column("token_hash", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("current", Integer, nullable=False),
    Column("arrived", BigInteger, nullable=False),
    UniqueConstraint("room_id", "token_hash"),
    sqlite_autoincrement=True,
)

attempts = Table(
    "attempts",
    metadata,
    Column("player_id", Integer, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("puzzle", Integer, primary_key=True),
    Column("query", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("solved", Boolean, nullable=False),
    Column("seconds", BigInteger, nullable=False),
    Column("acted", BigInteger, nullable=False),
)

duels = Table(
    "duels",
    metadata,
    Column("link_hash", Text, primary_key=True),
    Column("state", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("used", BigInteger, nullable=False),
)
