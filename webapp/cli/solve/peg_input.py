"""The peg game that a command line gives: by flags, by settings, or as pasted text."""

import re
import shlex
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from contextlib import nullcontext, suppress
from pathlib import Path
from urllib.parse import parse_qsl

from webapp.cli.solve.arguments import given
from webapp.limits import LARGEST_REQUEST
from webapp.solver import (
    Budget,
    Listing,
    Message,
    OutOfBudget,
    PuzzleError,
    Sentences,
    Unread,
    pegs,
    plain,
    quoted,
)
from webapp.solver.pegs import SETTINGS, Board, Game


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "puzzle",
        nargs="*",
        metavar="POSITION",
        help="a board drawn in characters, moves so far, a game's address, settings such as "
        "board=star empty=2, or - for standard input",
    )
    add("--board", help=f"{', '.join(pegs.GALLERY)}, or a drawn one such as square-ooo-ooo (star)")
    add(
        "--picture",
        type=_contents,
        metavar="FILE",
        help="a file with a board drawn in it, an o for each hole, or - for standard input",
    )
    add(
        "--lattice", choices=pegs.LATTICES, help="of a picture (square, or triangular if staggered)"
    )
    add("--empty", metavar="HOLE", help="the hole that starts empty")
    add("--pattern", help="a figure on the English board, such as cross")
    add("--pegs", metavar="HOLES", help="the holes that start with a peg, such as 3,4,6")
    add("--finish", metavar="HOLES|any", help="where the last peg must end, or several pegs")
    add("--moves", help="moves that have been made, such as 8-2,12-5")
    add("--plan", action="store_true", help="solve by purges, and not in few moves")
    add("--peg-mark", metavar="MARK", default="", help="the character for a peg, in a picture")


def _contents(name: str) -> str:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            return file.read(LARGEST_REQUEST).decode("utf-8-sig")
    except OSError as error:
        raise ArgumentTypeError(f"cannot read {name}: {error.strerror}") from None
    except UnicodeError:
        raise ArgumentTypeError(f"{name} is not UTF-8 text. Save it as UTF-8") from None


def read(text: str, options: Namespace, budget: Budget) -> tuple[Game, list[str]]:
    """Return the game, and sentences that say how a pasted text was taken."""
    flags, picture = given(options, SETTINGS), options.picture
    if picture is None and not options.peg_mark and _is_a_board_alone(text, flags, options.lattice):
        picture, text = text, ""
    named = _settings(plain(text).split())
    if picture is not None:
        if "board" in flags | (named or {}):
            raise PuzzleError(Message("Give a board’s name or its picture, but not both."))
        flags["board"] = _drawn(picture, options.lattice).name
    if named is None:
        game, notes = _pasted(text, flags, options)
    elif options.peg_mark:
        raise PuzzleError(pegs.notation.NO_PICTURE)
    else:
        game, notes = pegs.read_game(_agreed([*flags.items(), *named.items()])), []
    board = game.start.board
    if named is not None and not board.known_as and {*flags, *named} <= {"board", "finish"}:
        start = game.start
        with suppress(OutOfBudget):  # which the search then reports
            start = pegs.pairs.first_start(start, "finish" in flags | named, budget)
        (empty,) = board.names_of(set(board.holes) - start.pegs)
        game, notes = Game(start), [f"Hole {empty} starts empty. For another, add --empty."]
    if len(game.start.pegs) == len(board.holes):
        raise PuzzleError(Message("Every hole has a peg. Name one that starts empty."))
    if options.lattice not in (None, board.lattice.name):
        cause = Message(
            "That board’s lattice is %(lattice)s. --lattice is for a picture.",
            lattice=board.lattice.name,
        )
        raise PuzzleError(cause)
    return game, notes


def _is_a_board_alone(text: str, flags: dict[str, str], lattice: str | None) -> bool:
    """Return whether a text shows holes but no pegs. Its dots are gaps if flags give the pegs."""
    marks = {*"".join(plain(text).lower().split())}
    has_gaps = lattice and flags.keys() & {"empty", "pegs"}
    return "board" not in flags and (marks - {"."} if has_gaps else marks) == {"o"}


def _drawn(picture: str, lattice: str | None) -> Board:
    lattice = lattice or pegs.boards.lattice_of(picture, pegs.LATTICES["square"]).name
    return pegs.board_from(picture, lattice)


def _settings(words: list[str]) -> dict[str, str] | None:
    """Read `star 2`, `board=star empty=2` or an address. Return None for any other text."""
    if not words:
        return {}
    name, *rest = map(str.lower, words)
    is_board = name in pegs.GALLERY or re.fullmatch(f"({'|'.join(pegs.LATTICES)})-[o.-]+", name)
    if is_board and len(rest) <= 2 and all(re.fullmatch(r"[^\W_]+", word) for word in rest):
        return dict(zip(("board", "empty", "finish"), [name, *rest], strict=False))
    if not all(re.search(r"[a-z]{3}=", word) for word in words):
        return None
    _, is_address, query = "&".join(words).rpartition("?")
    pairs = parse_qsl(query, keep_blank_values=True)
    named = _agreed((name, value) for name, value in pairs if name in SETTINGS)
    if (others := dict(pairs).keys() - named.keys()) and not (is_address and named):
        blanks = {"name": quoted(min(others)), "settings": Listing(SETTINGS, "or")}
        raise PuzzleError(Message("%(name)s is not %(settings)s.", **blanks))
    return named


def _agreed(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Collect settings, and refuse one that has two values."""
    settings: dict[str, str] = {}
    for name, value in pairs:
        if (earlier := settings.get(name, value)).lower() != value.lower():
            cause = Message("“%(name)s” is given as both %(one)s and %(other)s. Give just one.")
            raise PuzzleError(cause.filled(name=name, one=quoted(earlier), other=quoted(value)))
        settings[name] = value
    return settings


def _pasted(text: str, flags: dict[str, str], options: Namespace) -> tuple[Game, list[str]]:
    fixed: pegs.Fixed = "board" if "board" in flags else None
    if flags.keys() - {"board", "finish"}:
        fixed = "start"
    # The finish may be a hole of the text's board, which is not yet known.
    finish = {"finish": flags.pop("finish")} if "finish" in flags else {}
    reading, *others = pegs.readings(
        text,
        pegs.read_game(flags),
        fixed,
        skip_unread=options.skip_unread,
        peg_mark=options.peg_mark,
        lattice=pegs.LATTICES.get(options.lattice),
    )
    if reading.doubt:
        raise PuzzleError(Sentences(reading.doubt, Message("--picture takes a board alone.")))
    if reading.fault and reading.unread and not options.skip_unread:
        cause = Message("%(part)s cannot be read.", part=quoted(reading.unread[0]))
        raise Unread(Sentences(reading.fault, cause), reading.unread)
    if reading.fault or others:
        cause = Message("Those moves are legal in more than one way. Give --board and --empty.")
        raise PuzzleError(reading.fault or cause)
    return pegs.read_game(pegs.write_game(reading.game) | finish), [*_notes(reading)]


def _notes(reading: pegs.Reading) -> Iterator[str]:
    yield from (f"Left out: “{part}”" for part in reading.unread)
    yield from (f"Set aside: “{part}”" for part in reading.aside)
    if reading.numbering:
        yield f"Read with {reading.numbering.title}."
    if reading.vacancy:
        yield f"The game was taken to start with hole {reading.vacancy} empty."
    if marks := reading.marks:
        yield (
            f"“{marks.peg}” was read as a peg, and “{marks.empty}” as an empty hole. "
            f"For the other way round, add --peg-mark={shlex.quote(marks.empty)}"
        )
