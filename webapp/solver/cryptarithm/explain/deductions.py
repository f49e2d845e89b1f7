"""The steps of an explanation, as facts. `sentences` puts them into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from propcache import cached_property

from webapp.solver.cryptarithm.explain.domains import (
    Domains,
    Narrowing,
    Unknown,
    digits_in,
    is_dead,
    is_known,
    narrowed,
)
from webapp.solver.cryptarithm.explain.techniques import Technique
from webapp.solver.cryptarithm.expressions import Letter
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.steps import Emphasis, Step


@dataclass(frozen=True)
class Deduction(Step):
    puzzle: Puzzle
    depth: int  # how many suppositions are open; at 0 it is certain
    before: Domains
    found: Narrowing

    @cached_property
    def _outcome(self) -> tuple[Domains, list[Unknown]]:
        return narrowed(self.before, self.found, len(self.puzzle.letters))

    @property
    def domains(self) -> Domains:
        """After it, with the digits that it takes crossed out for the other letters."""
        return self._outcome[0]

    @property
    def knock_on(self) -> list[Unknown]:
        """The letters that this crossing out leaves with one digit, or none."""
        return self._outcome[1]

    @property
    def fails(self) -> bool:
        return is_dead(self.domains)

    @property
    def news(self) -> list[Unknown]:
        return sorted(self.found)

    @property
    def candidates(self) -> dict[Letter, frozenset[int]]:
        """The digits that are still possible for each letter."""
        letters = zip(self.puzzle.letters, self.domains, strict=False)
        return {letter: frozenset(digits_in(mask)) for letter, mask in letters}

    @property
    def carries(self) -> list[tuple[int, ...]]:
        """What can be carried into each column, from the right. Empty unless columns are used."""
        return [digits_in(mask) for mask in self.domains[len(self.puzzle.letters) : -1]]

    @property
    def emphasis(self) -> Emphasis:
        return "detail" if self.depth else "milestone"


@dataclass(frozen=True)
class Opened(Deduction):
    """What the rules and the givens say before any reasoning."""

    @classmethod
    def on(cls, puzzle: Puzzle, domains: Domains) -> Self:
        letters = enumerate(domains[: len(puzzle.letters)])
        return cls(puzzle, 0, domains, {each: mask for each, mask in letters if is_known(mask)})


@dataclass(frozen=True)
class LeftOver(Opened):
    """A player's own entries leave a letter with one digit."""


@dataclass(frozen=True)
class Argued(Deduction):
    technique: Technique
    columns: tuple[int, ...]  # none, one, or two that are put together
    about: tuple[Unknown, ...]
    figures: tuple[int, ...]
    ways: tuple[Mapping[Unknown, int], ...]
    weights: Mapping[Unknown, int]  # of the equation that two columns leave

    @property
    def fails(self) -> bool:
        return not self.found or super().fails


class Test(StrEnum):
    SIZE = "size"
    ENDING = "ending"
    EXACT = "exact"


@dataclass(frozen=True)
class Pruned(Deduction):
    """Each digit of one letter was tried in one equation, and some failed the same test."""

    test: Test
    sides: tuple[str, str]  # as printed
    places: int  # how many last digits were compared
    # The nearest miss in size: its digit, the smaller side, that side's most, the other's least.
    miss: tuple[int, int, int, int]

    @property
    def letter(self) -> Letter:
        return self.puzzle.letters[self.news[0]]

    @property
    def ruled_out(self) -> tuple[int, ...]:
        return digits_in(self.before[self.news[0]] & ~self.found[self.news[0]])


@dataclass(frozen=True)
class Supposed(Deduction):
    steps: int | None  # that it takes to fail; None while that is not known


@dataclass(frozen=True)
class Eliminated(Deduction):
    """Follows the suppositions that failed."""

    values: tuple[int, ...]


@dataclass(frozen=True)
class Stalled(Deduction):
    """Reasoning by columns ends here, and the digits that are left are searched."""

    several: bool  # because there are several solutions; otherwise, because no proof is short


@dataclass(frozen=True)
class Works(Deduction):
    number: int


@dataclass(frozen=True)
class Concluded(Deduction):
    solutions: int
    complete: bool  # if not, there are more

    @property
    def fails(self) -> bool:
        return not self.solutions

    @property
    def emphasis(self) -> Emphasis:
        return "result"
