"""Linear combinations of columns, in which most letters drop out."""

from collections.abc import Iterator, Sequence

from webapp.solver.cryptarithm.explain.constraints.base import Constraint
from webapp.solver.cryptarithm.explain.constraints.columns import MOST_TRIES, MOST_WAYS, equation_of
from webapp.solver.cryptarithm.explain.constraints.linear import Linear
from webapp.solver.cryptarithm.explain.domains import Domains, is_known
from webapp.solver.cryptarithm.explain.model import Column, Model
from webapp.solver.cryptarithm.explain.techniques import Finding, Level, Technique, news_of_ways

MOST_TERMS = 5
MOST_CARRIES = 1


def together(model: Model, columns: Sequence[Column], sign: int) -> Linear:
    """Two columns added (sign 1), or the second taken from the first."""
    return equation_of(model, columns[0]).plus(equation_of(model, columns[1]), sign)


def all_but(model: Model, columns: Sequence[Column]) -> Linear:
    """The sum of all the digits, with those columns taken away."""
    base = model.puzzle.base
    left = Linear(dict.fromkeys(range(base), 1), -sum(range(base)))
    for column in columns:
        left = left.plus(equation_of(model, column), -1)
    return left


class TwoColumns(Constraint):
    level = Level.ADVANCED

    def __init__(self, model: Model, columns: tuple[Column, Column], sign: int) -> None:
        self._columns, self._sign, self._left = columns, sign, together(model, columns, sign)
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
    """For a puzzle that uses every digit, so that its letters have a known sum."""

    level = Level.EXPERT

    def __init__(self, model: Model, columns: tuple[Column, ...]) -> None:
        self._columns, self._left = columns, all_but(model, columns)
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
