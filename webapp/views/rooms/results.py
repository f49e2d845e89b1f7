"""A class's results: the rows of the host's table, and the same as CSV."""

import csv
import io
from collections.abc import Iterable
from typing import NamedTuple

from webapp.rooms import Player, Room, State
from webapp.solver import plain


class Cell(NamedTuple):
    state: str  # "solved", "current", "begun" or "untouched"
    moves: int
    hints: int


class Row(NamedTuple):
    number: int
    name: str
    current: int
    state: str  # "finished", "stopped", "away", "stuck" or "working"
    minutes: int  # on the current puzzle, if stuck
    solved: int
    hints: int
    cells: tuple[Cell, ...]


def shown_name(room: Room, player: Player) -> str:
    return f"Player {player.number}" if room.hides_names else player.name


def row_of(room: Room, player: Player, now: int) -> Row:
    solved, state, seconds = len(player.solved), "working", 0
    if solved == len(room.puzzles):
        state = "finished"
    elif room.state is State.CLOSED:
        state = "stopped"
    elif player.is_away(now):
        state = "away"
    elif player.is_stuck(now):
        state, seconds = "stuck", player.spent(now)
    cells = tuple(_cell(player, number) for number in room.numbers)
    place = player.current, state, seconds // 60
    return Row(player.number, shown_name(room, player), *place, solved, player.hints, cells)


def _cell(player: Player, number: int) -> Cell:
    attempt = player.attempt(number)
    state = "current" if number == player.current else "begun" if attempt.revision else "untouched"
    return Cell("solved" if attempt.solved else state, attempt.moves, attempt.hints)


def as_csv(room: Room, players: Iterable[Player]) -> bytes:
    """With a byte order mark, by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    header = ["Name", "Puzzles solved", "Hints"]
    for number, puzzle in enumerate(room.puzzles, 1):
        header += [f"{number}. {puzzle.title}"]
        header += [f"{number}. {each}" for each in ("Moves", "Hints", "Seconds")]
    writer.writerow(header)
    for player in players:
        row: list[object] = [_as_text(player.name), len(player.solved), player.hints]
        for attempt in map(player.attempt, room.numbers):
            result = "Solved" if attempt.solved else "Begun" if attempt.revision else ""
            row += [result, attempt.moves, attempt.hints, attempt.seconds]
        writer.writerow(row)
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{name}" if plain(name).lstrip().startswith(("=", "+", "-", "@")) else name
