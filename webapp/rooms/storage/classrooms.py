"""Reads and writes classes' rooms. A method that is called twice does its work once."""

import json
from collections.abc import Collection, Sequence
from dataclasses import fields
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from webapp.limits import MOST_BROWSERS, MOST_PLAYERS, MOST_ROOMS
from webapp.rooms import tokens
from webapp.rooms.classroom import Attempt, Player, Projection, Puzzle, Room, State
from webapp.rooms.clock import now
from webapp.rooms.names import told_apart
from webapp.rooms.storage.database import Database
from webapp.rooms.storage.expiry import note_use
from webapp.rooms.storage.schema import browsers, players, rooms
from webapp.solver import Message, PuzzleError

# The columns, in the order of each value's fields.
_ROOM = rooms.c[tuple(each.name for each in fields(Room))]
_PLAYER = players.c[tuple(each.name for each in fields(Player))]
# Built once, as every action or poll runs them.
_VISITOR = select(browsers.c.player_id).where(browsers.c.token_hash == bindparam("visitor"))
_IS_VISITOR = (players.c.room_id == rooms.c.id) & (players.c.id == _VISITOR.scalar_subquery())
_VISIT = (
    select(*_ROOM, *_PLAYER)
    .select_from(rooms.outerjoin(players, _IS_VISITOR))
    .where(rooms.c.code == bindparam("code"))
)
_PLAYERS = select(*_PLAYER).where(players.c.room_id == bindparam("room")).order_by(players.c.number)
_TAKEN = select(*players.c["name", "return_code"]).where(players.c.room_id == bindparam("room"))
_SAVE = update(players).where(
    players.c.id == bindparam("player"), players.c.revision == bindparam("before")
)


class Classrooms:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(
        self,
        host_token: str,
        title: str,
        puzzles: Sequence[Puzzle],
        hints: bool,
        explanations: bool,
    ) -> str:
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
                    seed=tokens.new_token(),
                    title=title,
                    puzzles=json.dumps([each._asdict() for each in puzzles]),
                    allows_hints=hints,
                    allows_explanations=explanations,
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
            return _players(connection, room)

    def join(self, room: Room, token: str, name: str) -> None:
        with self._database.transaction() as connection:
            if _find(connection, room.code, token)[1]:
                return
            admitting = select(rooms.c.joined).filter_by(id=room.id, state=State.OPEN.value)
            if (joined := connection.scalar(admitting)) is None:
                raise PuzzleError(Message("The host is not letting anyone else join this room."))
            if len(others := connection.execute(_TAKEN, {"room": room.id}).all()) >= MOST_PLAYERS:
                cause = Message("This room is full: it holds %(most)s players.", most=MOST_PLAYERS)
                raise PuzzleError(cause)
            connection.execute(update(rooms).filter_by(id=room.id).values(joined=joined + 1))
            return_code = tokens.new_return_code({each.return_code for each in others})
            connection.execute(
                insert(players).values(
                    room_id=room.id,
                    number=joined + 1,
                    name=told_apart(name, [each.name for each in others]),
                    current=1,
                    arrived=now(),
                    attempts="{}",
                    revision=0,
                    return_code=return_code,
                    nudge="",
                )
            )
            _sign_in(connection, room, token, return_code)

    def sign_in(self, room: Room, token: str, return_code: str) -> bool:
        """Sign a browser in as the player who has that code. Return False if nobody has."""
        with self._database.transaction() as connection:
            return _sign_in(connection, room, token, return_code)

    def sign_out(self, room: Room, token: str) -> None:
        with self._database.transaction() as connection:
            _stop_clock(connection, room, _find(connection, room.code, token)[1])
            connection.execute(delete(browsers).filter_by(token_hash=tokens.hashed(token)))

    def reset_return_code(self, room: Room, player: Player) -> None:
        """Give a player a new code, and sign out every browser that the old one let in."""
        with self._database.transaction() as connection:
            others = connection.execute(_TAKEN, {"room": room.id})
            code = tokens.new_return_code({each.return_code for each in others})
            connection.execute(update(players).filter_by(id=player.id).values(return_code=code))
            connection.execute(delete(browsers).filter_by(player_id=player.id))

    def save(self, player: Player, *, wait: bool = True) -> bool:
        """Store a player by compare and swap. Return False if another request came first."""
        with self._database.writing(wait=wait) as connection:
            return _save(connection, player)

    def nudge(self, room: Room, text: str, numbers: Collection[int] | None) -> None:
        """Leave a message for the players with those numbers, or for all."""
        sending = update(players).filter_by(room_id=room.id).values(nudge=text)
        with self._database.writing() as connection:
            if numbers is not None:
                sending = sending.where(players.c.number.in_(numbers))
            connection.execute(sending)

    def dismiss_nudge(self, player: Player) -> None:
        """Clear the player's nudge, unless a new one has come."""
        seen = update(players).filter_by(id=player.id, nudge=player.nudge)
        with self._database.writing() as connection:
            connection.execute(seen.values(nudge=""))

    def set_state(self, room: Room, state: State) -> None:
        with self._database.transaction() as connection:
            connection.execute(update(rooms).filter_by(id=room.id).values(state=state.value))
            for player in _players(connection, room) if state is State.CLOSED else ():
                _stop_clock(connection, room, player)

    def hide_names(self, room: Room, hidden: bool) -> None:
        self._update(room, hides_names=hidden)

    def allow_explanations(self, room: Room, allowed: bool) -> None:
        self._update(room, allows_explanations=allowed)

    def project(self, room: Room, shown: Projection | None) -> None:
        self._update(room, projected=shown and json.dumps(shown._asdict()))

    def replace_host(self, room: Room, host_token: str) -> None:
        self._update(room, host_hash=tokens.hashed(host_token))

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


