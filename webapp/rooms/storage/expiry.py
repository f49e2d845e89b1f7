"""A room is deleted some days after its last use."""

from contextlib import suppress
from typing import Any

from sqlalchemy import Column, delete, update

from webapp.limits import KEPT_DAYS, PURGE_SECONDS
from webapp.rooms.clock import now
from webapp.rooms.errors import Unavailable
from webapp.rooms.storage.database import Database
from webapp.rooms.storage.schema import duels, rooms


def note_use(database: Database, key: Column[Any], value: object, used: int) -> None:
    """Record that a row was used, now and then, if that needs no wait for a writer."""
    if now() - used > PURGE_SECONDS:
        with suppress(Unavailable), database.writing(wait=False) as connection:
            connection.execute(update(key.table).where(key == value).values(used=now()))


def purge(database: Database) -> None:
    """Delete the rooms and duels that have expired, allowing for a use that was not noted."""
    oldest = now() - KEPT_DAYS * 86_400 - PURGE_SECONDS
    with database.transaction(wait=False) as connection:
        old = [delete(table).where(table.c.used < oldest) for table in (rooms, duels)]
        deleted = sum(connection.execute(each).rowcount for each in old)
    if deleted:
        database.erase_deleted()
