"""The puzzles of a set: read from addresses, taken from the ladder or generated, and checked."""

import re
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from webapp import levels
from webapp.limits import CHECKING_SECONDS, LONGEST_TEXT
from webapp.rooms import Puzzle, Refused
from webapp.solver import GAMES, PuzzleError, cryptarithm, pegs, quoted
from webapp.views.cryptarithm.fresh import generated
from webapp.views.cryptarithm.screen import Screen
from webapp.views.midend.page import read_page
from webapp.views.midend.wait import ask, wait_for
from webapp.views.parameters import present
from webapp.views.pegs import questions as peg_questions
from webapp.views.rooms.games import OFFERS, replayed

BOARDS = ("star", "triangle15", "english")
KINDS = (*cryptarithm.KINDS, *BOARDS, "bulls")
BULLS_RULES = {"easy": "places=3&base=7&lowest=1", "medium": "places=3", "hard": ""}
GRADES = tuple(BULLS_RULES)
_ADDRESS = re.compile(rf"(?:[^?#\s]*/)?({'|'.join(GAMES)})/?(?:\?([^#]*))?(?:#.*)?", re.DOTALL)
_SUM_OR_ADDRESS = re.compile(r"[-+×*/^−÷＋·]| [xX] ")


def read_puzzle(address: str) -> Puzzle:
    """The puzzle of a game's address, from its start. The address may have a host and a prefix."""
    if not (parts := _ADDRESS.fullmatch(address.strip())):
        raise Refused(f"{quoted(address)} is not the address of a game.")
    name, given = parts[1], dict(parse_qsl(parts[2] or "", keep_blank_values=True))
    given.pop("skip_unread", None)  # pupils must get all of a puzzle
    page = read_page(OFFERS[name].game, given, name)
    if fault := page.fault or (name == "cryptarithm" and page.state.problem):
        raise Refused(fault)
    if name == "bulls" and page.state.game.computer_guesses:
        raise Refused("In a set, bulls and cows is a game in which the pupil alone guesses.")
    named = {"game": given["game"]} if name == "bulls" and "game" in given else {}
    query, level = urlencode({**named, **page.start}), page.level
    if not (page.standing and (standing := replayed(name, query).standing)):
        raise Refused("That board is still being set up. Finish it first.")
    if name == "pegs" and not page.state.game.start.legal_jumps():
        raise Refused("No peg can jump from that start.")
    if standing.won:
        raise Refused(f"{standing.title} has nothing left to solve.")
    label = f"Level {level.number}: " if level and level.number else ""
    return Puzzle(name, query, label + standing.title)


def read_text(text: str) -> Puzzle:
    """A game's address, or else a cryptarithm as it is written."""
    is_address = _ADDRESS.fullmatch(text.strip()) or "://" in text
    return read_puzzle(text if is_address else "/cryptarithm?" + urlencode({"puzzle": text}))


def split(pasted: str) -> Iterator[str]:
    """A puzzle to a line, except that a paragraph may be one: in columns, or with a question."""
    for paragraph in re.split(r"\n\s*\n", pasted):
        lines = paragraph.splitlines()
        is_one = len(lines) > 1 and len(pasted) <= LONGEST_TEXT and _is_one_puzzle(lines)
        yield from ["\n".join(lines)] if is_one else lines


def _is_one_puzzle(lines: list[str]) -> bool:
    """Not if the other lines add nothing to one of them, as they may be mistyped puzzles."""
    sums = [line for line in lines if _SUM_OR_ADDRESS.search(line)]  # the others may be conditions
    whole, alone = _read_if_sound("\n".join(lines)), [*filter(None, map(_read_if_sound, sums))]
    has_unread = bool(Screen("\n".join(lines)).unread)  # so that it is refused with the rest
    return (bool(whole) or has_unread) and len(alone) <= 1 and whole not in alone


def _read_if_sound(text: str) -> Puzzle | None:
    with suppress(PuzzleError):
        return read_text(text)
    return None


def address_of(puzzle: Puzzle) -> str:
    return f"/{puzzle.game}?{puzzle.query}".rstrip("?")


def from_the_ladder(game: str, first: int, last: int) -> list[Puzzle]:
    chosen = levels.ladder(game)[min(first, last) - 1 : max(first, last)]
    return [read_puzzle(f"/{game}?level={level.number}") for level in chosen]


def from_the_generator(kind: str, grade: str, count: int) -> Iterator[Puzzle]:
    sums: list[cryptarithm.Puzzle] = []
    for _ in range(count):
        if kind in cryptarithm.KINDS:
            sums.append(generated(sums, kind, grade, secrets.randbits(48)))
            yield read_text(str(sums[-1]))
        elif kind in BOARDS:
            start = ask(peg_questions.challenge(pegs.board(kind), grade))
            yield read_puzzle(f"/pegs?{urlencode(present(pegs.write_start(start)))}")
        else:
            yield read_puzzle(f"/bulls?{BULLS_RULES[grade]}")


def impossible(puzzles: Sequence[Puzzle]) -> set[Puzzle]:
    """Those that are proved to have no solution, as far as a few seconds can tell."""
    deadline, proved = time.monotonic() + CHECKING_SECONDS, set()
    for puzzle in puzzles:
        page = read_page(OFFERS[puzzle.game].game, dict(parse_qsl(puzzle.query)), puzzle.game)
        if not page.level and _has_no_solution(puzzle.game, page.state, deadline):
            proved.add(puzzle)
    return proved


def _has_no_solution(game: str, screen: Any, deadline: float) -> bool:
    if game == "cryptarithm":
        screen = replace(screen, show="solve")
    question, seconds = OFFERS[game].game.question(screen), deadline - time.monotonic()
    if not (question and seconds > 0 and (answer := wait_for(question, seconds).answer)):
        return False
    return bool(answer.start == "lost" if game == "pegs" else answer.count == (0, True))
