"""A class's results: the rows of the host's table, and the same as CSV."""

import csv
import io
from collections.abc import Iterable
from typing import NamedTuple

from webapp.rooms import Player, Room, State
from webapp.solver import plain


class Row(NamedTuple):
    """It has no count of moves, so most actions leave it as it was."""

    number: int
    name: str
    current: int
    state: str  # "finished", "stopped", "away", "stuck" or "working"
    minutes: int  # on the current puzzle, if stuck
    solved: frozenset[int]  # the puzzles' numbers
    begun: tuple[tuple[int, int], ...]  # each one's number and hints


def row_of(room: Room, player: Player, now: int) -> Row:
    solved, state, seconds = player.solved, "working", 0
    if len(solved) == len(room.puzzles):
        state = "finished"
    elif room.state is State.CLOSED:
        state = "stopped"
    elif player.is_away(now):
        state = "away"
    elif player.is_stuck(now):
        state, seconds = "stuck", player.spent(now)
    name = f"Player {player.number}" if room.hides_names else player.name
    begun = tuple((number, each.hints) for number, each in player.attempts.items() if each.revision)
    return Row(player.number, name, player.current, state, seconds // 60, solved, begun)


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
