"""Where a set's puzzles come from: typed text, the ladder, the lessons and the generators."""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from urllib.parse import parse_qsl, urlencode

from webapp.limits import CHECKING_SECONDS, LONGEST_TEXT
from webapp.rooms import Puzzle
from webapp.solver import PuzzleError, Unread
from webapp.views.levels.solo import read_solo
from webapp.views.parameters import present
from webapp.views.registry import Generator, Notation, games
from webapp.views.rooms.puzzles import is_address, read_puzzle


def read_text(text: str) -> Puzzle:
    """Read a game's address, or else a puzzle as it is written."""
    if is_address(text) or "://" in text:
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


def _notation() -> tuple[str, Notation]:
    return next((name, e.room.notation) for name, e in games().items() if e.room.notation)


def _is_one_puzzle(lines: list[str]) -> bool:
    """Tell whether lines belong together. If they add nothing to one, they may be mistyped."""
    if any(map(is_address, lines)):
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
