"""Backtracking on a sum, column by column from the right: the raw search that players watch.

Each new letter among a column's addends is tried with every free digit. The column's sum then
decides the digit of the total, and that either fits or ends the try.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from enum import Enum

from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.cryptarithm.explain.explanation import explain
from webapp.solver.cryptarithm.expressions import Letter, is_letter
from webapp.solver.cryptarithm.puzzle import Puzzle, Solution
from webapp.solver.steps import Emphasis, Milestone, Result, Step

SOLUTIONS_TO_LINGER_ON = 3


@dataclass(frozen=True)
class Sheet:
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

    def writing(self, letter: Letter, digit: int) -> "Sheet":
        return Sheet(self.digits | {letter: digit}, self.carries)


@dataclass(frozen=True)
class Addition:
    """One column, added up."""

    column: int
    terms: tuple[int, ...]
    carry_in: int
    total: int
    digit: int  # to write under the line
    carry_out: int
    symbol: str  # what stands under the line; empty to the left of the total


class Fault(Enum):
    MISMATCH = "the symbol under the line is another digit already"
    TAKEN = "another letter has the digit"
    LEADING_ZERO = "the letter begins a word"
    OVERFLOW = "the total has no column left for it"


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
    """Every free digit has been tried for the letter."""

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


def search(puzzle: Puzzle, budget: Budget = UNLIMITED) -> Iterator[Step]:
    """Every step of the search for all solutions. Any but a plain sum is explained."""
    if not puzzle.is_plain_sum:
        yield from explain(puzzle, budget)
        return
    start = Sheet(dict(puzzle.givens))
    yield Began(start)
    found, first = 0, None
    for step in () if puzzle.conflict else _fill(Columns(puzzle), start, budget):
        if isinstance(step, Sheet):
            found, first = found + 1, first or step
            yield Found(step, found)
        else:
            yield step
    yield Finished(first or start, found)


def _fill(columns: "Columns", sheet: Sheet, budget: Budget) -> Iterator[Step | Sheet]:
    """A bare sheet is a solution."""
    budget.check()
    if not (added := (yield from columns.add_up(sheet))):
        return
    if not (letter := columns.next_letter(added)):
        yield added
        return
    for trial in columns.trials(added, letter):
        yield Tried(trial, letter)
        yield from _fill(columns, trial, budget)
    yield Exhausted(added, letter)


class Columns:
    """The moves of the search, which the lab's method makes too."""

    def __init__(self, puzzle: Puzzle) -> None:
        assert puzzle.sum
        self._above, self._below = zip(*puzzle.sum.columns, strict=True)
        self._puzzle = puzzle

    def next_letter(self, sheet: Sheet) -> Letter | None:
        """The first with no digit above the line, in the column that the sheet has reached."""
        above = self._above[sheet.column] if sheet.column < len(self._above) else ""
        return next((symbol for symbol in above if sheet.value(symbol) is None), None)

    def trials(self, sheet: Sheet, letter: Letter) -> Iterator[Sheet]:
        """With each free digit for the letter."""
        digits = range(letter in self._puzzle.nonzero, self._puzzle.base)
        return (sheet.writing(letter, each) for each in digits if each not in sheet.digits.values())

    def add_up(self, sheet: Sheet) -> Generator[Added | Failed, None, Sheet | None]:
        """Every column up to the next new letter. Returns None if one of them fails."""
        while sheet.column < len(self._above):
            values = [sheet.value(symbol) for symbol in self._above[sheet.column]]
            if None in values:
                break
            addition = self._add(sheet, tuple(value for value in values if value is not None))
            if fault := self._fault(sheet, addition):
                yield Failed(sheet, addition, fault)
                return None
            decided = bool(addition.symbol) and sheet.value(addition.symbol) is None
            if decided:
                sheet = sheet.writing(addition.symbol, addition.digit)
            sheet = Sheet(sheet.digits, (*sheet.carries, addition.carry_out))
            yield Added(sheet, addition, decided)
        return sheet

    def _add(self, sheet: Sheet, terms: tuple[int, ...]) -> Addition:
        column, carry_in = sheet.column, sheet.carries[-1]
        total = sum(terms) + carry_in
        carry_out, digit = divmod(total, self._puzzle.base)
        return Addition(column, terms, carry_in, total, digit, carry_out, self._below[column])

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
