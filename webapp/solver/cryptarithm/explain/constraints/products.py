"""What is particular to products: multipliers 0 and 1, rows compared, and factors."""

from collections.abc import Iterator, Sequence
from math import isqrt
from typing import NamedTuple

from webapp.solver.cryptarithm.explain.constraints.base import Constraint
from webapp.solver.cryptarithm.explain.domains import Domains, Mask, Unknown, highest, lowest
from webapp.solver.cryptarithm.explain.model import Ending, Model
from webapp.solver.cryptarithm.explain.techniques import (
    Finding,
    Technique,
    Tier,
    Way,
    news_of,
    news_of_ways,
)
from webapp.solver.cryptarithm.expressions import Comparison, Factors, Word, times
from webapp.solver.cryptarithm.puzzle import Puzzle

LARGEST_FACTORISED = 10**7
MOST_PAIRS = 6


class Product(NamedTuple):
    multiplicand: Word
    multiplier: Word
    result: Word

    @property
    def statement(self) -> Comparison:
        return Comparison(times(self.multiplicand, self.multiplier), "=", self.result)


def product_of(statement: Comparison) -> Product | None:
    match statement:
        case (Factors("**", [str(one), str(other)]), "=", str(result)):
            longer, shorter = sorted([one, other], key=len, reverse=True)
            return Product(longer, shorter, result)
    return None


def is_positive(puzzle: Puzzle, word: Word) -> bool:
    return word[0] in puzzle.nonzero or word[0] in "123456789"


class _OfWords(Constraint):
    def __init__(self, model: Model, products: Sequence[Product]) -> None:
        symbols = "".join(word for product in products for word in product)
        super().__init__(model, [model.index[each] for each in symbols if each in model.index])
        self._products = products

    def _mask(self, symbol: str, domains: Domains) -> Mask:
        index = self.model.index
        return domains[index[symbol]] if symbol in index else 1 << int(symbol)

    def _range(self, word: Word, domains: Domains) -> tuple[int, int]:
        least = most = 0
        for symbol in word:
            mask = self._mask(symbol, domains)
            least, most = least * self.base + lowest(mask), most * self.base + highest(mask)
        return least, most

    def _narrowing(self, masks: dict[str, Mask], domains: Domains) -> dict[Unknown, Mask] | None:
        left = {symbol: mask & self._mask(symbol, domains) for symbol, mask in masks.items()}
        index = self.model.index
        news = news_of({index[e]: mask for e, mask in left.items() if e in index}, domains)
        return news if all(left.values()) else None


class ZeroOrOne(_OfWords):
    """Rows of one multiplicand, which cannot be 0, judged by their spelling alone."""

    def _find(self, domains: Domains) -> Iterator[Finding]:
        others = [row for row in self._products if row.multiplier in self.model.index]
        for digit, rows in [
            (0, [row for row in others if not row.result.strip("0")]),
            (1, [row for row in others if row.result == row.multiplicand]),
        ]:
            for row in rows:
                news = self._narrowing({row.multiplier: 1 << digit}, domains)
                yield Finding(Technique.ZERO_OR_ONE, news, (Ending(row.statement),), (), (digit,))
        rows = [row for row in others if self._differs(row) and self._mask(row[1], domains) & 3]
        news = self._narrowing({row.multiplier: ~3 for row in rows}, domains)
        yield Finding(Technique.ZERO_OR_ONE, news, tuple(Ending(row.statement) for row in rows))

    def _differs(self, row: Product) -> bool:
        """Return whether a row is plainly neither 0 nor the multiplicand."""
        puzzle, (word, _, result) = self.model.puzzle, row
        if not is_positive(puzzle, result):
            return False
        kinds = [{*puzzle.distinct}, {*"0123456789"}]
        pairs = [{*pair} for pair in zip(word, result, strict=False)]
        return len(word) != len(result) or any(len(e) == 2 and e <= k for e in pairs for k in kinds)


class RowsCompared(_OfWords):
    """Two rows of one multiplicand, of which the larger has the larger multiplier."""

    tier = Tier.ADVANCED

    def _find(self, domains: Domains) -> Iterator[Finding]:
        small, large = self._products
        if self._range(small.result, domains)[1] < self._range(large.result, domains)[0]:
            least = lowest(self._mask(small.multiplier, domains))
            most = highest(self._mask(large.multiplier, domains))
            masks = {small.multiplier: (1 << most) - 1, large.multiplier: -2 << least}
            subjects = Ending(small.statement), Ending(large.statement)
            yield Finding(Technique.ROWS_COMPARED, self._narrowing(masks, domains), subjects)


class FactorPairs(_OfWords):
    """A known product, which has few pairs of factors."""

    tier = Tier.ADVANCED

    def _find(self, domains: Domains) -> Iterator[Finding]:
        (product,) = self._products
        least, total = self._range(product.result, domains)
        if least == total and 0 < total <= LARGEST_FACTORISED:
            small = [each for each in range(1, isqrt(total) + 1) if total % each == 0]
            factors = sorted({*small, *(total // each for each in small)})
            matches = (self._match(product, each, total // each, domains) for each in factors)
            if len(ways := tuple(way for way in matches if way is not None)) <= MOST_PAIRS:
                news, subject = news_of_ways(ways, domains), Ending(product.statement)
                yield Finding(Technique.FACTORS, news, (subject,), numbers=(total,), ways=ways)

    def _match(self, product: Product, one: int, other: int, domains: Domains) -> Way | None:
        way: dict[Unknown, int] = {}
        fits = self.spells(way, product.multiplicand, one, domains)
        return way if fits and self.spells(way, product.multiplier, other, domains) else None
