"""Where a set's puzzles come from: typed text, the ladder, the lessons and the generators."""

import re
import time
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, count, islice
from urllib.parse import parse_qsl, urlencode

from webapp.limits import CHECKING_SECONDS, LONGEST_TEXT
from webapp.rooms import Puzzle
from webapp.solver import Message, PuzzleError, Text, Unread
from webapp.views.levels.solo import read_solo
from webapp.views.parameters import present
from webapp.views.registry import Generator, Notation, games
from webapp.views.repeats import unseen
from webapp.views.rooms.puzzles import (
    address_of,
    has_secret,
    is_address,
    read_puzzle,
    read_puzzles,
    replayed,
    shares_secret,
)

_COURSE = re.compile(r"(?:^|/)learn/[a-z]+/?\s*$")
_LIST_MARK = re.compile(r"^\s*(?:[-*•–]\s|\d+[.)]\s|\d+\t(?=\s*[\w/]))")


def read_text(text: str, listed: Sequence[Puzzle]) -> list[Puzzle]:
    """Read an address, or else a puzzle as it is written."""
    if not _has_address(text):
        return [_read_written(text)]
    return read_address(text.replace("&amp;", "&"), listed)  # as copied from a page's source


def read_address(address: str, listed: Sequence[Puzzle]) -> list[Puzzle]:
    """Read the address of a game, an exercise or a lesson, whose drills are unlike those listed."""
    if _COURSE.search(address):  # which would pass for the game's own address, under a prefix
        raise PuzzleError(Message("That names a whole course. Give the address of one lesson."))
    read = read_puzzles(address)
    return _with_new_drills(read, listed) if read[1:] else read


def split(pasted: str) -> Iterator[str]:
    """Yield a puzzle for each line, or for a paragraph that is one: in columns, or with prose."""
    for paragraph in re.split(r"\n\s*\n", pasted):
        lines = paragraph.splitlines()
        is_one = len(lines) > 1 and len(pasted) <= LONGEST_TEXT and _is_one_puzzle(lines)
        yield from ["\n".join(lines)] if is_one else chain(*map(_entries, lines))


def from_the_ladder(game: str, first: int, last: int) -> list[Puzzle]:
    chosen = games()[game].ladder()[min(first, last) - 1 : max(first, last)]
    return [read_puzzle(f"/{game}?level={level.number}") for level in chosen]


def generators() -> dict[str, tuple[str, Generator]]:
    """Return each kind of fresh puzzle with its game's name, the games with most kinds first."""
    ordered = sorted(games().values(), key=lambda game: -len(game.room.generators))
    return {kind: (g.name, each) for g in ordered for kind, each in g.room.generators.items()}


def from_the_generator(kind: str, grade: str, most: int, listed: Sequence[Puzzle]) -> list[Puzzle]:
    """Return fresh puzzles that are unlike each other and those listed, or as many as are found."""
    name, generator = generators()[kind]

    def fingerprint(puzzle: Puzzle) -> Hashable:
        return generator.fingerprint(replayed(puzzle).page.state)

    seen = {fingerprint(each) for each in listed if each.game == name and not each.exercise}
    made = (read_puzzle(f"/{name}?{urlencode(present(e))}") for e in generator.puzzles(grade))
    return [*islice(unseen(made, fingerprint, seen), most)]


def lessons() -> dict[str, tuple[Text, Text]]:
    """Return the titles of each lesson's game and of the lesson, by its address under /learn/."""
    return {
        f"{name}/{lesson.slug}": (game.about.title, lesson.title)
        for name, game in games().items()
        for lesson in game.course
    }


def from_a_lesson(lesson: str, part: str, listed: Sequence[Puzzle]) -> list[Puzzle]:
    """Return a lesson's "exercises", its "drills", or "both"."""
    every = read_puzzles(f"/learn/{lesson}")
    chosen = [
        each for each in every if part in ("both", "drills" if _is_drill(each) else "exercises")
    ]
    return _with_new_drills(chosen, listed)


