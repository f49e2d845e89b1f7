"""The columns of an addition: each with its carries, and combined so that letters drop out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations

from webapp.solver.cryptarithm.explain.constraints.base import Constraint, Tabular
from webapp.solver.cryptarithm.explain.constraints.linear import Linear
from webapp.solver.cryptarithm.explain.domains import Domains, digits_in, highest, is_known, mask_of
from webapp.solver.cryptarithm.explain.model import Column, Model, Subject
from webapp.solver.cryptarithm.explain.techniques import (
    Finding,
    Technique,
    Tier,
    Way,
    news_of,
    news_of_ways,
)
from webapp.solver.cryptarithm.expressions import is_letter

# What a pupil can be asked to check in one step.
MOST_TRIES = 30
MOST_WAYS = 8
MOST_TERMS = 5  # of a digit sum
MOST_CARRIES = 1


def equation_of(model: Model, column: Column) -> Linear:
    """Return a column's equation. A letter that is both above and below the line drops out."""
    times = Counter(column.above)
    times.subtract(column.below)
    weights = {model.index[each]: by for each, by in times.items() if is_letter(each) and by}
    weights |= {column.carry_in: 1, column.carry_out: -model.puzzle.base}
    return Linear(weights, sum(int(each) * by for each, by in times.items() if not is_letter(each)))


class OneColumn(Tabular):
    cost = 3

    def __init__(self, model: Model, column: Column) -> None:
        self.column, self.equation = column, equation_of(model, column)
        self._added = [*{model.index[e] for e in column.above if is_letter(e)}, column.carry_in]
        super().__init__(model, [*self.equation.weights, *self._added])

    def _tries(self, domains: Domains) -> int:
        return self.equation.substituted(domains).without(self.column.carry_out).tries(domains)

    def _table(self, domains: Domains) -> tuple[Subject, tuple[Way, ...]]:
        return self.column, self.equation.substituted(domains).ways(domains, self.letters)

    def _find(self, domains: Domains) -> Iterator[Finding]:
        column, equation = self.column, self.equation.substituted(domains)
        ending = equation.without(column.carry_out)
        open_ = [each for each in self._added if not is_known(domains[each])]
        if technique := self._pattern(domains, len(open_), len(ending.weights)):
            _, ways = self.table(domains)
            yield Finding(technique, news_of_ways(ways, domains), (column,), ways=ways)
            return
        yield from self._extremes(equation, domains)
        yield from self._unequal(ending, domains)
        if ending.weights and self.base % 2 == 0:
            yield from self._parity(ending, domains)
        if self.tries(domains) <= MOST_TRIES and len(ways := self.table(domains)[1]) <= MOST_WAYS:
            yield Finding(Technique.COLUMN_TABLE, news_of_ways(ways, domains), (column,), ways=ways)

    def _pattern(self, domains: Domains, added: int, uncancelled: int) -> Technique | None:
        """Name the technique that reads the column at a glance, with so many open unknowns."""
        above, below = self.column.above, self.column.below
        addition, reach = self.column.sum, self.column.number + 1
        if reach == len(addition.total) > max(map(len, addition.addends)):
            return Technique.LEADING_DIGIT
        most_carried = highest(domains[self.column.carry_in])
        if len(above) == 1 and below and not most_carried:
            is_tail = any(word.endswith("0" * reach) for word in addition.addends)
            is_brought_down = is_tail and self.model.is_division
            return Technique.BRINGING_DOWN if is_brought_down else Technique.CARRY
        is_open = below in self.model.index and not is_known(domains[self.model.index[below]])
        if above == below:
            return Technique.CARRY
        if len(above) == 2 and is_open and below in above and most_carried <= 1:
            return Technique.ZERO_OR_NINE
        if not added or (added == uncancelled == 1 and not is_open):
            return Technique.CARRY
        return None

    def _extremes(self, equation: Linear, domains: Domains) -> Iterator[Finding]:
        """Yield the column's bounds. `numbers` has 1 for the largest, -1 for the smallest."""
        out = self.column.carry_out
        bounds = {sign: equation.bounded(domains, sign) for sign in (1, -1)}
        for sign, news in bounds.items():
            yield Finding(Technique.EXTREMES, news, (self.column,), numbers=(sign,))
        if len(masks := [news[out] for news in bounds.values() if news and out in news]) == 2:
            news = news_of({out: masks[0] & masks[1]}, domains)
            yield Finding(Technique.EXTREMES, news, (self.column,), numbers=(1, -1))

    def _unequal(self, ending: Linear, domains: Domains) -> Iterator[Finding]:
        weights, known = ending
        letters = [each for each in weights if each < self.letters]
        for pair in permutations(letters, 2) if len(weights) <= 3 else ():
            if (weights[pair[0]], weights[pair[1]]) != (1, -1):
                continue
            if others := [each for each in weights if each not in pair]:
                digits = digits_in(domains[other := others[0]])
                fit = mask_of(d for d in digits if (known + weights[other] * d) % self.base)
                news = news_of({other: fit}, domains)
                yield Finding(Technique.UNEQUAL, news, (self.column,), pair)
            elif known % self.base == 0:
                yield Finding(Technique.UNEQUAL, None, (self.column,), pair)

    def _parity(self, ending: Linear, domains: Domains) -> Iterator[Finding]:
        either, known = [], ending.constant
        for each, weight in ending.weights.items():
            parities = {weight * digit % 2 for digit in digits_in(domains[each])}
            if len(parities) == 2:
                either.append(each)
            else:
                known += min(parities)
        about = tuple(each for each in ending.weights if each not in either)
        if len(either) == 1:
            fit = mask_of(d for d in digits_in(domains[either[0]]) if (known + d) % 2 == 0)
            news = news_of({either[0]: fit}, domains)
            yield Finding(Technique.PARITY, news, (self.column,), about)
        elif not either and known % 2:
            yield Finding(Technique.PARITY, None, (self.column,), about)


