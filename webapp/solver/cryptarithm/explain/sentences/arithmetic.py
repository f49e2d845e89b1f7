"""Columns and endings as they stood before a step: known digits as numbers, others by name."""

from collections import Counter
from itertools import takewhile

from webapp.solver.cryptarithm.evaluation import evaluator
from webapp.solver.cryptarithm.explain.deductions import Deduction
from webapp.solver.cryptarithm.explain.domains import digits_in
from webapp.solver.cryptarithm.explain.model import Column, Ending, Subject
from webapp.solver.cryptarithm.explain.sentences.conclusions import assignments, quote
from webapp.solver.cryptarithm.explain.sentences.phrases import say
from webapp.solver.cryptarithm.explain.techniques import Way
from webapp.solver.cryptarithm.expressions import Expression, Word, printed, rewritten, words_in
from webapp.solver.english import listing
from webapp.solver.numerals import DIGITS, in_base

MOST_REPEATS = 3
MOST_TERMS = 6
LARGEST_QUOTE = 10**24


def times(count: int, term: object) -> str:
    return " + ".join([str(term)] * count) if count <= MOST_REPEATS else f"{count} × {term}"


def digits_of(step: Deduction, symbol: str) -> tuple[int, ...]:
    unknown = step.model.index.get(symbol)
    return (int(symbol),) if unknown is None else digits_in(step.before[unknown])


def worked(step: Deduction, expression: Expression, values: dict[Word, int]) -> str:
    """Write an expression in figures with its value, such as 345 × 6 = 2070."""
    base, value = step.puzzle.base, evaluator(expression)(values)
    working = quote(step, printed(rewritten(expression, lambda word: in_base(base, values[word]))))
    if (
        isinstance(expression, str)
        or abs(value.numerator) > LARGEST_QUOTE
        or value.denominator != 1
    ):
        return working
    return f"{working} = {in_base(base, int(value))}"


class ColumnWords:
    def __init__(self, step: Deduction, column: Column, cancel: bool = True) -> None:
        self._step, self.column, self.above = step, column, Counter(column.above)
        self.carries_in = digits_in(step.before[column.carry_in])
        self.carries_out = digits_in(step.before[column.carry_out])
        self.below = digits_of(step, column.below or "0")
        self.cancels = cancel and len(self.below) > 1 and column.below in self.above
        if self.cancels:
            self.above, self.below = self.above - Counter(column.below), (0,)

    @property
    def added(self) -> str:
        """What the column adds, such as N + R + 1 (carried)."""
        digits = {each: digits_of(self._step, each) for each in self.above}
        known = {each: digits[each][0] for each in self.above if len(digits[each]) == 1}
        terms = [times(count, known.get(each, each)) for each, count in self.above.items()]
        if len(terms) > MOST_TERMS and 1 < len(known) < len(terms):
            total = sum(self.above[each] * digit for each, digit in known.items())
            terms = [times(count, each) for each, count in self.above.items() if each not in known]
            terms.append(say("known digits", total=total))
        if len(self.carries_in) > 1:
            terms.append("carry" if terms else "the carry")
        elif self.carries_in[0]:
            terms.append(say("carried", carry=self.carries_in[0]))
        return " + ".join(terms) or "0"

    @property
    def totals(self) -> list[int]:
        """The totals that it can make, if the digit below is known."""
        return [carry * self._step.puzzle.base + self.below[0] for carry in self.carries_out]

    def claim(self, as_equation: bool = False) -> str:
        """Say what the column requires."""
        below, tens = self.column.below, self.carries_out[0] * self._step.puzzle.base
        if len(self.below) > 1 and len(self.carries_out) == 1:
            return say("equals", left=self.added, right=f"{tens} + {below}" if tens else below)
        if len(self.below) > 1 or len(self.totals) > MOST_REPEATS:
            return say("ends in", left=self.added, right=below if self.below[1:] else self.below[0])
        verb = "equals" if as_equation else "must make"
        return say(verb, left=self.added, right=listing(self.totals, "or"))

    def needed(self, end: int) -> int:
        """Return the least (0) or the most (-1) that the column can have to make."""
        return self.carries_out[end] * self._step.puzzle.base + self.below[end]

    def terms(self, way: Way, end: int = 0) -> list[tuple[int, int]]:
        """Return each term's count and digit. One left open is its least (0) or most (-1)."""
        index, terms = self._step.model.index, []
        for each, count in self.above.items():
            terms.append((count, way.get(index.get(each, -1), digits_of(self._step, each)[end])))
        if self.carries_in != (0,) or not terms:
            terms.append((1, way.get(self.column.carry_in, self.carries_in[end])))
        return terms

    def total(self, way: Way, end: int = 0) -> int:
        return sum(count * digit for count, digit in self.terms(way, end))

    def worked(self, way: Way, end: int = 0) -> str:
        working, total = " + ".join(times(*e) for e in self.terms(way, end)), self.total(way, end)
        return working if working == str(total) else f"{working} = {total}"


class EndingWords:
    def __init__(self, step: Deduction, ending: Ending) -> None:
        self._step, self.places = step, ending.places
        self.statement = self.left, relation, right = ending.statement
        self.result = right if relation == "=" and isinstance(right, str) else ""

    def filled(self, expression: Expression, places: int | None = None) -> str:
        """Write an expression's last places, with the digits that are known."""
        digits = {ord(each): digits_of(self._step, each) for each in self._step.model.index}
        known = {code: DIGITS[each[0]] for code, each in digits.items() if len(each) == 1}
        ends = rewritten(expression, lambda word: word[-(places or 0) :].translate(known))
        return quote(self._step, printed(ends))

    def claim(self) -> str:
        left, right = (self.filled(side, self.places) for side in self.statement.sides)
        if not self.places:
            return f"{left} {self.statement.relation} {right}"
        return say("ends in" if self.result else "ends like", left=left, right=right)

    def worked(self, way: Way) -> str:
        """Write the arithmetic of as many last places as the way decides."""
        step, words = self._step, words_in([self.left])
        digits = {e: d[0] for e in {*"".join(words)} if len(d := digits_of(step, e)) == 1}
        digits |= {name: way[each] for name, each in step.model.index.items() if each in way}
        ends = {w: "".join(takewhile(digits.__contains__, reversed(w))) for w in words}
        short = [len(end) for word, end in ends.items() if end != word[::-1]]
        places = self.places or min(short, default=0)
        if not self.result or 0 in short:
            return assignments(step, way)
        values = {word: step.puzzle.value(word[-places:], digits) for word in words}
        try:
            text = worked(step, self.left, values)
        except ArithmeticError:
            return self.filled(self.left)
        return assignments(step, way) if way and "= -" in text else text


def words_for(step: Deduction, subject: Subject) -> ColumnWords | EndingWords:
    if isinstance(subject, Column):
        return ColumnWords(step, subject)
    return EndingWords(step, subject)
