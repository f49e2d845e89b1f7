"""The puzzles of a set: read from addresses, checked, titled, and dealt to pupils."""

import re
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from flask import current_app

from webapp.rooms import Player, Puzzle, Room
from webapp.solver import Message, PuzzleError, Text, quoted
from webapp.views.levels.solo import read_solo
from webapp.views.midend.page import Page, read_page
from webapp.views.parameters import Parameters, read_query
from webapp.views.registry import Registration, Standing, games

_ADDRESS = re.compile(r"(?:[^?#\s]*/)?([a-z]+)/?(?:\?([^#]*))?(?:#.*)?", re.DOTALL)


class Replay(NamedTuple):
    page: Page[Any]
    game: Registration[Any]
    standing: Standing | None


def replayed(name: str, query: str) -> Replay:
    """Read a stored game, which plays its moves again and so checks them."""
    game = games()[name]
    page = read_page(game.backend, {**read_query(query), **game.room.lenient_parameters})
    return Replay(page, game, game.standing(page.state))


def attempted(room: Room, player: Player, number: int) -> Replay:
    """Read a player's game at one of the room's puzzles, dealing its secret if it is new.

    Each player gets their own, unless the puzzle has the parameter that names a secret. If that is
    empty, the room has one for all.
    """
    puzzle = room.puzzles[number - 1]
    query, rules = player.attempt(number).query, games()[puzzle.game].room
    if (deal := rules.deal) and not query:
        given = read_query(puzzle.query)
        dealt = given.get(deal) or room.deal(None if deal in given else player, number)
        query = urlencode(rules.pinned({**given, deal: dealt}, room.seed.encode()))
    return replayed(puzzle.game, query or puzzle.query)


def has_secret(puzzle: Puzzle) -> bool:
    return bool(games()[puzzle.game].room.deal)


def shares_secret(puzzle: Puzzle) -> bool:
    return has_secret(puzzle) and games()[puzzle.game].room.deal in read_query(puzzle.query)


def with_secret(puzzle: Puzzle, is_shared: bool) -> Puzzle:
    """Return the puzzle as a room stores it: with one secret for all, or one for each pupil.

    An address that names its game keeps the secret that it has on this server.
    """
    if not has_secret(puzzle):
        return puzzle
    rules, given = games()[puzzle.game].room, read_query(puzzle.query)
    named = given.pop(rules.deal, "")
    stored: Parameters = {rules.deal: named, **given} if is_shared else given
    if is_shared and named:
        stored = rules.pinned(stored, current_app.config["SECRET_KEY"])
    return Puzzle(puzzle.game, urlencode(stored))


@lru_cache(maxsize=4096)
def title_of(puzzle: Puzzle) -> Text | str:
    given = dict(parse_qsl(puzzle.query))
    try:
        standing = replayed(puzzle.game, urlencode(given)).standing
    except PuzzleError:  # an unreadable puzzle must not close the host's page
        standing = None
    title = standing.title if standing else games()[puzzle.game].about.title
    if "level" in given:
        return Message("Level %(number)s: %(title)s", number=given["level"], title=title)
    return title


def address_of(puzzle: Puzzle) -> str:
    given = [(name, value) for name, value in parse_qsl(puzzle.query) if name != "pin"]
    return f"/{puzzle.game}?{urlencode(given)}".rstrip("?")


def read_puzzle(address: str) -> Puzzle:
    """Read a game's address as its puzzle, from the start. It may have a host and a prefix."""
    if not (parts := _parts(address)):
        raise PuzzleError(Message("%(text)s is not the address of a game.", text=quoted(address)))
    game, given = games()[parts[1]], read_query(parts[2] or "")
    rules = game.room
    scene = read_solo(
        game, {name: e for name, e in given.items() if name not in rules.lenient_parameters}
    )
    rules.check(scene.state)
    if scene.page.refusal:
        raise PuzzleError(scene.page.refusal)
    named = {rules.deal: given[rules.deal]} if rules.deal and rules.deal in given else {}
    query = urlencode({**named, **scene.start})
    if not (scene.standing and (standing := replayed(game.name, query).standing)):
        raise PuzzleError(Message("That board is still being set up. Finish it first."))
    if standing.won:
        raise PuzzleError(Message("%(title)s has nothing left to solve.", title=standing.title))
    return Puzzle(game.name, query)


def is_address(text: str) -> bool:
    return bool(_parts(text))


def _parts(address: str) -> re.Match[str] | None:
    parts = _ADDRESS.fullmatch(address.strip())
    return parts if parts and parts[1] in games() else None
