"""Shortens a puzzle's explanation until it fits the room that is left on a page.

Failed suppositions are folded, from the longest down. If that is not enough, the end is cut.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import Literal, NamedTuple

from webapp.drawings.cryptarithm.typography import sentence
from webapp.solver import Budget, Listing, Message, Text, cryptarithm
from webapp.solver.cryptarithm import Folded, Puzzle
from webapp.views.cryptarithm.worksheet.heights import height_of

DEEPEST_INDENT = 4
NUMBER_WIDTH, INDENT_WIDTH = 2.2, 1.2  # ems, as in worksheet.css

Omission = Literal["branches", "end"]


class Line(NamedTuple):
    depth: int
    label: Text | str
    text: Text

    @property
    def indent(self) -> int:
        return min(self.depth, DEEPEST_INDENT)


class Abridged(NamedTuple):
    lines: list[Line]
    omitted: Omission | None  # the last kind of shortening that was needed


def abridged(puzzle: Puzzle, room: float, budget: Budget) -> Abridged:
    """Explain the puzzle in at most `room` lines of print."""
    steps = [*cryptarithm.folded_explanation(puzzle, budget)]
    for tries, most in enumerate(sorted({0, *_branch_lengths(steps)}, reverse=True)):
        lines, fits = _fitting(chain(_names(puzzle), _lines(steps, most)), room)
        if fits:
            return Abridged(lines, "branches" if tries else None)
    return Abridged(lines, "end")


def _names(puzzle: Puzzle) -> Iterator[Line]:
    """Name the blanks, which the questions leave empty."""
    if puzzle.blanks:
        words = Listing(puzzle.printed_words)
        yield Line(0, "", Message("In order, call the numbers %(words)s.", words=words))


def _branch_lengths(steps: list[Folded]) -> Iterator[int]:
    for each in steps:
        yield each.length
        yield from _branch_lengths(each.branch)


def _fitting(lines: Iterable[Line], room: float) -> tuple[list[Line], bool]:
    """Return the first lines that fit, and whether those are all of them."""
    kept: list[Line] = []
    for line in lines:
        room -= height_of(f"{line.label} {line.text}", NUMBER_WIDTH + line.indent * INDENT_WIDTH)
        if room < 0:
            return kept, False
        kept.append(line)
    return kept, True


def _lines(steps: list[Folded], longest: int, depth: int = 0) -> Iterator[Line]:
    """Write out the steps. A run of branches of more than `longest` steps becomes one line."""
    for is_folded, run in groupby(steps, lambda each: each.length > longest):
        if is_folded:
            yield Line(depth, "", cryptarithm.summary([*run]))
            continue
        for each in run:
            label = sentence(each.title) if each.kind == "Argued" else ""
            yield Line(depth, label, each.wording)
            yield from _lines(each.branch, longest, depth + 1)
