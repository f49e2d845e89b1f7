"""Linear equations over unknowns, Σ weight × unknown + constant = 0: bounds and enumeration."""

from math import prod
from typing import NamedTuple

from webapp.solver.cryptarithm.explain.domains import (
    Domains,
    Mask,
    Unknown,
    digits_in,
    highest,
    is_known,
)
from webapp.solver.cryptarithm.explain.techniques import Way, news_of


class Linear(NamedTuple):
    weights: dict[Unknown, int]
    constant: int

    def plus(self, other: "Linear", times: int = 1) -> "Linear":
        weights = dict(self.weights)
        for each, weight in other.weights.items():
            weights[each] = weights.get(each, 0) + times * weight
        left = {each: weight for each, weight in weights.items() if weight}
        return Linear(left, self.constant + times * other.constant)

    def substituted(self, domains: Domains) -> "Linear":
        """Move the unknowns that are known into the constant."""
        open_, constant = {}, self.constant
        for unknown, weight in self.weights.items():
            if is_known(mask := domains[unknown]):
                constant += weight * highest(mask)
            else:
                open_[unknown] = weight
        return Linear(open_, constant)

    def without(self, unknown: Unknown) -> "Linear":
        return Linear({e: by for e, by in self.weights.items() if e != unknown}, self.constant)

    def bounded(self, domains: Domains, sign: int) -> dict[Unknown, Mask] | None:
        """Narrow the domains by the equation's largest (sign 1) or smallest (-1) value.

        That passes 0 by some slack, and no unknown can be further than this from its own extreme.
        """
        terms = [(each, sign * weight) for each, weight in self.weights.items()]
        best = {each: digits_in(domains[each])[-1 if by > 0 else 0] for each, by in terms}
        slack = sign * self.constant + sum(by * best[each] for each, by in terms)
        if slack < 0:
            return None
        masks = {}
        for each, weight in terms:
            leeway = slack // abs(weight)
            if weight > 0:
                masks[each] = domains[each] & -1 << max(best[each] - leeway, 0)
            else:
                masks[each] = domains[each] & (2 << best[each] + leeway) - 1
        return news_of(masks, domains)

    def tries(self, domains: Domains) -> int:
        """Count the choices to try, given that one unknown of weight 1 can be worked out."""
        sizes = {each: domains[each].bit_count() for each in self.weights}
        alone = [size for each, size in sizes.items() if abs(self.weights[each]) == 1]
        return prod(sizes.values()) // max(alone, default=1)

    def ways(self, domains: Domains, letters: int) -> tuple[Way, ...]:
        """Return its solutions in which the unknowns below `letters` all differ."""
        if not self.weights:
            return () if self.constant else ({},)
        *first, last = unknowns = sorted(self.weights)
        partial: list[tuple[tuple[int, ...], int]] = [((), self.constant)]
        for each in first:
            weight, digits = self.weights[each], digits_in(domains[each])
            partial = [
                ((*way, digit), total + weight * digit)
                for way, total in partial
                for digit in digits
                if each >= letters or digit not in way
            ]
        ways = []
        for way, total in partial:
            digit, remainder = divmod(-total, self.weights[last])
            fits = not remainder and digit >= 0 and domains[last] >> digit & 1
            if fits and (last >= letters or digit not in way):
                ways.append(dict(zip(unknowns, (*way, digit), strict=True)))
        return tuple(ways)
