"""Reads and writes classes' rooms. A method that is called twice does its work once."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from webapp.limits import MOST_PLAYERS, MOST_ROOMS
from webapp.rooms import tokens
from webapp.rooms.classroom import Attempt, Player, Puzzle, Room, State
from webapp.rooms.errors import Refused
from webapp.rooms.names import told_apart
from webapp.rooms.storage.database import Database
from webapp.rooms.storage.expiry import note_use, now
from webapp.rooms.storage.schema import attempts, players, rooms

# Built once, as every action runs them.
_ROOM = select(rooms).where(rooms.c.code == bindparam("code"))
_PLAYER_COLUMNS = players.c["id", "number", "name", "current", "arrived"]
_PLAYERS = (
    select(*_PLAYER_COLUMNS, attempts.c.puzzle, *attempts.c[Attempt._fields])
    .select_from(players.outerjoin(attempts))
    .where(players.c.room_id == bindparam("room"))
    .order_by(players.c.number)
)
_PLAYER = _PLAYERS.where(players.c.token_hash == bindparam("token_hash"))
_NEXT_REVISION = update(attempts).where(
    attempts.c.player_id == bindparam("player"),
    attempts.c.puzzle == bindparam("number"),
    attempts.c.revision == bindparam("before"),
)


class Classrooms:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(self, host_token: str, title: str, puzzles: Sequence[Puzzle], hints: bool) -> str:
        """Returns the room's code."""
        host_hash = tokens.hashed(host_token)
        with self._database.transaction() as connection:
            if sent := connection.scalar(select(rooms.c.code).filter_by(host_hash=host_hash)):
                return str(sent)
            if connection.execute(select(func.count()).select_from(rooms)).one()[0] >= MOST_ROOMS:
                raise Refused(
                    f"This server holds at most {MOST_ROOMS:,} rooms, and is full. "
                    "Delete one that you no longer need."
                )
            while _room(connection, code := tokens.new_code()):
                pass
            connection.execute(
                insert(rooms).values(
                    code=code,
                    host_hash=host_hash,
                    title=title,
                    puzzles=json.dumps(puzzles),
                    allows_hints=hints,
                    hides_names=False,
                    state=State.OPEN.value,
                    used=now(),
                    joined=0,
                )
            )
            return code

    def find(self, code: str, token: str) -> tuple[Room | None, Player | None]:
        """The room, and the player in it who has that token."""
        with self._database.reading() as connection:
            room = _room(connection, code)
            return room, _player(connection, room, token) if room else None

    def note_use(self, room: Room) -> None:
        note_use(self._database, rooms, rooms.c.id == room.id, room.used)

    def players(self, room: Room) -> list[Player]:
        with self._database.reading() as connection:
            return _players(connection.execute(_PLAYERS, {"room": room.id}))

    def join(self, room: Room, token: str, name: str) -> None:
        with self._database.transaction() as connection:
            if _player(connection, room, token):
                return
            admitting = update(rooms).where(rooms.c.id == room.id, rooms.c.state == "open")
            counted = admitting.values(joined=rooms.c.joined + 1).returning(rooms.c.joined)
            if not (number := connection.scalar(counted)):
                raise Refused("The host is not letting anyone else join this room.")
            in_room = select(players.c.name).where(players.c.room_id == room.id)
            if len(names := connection.scalars(in_room).all()) >= MOST_PLAYERS:
                raise Refused(f"This room is full: it holds {MOST_PLAYERS} players.")
            connection.execute(
                insert(players).values(
                    room_id=room.id,
                    token_hash=tokens.hashed(token),
                    number=number,
                    name=told_apart(name, names),
                    current=1,
                    arrived=now(),
                )
            )

    def turn_to(self, player: Player, number: int) -> Player:
        if number != player.current:
            player = replace(player, current=number, arrived=now())
            moved = update(players).values(current=number, arrived=player.arrived)
            with self._database.writing() as connection:
                connection.execute(moved.where(players.c.id == player.id))
        return player

    def save(self, player: Player, number: int, attempt: Attempt) -> bool:
        """Compare and swap: false if another action has made this revision, or the player went."""
        values = attempt._asdict()
        with self._database.writing() as connection:
            if attempt.revision > 1:
                which = {"player": player.id, "number": number, "before": attempt.revision - 1}
                return connection.execute(_NEXT_REVISION, values | which).rowcount == 1
            try:
                first = {"player_id": player.id, "puzzle": number}
                connection.execute(insert(attempts), values | first)
            except IntegrityError:
                return False
            return True

    def set_state(self, room: Room, state: State) -> None:
        self._update(room, state=state.value)

    def hide_names(self, room: Room, hidden: bool) -> None:
        self._update(room, hides_names=hidden)

    def remove(self, player: Player) -> None:
        """With the name and the attempts."""
        with self._database.writing() as connection:
            connection.execute(delete(players).where(players.c.id == player.id))
        self._database.erase_deleted()

    def delete(self, room: Room) -> None:
        with self._database.transaction() as connection:  # so that nobody is joining it
            connection.execute(delete(rooms).where(rooms.c.id == room.id))
        self._database.erase_deleted()

    def _update(self, room: Room, **values: object) -> None:
        with self._database.writing() as connection:
            connection.execute(update(rooms).where(rooms.c.id == room.id).values(values))


def _room(connection: Connection, code: str) -> Room | None:
    if not (row := connection.execute(_ROOM, {"code": code}).first()):
        return None
    puzzles = tuple(Puzzle(*each) for each in json.loads(row.puzzles))
    settings = row.allows_hints, row.hides_names, State(row.state)
    return Room(row.id, row.code, row.host_hash, row.title, puzzles, *settings, row.used)


def _player(connection: Connection, room: Room, token: str) -> Player | None:
    rows = connection.execute(_PLAYER, {"room": room.id, "token_hash": tokens.hashed(token)})
    return next(iter(_players(rows)), None)


def _players(rows: Iterable[Sequence[Any]]) -> list[Player]:
    """A row is a player's columns, then a puzzle's number and its attempt, if there is one."""
    at, found = len(_PLAYER_COLUMNS), []
    for (key, number, name, current, arrived), group in groupby(rows, lambda row: row[:at]):
        made = {row[at]: Attempt(*row[at + 1 :]) for row in group if row[at]}
        found.append(Player(key, number, name, current, arrived, made))
    return found
