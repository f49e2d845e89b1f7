"""The named techniques, how hard each is, and what one finds."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum
from typing import NamedTuple

from webapp.solver.cryptarithm.explain.domains import Domains, Mask, Unknown, mask_of
from webapp.solver.cryptarithm.explain.model import Subject

Way = Mapping[Unknown, int]  # digits for a few unknowns, that satisfy one constraint


class Tier(IntEnum):
    """How hard a technique is."""

    BASIC = 0
    ADVANCED = 1
    EXPERT = 2


class Technique(StrEnum):
    """A kind of reasoning. Programs see its value, and readers its title in `LESSONS`."""

    RULES = "the rules"
    CROSSING_OUT = "crossing out"
    LEADING_DIGIT = "leading digit"
    CARRY = "column and carry"
    EXTREMES = "largest and smallest"
    ZERO_OR_NINE = "0-or-9 column"
    PARITY = "parity"
    UNEQUAL = "different digits"
    WORKING_OUT = "working out"
    ZERO_OR_ONE = "multiplier 0 or 1"
    LAST_DIGITS = "last digits"
    ROW_LENGTH = "row length"
    MULTIPLES = "trying each digit"
    BRINGING_DOWN = "bringing down"
    REMAINDER = "small remainder"

    COLUMN_TABLE = "column table"
    TWO_COLUMNS = "two columns"
    ONLY_PLACE = "only place"
    SHARED = "shared digits"
    FIVE_OR_SIX = "multiplier 5 or 6"
    LAST_DIGIT_TABLE = "last-digit table"
    ESTIMATE = "estimate"
    ROWS_COMPARED = "rows compared"
    FACTORS = "factors"
    TRIAL = "few combinations"

    CASE_SPLIT = "small case split"
    DIGIT_SUM = "digit sum"
    SUPPOSING = "supposing"
    SEARCH = "search"
    CHECK = "check"

    @property
    def tier(self) -> Tier:
        return _TIERS[self]

    @property
    def anchor(self) -> str:
        """The id of its lesson on the techniques page."""
        return self.replace(" ", "-")


SEEN_AT_ONCE = (Technique.LEADING_DIGIT, Technique.ZERO_OR_ONE)

_ORDER = [*Technique]
_FIRST_OF_A_TIER = (Technique.COLUMN_TABLE, Technique.CASE_SPLIT)
_TIERS = {
    technique: Tier(sum(at >= _ORDER.index(first) for first in _FIRST_OF_A_TIER))
    for at, technique in enumerate(_ORDER)
}


class Finding(NamedTuple):
    """What a technique concludes from some domains, with the facts that its sentence needs."""

    technique: Technique
    news: dict[Unknown, Mask] | None  # the narrower domains; None for a contradiction
    subjects: tuple[Subject, ...] = ()  # the parts of the puzzle that it reads
    about: tuple[Unknown, ...] = ()  # the unknowns that the technique turns on
    numbers: tuple[int, ...] = ()  # that it quotes
    ways: tuple[Way, ...] = ()
    cases: tuple[Way, ...] = ()  # of a case split; each of its ways completes one of these


def news_of(masks: Mapping[Unknown, Mask], domains: Domains) -> dict[Unknown, Mask] | None:
    """Return the masks that differ from the domains, or None if one is empty."""
    news = {each: mask for each, mask in masks.items() if mask != domains[each]}
    return news if all(news.values()) else None


def news_of_ways(ways: tuple[Way, ...], domains: Domains) -> dict[Unknown, Mask] | None:
    if not ways:
        return None
    shared = [each for each in ways[0] if all(each in way for way in ways)]
    return news_of({each: mask_of([way[each] for way in ways]) for each in shared}, domains)
