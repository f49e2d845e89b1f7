"""Return codes, several browsers for a player, nudges, and secrets that need no server's key."""

import json
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl, urlencode

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, Text, false, text

from webapp.rooms import tokens
from webapp.server_key import server_key
from webapp.solver import bulls

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("rooms", Column("seed", Text, nullable=False, server_default=""))
    allows = Column("allows_explanations", Boolean, nullable=False, server_default=false())
    op.add_column("rooms", allows)
    op.add_column("rooms", Column("projected", Text))
    op.add_column("players", Column("return_code", Text, nullable=False, server_default=""))
    op.add_column("players", Column("nudge", Text, nullable=False, server_default=""))
    _run("UPDATE rooms SET seed = host_hash")
    _run(
        "UPDATE players SET arrived = 0"
        " WHERE room_id IN (SELECT id FROM rooms WHERE state = 'closed')"
    )
    browsers: list[dict[str, Any]] = []
    for room in _run("SELECT id, seed, puzzles FROM rooms").all():
        browsers += _upgrade_room(*room)
    with op.batch_alter_table("players", table_kwargs={"sqlite_autoincrement": True}) as players:
        players.drop_column("token_hash")
        players.create_unique_constraint("players_return_code", ["room_id", "return_code"])
    player_id = ForeignKey("players.id", ondelete="CASCADE")
    table = op.create_table(
        "browsers",
        Column("id", Integer, primary_key=True),
        Column("token_hash", Text, nullable=False, unique=True),
        Column("player_id", Integer, player_id, nullable=False, index=True),
    )
    op.bulk_insert(table, browsers)


def _upgrade_room(room: int, seed: str, stored: str) -> Iterator[dict[str, Any]]:
    """Pin a room's secrets and give its players return codes. Yield their browsers."""
    puzzles, codes = json.loads(stored), set[str]()
    dealt = {at: each for at, each in enumerate(puzzles, 1) if each["game"] == "bulls"}
    for at, puzzle in dealt.items():
        if "game" in _read(puzzle["query"]):  # one secret for all
            pin = _read(_pinned(puzzle["query"], tokens.derived(seed, "deal", None, at))).get("pin")
            puzzle["query"] += f"&pin={pin}" if pin else ""
    _run("UPDATE rooms SET puzzles = :new WHERE id = :id", new=json.dumps(puzzles), id=room)
    players = _run(
        "SELECT id, token_hash, number, attempts FROM players WHERE room_id = :id", id=room
    )
    for player in players.all():
        attempts = json.loads(player.attempts)
        for at, puzzle in dealt.items():
            attempt = attempts.setdefault(str(at), {})
            whose = None if "game" in _read(puzzle["query"]) else player.number
            query = attempt.get("query") or puzzle["query"]
            deal = tokens.derived(seed, "deal", whose, at)
            attempt["query"] = _pinned(query, deal, attempt.get("solved", False))
        codes.add(code := tokens.new_return_code(codes))
        change = "UPDATE players SET attempts = :attempts, return_code = :code WHERE id = :id"
        _run(change, attempts=json.dumps(attempts), code=code, id=player.id)
        yield {"token_hash": player.token_hash, "player_id": player.id}


def _pinned(query: str, deal: str, is_solved: bool = False) -> str:
    """Add the secret that the server's key gives a game of bulls and cows.

    If that key is not the one that it was played under, the game still opens: a win stays a win,
    and an unfinished game that has already guessed the new secret starts again.
    """
    given = _read(query)
    if given.get("mode") == "adversary" or given.keys() & {"lock", "public"}:
        return query
    given["game"] = given.get("game") or deal
    rules, _ = bulls.read_rules(given)
    written = (each.split(":") for each in given.get("clues", "").split(",") if each)
    clues = tuple(bulls.Turn(g, rules.checked_reply(int(r[0]), int(r[2]))) for g, r in written)
    pin = bulls.derive_pin(server_key(), given["game"], rules, clues)
    secret = pin.disguise(pin.secret) if clues else pin.secret
    guesses = given.get("guesses", "").split(",")
    if is_solved and guesses[-1] != secret:
        pin = pin._replace(secret=guesses[-1])
        given.pop("clues", None)
    elif not is_solved and secret in guesses:
        del given["guesses"]
    return urlencode(given | {"pin": str(pin)})


def _read(query: str) -> dict[str, str]:
    return dict(parse_qsl(query, keep_blank_values=True))


def _run(statement: str, **values: object) -> Any:
    return op.get_bind().execute(text(statement), values)
