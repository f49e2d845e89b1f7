"""The steps of an explanation, as facts. `sentences` puts them into words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import prod
from typing import Self

from propcache import cached_property

from webapp.solver.cryptarithm.answers import Answer
from webapp.solver.cryptarithm.explain.domains import (
    Domains,
    Mask,
    Narrowing,
    Unknown,
    digits_in,
    is_dead,
    is_known,
)
from webapp.solver.cryptarithm.explain.equations import Equation, Way, way_in
from webapp.solver.cryptarithm.explain.findings import MOST_CASES, Finding, Tried
from webapp.solver.cryptarithm.explain.model import Cell, Column, Model, Subject
from webapp.solver.cryptarithm.explain.techniques import Technique
from webapp.solver.cryptarithm.expressions import Letter
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.display import displayed_by
from webapp.solver.steps import Emphasis, Step


@displayed_by("cryptarithm.html", "deduction")
@dataclass(frozen=True)
class Deduction(Step):
    model: Model
    depth: int  # how many suppositions are open; at 0 it is certain
    before: Domains
    found: Narrowing
    used: Mask = field(default=0, kw_only=True)  # digits that only the letters in `found` can be
    read: tuple[Column, ...] = field(default=(), kw_only=True)  # by the steps that lead up to it

    @property
    def technique(self) -> Technique:
        return _TECHNIQUES[type(self)]

    @property
    def puzzle(self) -> Puzzle:
        return self.model.puzzle

    @cached_property
    def _outcome(self) -> tuple[Domains, list[Unknown]]:
        return self.model.narrowed(self.before, self.found, self.used)

    @property
    def domains(self) -> Domains:
        """The domains after it, with the digits that it takes crossed out for other letters."""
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
        return sorted(each for each, mask in self.found.items() if mask != self.before[each])

    @property
    def read_so_far(self) -> tuple[Column, ...]:
        return self.read

    @property
    def relations(self) -> list[Equation]:
        """What the columns read so far say of two digits alone, such as N = E + 1."""
        columns = () if self.fails else self.read_so_far
        found = filter(None, (self.model.relation(each, self.domains) for each in columns))
        relations: list[Equation] = []
        for each in found:
            relations += [each] * (each not in relations and each.negated() not in relations)
        return relations

    @property
    def is_trial(self) -> bool:
        """Whether it tries more cases than an argument would."""
        return False

    @property
    def candidates(self) -> dict[Letter, frozenset[int]]:
        """The digits that are still possible for each letter and blank."""
        unknowns = zip(self.puzzle.unknowns, self.domains, strict=False)
        return {name: frozenset(digits_in(mask)) for name, mask in unknowns}

    @property
    def known(self) -> dict[Letter, int]:
        return {name: min(digits) for name, digits in self.candidates.items() if len(digits) == 1}

    @property
    def carries(self) -> list[tuple[int, ...]]:
        """The possible carries into each column of the main addition, from the right."""
        columns = self.model.main_columns if self.domains[len(self.model.index) :] else []
        return [digits_in(self.domains[column.carry_in]) for column in columns]

    @property
    def subjects(self) -> tuple[Subject, ...]:
        """The columns and statements that it is about."""
        carries = [each for each in self.spoken_of if each >= len(self.model.index)]
        return tuple(map(self.model.column_from, carries))

    @cached_property
    def cells(self) -> set[Cell]:
        """The cells that it uses: its subjects', or else all that hold the letters it names."""
        cells = {cell for subject in self.subjects for cell in self.model.cells(subject)}
        return cells or self.model.cells_of(self.spoken_of)

    @property
    def spoken_of(self) -> list[Unknown]:
        return self.news + self.knock_on

    @property
    def emphasis(self) -> Emphasis:
        return "detail" if self.depth else "milestone"


@dataclass(frozen=True)
class Opened(Deduction):
    """What the rules and the givens say before any reasoning."""

    @classmethod
    def on(cls, model: Model, domains: Domains) -> Self:
        unknowns = enumerate(domains[: len(model.index)])
        return cls(model, 0, domains, {each: mask for each, mask in unknowns if is_known(mask)})

    @property
    def spoken_of(self) -> list[Unknown]:
        return self.knock_on


@dataclass(frozen=True)
class LeftOver(Opened):
    """A letter that a player's own entries leave with one digit."""


@dataclass(frozen=True)
class Argued(Deduction):
    finding: Finding
    premises: Domains  # `before`, with all that the finding does not need taken back
    just_told: tuple[Unknown, ...] = ()  # the step before gave their digits
    goes_on: bool = False  # from the equation that the step before stated
    lists_cases: bool = False  # for the suppositions that follow, and concludes nothing

    @property
    def technique(self) -> Technique:
        return self.finding.technique

    @property
    def subjects(self) -> tuple[Subject, ...]:
        return self.finding.subjects

    @property
    def fails(self) -> bool:
        return self.finding.news is None or super().fails

    @property
    def ways(self) -> list[Way]:
        """One way for each case that it lists."""
        return [way_in(case, len(self.puzzle.distinct)) for case in self.finding.cases]

    @property
    def read_so_far(self) -> tuple[Column, ...]:
        return (*dict.fromkeys([*self.read, *(e for e in self.subjects if isinstance(e, Column))]),)

    @property
    def is_trial(self) -> bool:
        if self.technique == Technique.RULES or not isinstance(self.finding.argument, Tried):
            return False
        return prod(self.before[e].bit_count() for e in self.finding.argument.unknowns) > MOST_CASES


@dataclass(frozen=True)
class Trial(Deduction):
    """The warning before the first split, if any is too wide or too long to be an argument."""

    @property
    def is_trial(self) -> bool:
        return True


@dataclass(frozen=True)
class Choices(Deduction):
    """The values that an unknown can still have, before they are supposed in turn."""

    unknown: Unknown

    @property
    def spoken_of(self) -> list[Unknown]:
        return [self.unknown]

    @property
    def are_many(self) -> bool:
        return self.before[self.unknown].bit_count() > MOST_CASES


@dataclass(frozen=True)
class Supposed(Deduction):
    steps: int = 0  # that it takes to fail


@dataclass(frozen=True)
class Eliminated(Deduction):
    """The one case that is left when the others have failed. With nothing found, none is."""

    @property
    def fails(self) -> bool:
        return not self.found or super().fails


@dataclass(frozen=True)
class Stalled(Deduction):
    """The end of reasoning, after which the digits that are left are searched."""

    several: bool  # because there are several solutions; otherwise, because no proof is short


@dataclass(frozen=True)
class Works(Deduction):
    number: int


@dataclass(frozen=True)
class Concluded(Deduction):
    solutions: int
    complete: bool  # if not, there are more
    answers: Sequence[Answer] = ()  # to the puzzle's questions, over all of its solutions

    @property
    def fails(self) -> bool:
        return not self.solutions

    @property
    def emphasis(self) -> Emphasis:
        return "result"


_TECHNIQUES = {
    Opened: Technique.RULES,
    LeftOver: Technique.DIFFERENT_DIGITS,
    Trial: Technique.SUPPOSING,
    Choices: Technique.SUPPOSING,
    Supposed: Technique.SUPPOSING,
    Eliminated: Technique.SUPPOSING,
    Stalled: Technique.SEARCH,
    Works: Technique.SEARCH,
    Concluded: Technique.RULES,
}