def combined(model: Model, columns: Sequence[Column], sign: int) -> Linear:
    """Add two columns' equations (sign 1), or take the second from the first (-1)."""
    return equation_of(model, columns[0]).plus(equation_of(model, columns[1]), sign)


def digit_sum_without(model: Model, columns: Sequence[Column]) -> Linear:
    """Return the equation for the sum of all the digits, with those columns taken away."""
    base = model.puzzle.base
    left = Linear(dict.fromkeys(range(base), 1), -sum(range(base)))
    for column in columns:
        left = left.plus(equation_of(model, column), -1)
    return left


class TwoColumns(Constraint):
    tier = Tier.ADVANCED

    def __init__(self, model: Model, columns: tuple[Column, Column], sign: int) -> None:
        self._columns, self._sign, self._left = columns, sign, combined(model, columns, sign)
        super().__init__(model, [e for each in columns for e in equation_of(model, each).weights])
        gone = {*self.reads} - self._left.weights.keys()
        self.dropped = sorted(each for each in gone if each < len(model.index))

    def _find(self, domains: Domains) -> Iterator[Finding]:
        if not all(is_known(domains[each.carry_out]) for each in self._columns):
            return
        dropped = tuple(each for each in self.dropped if not is_known(domains[each]))
        left = self._left.substituted(domains)
        one_carry = any(is_known(domains[each.carry_in]) for each in self._columns)
        if dropped and one_carry and len(left.weights) <= 2 and left.tries(domains) <= MOST_TRIES:
            news = news_of_ways(left.ways(domains, self.letters), domains)
            yield Finding(Technique.TWO_COLUMNS, news, self._columns, dropped, (self._sign,))


class DigitSum(Constraint):
    """The known sum of the letters, in a puzzle that uses every digit."""

    tier = Tier.EXPERT

    def __init__(self, model: Model, columns: tuple[Column, ...]) -> None:
        self._columns, self._left = columns, digit_sum_without(model, columns)
        super().__init__(model, self._left.weights)
        self.is_short = sum(each < self.letters for each in self.reads) <= MOST_TERMS

    def _find(self, domains: Domains) -> Iterator[Finding]:
        left = digits = self._left.substituted(domains)
        for column in self._columns:
            digits = digits.without(column.carry_out)
        carries = sum(each >= self.letters for each in left.weights)
        if carries > MOST_CARRIES or len(left.weights) > MOST_TERMS:
            return
        if digits.tries(domains) <= MOST_TRIES:
            ways = left.ways(domains, self.letters)
            if len(ways) <= MOST_WAYS:
                news = news_of_ways(ways, domains)
                yield Finding(Technique.DIGIT_SUM, news, self._columns, ways=ways)
