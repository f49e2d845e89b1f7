"""Shortens a puzzle's explanation until it fits the room that is left on a page.

The arithmetic beside the steps goes first. Then failed suppositions are folded, from the longest
down. If that is not enough, the end is cut.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from webapp.limits import MOST_STEPS_READ
from webapp.solver import Budget, count, cryptarithm, listing
from webapp.solver.cryptarithm import Folded, Puzzle
from webapp.views.cryptarithm.worksheet.paper import height_of

DEEPEST_INDENT = 4
NUMBER_WIDTH, INDENT_WIDTH = 2.2, 1.2  # ems, as in worksheet.css
LONGEST_QUOTE = 80

Omission = Literal["arithmetic", "branches", "end"]


class Line(NamedTuple):
    depth: int
    label: str
    text: str

    @property
    def indent(self) -> int:
        return min(self.depth, DEEPEST_INDENT)


class Abridged(NamedTuple):
    lines: list[Line]
    omitted: Omission | None  # the last that was needed


def abridged(puzzle: Puzzle, room: float, budget: Budget) -> Abridged:
    """At most `room` lines of print."""
    steps = [*islice(_unfolded(cryptarithm.folded_explanation(puzzle, budget)), MOST_STEPS_READ)]
    failures = _failures(steps)
    lengths = sorted({0, *failures.values()}, reverse=True)
    for arithmetic, longest in [(True, lengths[0]), *((False, each) for each in lengths)]:
        folds = {at: length for at, length in failures.items() if length > longest}
        lines, fits = _fitting(_lines(steps, folds, arithmetic), room)
        if fits:
            break
    if not fits or steps[-1].kind != "Concluded":
        return Abridged(lines, "end")
    return Abridged(lines, None if arithmetic else "branches" if folds else "arithmetic")


def shortened(text: object) -> str:
    """For naming a puzzle that the questions give in full."""
    whole = str(text)
    return whole if len(whole) <= LONGEST_QUOTE else whole[:LONGEST_QUOTE] + "…"


def _unfolded(steps: Iterable[Folded]) -> Iterator[Folded]:
    for each in steps:
        yield each
        yield from _unfolded(each.branch)


def _depth_of(folded: Folded) -> int:
    """A supposition stands outside the branch that it opens."""
    return folded.step.depth - (folded.kind == "Supposed")


def _failures(steps: list[Folded]) -> dict[int, int]:
    """The place of each supposition that is seen to fail, with the length of its branch.

    A search's branches are not folded as a proof's are, so both are found by their depths.
    """
    failures = {}
    supposed: list[int] = []
    for at, each in enumerate(steps):
        while supposed and steps[supposed[-1]].step.depth > _depth_of(each):
            start = supposed.pop()
            failures[start] = at - start - 1
        if each.kind == "Supposed":
            supposed.append(at)
        elif each.kind == "Works":
            supposed.clear()
    return failures


def _fitting(lines: Iterable[Line], room: float) -> tuple[list[Line], bool]:
    """The first lines that fit, and whether those are all of them."""
    kept: list[Line] = []
    for line in lines:
        room -= height_of(f"{line.label} {line.text}", NUMBER_WIDTH + line.indent * INDENT_WIDTH)
        if room < 0:
            return kept, False
        kept.append(line)
    return kept, True


def _lines(steps: list[Folded], folds: dict[int, int], arithmetic: bool) -> Iterator[Line]:
    puzzle, at = steps[0].step.puzzle, 0
    layout = puzzle.layout
    if layout and layout.sign == "-" and cryptarithm.is_reasoned(puzzle):
        yield Line(0, "", f"The working reads this subtraction as the sum {shortened(puzzle.sum)}.")
    while at < len(steps):
        first, run, left_out = steps[at], [], 0
        while at in folds and steps[at].step.depth == first.step.depth:
            run.append(steps[at])
            at, left_out = at + 1 + folds[at], left_out + folds[at]
        if run:
            yield _folded_line(run, left_out)
        else:
            yield _line(first, arithmetic)
            at += 1


def _line(folded: Folded, arithmetic: bool) -> Line:
    columns = [column + 1 for column in folded.columns] if folded.kind == "Argued" else []
    label = f"{'Columns' if columns[1:] else 'Column'} {listing(columns)}." if columns else ""
    aside = f" ({'. '.join(folded.working)}.)" if arithmetic and folded.working else ""
    return Line(_depth_of(folded), label, folded.sentence + aside)


def _folded_line(run: list[Folded], left_out: int) -> Line:
    """For neighbouring suppositions, which are all about one letter or carry."""
    first = run[0].step
    (unknown,), columns = first.news, run[0].columns
    name = f"the carry into column {columns[0] + 1}" if columns else first.puzzle.letters[unknown]
    digits = listing([each.step.found[unknown].bit_length() - 1 for each in run], "or")
    outcome = "Each fails" if run[1:] else "This fails"
    text = f"Suppose {name} is {digits}. {outcome} ({count(left_out, 'step')} left out)."
    return Line(_depth_of(run[0]), "", text)
