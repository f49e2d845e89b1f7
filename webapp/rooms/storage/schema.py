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
    Column("seed", Text, nullable=False),
    Column("allows_explanations", Boolean, nullable=False),
    Column("projected", Text),
    sqlite_autoincrement=True,
)

# The attempts are one JSON value, so that an action reads one row and writes one.
players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("room_id", Integer, ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("current", Integer, nullable=False),
    Column("arrived", BigInteger, nullable=False),
    Column("attempts", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("return_code", Text, nullable=False),
    Column("nudge", Text, nullable=False),
    UniqueConstraint("room_id", "return_code", name="players_return_code"),
    sqlite_autoincrement=True,
)

# Which browser is signed in as which player. A browser has another token in each room.
browsers = Table(
    "browsers",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("token_hash", Text, nullable=False, unique=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
)

duels = Table(
    "duels",
    metadata,
    Column("link_hash", Text, primary_key=True),
    Column("state", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("used", BigInteger, nullable=False),
)
