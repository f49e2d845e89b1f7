"""What a room's host is told of a wrong grid: its first wrong entry, and what that breaks."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from webapp.drawings.cryptarithm.typography import Unbroken
from webapp.jobs import Question
from webapp.limits import DIAGNOSING, MOST_COMPARED_SOLUTIONS
from webapp.solver import Budget, Listing, Message, Sentences, Text, cryptarithm
from webapp.solver.cryptarithm import Attempt, Deduction, Place, Puzzle, Technique
from webapp.views.cryptarithm.entries import written_in
from webapp.views.cryptarithm.lessons.slips import slip_in_wrong_column
from webapp.views.cryptarithm.play import status
from webapp.views.cryptarithm.play.hints import named_entries, off_the_goal
from webapp.views.cryptarithm.play.verdict import ShownVerdict
from webapp.views.cryptarithm.screen import Screen
from webapp.views.midend.wait import Ask
from webapp.views.registry import Mistake

MOST_PLACES = 2  # columns and statements that a reason names
LONGEST_DETAIL = 300  # characters

Written = tuple[tuple[Place, int], ...]
Filled = frozenset[tuple[Place, int]]  # a solution's digits and carries


class Marks(NamedTuple):
    """What templates/cryptarithm/watch.html draws."""

    verdict: ShownVerdict
    lit: frozenset[tuple[str, int]]  # the cells of the dead end, by word and place
    is_argued: bool  # the mistake's own words give the arithmetic


def mistake(screen: Screen, ask: Ask) -> Mistake | None:
    """Find the first entry still standing after which no solution is left."""
    attempt, written = screen.attempt, written_in(screen.entries)
    if not (attempt and written) or attempt.won:
        return None
    # One question serves the whole class, and a second all who went wrong in the same way.
    if not (fitting := ask(Question(_solutions, (attempt.puzzle,), DIAGNOSING))):
        return None
    if len(fitting) <= MOST_COMPARED_SOLUTIONS and not (written := _until_wrong(written, fitting)):
        return None
    found: Mistake | None = ask(Question(_diagnose, (attempt.puzzle, written), DIAGNOSING))
    return found


def _until_wrong(written: Written, fitting: list[Filled]) -> Written:
    """Return the entries up to the first wrong one, or none if all can be right."""
    for count, entry in enumerate(written, 1):
        if not (fitting := [each for each in fitting if entry in each]):
            return written[:count]
    return ()


def _solutions(puzzle: Puzzle, budget: Budget) -> list[Filled]:
    """Return the solutions that win, or one more than are compared."""
    every = Attempt(puzzle, goal=cryptarithm.goal_of(puzzle, budget)).completions(budget)
    return [
        frozenset([*each.items(), *enumerate(puzzle.carries(each) if puzzle.sum else ())])
        for each in islice(every, MOST_COMPARED_SOLUTIONS + 1)
    ]


def _diagnose(puzzle: Puzzle, written: Written, budget: Budget) -> Mistake | None:
    verdict = cryptarithm.check_work(puzzle, written, (), budget)
    if not verdict.mistake or (wrong := verdict.wrong) is None:
        return None
    checked, steps = verdict.checked, verdict.mistake.steps
    first = Message("<strong>The first wrong digit is %(entry)s.</strong>")
    if isinstance(wrong, int):
        first = Message("<strong>The first wrong entry is %(entry)s.</strong>")
    fault = status.fault(checked)
    cause = fault or off_the_goal(verdict.mistake) or _dead_end(steps)
    lit, detail = [] if fault else _dead_ends(steps), _detail(checked, steps)
    cells = frozenset(each for step in lit for each in step.cells)
    marks = Marks(ShownVerdict.of(verdict), cells, bool(detail))
    key = wrong, dict(written)[wrong], cause
    is_one_column = puzzle.sum and len(checked.wrong_columns) == len(steps) == 1
    opens_there = {*cryptarithm.places_read(steps[:1])} & {*cryptarithm.places_read(lit)}
    if detail and (is_one_column or opens_there):  # so that the place is named once
        cause, detail = detail, None
    return Mistake(
        key,
        Unbroken(Sentences(first.filled(entry=named_entries(checked)[wrong]), cause)),
        marks,
        detail,
        variation=Message("Some have other digits, which fail in the same place."),
    )


def _dead_ends(steps: Sequence[Deduction]) -> list[Deduction]:
    """Return the steps at which an argument's cases fail, if they do so in few places."""
    # The step that closes a split only repeats that its cases have failed.
    ends = [e for e in steps if e.fails and e.technique != Technique.SUPPOSING]
    is_placed = all(each.subjects for each in ends)
    return ends if is_placed and len(cryptarithm.places_read(ends)) <= MOST_PLACES else []


def _dead_end(steps: Sequence[Deduction]) -> Text:
    """Say where an entry fails, when nothing is seen to be broken yet."""
    if places := cryptarithm.places_read(_dead_ends(steps)):
        return Message("It leads to a dead end in %(places)s.", places=Listing(places, "or"))
    return Message("Nothing is broken yet, but every way of going on from it fails.")


def _detail(checked: Attempt, steps: Sequence[Deduction]) -> Text | None:
    """Give the arithmetic with this pupil's earlier digits, if that is needed and short."""
    if checked.clashing or checked.zeros_in_front or checked.excluded or checked.impossible_carries:
        return None
    is_plain = checked.wrong_columns and checked.puzzle.base == 10
    plain = slip_in_wrong_column(checked) if is_plain else None
    text = plain or Sentences(*map(cryptarithm.wording, steps))
    return Unbroken(text) if 0 < len(str(text)) <= LONGEST_DETAIL else None
