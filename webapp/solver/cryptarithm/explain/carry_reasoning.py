"""A sum's columns with their carries, as linear constraints: bounds, parity and enumeration."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from math import prod

from webapp.solver.cryptarithm.explain.domains import (
    Domains,
    Unknown,
    digits_in,
    is_known,
    mask_of,
)
from webapp.solver.cryptarithm.explain.techniques import Finding, Memoised, Technique, finding_of

# What a pupil can be asked to check in one step.
MOST_TRIES = 20
MOST_WAYS = 6


@dataclass
class Column(Memoised):
    """Σ weight × unknown + constant = 0. A letter above and below the line drops out."""

    number: int  # from 0 at the right
    weights: dict[Unknown, int]
    constant: int
    above: tuple[Unknown, ...]  # the letters, and the carry in
    carry_in: Unknown
    carry_out: Unknown
    base: int

    def _find(self, domains: Domains) -> Iterator[Finding]:
        open_, known = _substituted(self.weights, self.constant, domains)
        if all(is_known(domains[each]) for each in self.above):
            yield _ways(Technique.ADDED, open_, known, domains, self.carry_in)
            return
        yield _bound(Technique.AT_MOST, open_, known, domains)
        yield _bound(Technique.AT_LEAST, {each: -by for each, by in open_.items()}, -known, domains)
        ending = {each: by for each, by in open_.items() if each != self.carry_out}
        yield from self._unequal(ending, known, domains)
        if ending and self.base % 2 == 0:
            yield from _parity(ending, known, domains)
        if _tries(ending, domains) <= MOST_TRIES:
            ways = _ways(Technique.WAYS, open_, known, domains, self.carry_in)
            if len(ways.ways) <= MOST_WAYS:
                yield ways

    def _unequal(
        self, ending: dict[Unknown, int], known: int, domains: Domains
    ) -> Iterator[Finding]:
        letters = [each for each in ending if each != self.carry_in]
        for pair in product(letters, repeat=2) if len(ending) <= 3 else ():
            if (ending[pair[0]], ending[pair[1]]) != (1, -1):
                continue
            if others := [each for each in ending if each not in pair]:
                (other,) = others
                digits = digits_in(domains[other])
                fit = mask_of(d for d in digits if (known + ending[other] * d) % self.base)
                yield finding_of(Technique.UNEQUAL, {other: fit}, domains, about=pair)
            elif known % self.base == 0:
                yield Finding(Technique.UNEQUAL, None, about=pair)


@dataclass
class ColumnPair(Memoised):
    """Two columns added together, or one taken from the other, so that letters drop out."""

    columns: tuple[Column, Column]
    weights: dict[Unknown, int]
    constant: int
    dropped: tuple[Unknown, ...]

    def _find(self, domains: Domains) -> Iterator[Finding]:
        one, other = self.columns
        if not (is_known(domains[one.carry_out]) and is_known(domains[other.carry_out])):
            return
        dropped = tuple(each for each in self.dropped if not is_known(domains[each]))
        open_, known = _substituted(self.weights, self.constant, domains)
        one_carry = is_known(domains[one.carry_in]) or is_known(domains[other.carry_in])
        if dropped and one_carry and len(open_) <= 2 and _tries(open_, domains) <= MOST_TRIES:
            ways = _ways(Technique.WAYS, open_, known, domains, min(one.carry_in, other.carry_in))
            if len(ways.ways) <= MOST_WAYS:
                yield ways._replace(about=dropped, figures=(known,))


def column_pairs(columns: list[Column], letters: int) -> Iterator[ColumnPair]:
    for (one, other), sign in product(combinations(columns, 2), (1, -1)):
        weights = Counter(one.weights)
        weights.update({each: sign * weight for each, weight in other.weights.items()})
        dropped = tuple(each for each, weight in weights.items() if not weight and each < letters)
        if dropped:
            reads = tuple(weights)
            left = {each: weight for each, weight in weights.items() if weight}
            yield ColumnPair(
                reads, (one, other), left, one.constant + sign * other.constant, dropped
            )


def _substituted(
    weights: dict[Unknown, int], constant: int, domains: Domains
) -> tuple[dict[Unknown, int], int]:
    """The weights of the unknowns that are still open, and the total of the rest."""
    open_ = {}
    for unknown, weight in weights.items():
        if is_known(mask := domains[unknown]):
            constant += weight * (mask.bit_length() - 1)
        else:
            open_[unknown] = weight
    return open_, constant


def _bound(
    technique: Technique, open_: dict[Unknown, int], known: int, domains: Domains
) -> Finding:
    """With everything at its best there is `slack` to spare, so nothing can be worse by more."""
    best = {each: digits_in(domains[each])[-1 if by > 0 else 0] for each, by in open_.items()}
    slack = known + sum(open_[each] * digit for each, digit in best.items())
    if slack < 0:
        return Finding(technique, None)
    masks = {}
    for each, weight in open_.items():
        leeway = slack // abs(weight)
        if weight > 0:
            masks[each] = domains[each] & -1 << max(best[each] - leeway, 0)
        else:
            masks[each] = domains[each] & (2 << best[each] + leeway) - 1
    return finding_of(technique, masks, domains)


def _parity(ending: dict[Unknown, int], known: int, domains: Domains) -> Iterator[Finding]:
    either = []
    for each, weight in ending.items():
        parities = {weight * digit % 2 for digit in digits_in(domains[each])}
        if len(parities) == 2:
            either.append(each)
        else:
            known += min(parities)
    about = tuple(each for each in ending if each not in either)
    if len(either) == 1:
        fit = mask_of(digit for digit in digits_in(domains[either[0]]) if (known + digit) % 2 == 0)
        yield finding_of(
            Technique.PARITY, {either[0]: fit}, domains, about=about, figures=(known % 2,)
        )
    elif not either and known % 2:
        yield Finding(Technique.PARITY, None, about)


def _tries(open_: dict[Unknown, int], domains: Domains) -> int:
    """One unknown that stands alone can be worked out. The others must be tried."""
    sizes = {each: domains[each].bit_count() for each in open_}
    alone = [size for each, size in sizes.items() if abs(open_[each]) == 1]
    return prod(sizes.values()) // max(alone, default=1)


def _ways(
    technique: Technique,
    open_: dict[Unknown, int],
    known: int,
    domains: Domains,
    first_carry: Unknown,
) -> Finding:
    """Every way of giving the open unknowns digits; those below `first_carry` are letters."""
    unknowns = sorted(open_)
    partial: list[tuple[tuple[int, ...], int]] = [((), known)]
    for each in unknowns[:-1]:
        weight, digits = open_[each], digits_in(domains[each])
        partial = [
            ((*way, digit), total + weight * digit)
            for way, total in partial
            for digit in digits
            if each >= first_carry or digit not in way
        ]
    if not unknowns:
        return Finding(technique, None if known else {})
    last = unknowns[-1]
    ways = []
    for way, total in partial:
        digit, remainder = divmod(-total, open_[last])
        fits = not remainder and digit >= 0 and domains[last] >> digit & 1
        if fits and (last >= first_carry or digit not in way):
            ways.append(dict(zip(unknowns, (*way, digit), strict=True)))
    masks = {each: mask_of([way[each] for way in ways]) for each in unknowns}
    return finding_of(technique, masks, domains)._replace(ways=tuple(ways))
