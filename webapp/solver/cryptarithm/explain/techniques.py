"""The named techniques, what a constraint is, and the all-different constraint."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from operator import itemgetter
from typing import NamedTuple, Protocol

from webapp.solver.cryptarithm.explain.domains import (
    Domains,
    Mask,
    Unknown,
    digits_in,
    is_known,
    mask_of,
)

MOST_SHARERS = 3  # letters that a pupil can be asked to check in one step


class Technique(StrEnum):
    ADDED = "added"  # all above the line is known
    AT_MOST = "at_most"  # what is added can only just reach what is needed
    AT_LEAST = "at_least"  # what is added only just stays within what is allowed
    UNEQUAL = "unequal"  # two letters would be the same
    PARITY = "parity"
    WAYS = "ways"  # the few ways of filling the column are listed
    ONLY_PLACE = "only_place"  # every digit is used, and one has a single letter left
    SHARED = "shared"  # some letters need as many digits as they have between them


class Finding(NamedTuple):
    technique: Technique
    news: dict[Unknown, Mask] | None  # None for a contradiction
    about: tuple[Unknown, ...] = ()  # the letters that the technique turns on
    figures: tuple[int, ...] = ()  # the numbers that it quotes
    ways: tuple[dict[Unknown, int], ...] = ()


class Constraint(Protocol):
    @property
    def reads(self) -> tuple[Unknown, ...]: ...

    def findings(self, domains: Domains) -> list[Finding]:
        """Simplest technique first."""


@dataclass
class Memoised:
    """Findings depend on a few masks only, and a proof's branches meet the same ones often."""

    reads: tuple[Unknown, ...]
    _known: dict[object, list[Finding]] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self._key = itemgetter(*self.reads)

    def findings(self, domains: Domains) -> list[Finding]:
        found = self._known.get(key := self._key(domains))
        if found is None:
            found = self._known[key] = [each for each in self._find(domains) if each.news != {}]
        return found

    def _find(self, domains: Domains) -> Iterator[Finding]:
        raise NotImplementedError


@dataclass
class AllDifferent(Memoised):
    """Different letters are different digits."""

    base: int

    def _find(self, domains: Domains) -> Iterator[Finding]:
        open_ = [letter for letter in self.reads if not is_known(domains[letter])]
        if len(self.reads) == self.base:
            seen = twice = 0
            for letter in self.reads:
                seen, twice = seen | domains[letter], twice | seen & domains[letter]
            if unused := digits_in((1 << self.base) - 1 ^ seen):
                yield Finding(Technique.ONLY_PLACE, None, figures=unused[:1])
            for letter in open_:
                if alone := digits_in(domains[letter] & ~twice)[:1]:
                    yield Finding(Technique.ONLY_PLACE, {letter: mask_of(alone)}, figures=alone)
        for shared in {
            domains[each] for each in open_ if domains[each].bit_count() <= MOST_SHARERS
        }:
            sharers = tuple(letter for letter in open_ if not domains[letter] & ~shared)
            others = {each: domains[each] & ~shared for each in open_ if each not in sharers}
            facts = {"about": sharers, "figures": digits_in(shared)}
            if len(sharers) > shared.bit_count():
                yield Finding(Technique.SHARED, None, sharers, digits_in(shared))
            elif len(sharers) == shared.bit_count():
                yield finding_of(Technique.SHARED, others, domains, **facts)


def finding_of(
    technique: Technique, masks: dict[Unknown, Mask], domains: Domains, **facts: tuple[int, ...]
) -> Finding:
    news = {each: mask for each, mask in masks.items() if mask != domains[each]}
    about, figures = facts.get("about", ()), facts.get("figures", ())
    return Finding(technique, news if all(news.values()) else None, about, figures)
