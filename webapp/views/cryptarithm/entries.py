"""The moves of a puzzle that is solved by hand: all that was written or rubbed out, in order."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from webapp.jobs import Question
from webapp.limits import HINTING, MOST_ENTRIES
from webapp.solver import Message, PuzzleError, quoted
from webapp.solver.cryptarithm import Attempt, Goal, Letter, Puzzle, extreme_in, goal_of
from webapp.views.midend.wait import wait_for
from webapp.views.parameters import Parameters, items

ERASED = "_"
_ENTRY = re.compile(f"([^0-9])([0-9]{{1,2}}|{ERASED})|([0-9]{{1,4}}):([0-9]{{1,4}}|{ERASED})")


class Entry(NamedTuple):
    cell: Letter | int  # a letter, or the column that is carried into, from 0 at the right
    value: int | None  # None rubs it out

    def __str__(self) -> str:
        name = self.cell if isinstance(self.cell, str) else f"{self.cell + 1}:"
        return f"{name}{ERASED if self.value is None else self.value}"


def entries_in(given: Parameters) -> list[str]:
    return [*filter(None, items(given, "carries") + items(given, "digits"))]


def read_entries(given: Parameters) -> tuple[Entry, ...]:
    entries = []
    for text in entries_in(given):
        if not (found := _ENTRY.fullmatch(text)):
            raise PuzzleError(
                Message(
                    "Entries must look like S9,E5 or, for carries, 2:1,3:0. %(text)s does not.",
                    text=quoted(text),
                )
            )
        value = found[2] or found[4]
        entries.append(
            Entry(found[1] or int(found[3]) - 1, None if value == ERASED else int(value))
        )
    return tuple(entries)


def attempt_of(puzzle: Puzzle, entries: Iterable[Entry]) -> Attempt:
    """Return what the cells hold after those entries, in the order in which they were written."""
    cells: dict[Letter | int, int] = {}
    for cell, value in entries:
        cells.pop(cell, None)
        if value is not None:
            cells[cell] = value
    digits = {cell: value for cell, value in cells.items() if isinstance(cell, str)}
    carries = {cell: value for cell, value in cells.items() if isinstance(cell, int)}
    return Attempt(puzzle, digits, carries)


def with_goal(attempt: Attempt) -> Attempt:
    """Add the largest or smallest value that is asked for, once that decides a win.

    Finding it is a search, and so a job.
    """
    question = extreme_in(attempt.puzzle)
    if not (question and attempt.is_solution):
        return attempt
    job = wait_for(Question(goal_of, (attempt.puzzle,), HINTING))
    return replace(attempt, goal=job.answer if job.state == "finished" else Goal(question, None))


def check(puzzle: Puzzle, entry: Entry) -> None:
    """Raise `PuzzleError` unless the puzzle has the entry's cell, and that can hold its value."""
    attempt_of(puzzle, [Entry(entry.cell, entry.value or 0)])


def applicable(puzzle: Puzzle, entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Return the entries that still have their cell in a puzzle that has been edited."""
    kept = []
    for entry in entries:
        with suppress(PuzzleError):
            check(puzzle, entry)
            kept.append(entry)
    return tuple(kept)


def with_entry(entries: tuple[Entry, ...], entry: Entry) -> tuple[Entry, ...]:
    """Add an entry. Past the limit, Undo forgets the oldest one that has been written over."""
    entries = (*entries, entry)
    latest = {cell: at for at, (cell, _) in enumerate(entries)}
    stale = [at for at, (cell, _) in enumerate(entries) if at != latest[cell]]
    if len(entries) > MOST_ENTRIES and stale:
        return entries[: stale[0]] + entries[stale[0] + 1 :]
    return entries
