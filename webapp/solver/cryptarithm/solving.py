"""The fast solver. A sum is one linear equation with a weight per letter, pruned by bounds."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.cryptarithm.puzzle import Letter, Puzzle, Solution, is_letter
from webapp.solver.errors import OutOfBudget


class Count(NamedTuple):
    found: int
    complete: bool  # if not, the budget ran out and there may be more


def solutions(puzzle: Puzzle, budget: Budget = UNLIMITED) -> Iterator[Solution]:
    """Every solution, lazily, always in the same order."""
    search = _WeightSearch(puzzle, budget)
    places = [(letter, search.letters.index(letter)) for letter in puzzle.letters]
    for digits in search.run():
        yield {letter: digits[place] for letter, place in places}


def count_solutions(puzzle: Puzzle, budget: Budget = UNLIMITED) -> Count:
    found = 0
    try:
        for _ in _WeightSearch(puzzle, budget).run():
            found += 1
    except OutOfBudget:
        return Count(found, complete=False)
    return Count(found, complete=True)


def _linear_form(puzzle: Puzzle) -> tuple[dict[Letter, int], int]:
    """Weights and a constant, such that a solution has Σ weight × digit + constant = 0."""
    equation = puzzle.equation
    weights: Counter[str] = Counter()
    for sign, word in [*((1, addend) for addend in equation.addends), (-1, equation.total)]:
        place_value = sign
        for symbol in reversed(word):
            weights[symbol] += place_value
            place_value *= puzzle.base
    constant = sum(int(each) * weight for each, weight in weights.items() if not is_letter(each))
    return {letter: weights[letter] for letter in puzzle.letters}, constant


class _WeightSearch:
    """Gives digits to the heaviest letters first, since they leave the least room."""

    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        weights, self._constant = _linear_form(puzzle)
        givens = dict(puzzle.givens)
        self.letters = sorted(weights, key=lambda each: (each not in givens, -abs(weights[each])))
        self._weights = [weights[letter] for letter in self.letters]
        self._allowed = [
            [
                digit
                for digit in range(letter in puzzle.nonzero, puzzle.base)
                if givens.get(letter, digit) == digit
            ]
            for letter in self.letters
        ]
        self._base = puzzle.base
        self._budget = budget
        self._digits = [0] * len(self.letters)
        self._reach: dict[int, tuple[int, int]] = {}

    def run(self) -> Iterator[list[int]]:
        """Yields one list, refilled with each solution's digits in the order of `letters`."""
        if len(self.letters) <= self._base:
            yield from self._assign(0, self._constant, taken=0)

    def _assign(self, index: int, balance: int, taken: int) -> Iterator[list[int]]:
        self._budget.check()
        weight = self._weights[index]
        is_last = index == len(self.letters) - 1
        for digit in self._allowed[index]:
            if taken >> digit & 1:
                continue
            now_taken = taken | 1 << digit
            now_balance = balance + weight * digit
            lowest, highest = self._reach.get(now_taken) or self._measure_reach(now_taken)
            if lowest <= -now_balance <= highest:
                self._digits[index] = digit
                if is_last:
                    yield self._digits
                else:
                    yield from self._assign(index + 1, now_balance, now_taken)

    def _measure_reach(self, taken: int) -> tuple[int, int]:
        """The least and the most that the remaining letters can add with the free digits."""
        free = [digit for digit in range(self._base) if not taken >> digit & 1]
        weights = self._weights[taken.bit_count() :]
        gains = [weight for weight in weights if weight > 0]
        losses = [weight for weight in weights if weight < 0]

        def dot(weights: list[int], digits: list[int]) -> int:
            return sum(weight * digit for weight, digit in zip(weights, digits, strict=False))

        rising, falling = free, free[::-1]
        reach = dot(gains, rising) + dot(losses, falling), dot(gains, falling) + dot(losses, rising)
        self._reach[taken] = reach
        return reach
