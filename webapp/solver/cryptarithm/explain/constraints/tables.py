"""Any statement, by trying digits: in its last places, or in the whole of it."""

from collections.abc import Iterator
from itertools import product, zip_longest
from math import inf, prod
from typing import NamedTuple

from webapp.solver.cryptarithm.algebra import is_polynomial
from webapp.solver.cryptarithm.evaluation import checker, evaluator
from webapp.solver.cryptarithm.explain.constraints.base import Tabular
from webapp.solver.cryptarithm.explain.constraints.products import product_of
from webapp.solver.cryptarithm.explain.domains import Domains, Unknown, digits_in, highest, is_known
from webapp.solver.cryptarithm.explain.model import Ending, Model, Subject
from webapp.solver.cryptarithm.explain.techniques import Finding, Technique, Way, news_of_ways
from webapp.solver.cryptarithm.expressions import Comparison, Terms, Word, words_in

# What a pupil can be asked to check in one step.
MOST_TRIES = 12
MOST_IN_THE_TIMES_TABLE = 100
MOST_WAYS = 6
MOST_DIGIT_PAIRS = 10


class Stage(NamedTuple):
    """Some unknowns to try, and as many last places as they decide."""

    tried: tuple[Unknown, ...]
    places: int | None  # None for all


class Table(Tabular):
    """A statement whose unknowns are tried. A word on the right is matched, and not tried.

    An ending has at least `fewest_places`. With None, only the whole statement is used.
    """

    cost = 3

    def __init__(self, model: Model, statement: Comparison, fewest_places: int | None = 1) -> None:
        index, (left, relation, right) = model.index, statement
        super().__init__(model, [index[e] for e in "".join(statement.words) if e in index])
        self._statement, self._holds = statement, checker(statement)
        self._result = right if relation == "=" and isinstance(right, str) else ""
        self._words = words_in([left] if self._result else statement.sides)
        self._value = evaluator(left if self._result else Terms("+-", statement.sides))
        has_endings = relation == "=" and all(map(is_polynomial, statement.sides))
        self._fewest_places = fewest_places if has_endings and fewest_places else inf
        self._is_product = product_of(statement) is not None
        self._by_place = [
            [index[symbol] for symbol in dict.fromkeys(symbols) if symbol in index]
            for symbols in zip_longest(*map(reversed, self._words))
        ]

    def _tries(self, domains: Domains) -> int:
        return prod(domains[each].bit_count() for each in self._first_stage(domains).tried)

    def _table(self, domains: Domains) -> tuple[Subject, tuple[Way, ...]]:
        stage = self._first_stage(domains)
        return Ending(self._statement, stage.places), self._ways(domains, stage)

    def _first_stage(self, domains: Domains) -> Stage:
        first = next(stages := self._stages(domains))
        return first if first.tried else next(stages, first)

    def _stages(self, domains: Domains) -> Iterator[Stage]:
        tried: tuple[Unknown, ...] = ()
        for place, unknowns in enumerate(self._by_place):
            more = [e for e in unknowns if not is_known(domains[e]) and e not in tried]
            if more and place >= self._fewest_places:
                yield Stage(tried, place)
            tried += (*more,)
        yield Stage(tried, None)

    def _find(self, domains: Domains) -> Iterator[Finding]:
        for stage in self._stages(domains):
            by_heart = self._is_product and stage.places == 1
            tries = prod(domains[each].bit_count() for each in stage.tried)
            if tries > (MOST_IN_THE_TIMES_TABLE if by_heart else MOST_TRIES):
                return
            ways = self._ways(domains, stage)
            if len(ways) <= (MOST_DIGIT_PAIRS if by_heart else MOST_WAYS):
                news, subject = news_of_ways(ways, domains), Ending(self._statement, stage.places)
                yield Finding(self._technique(stage), news, (subject,), stage.tried, ways=ways)

    def _technique(self, stage: Stage) -> Technique:
        if not stage.tried:
            return Technique.WORKING_OUT
        if not stage.places:
            return Technique.TRIAL if stage.tried[1:] else Technique.MULTIPLES
        if len(stage.tried) == 1:
            return Technique.LAST_DIGITS
        *factors, result = (word[-1] for word in self._statement.words)
        if self._is_product and (stage.places, self.base) == (1, 10) and result in factors:
            return Technique.FIVE_OR_SIX
        return Technique.LAST_DIGIT_TABLE

    def _ways(self, domains: Domains, stage: Stage) -> tuple[Way, ...]:
        puzzle, ways = self.model.puzzle, []
        digits = {puzzle.unknowns[each]: highest(domains[each]) for each in self.reads}
        names = [puzzle.unknowns[each] for each in stage.tried]
        ends = {word: word[-(stage.places or 0) :] for word in self._words}
        for choice in product(*(digits_in(domains[each]) for each in stage.tried)):
            if self.are_different(way := dict(zip(stage.tried, choice, strict=True))):
                digits.update(zip(names, choice, strict=True))
                values = {word: puzzle.value(end, digits) for word, end in ends.items()}
                if self._meets(way, values, domains, stage.places):
                    ways.append(way)
        return tuple(ways)

    def _meets(
        self, way: dict[Unknown, int], values: dict[Word, int], domains: Domains, places: int | None
    ) -> bool:
        """Return whether the values meet the statement, and add the result's digits to `way`."""
        if not self._result and not places:
            return self._holds(values)
        try:
            value = self._value(values)
        except ArithmeticError:
            return False
        if places:
            return self.spells(way, self._result[-places:], int(value) % self.base**places, domains)
        return value.denominator == 1 and self.spells(way, self._result, int(value), domains)


class SumTable(Table):
    """A table for an addition. Trying digits is not basic there: a beginner goes by columns."""

    def _technique(self, stage: Stage) -> Technique:
        if not stage.tried:
            return Technique.WORKING_OUT
        return Technique.LAST_DIGIT_TABLE if stage.places else Technique.TRIAL
