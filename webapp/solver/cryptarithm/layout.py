"""Column layouts: a sum, a subtraction, a long multiplication or a long division, as rows."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Literal, NamedTuple

from propcache import cached_property

from webapp.solver import Message, Plural, PuzzleError, quoted
from webapp.solver.cryptarithm.expressions import (
    Comparison,
    Equation,
    Factors,
    Terms,
    Word,
    added,
    times,
)

Sign = Literal["+", "-", "×", "÷"]
SIGNS: tuple[Sign, ...] = ("+", "-", "×", "÷")
NO_ROW = "0"  # the product of a digit that has no row


class Row(NamedTuple):
    kind: Literal["operand", "partial", "remainder", "total", "quotient", "divisor", "dividend"]
    word: Word
    shift: int = 0  # how many columns it stands to the left


class Subtraction(NamedTuple):
    """One stage of a long division. The digits that are brought down stand at `tail`."""

    start: Word  # the row above, or the first digits of the dividend
    partial: Word
    remainder: Word
    tail: range  # places of the dividend, from 0 at the right


@dataclass(frozen=True)
class Layout:
    """A calculation set out in rows. While it is being typed, any of its words may be empty."""

    sign: Sign
    operands: tuple[Word, ...]
    total: Word  # or the quotient
    partials: tuple[Word, ...] = ()  # a product for each digit of the multiplier or quotient
    remainders: tuple[Word, ...] = ()  # under each of a division's; the last may be empty
    shifts: tuple[int, ...] = ()  # the place of each partial product's digit, from 0 at the right

    def __post_init__(self) -> None:
        if len(self.shifts) != len(self.partials):
            places = [at for at, symbol in enumerate(self.multiplier[::-1]) if symbol != "0"]
            places = places if len(places) == len(self.partials) else [*range(len(self.partials))]
            object.__setattr__(self, "shifts", tuple(places[:: -1 if self.sign == "÷" else 1]))

    @property
    def multiplicand(self) -> Word:
        return self.operands[self.sign == "÷"]

    @property
    def multiplier(self) -> Word:
        return self.total if self.sign == "÷" else self.operands[-1]

    @cached_property
    def rows(self) -> list[Row]:
        """Its rows from the top. A divisor and its dividend share a line."""
        partials = [Row("partial", *each) for each in zip(self.partials, self.shifts, strict=True)]
        if self.sign != "÷":
            operands = [Row("operand", word) for word in self.operands]
            return [*operands, *partials, Row("total", self.total)]
        dividend, divisor = self.operands
        rows = [Row("quotient", self.total), Row("divisor", divisor), Row("dividend", dividend)]
        shifts = (*self.shifts[1:], 0)
        for partial, word, by in zip(partials, self.remainders, shifts, strict=False):
            rows += [partial, Row("remainder", word, by)]
        return rows

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(row.word for row in self.rows)

    @property
    def width(self) -> int:
        """Its number of columns, not counting a divisor."""
        return max(len(row.word) + row.shift for row in self.rows if row.kind != "divisor")

    def with_words(self, words: Iterable[Word]) -> "Layout":
        """Return the same rows, holding other words."""
        every = tuple(words)
        if self.sign == "÷":
            return Layout("÷", every[2:0:-1], every[0], every[3::2], every[4::2], self.shifts)
        above = len(self.operands)
        return Layout(self.sign, every[:above], every[-1], every[above:-1], (), self.shifts)

    @property
    def subtractions(self) -> Iterator[Subtraction]:
        dividend = self.operands[0]
        starts = [dividend[: len(dividend) - sum(self.shifts[:1])], *self.remainders]
        for at, remainder in enumerate(self.remainders):
            tail = range((*self.shifts, 0)[at + 1], self.shifts[at])
            yield Subtraction(starts[at], self.partials[at], remainder, tail)

    @property
    def equations(self) -> tuple[Equation, ...]:
        """The whole calculation's equation, and then each row's."""
        if self.sign in "+-":
            return ((added(self.operands, self.sign), self.total),)
        if self.sign == "×":
            return (times(*self.operands), self.total), *self._products()
        dividend, divisor = self.operands
        whole: Equation = Factors("*/", self.operands), self.total
        if self.comparisons:
            whole = with_remainder(dividend, divisor, self.total, self.remainders[-1])
        differences = []
        for start, partial, remainder, tail in self.subtractions:
            brought = dividend[::-1][tail.start : tail.stop][::-1]
            work = added([start + brought, partial + "0" * len(tail)], "-")
            differences.append((work, remainder or "0"))
        return whole, *self._products(), *differences

    @property
    def comparisons(self) -> tuple[Comparison, ...]:
        """The bound on the last remainder, from which those on the earlier ones follow."""
        last = "".join(self.remainders[-1:])
        return (Comparison(last, "<", self.multiplicand),) if last.strip("0") else ()

    def _products(self) -> Iterator[Equation]:
        rows, digits = dict(zip(self.shifts, self.partials, strict=True)), self.multiplier
        if not rows:
            return
        missing = {digits[~at] for at in range(len(digits)) if at not in rows}
        if max(rows) != len(digits) - 1 or missing & set("123456789"):
            raise PuzzleError(self._wrong_rows(len(rows)))
        for at in range(len(digits))[:: -1 if self.sign == "÷" else 1]:
            if at in rows or digits[~at] != "0":
                yield times(self.multiplicand, digits[~at]), rows.get(at, NO_ROW)

    def _wrong_rows(self, rows: int) -> Message:
        size = Plural("%(count)s digit", "%(count)s digits", len(self.multiplier))
        word = quoted(self.multiplier)
        multiplier = Message("The multiplier %(word)s", word=word)
        return Plural(
            "%(number)s has %(size)s, but there is %(count)s partial product: "
            "each digit needs a row, unless it is 0.",
            "%(number)s has %(size)s, but there are %(count)s partial products: "
            "each digit needs a row, unless it is 0.",
            rows,
            number=multiplier if self.sign == "×" else Message("The quotient %(word)s", word=word),
            size=size,
        )

    def __str__(self) -> str:
        """Return one line, or several if it has partial products."""
        if not (any(self.partials) and all(self.operands) and self.multiplier):
            return self._in_one_line()
        width, lines = max(self.width, (len(self.multiplier) + 2) * (self.sign == "×")), []
        kinds = [row.kind for row in self.rows]
        for above, (kind, word, shift) in zip(["", *kinds], self.rows, strict=False):
            if kind in ("total", "remainder") or (above, kind) == ("operand", "partial"):
                lines.append("-" * width)
            lines.append(word.rjust(width - shift) if word else "")
        if self.sign == "×":
            return "\n".join(filter(None, [lines[0], "×" + lines[1][1:], *lines[2:]]))
        quotient, _, dividend, *rest = lines
        indent = " " * (len(self.multiplicand) + 1)
        head = [indent + quotient, indent + "-" * width, f"{self.multiplicand}){dividend}"]
        return "\n".join([*head, *(indent + line for line in rest if line)])

    def _in_one_line(self) -> str:
        operands = [word for word in self.operands if word]
        if self.sign != "+" and len(operands) < 2:
            operands = [*self.operands[:2]]  # so that a draft keeps its sign
        whole = " ".join(f"{f' {self.sign} '.join(operands)} = {self.total}".split())
        return "" if whole == "=" else whole


def with_remainder(dividend: Word, divisor: Word, quotient: Word, remainder: Word) -> Equation:
    return dividend, Terms("++", (times(divisor, quotient), remainder))


def layout_of(
    equations: tuple[Equation, ...], comparisons: tuple[Comparison, ...]
) -> Layout | None:
    """Return the layout that says just what the equations do, if there is one."""
    whole, *steps = [*map(_one_step, equations)] or [None]
    if not steps or not (parts := [each for each in steps if each]):
        return None if steps else whole
    if whole and whole.sign == "×":
        return _with_partials(whole, parts) if len(parts) == len(steps) else None
    match equations[0]:
        case (str(dividend), Terms("++", [Factors("**", [str(divisor), str(quotient)]), _])):
            whole = Layout("÷", (dividend, divisor), quotient)
    if whole and whole.sign == "÷" and (layout := _with_subtractions(whole, parts)):
        with suppress(PuzzleError):
            if layout.equations == equations and {*layout.comparisons} <= {*comparisons}:
                return layout
    return None


def _one_step(equation: Equation) -> Layout | None:
    match equation:
        case (work, str(total)) | (str(total), work) if isinstance(work, Terms | Factors):
            words = tuple(each for each in work.operands if isinstance(each, str))
            if len(words) < len(work.operands):
                return None
            if work.signs in ("**", "*/"):
                return Layout("×" if work.signs == "**" else "÷", words, total)
            for sign in SIGNS:
                if set(work.signs[1:]) == {sign}:
                    return Layout(sign, words, total)
    return None


def _with_partials(whole: Layout, steps: list[Layout]) -> Layout | None:
    digits = dict(enumerate(whole.multiplier[::-1]))
    for places in (digits, {at: digit for at, digit in digits.items() if digit != "0"}):
        wanted = [("×", (whole.multiplicand, digit)) for digit in places.values()]
        if [(step.sign, step.operands) for step in steps] == wanted:
            rows = {at: e.total for at, e in zip(places, steps, strict=True) if e.total != NO_ROW}
            is_whole = len(digits) - 1 in rows
            return replace(whole, partials=(*rows.values(),), shifts=(*rows,)) if is_whole else None
    return None


def _with_subtractions(whole: Layout, steps: list[Layout]) -> Layout | None:
    """Guess a division's rows. The zeros after a partial product tell how far it is shifted."""
    partials = [step.total for step in steps if step.sign == "×" and step.total != NO_ROW]
    differences = [step for step in steps if step.sign == "-"]
    if not partials or len(partials) != len(differences):
        return None
    tails = [len(e.operands[1]) - len(word) for e, word in zip(differences, partials, strict=True)]
    *earlier, last = [each.total for each in differences]
    shifts = [*accumulate(reversed(tails))][::-1]
    remainders = (*earlier, "" if last == "0" else last)
    return replace(whole, partials=(*partials,), remainders=remainders, shifts=(*shifts,))
