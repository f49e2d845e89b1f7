"""Bounds: one side, at its smallest, must not be more than the other at its largest."""

from collections.abc import Callable, Iterator
from typing import Any

from webapp.solver.cryptarithm.algebra import weights_of_words
from webapp.solver.cryptarithm.evaluation import evaluator
from webapp.solver.cryptarithm.explain.constraints.base import Constraint
from webapp.solver.cryptarithm.explain.domains import (
    Domains,
    Mask,
    Unknown,
    digits_in,
    highest,
    is_known,
    lowest,
)
from webapp.solver.cryptarithm.explain.model import Ending, Model
from webapp.solver.cryptarithm.explain.techniques import Finding, Technique
from webapp.solver.cryptarithm.expressions import Comparison, Expression, Word, letters_of, words_in

MOST_NEWS = 2  # each has its own arithmetic to check


class Side:
    """An expression that never falls as a word grows, with every unknown at one extreme."""

    def __init__(
        self, model: Model, expression: Expression, extreme: Callable[[Mask], int]
    ) -> None:
        self._puzzle, self._extreme, self.value = model.puzzle, extreme, evaluator(expression)
        self._words = [*dict.fromkeys(words_in([expression]))]
        self.unknowns = {model.index[each]: each for each in letters_of(self._words)}
        self._weights = {w: weights_of_words([(1, w)], model.puzzle.base) for w in self._words}

    def words(self, domains: Domains) -> dict[Word, int]:
        digits = {name: self._extreme(domains[each]) for each, name in self.unknowns.items()}
        return {word: self._puzzle.value(word, digits) for word in self._words}

    def value_with(self, words: dict[Word, int], unknown: Unknown, mask: Mask, digit: int) -> Any:
        """Return its value with one unknown moved from its extreme to that digit."""
        name, by = self.unknowns.get(unknown, "?"), digit - self._extreme(mask)
        return self.value({w: n + by * self._weights[w].get(name, 0) for w, n in words.items()})


def sides_of(model: Model, statement: Comparison, smaller: int) -> tuple[Side, Side]:
    sides = statement.sides
    return Side(model, sides[smaller], lowest), Side(model, sides[1 - smaller], highest)


class Size(Constraint):
    """The bound that one `side` (0 or 1) of a statement may not be the larger."""

    cost = 4

    def __init__(
        self, model: Model, statement: Comparison, side: int, technique: Technique
    ) -> None:
        self._small, self._large = sides_of(model, statement, side)
        super().__init__(model, [*self._small.unknowns, *self._large.unknowns])
        self._gap, self.tier = int(statement.relation in "<>"), technique.tier
        self._failure = Finding(technique, None, (Ending(statement),), numbers=(side,))

    def _find(self, domains: Domains) -> Iterator[Finding]:
        small, large = self._small, self._large
        least, most = small.words(domains), large.words(domains)
        if small.value(least) + self._gap > large.value(most):
            yield self._failure
            return
        news: dict[Unknown, Mask] = {}
        for unknown in (each for each in self.reads if not is_known(domains[each])):
            mask, raises = domains[unknown], unknown in small.unknowns
            for digit in digits_in(mask)[:: -1 if raises else 1]:
                choice = unknown, mask, digit
                if small.value_with(least, *choice) + self._gap > large.value_with(most, *choice):
                    news[unknown] = news.get(unknown, mask) ^ 1 << digit
                elif not (raises and unknown in large.unknowns):
                    break
            if news.get(unknown) == 0:
                yield self._failure._replace(about=(unknown,))
                return
        best = sorted(news, key=lambda each: news[each].bit_count() / domains[each].bit_count())
        yield self._failure._replace(news={each: news[each] for each in best[:MOST_NEWS]})
