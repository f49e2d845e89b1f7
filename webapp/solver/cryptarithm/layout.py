"""Column layouts: a sum, a subtraction or a long multiplication, as rows of words."""

from dataclasses import dataclass
from typing import Literal

from propcache import cached_property

from webapp.solver.cryptarithm.expressions import Equation, Expression, Factors, Terms, Word
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.errors import PuzzleError
from webapp.solver.wording import count, quoted

Sign = Literal["+", "-", "×"]
SIGNS: tuple[Sign, ...] = ("+", "-", "×")


@dataclass(frozen=True)
class Layout:
    """While it is being typed, any of its words may be empty."""

    sign: Sign
    operands: tuple[Word, ...]
    total: Word
    partials: tuple[Word, ...] = ()  # a product for each digit of the multiplier, from the right

    @property
    def words(self) -> tuple[Word, ...]:
        return (*self.operands, *self.partials, self.total)

    @cached_property
    def shifts(self) -> list[int]:
        """How many columns each partial product stands to the left. A 0 may go without a row."""
        multiplier = self.operands[-1][::-1]
        not_zero = [place for place, symbol in enumerate(multiplier) if symbol != "0"]
        return not_zero if len(not_zero) == len(self.partials) else [*range(len(self.partials))]

    @property
    def width(self) -> int:
        shifted = [len(word) + by for word, by in zip(self.partials, self.shifts, strict=True)]
        return max([*map(len, self.words), *shifted])

    def in_one_line(self) -> str:
        operands = [word for word in self.operands if word]
        if self.sign != "+" and len(operands) < 2:
            operands = [*self.operands[:2]]  # so that a draft keeps its sign
        whole = " ".join(f"{f' {self.sign} '.join(operands)} = {self.total}".split())
        if not self.partials:
            return "" if whole == "=" else whole
        multiplicand, multiplier = self.operands
        if len(self.partials) not in (len(multiplier), len(multiplier.replace("0", ""))):
            raise PuzzleError(
                f"The multiplier {quoted(multiplier)} has {count(len(multiplier), 'digit')}, but "
                f"there {'is' if len(self.partials) == 1 else 'are'} "
                f"{count(len(self.partials), 'partial product')}: each digit needs a row."
            )
        rows = zip(self.partials, self.shifts, strict=True)
        parts = [f"{multiplicand} × {multiplier[-1 - by]} = {word}" for word, by in rows]
        return "; ".join([whole, *parts])

    def __str__(self) -> str:
        """One line, or stacked if it has partial products."""
        shown = Layout(self.sign, self.operands, self.total, tuple(filter(None, self.partials)))
        if not (shown.partials and all(self.operands)):
            return Layout(self.sign, self.operands, self.total).in_one_line()
        width = max(shown.width, len(self.operands[-1]) + 2)
        multiplicand, multiplier = self.operands
        rows = zip(shown.partials, shown.shifts, strict=True)
        partials = [word.rjust(width - by) for word, by in rows]
        head = [multiplicand.rjust(width), "×" + multiplier.rjust(width - 1)]
        return "\n".join([*head, "-" * width, *partials, "-" * width, self.total.rjust(width)])


def layout_of(puzzle: Puzzle) -> Layout | None:
    """None for a puzzle of any other shape."""
    first, *rest = puzzle.equations
    layout = _one_step(first)
    if layout and rest:
        return _with_partials(layout, [_one_step(equation) for equation in rest])
    if not layout and puzzle.sum:
        return Layout("+", puzzle.sum.addends, puzzle.sum.total)
    return layout


def _one_step(equation: Equation) -> Layout | None:
    work: Expression
    match equation:
        case (work, str(total)) | (str(total), work) if isinstance(work, Terms | Factors):
            words = tuple(each for each in work.operands if isinstance(each, str))
            if len(words) < len(work.operands):
                return None
            if work.signs == "**":
                return Layout("×", words, total)
            for sign in SIGNS:
                if set(work.signs[1:]) == {sign}:
                    return Layout(sign, words, total)
    return None


def _with_partials(whole: Layout, steps: list[Layout | None]) -> Layout | None:
    if whole.sign != "×" or not all(step and step.sign == "×" for step in steps):
        return None
    multiplicand, multiplier = whole.operands
    rows = [step for step in steps if step]
    for digits in (multiplier[::-1], multiplier[::-1].replace("0", "")):
        if [row.operands for row in rows] == [(multiplicand, digit) for digit in digits]:
            return Layout("×", whole.operands, whole.total, tuple(row.total for row in rows))
    return None
