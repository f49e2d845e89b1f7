"""Reads and writes classes' rooms. A method that is called twice does its work once."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from webapp.limits import MOST_PLAYERS, MOST_ROOMS
from webapp.rooms import tokens
from webapp.rooms.classroom import Attempt, Player, Puzzle, Room, State
from webapp.rooms.clock import now
from webapp.rooms.names import told_apart
from webapp.rooms.storage.database import Database
from webapp.rooms.storage.expiry import note_use
from webapp.rooms.storage.schema import players, rooms
from webapp.solver import Message, PuzzleError

_ROOM = rooms.c[
    "id", "code", "host_hash", "title", "puzzles", "allows_hints", "hides_names", "state", "used"
]
_PLAYER = players.c["id", "number", "name", "current", "arrived", "attempts", "revision"]
# Built once, as every action or poll runs them.
_IS_VISITOR = (players.c.room_id == rooms.c.id) & (players.c.token_hash == bindparam("visitor"))
_VISIT = (
    select(*_ROOM, *_PLAYER)
    .select_from(rooms.outerjoin(players, _IS_VISITOR))
    .where(rooms.c.code == bindparam("code"))
)
_PLAYERS = select(*_PLAYER).where(players.c.room_id == bindparam("room")).order_by(players.c.number)
_SAVE = update(players).where(
    players.c.id == bindparam("player"), players.c.revision == bindparam("before")
)


class Classrooms:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(self, host_token: str, title: str, puzzles: Sequence[Puzzle], hints: bool) -> str:
        """Store a new room, and return its code."""
        host_hash = tokens.hashed(host_token)
        with self._database.transaction() as connection:
            if sent := connection.scalar(select(rooms.c.code).filter_by(host_hash=host_hash)):
                return str(sent)
            if connection.execute(select(func.count()).select_from(rooms)).one()[0] >= MOST_ROOMS:
                raise PuzzleError(
                    Message(
                        "This server holds at most %(most)s rooms, and is full. "
                        "Delete one that you no longer need.",
                        most=MOST_ROOMS,
                    )
                )
            while _find(connection, code := tokens.new_code())[0]:
                pass
            connection.execute(
                insert(rooms).values(
                    code=code,
                    host_hash=host_hash,
                    title=title,
                    puzzles=json.dumps([each._asdict() for each in puzzles]),
                    allows_hints=hints,
                    hides_names=False,
                    state=State.OPEN.value,
                    used=now(),
                    joined=0,
                )
            )
            return code

    def find(self, code: str, token: str) -> tuple[Room | None, Player | None]:
        """Look up a room, and the player in it who has that token."""
        with self._database.reading() as connection:
            return _find(connection, code, token)

    def note_use(self, room: Room) -> None:
        note_use(self._database, rooms.c.id, room.id, room.used)

    def players(self, room: Room) -> list[Player]:
        with self._database.reading() as connection:
            return [*map(_player, connection.execute(_PLAYERS, {"room": room.id}).all())]

    def join(self, room: Room, token: str, name: str) -> None:
        with self._database.transaction() as connection:
            if _find(connection, room.code, token)[1]:
                return
            admitting = update(rooms).where(rooms.c.id == room.id, rooms.c.state == "open")
            counted = admitting.values(joined=rooms.c.joined + 1).returning(rooms.c.joined)
            if not (number := connection.scalar(counted)):
                raise PuzzleError(Message("The host is not letting anyone else join this room."))
            in_room = select(players.c.name).where(players.c.room_id == room.id)
            if len(names := connection.scalars(in_room).all()) >= MOST_PLAYERS:
                cause = Message("This room is full: it holds %(most)s players.", most=MOST_PLAYERS)
                raise PuzzleError(cause)
            connection.execute(
                insert(players).values(
                    room_id=room.id,
                    token_hash=tokens.hashed(token),
                    number=number,
                    name=told_apart(name, names),
                    current=1,
                    arrived=now(),
                    attempts="{}",
                    revision=0,
                )
            )

    def save(self, player: Player) -> bool:
        """Store a player by compare and swap. Return False if another request came first."""
        attempts = {number: each._asdict() for number, each in player.attempts.items()}
        values = {"attempts": json.dumps(attempts), "revision": player.revision + 1}
        values |= {"current": player.current, "arrived": player.arrived}
        with self._database.writing() as connection:
            which = {"player": player.id, "before": player.revision}
            return connection.execute(_SAVE, values | which).rowcount == 1

    def set_state(self, room: Room, state: State) -> None:
        if room.state is State.CLOSED:  # so that the time while it was closed is nobody's
            with self._database.writing() as connection:
                connection.execute(update(players).filter_by(room_id=room.id).values(arrived=now()))
        self._update(room, state=state.value)

    def hide_names(self, room: Room, hidden: bool) -> None:
        self._update(room, hides_names=hidden)

    def remove(self, player: Player) -> None:
        """Delete a player, with the name and the attempts."""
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


def _find(connection: Connection, code: str, token: str = "") -> tuple[Room | None, Player | None]:
    row = connection.execute(_VISIT, {"code": code, "visitor": tokens.hashed(token)}).first()
    if not row:
        return None, None
    room, player = row[: len(_ROOM)], row[len(_ROOM) :]
    return _room(room), _player(player) if player[0] else None


@lru_cache(maxsize=256)
def _room(row: tuple[Any, ...]) -> Room:
    key, code, host_hash, title, puzzles, allows_hints, hides_names, state, used = row
    listed = tuple(Puzzle(each["game"], each["query"]) for each in json.loads(puzzles))
    return Room(key, code, host_hash, title, listed, allows_hints, hides_names, State(state), used)


def _player(row: Sequence[Any]) -> Player:
    key, number, name, current, arrived, attempts, revision = row
    made = {int(puzzle): Attempt(**each) for puzzle, each in json.loads(attempts).items()}
    return Player(key, number, name, current, arrived, made, revision)
