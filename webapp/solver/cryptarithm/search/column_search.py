"""Backtracking on a sum, column by column from the right: the raw search that players watch.

Each new letter among a column's addends is tried with every free digit. The column's sum then
decides the digit of the total, and that either fits or ends the try.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from webapp.solver.budget import DEFAULT, Budget, budgeted
from webapp.solver.cryptarithm.explain.explanation import explain
from webapp.solver.cryptarithm.expressions import Letter, is_letter
from webapp.solver.cryptarithm.puzzle import Puzzle, Solution
from webapp.solver.cryptarithm.search.depth_first import depth_first
from webapp.solver.lab.events import Events
from webapp.solver.steps import Emphasis, Milestone, Result, Step

SOLUTIONS_TO_LINGER_ON = 3


class Sheet(NamedTuple):
    """What is pencilled in so far. Column 0 is the rightmost."""

    digits: Solution
    carries: tuple[int, ...] = (0,)  # into each column that has been reached

    @property
    def column(self) -> int:
        return len(self.carries) - 1

    def value(self, symbol: str) -> int | None:
        return self.digits.get(symbol) if is_letter(symbol) else int(symbol)

    def holder(self, digit: int) -> Letter | None:
        return next((letter for letter, held in self.digits.items() if held == digit), None)


class Addition(NamedTuple):
    """One column, added up."""

    column: int
    terms: tuple[int, ...]
    carry_in: int
    total: int
    digit: int  # to write under the line
    carry_out: int
    symbol: str  # what stands under the line; empty to the left of the total


class Fault(Enum):
    MISMATCH = auto()  # the symbol under the line is another digit already
    TAKEN = auto()  # another letter has the digit
    LEADING_ZERO = auto()
    OVERFLOW = auto()  # the total has no column left for it


@dataclass(frozen=True)
class Began(Milestone):
    sheet: Sheet


@dataclass(frozen=True)
class Tried(Step):
    sheet: Sheet
    letter: Letter


@dataclass(frozen=True)
class Added(Step):
    sheet: Sheet  # with the carry written above the next column
    addition: Addition
    decided: bool  # the column gave the letter under the line its digit


@dataclass(frozen=True)
class Failed(Step):
    sheet: Sheet
    addition: Addition
    fault: Fault


@dataclass(frozen=True)
class Exhausted(Step):
    """The end of a letter's tries: it has had every free digit."""

    sheet: Sheet
    letter: Letter


@dataclass(frozen=True)
class Found(Step):
    sheet: Sheet
    number: int

    @property
    def emphasis(self) -> Emphasis:
        return "milestone" if self.number <= SOLUTIONS_TO_LINGER_ON else "detail"


@dataclass(frozen=True)
class Finished(Result):
    sheet: Sheet  # the first solution, if there is one
    solutions: int


@dataclass(slots=True)
class Trial:
    """A node of the search: a digit for one letter, and the columns that can then be added up."""

    guessed: Letter | None  # None at the root
    written: Sheet  # before the additions
    additions: list[Added | Failed]
    sheet: Sheet  # after them
    next_letter: Letter | None = None  # None at a solution or a failure
    failed: Failed | None = None

    @property
    def candidates(self) -> dict[Letter, tuple[int, ...]]:
        return {letter: (digit,) for letter, digit in self.sheet.digits.items()}


@budgeted
def search(puzzle: Puzzle, budget: Budget = DEFAULT) -> Iterator[Step]:
    """Yield every step of the search for all solutions. Any but a plain sum is explained."""
    if not puzzle.is_plain_sum:
        yield from explain(puzzle, budget)
        return
    start = Sheet(dict(puzzle.givens))
    yield Began(start)
    found, first = 0, None
    pending: list[Exhausted] = []  # for each letter whose digits are still being tried
    for event in () if puzzle.conflict else column_events(puzzle):
        budget.check()
        trial: Trial = event.node.state
        if event.kind == "found":
            found, first = found + 1, first or trial.sheet
            yield Found(trial.sheet, found)
            continue
        while len(pending) > event.node.depth:
            yield pending.pop()
        if trial.guessed:
            yield Tried(trial.written, trial.guessed)
        yield from trial.additions
        if trial.next_letter:
            pending.append(Exhausted(trial.sheet, trial.next_letter))
    yield from reversed(pending)
    yield Finished(first or start, found)


def column_events(puzzle: Puzzle) -> Events:
    """Search a plain sum. The lab counts these events, and `search` turns them into steps."""
    columns = _Columns(puzzle)
    events = depth_first(columns.trial(Sheet(dict(puzzle.givens)), None), columns.successors)
    return islice(events, 1) if puzzle.conflict else events


class _Columns:
    def __init__(self, puzzle: Puzzle) -> None:
        assert puzzle.sum
        self._above, self._below = zip(*puzzle.sum.columns, strict=True)
        self._puzzle = puzzle

    def successors(self, trial: Trial) -> Iterator[Trial] | None:
        if not (letter := trial.next_letter):
            return None
        digits, carries = trial.sheet
        allowed = range(letter in self._puzzle.nonzero, self._puzzle.base)
        free = [digit for digit in allowed if digit not in digits.values()]
        return (self.trial(Sheet(digits | {letter: digit}, carries), letter) for digit in free)

    def trial(self, written: Sheet, guessed: Letter | None) -> Trial:
        """Add up the columns, until one fails or has a letter with no digit above the line."""
        sheet = written
        additions: list[Added | Failed] = []
        for column in range(sheet.column, len(self._above)):
            terms, carry_in, below = [], sheet.carries[-1], self._below[column]
            for symbol in self._above[column]:
                if (value := sheet.value(symbol)) is None:
                    return Trial(guessed, written, additions, sheet, symbol)
                terms.append(value)
            total = sum(terms) + carry_in
            carry_out, digit = divmod(total, self._puzzle.base)
            addition = Addition(column, (*terms,), carry_in, total, digit, carry_out, below)
            if fault := self._fault(sheet, addition):
                additions.append(failed := Failed(sheet, addition, fault))
                return Trial(guessed, written, additions, sheet, None, failed)
            decided = bool(below) and sheet.value(below) is None
            digits = sheet.digits | {below: digit} if decided else sheet.digits
            sheet = Sheet(digits, (*sheet.carries, carry_out))
            additions.append(Added(sheet, addition, decided))
        return Trial(guessed, written, additions, sheet)

    def _fault(self, sheet: Sheet, addition: Addition) -> Fault | None:
        symbol, digit = addition.symbol, addition.digit
        if not symbol:
            return Fault.OVERFLOW if addition.total else None
        if (value := sheet.value(symbol)) is not None:
            if value != digit:
                return Fault.MISMATCH
        elif digit in sheet.digits.values():
            return Fault.TAKEN
        elif digit == 0 and symbol in self._puzzle.nonzero:
            return Fault.LEADING_ZERO
        if addition.carry_out and addition.column == len(self._above) - 1:
            return Fault.OVERFLOW
        return None
