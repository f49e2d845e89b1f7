"""The puzzles of a set: read from addresses or text, checked, titled, and dealt to pupils."""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from webapp.limits import CHECKING_SECONDS, LONGEST_TEXT
from webapp.rooms import Player, Puzzle, Room
from webapp.solver import Message, PuzzleError, Text, Unread, quoted
from webapp.views.levels.solo import read_solo
from webapp.views.midend.page import Page, read_page
from webapp.views.parameters import present, read_query
from webapp.views.registry import Generator, Notation, Registration, Standing, games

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
    query, deal = player.attempt(number).query, games()[puzzle.game].room.deal
    if deal and not query:
        given = read_query(puzzle.query)
        dealt = given.get(deal) or room.deal(None if deal in given else player, number)
        query = urlencode({**given, deal: dealt})
    return replayed(puzzle.game, query or puzzle.query)


def has_secret(puzzle: Puzzle) -> bool:
    return bool(games()[puzzle.game].room.deal)


def shares_secret(puzzle: Puzzle) -> bool:
    return has_secret(puzzle) and games()[puzzle.game].room.deal in read_query(puzzle.query)


def with_secret(puzzle: Puzzle, is_shared: bool) -> Puzzle:
    """Return the puzzle as a room stores it: with one secret for all, or one for each pupil."""
    if not (deal := games()[puzzle.game].room.deal):
        return puzzle
    given = read_query(puzzle.query)
    named = given.pop(deal, "")
    return Puzzle(puzzle.game, urlencode({deal: named, **given} if is_shared else given))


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
    return f"/{puzzle.game}?{urlencode(parse_qsl(puzzle.query))}".rstrip("?")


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


def read_text(text: str) -> Puzzle:
    """Read a game's address, or else a puzzle as it is written."""
    if _parts(text) or "://" in text:
        return read_puzzle(text)
    name, notation = _notation()
    return read_puzzle(f"/{name}?" + urlencode({notation.parameter: text}))


def split(pasted: str) -> Iterator[str]:
    """Yield a puzzle for each line, or for a paragraph that is one: in columns, or with prose."""
    for paragraph in re.split(r"\n\s*\n", pasted):
        lines = paragraph.splitlines()
        is_one = len(lines) > 1 and len(pasted) <= LONGEST_TEXT and _is_one_puzzle(lines)
        yield from ["\n".join(lines)] if is_one else lines


def from_the_ladder(game: str, first: int, last: int) -> list[Puzzle]:
    chosen = games()[game].ladder()[min(first, last) - 1 : max(first, last)]
    return [read_puzzle(f"/{game}?level={level.number}") for level in chosen]


def generators() -> dict[str, tuple[str, Generator]]:
    """Return each kind of fresh puzzle with its game's name, the games with most kinds first."""
    ordered = sorted(games().values(), key=lambda game: -len(game.room.generators))
    return {kind: (g.name, each) for g in ordered for kind, each in g.room.generators.items()}


def from_the_generator(kind: str, grade: str, count: int) -> Iterator[Puzzle]:
    name, generator = generators()[kind]
    for setup in islice(generator.puzzles(grade), count):
        yield read_puzzle(f"/{name}?{urlencode(present(setup))}")


def impossible(puzzles: Sequence[Puzzle]) -> set[Puzzle]:
    """Return the puzzles that a few seconds of search prove to have no solution."""
    deadline, proved = time.monotonic() + CHECKING_SECONDS, set()
    for puzzle in puzzles:
        scene = read_solo(games()[puzzle.game], dict(parse_qsl(puzzle.query)))
        seconds = deadline - time.monotonic()
        if not scene.level and seconds > 0 and scene.game.room.is_impossible(scene.state, seconds):
            proved.add(puzzle)
    return proved


def _parts(address: str) -> re.Match[str] | None:
    parts = _ADDRESS.fullmatch(address.strip())
    return parts if parts and parts[1] in games() else None


def _notation() -> tuple[str, Notation]:
    return next((name, e.room.notation) for name, e in games().items() if e.room.notation)


def _is_one_puzzle(lines: list[str]) -> bool:
    """Tell whether lines belong together. If they add nothing to one, they may be mistyped."""
    if any(map(_parts, lines)):
        return False
    try:
        whole = read_text("\n".join(lines))
    except Unread:  # so that it is refused with the rest
        whole = None
    except PuzzleError:
        return False
    alone = []
    for line in filter(_notation()[1].whole_puzzle.search, lines):  # the others may be conditions
        with suppress(PuzzleError):
            alone.append(read_text(line))
    return len(alone) <= 1 and whole not in alone
