"""Reads and writes duels. A duel is one row, which is found by the token in its link."""

import json
from collections.abc import Callable
from dataclasses import asdict, replace

from sqlalchemy import ColumnElement, delete, func, insert, select, update

from webapp.limits import MOST_DUELS
from webapp.rooms import tokens
from webapp.rooms.clock import now
from webapp.rooms.duel import Duel, Duellist
from webapp.rooms.storage.database import Database
from webapp.rooms.storage.expiry import note_use
from webapp.rooms.storage.schema import duels
from webapp.solver import Message, PuzzleError


class Duels:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(self, link: str, duel: Duel) -> None:
        """Store a new duel, unless that link has one already."""
        with self._database.transaction() as connection:
            if connection.execute(select(duels).where(_at(link))).first():
                return
            if connection.execute(select(func.count()).select_from(duels)).one()[0] >= MOST_DUELS:
                cause = Message(
                    "This server holds at most %(most)s duels, and is full.", most=MOST_DUELS
                )
                raise PuzzleError(cause)
            connection.execute(insert(duels).values(link_hash=tokens.hashed(link), **_row(duel)))

    def find(self, link: str) -> Duel | None:
        with self._database.reading() as connection:
            row = connection.execute(select(duels).where(_at(link))).first()
        if not row:
            return None
        note_use(self._database, duels.c.link_hash, row.link_hash, row.used)
        state = json.loads(row.state)
        duellists = tuple(
            Duellist(**each | {"guesses": tuple(each["guesses"])}) for each in state["duellists"]
        )
        return Duel(**state | {"duellists": duellists}, revision=row.revision)

    def change(self, link: str, changed: Callable[[Duel], Duel]) -> Duel | None:
        """Change a duel by compare and swap. If another change comes first, change its result."""
        while (before := self.find(link)) and (after := changed(before)) != before:
            after = replace(after, revision=before.revision + 1)
            unchanged = update(duels).where(_at(link), duels.c.revision == before.revision)
            with self._database.writing() as connection:
                if connection.execute(unchanged.values(_row(after))).rowcount:
                    return after
        return before

    def delete(self, link: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(duels).where(_at(link)))
        self._database.erase_deleted()


def _at(link: str) -> ColumnElement[bool]:
    return duels.c.link_hash == tokens.hashed(link)


def _row(duel: Duel) -> dict[str, object]:
    state = asdict(duel)
    return {"revision": state.pop("revision"), "state": json.dumps(state), "used": now()}
