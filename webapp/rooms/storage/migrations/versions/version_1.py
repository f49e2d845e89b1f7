"""Rooms, their players, and duels."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text, UniqueConstraint

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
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
    op.create_table(
        "players",
        Column("id", Integer, primary_key=True),
        Column("room_id", Integer, ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False),
        Column("token_hash", Text, nullable=False),
        Column("number", Integer, nullable=False),
        Column("name", Text, nullable=False),
        Column("current", Integer, nullable=False),
        Column("arrived", BigInteger, nullable=False),
        Column("attempts", Text, nullable=False),
        Column("revision", Integer, nullable=False),
        UniqueConstraint("room_id", "token_hash"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "duels",
        Column("link_hash", Text, primary_key=True),
        Column("state", Text, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("used", BigInteger, nullable=False),
    )