def _players(connection: Connection, room: Room) -> list[Player]:
    return [*map(_player, connection.execute(_PLAYERS, {"room": room.id}).all())]


def _sign_in(connection: Connection, room: Room, token: str, return_code: str) -> bool:
    owner = select(players.c.id).filter_by(room_id=room.id, return_code=return_code)
    if not (player := connection.scalar(owner)):
        return False
    token_hash, own = tokens.hashed(token), select(browsers.c.id).filter_by(player_id=player)
    connection.execute(delete(browsers).filter_by(token_hash=token_hash))
    connection.execute(insert(browsers).values(token_hash=token_hash, player_id=player))
    surplus = own.order_by(browsers.c.id.desc()).offset(MOST_BROWSERS)
    connection.execute(delete(browsers).where(browsers.c.id.in_(surplus)))
    return True


def _save(connection: Connection, player: Player) -> bool:
    attempts = {number: each._asdict() for number, each in player.attempts.items()}
    values = {"attempts": json.dumps(attempts), "revision": player.revision + 1}
    values |= {"current": player.current, "arrived": player.arrived}
    which = {"player": player.id, "before": player.revision}
    return connection.execute(_SAVE, values | which).rowcount == 1


def _stop_clock(connection: Connection, room: Room, player: Player | None) -> None:
    """Stop a player's clock, and do so again if an action comes first."""
    while player and not _save(connection, player.stopped(now())):
        player = next((e for e in _players(connection, room) if e.id == player.id), None)


@lru_cache(maxsize=256)
def _room(row: tuple[Any, ...]) -> Room:
    stored = dict(zip(_ROOM.keys(), row, strict=True))
    stored["puzzles"] = tuple(
        Puzzle(each["game"], each["query"], each.get("exercise", ""))
        for each in json.loads(stored["puzzles"])
    )
    stored["state"] = State(stored["state"])
    stored["projected"] = stored["projected"] and Projection(**json.loads(stored["projected"]))
    return Room(**stored)


def _player(row: Sequence[Any]) -> Player:
    key, number, name, current, arrived, attempts, *rest = row
    made = {
        int(puzzle): Attempt(**each | {"helps": tuple(each.get("helps", ()))})
        for puzzle, each in json.loads(attempts).items()
    }
    return Player(key, number, name, current, arrived, made, *rest)