def impossible(puzzles: Sequence[Puzzle]) -> set[Puzzle]:
    """Return the puzzles that a few seconds of search prove to have no solution."""
    deadline, proved = time.monotonic() + CHECKING_SECONDS, set()
    for puzzle in (each for each in puzzles if not each.exercise):  # one may be lost on purpose
        scene = read_solo(games()[puzzle.game], dict(parse_qsl(puzzle.query)))
        seconds = deadline - time.monotonic()
        if not scene.level and seconds > 0 and scene.game.room.is_impossible(scene.state, seconds):
            proved.add(puzzle)
    return proved


def repeats(puzzles: Sequence[Puzzle], same_secret: bool) -> dict[int, int]:
    """Return the number of each puzzle that is listed already, with the number of its first."""

    def identity(puzzle: Puzzle) -> Hashable:
        if puzzle.exercise:
            return _exercise_fingerprint(puzzle)
        if _has_own_secret(puzzle) and not (same_secret and shares_secret(puzzle)):
            return object()
        return puzzle.game, frozenset(e for e in parse_qsl(puzzle.query) if e[0] != "level")

    first: dict[Hashable, int] = {}
    numbers = {n: first.setdefault(identity(each), n) for n, each in enumerate(puzzles, 1)}
    return {number: earlier for number, earlier in numbers.items() if earlier != number}


def _has_own_secret(puzzle: Puzzle) -> bool:
    """Tell whether the secret is dealt, and not fixed by the puzzle's clues."""
    makers = games()[puzzle.game].room.generators.values()
    return has_secret(puzzle) and all(
        e.fingerprint(replayed(puzzle).page.state) is None for e in makers
    )


def _exercise_fingerprint(puzzle: Puzzle) -> Hashable:
    exercise = replayed(puzzle).exercise
    return exercise and (puzzle.query, str(exercise.task), repr(exercise.marks))


def _has_address(text: str) -> bool:
    """Tell whether a text is an address, or has one among its words."""
    words = (each for each in text.split() if "?" in each or "learn/" in each)
    return is_address(text) or "://" in text or any(map(is_address, words))


def _entries(line: str) -> list[str]:
    """Split a row of addresses, or of a spreadsheet's cells that are each a whole puzzle."""
    bare = _LIST_MARK.sub("", line)
    if (words := bare.split()) and all(map(_has_address, words)):
        return words
    cells = [*filter(str.strip, bare.split("\t"))]
    sign = _notation()[1].whole_puzzle
    are_whole = all(_has_address(e) or ("=" in e and sign.search(e)) for e in cells)
    return cells if "\t" in line and cells and are_whole else [line]


def _is_drill(puzzle: Puzzle) -> bool:
    return "seed=" in puzzle.exercise


def _with_new_drills(added: list[Puzzle], listed: Sequence[Puzzle]) -> list[Puzzle]:
    """Draw each drill again until it is like no exercise in the set."""

    def redrawn(drill: Puzzle) -> Puzzle:
        unseeded = re.sub(r"&?seed=\d+", "", address_of(drill))
        tries = chain([drill], (read_puzzles(unseeded)[0] for _ in count()))
        if not (new := next(unseen(tries, _exercise_fingerprint, seen), None)):
            raise PuzzleError(Message("No more different drills of that lesson were found."))
        return new

    fixed = [*listed, *(each for each in added if not _is_drill(each))]
    seen = {_exercise_fingerprint(each) for each in fixed if each.exercise}
    return [redrawn(each) if _is_drill(each) else each for each in added]


def _read_written(text: str) -> Puzzle:
    name, notation = _notation()
    return read_puzzle(f"/{name}?" + urlencode({notation.parameter: text}))


def _notation() -> tuple[str, Notation]:
    return next((name, e.room.notation) for name, e in games().items() if e.room.notation)


def _is_one_puzzle(lines: list[str]) -> bool:
    """Tell whether lines belong together. If they add nothing to one, they may be mistyped."""
    if any(map(_has_address, lines)):
        return False
    try:
        whole = _read_written("\n".join(lines))
    except Unread:  # so that it is refused with the rest
        whole = None
    except PuzzleError:
        return False
    alone = []
    for line in filter(_notation()[1].whole_puzzle.search, lines):  # the others may be conditions
        with suppress(PuzzleError):
            alone.append(_read_written(line))
    return len(alone) <= 1 and whole not in alone
