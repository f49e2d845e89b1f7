"""Propagation and branching, for products, other forms, and sums with no short proof.

Every digit of every open letter is tested by size and by last digits. The letter with the fewest
survivors goes next, and each of those is supposed in turn.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import numpy as np

from webapp.solver.budget import Budget
from webapp.solver.cryptarithm.arithmetic import Range
from webapp.solver.cryptarithm.explain.deductions import (
    Concluded,
    Deduction,
    Pruned,
    Supposed,
    Test,
    Works,
)
from webapp.solver.cryptarithm.explain.domains import Domains, digits_in, is_dead, mask_of
from webapp.solver.cryptarithm.expressions import Letter, printed
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.cryptarithm.search.conditions import System, Values, Verdicts, reach


@dataclass
class _Failure:
    """Some digits of one letter that fail the same test of the same condition."""

    test: Test
    condition: int
    places: int
    digits: list[int] = field(default_factory=list)
    misses: list[tuple[int, int, int, int]] = field(default_factory=list)


def propagate_and_branch(puzzle: Puzzle, start: Domains, budget: Budget) -> Iterator[Deduction]:
    search = _Search(puzzle, budget)
    start = start[: len(puzzle.letters)]
    if not is_dead(start):
        yield from search.explore(start, search.system.order(), search.system.constants, 0)
    end = tuple(search.used) if search.found else start
    yield Concluded(puzzle, 0, end, {}, search.found, complete=True)


class _Search:
    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        self._puzzle, self._budget = puzzle, budget
        self._index = {letter: index for index, letter in enumerate(puzzle.letters)}
        self._sides = [
            (printed(left), printed(right))
            for equation in puzzle.equations
            for left, right in pairwise(equation)
        ]
        self.system = System(puzzle)
        self.found = 0
        self.used = [0] * len(puzzle.letters)  # the digits of the solutions so far

    def explore(
        self, domains: Domains, open_: list[Letter], values: Values, depth: int
    ) -> Iterator[Deduction]:
        """A letter stays open, even with one digit left, until that digit has been tested."""
        self._budget.check()
        puzzle = self._puzzle
        if not open_:
            self.found += 1
            self.used = [used | mask for used, mask in zip(self.used, domains, strict=True)]
            yield Works(puzzle, depth, domains, {}, self.found)
            return
        failures = self._failures(domains, open_, values)
        letter = min(
            open_,
            key=lambda each: (
                domains[self._index[each]].bit_count() - sum(len(f.digits) for f in failures[each])
            ),
        )
        index = self._index[letter]
        for failure in failures[letter]:
            found = {index: domains[index] & ~mask_of(failure.digits)}
            miss = min(failure.misses, key=lambda each: each[3] - each[2], default=(0, 0, 0, 0))
            sides = self._sides[failure.condition]
            step = Pruned(puzzle, depth, domains, found, failure.test, sides, failure.places, miss)
            yield step
            if step.fails:
                return
            domains = step.domains
        rest, digits = [each for each in open_ if each != letter], digits_in(domains[index])
        depth += len(digits) > 1
        for digit in digits:
            trial = Supposed(puzzle, depth, domains, {index: 1 << digit}, steps=None)
            if len(digits) > 1:
                yield trial
            if not trial.fails:
                more = values + self.system.weights([letter]) * digit
                yield from self.explore(trial.domains, rest, more, depth)

    def _failures(
        self, domains: Domains, open_: list[Letter], values: Values
    ) -> dict[Letter, list[_Failure]]:
        system = self.system
        options = [digits_in(domains[self._index[letter]]) for letter in open_]
        cases = [(at, digit) for at, digits in enumerate(options) for digit in digits]
        owners, digits = np.array(cases).T
        weights = system.weights(open_)
        tried, each = values + weights[:, owners] * digits, reach(weights, options)
        low, high = (
            tried + ends.sum(axis=1, keepdims=True) - ends[:, owners]
            for ends in (each.low, each.high)
        )
        failures: dict[Letter, dict[object, _Failure]] = {letter: {} for letter in open_}
        alive = set(range(len(cases)))
        for number, condition in enumerate(system.conditions):
            sizes = system.by_size(condition, Range(low, high))
            exact = system.by_remainder(condition, tried, 0)
            gaps, equal = (exact.left - exact.right).tolist(), exact.passed.tolist()
            places = [
                self._places(condition.modulus([*open_[:at], *open_[at + 1 :]]))
                for at in range(len(open_))
            ]
            for case in sorted(alive):
                letter, place = open_[cases[case][0]], places[cases[case][0]]
                if condition.factors and letter not in condition.factors:
                    continue
                miss = None
                if place is None:
                    test = None if equal[case] else Test.EXACT
                elif gaps[case] % self._puzzle.base**place:
                    test = Test.ENDING
                else:
                    miss = None if sizes.passed[case] else (cases[case][1], *_miss(sizes, case))
                    test = miss and Test.SIZE
                if test:
                    blank = _Failure(test, number, place or 0)
                    failure = failures[letter].setdefault((test, number, miss and miss[1]), blank)
                    failure.digits.append(cases[case][1])
                    failure.misses += [miss] if miss else []
                    alive.remove(case)
        return {letter: [*found.values()] for letter, found in failures.items()}

    def _places(self, modulus: int) -> int | None:
        """How many last digits are settled; None for all of them."""
        places = 0
        while modulus and modulus % self._puzzle.base == 0:
            modulus, places = modulus // self._puzzle.base, places + 1
        return places if modulus else None


def _miss(sizes: Verdicts, case: int) -> tuple[int, int, int]:
    sides: list[Any] = [sizes.left[case], sizes.right[case]]
    smaller = int(sides[1].high < sides[0].low)
    return smaller, int(sides[smaller].high), int(sides[1 - smaller].low)
