"""Depth-first search with bounds, for one linear equation such as any sum.

Each letter has one weight. Once some have digits, the others must make up the balance, which has
to lie within their reach and be a multiple of their weights' common factor.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from math import gcd
from typing import NamedTuple

from webapp.solver.budget import Budget
from webapp.solver.cryptarithm.algebra import ONE, Weights
from webapp.solver.cryptarithm.expressions import Letter
from webapp.solver.cryptarithm.puzzle import DIGIT_BITS, Packed, Puzzle

BATCH = 256
MASK_BITS = 16
WORTH_ORDERING = 300  # partial solutions

# The balance to make up; and the digits so far, packed above a mask of the free ones.
State = tuple[int, int]


class _Choices(dict[int, tuple[tuple[int, int], ...]]):
    """A table of each mask's digits, with how giving one to a letter changes a state."""

    def __init__(self, place: int) -> None:
        self._shift = MASK_BITS + DIGIT_BITS * place
        self._pairs = [(each, (each << self._shift) - (1 << each)) for each in range(MASK_BITS)]

    def __missing__(self, mask: int) -> tuple[tuple[int, int], ...]:
        choices = tuple([pair for pair in self._pairs if mask >> pair[0] & 1])
        if mask < 1 << 12:  # which bounds the memory that the highest bases take
            self[mask] = choices
        return choices


_choices = cache(_Choices)


class _Variable(NamedTuple):
    """A letter to assign. `low`, `high` and `factor` are about the letters after it."""

    weight: int
    allowed: int
    choices: _Choices
    low: int
    high: int
    factor: int


def linear_search(puzzle: Puzzle, weights: Weights, budget: Budget) -> Iterator[list[Packed]]:
    variables = _variables(puzzle, weights)
    stack = [(0, [(-weights[ONE], (1 << puzzle.base) - 1)])]
    while stack:
        budget.check()
        depth, states = stack.pop()
        while 0 < len(states) <= BATCH and depth < len(variables):
            depth, states = depth + 1, _after(variables[depth], states)
        if depth == len(variables):
            yield [state >> MASK_BITS for _, state in states]
        else:
            stack += [(depth, states[at : at + BATCH]) for at in range(0, len(states), BATCH)][::-1]


def _after(variable: _Variable, states: list[State]) -> list[State]:
    weight, allowed, choices, low, high, factor = variable
    if not weight:
        return [
            (rest, state + change)
            for rest, state in states
            if low <= rest <= high
            for _, change in choices[state & allowed]
        ]
    if weight < 0:
        low, high = high, low
    factor = factor or 1
    # Only digits from `first` to `last` leave a balance that is within reach.
    return [
        (left, state + change)
        for rest, state in states
        if (last := (rest - low) // weight) >= 0 and (first := -((high - rest) // weight)) < 16
        for digit, change in choices[
            state & allowed & (2 << last if last < 16 else 0) - (1 << first if first > 0 else 1)
        ]
        if not (left := rest - weight * digit) % factor
    ]


def _variables(puzzle: Puzzle, weights: Weights) -> list[_Variable]:
    order, top = _order(puzzle, weights), puzzle.base - 1
    gains: list[int] = []
    losses: list[int] = []
    variables = []
    factor = 0
    for letter in reversed(order):
        # The digits differ, so the heaviest letter takes 9 at most, the next 8, and so on.
        spread = sum([rank * each for rank, each in enumerate(gains)])
        spread += sum([rank * each for rank, each in enumerate(losses)])
        low, high = spread - top * sum(losses), top * sum(gains) - spread
        weight, allowed = weights[letter], puzzle.allowed_mask(letter)
        choices = _choices(puzzle.letters.index(letter))
        variables.append(_Variable(weight, allowed, choices, low, high, factor))
        side = gains if weight > 0 else losses
        side.append(abs(weight))
        side.sort(reverse=True)
        factor = gcd(factor, weight)
    return variables[::-1]


def _order(puzzle: Puzzle, weights: Weights) -> list[Letter]:
    """Order the letters: givens, those of the last columns if that looks quicker, the heaviest."""
    given = [letter for letter, _ in puzzle.givens]
    heaviest = sorted(puzzle.letters, key=lambda letter: -abs(weights[letter]))
    best = heaviest = [letter for letter in heaviest if letter not in given]
    least = _effort([weights[letter] for letter in best], puzzle.base)
    last_columns: list[Letter] = []
    while least > WORTH_ORDERING and len(last_columns) + 1 < len(heaviest):
        rest = [letter for letter in heaviest if letter not in last_columns]
        if not (factor := gcd(*[weights[letter] for letter in rest])):
            break
        modulus = factor * puzzle.base
        last_columns += [letter for letter in rest if weights[letter] % modulus]
        order = last_columns + [letter for letter in rest if letter not in last_columns]
        if (effort := _effort([weights[letter] for letter in order], puzzle.base)) < least:
            best, least = order, effort
    return given + best


def _effort(weights: Sequence[int], base: int) -> float:
    """Estimate the number of partial solutions, with the letters taken in this order."""
    reaches = [*accumulate(map(abs, reversed(weights)), initial=0)][::-1]
    factors = [*accumulate(reversed(weights), gcd, initial=0)][::-1]
    arrangements, effort = 1, 0.0
    for taken in range(len(weights)):
        arrangements *= base - taken
        if not factors[taken + 1]:
            break
        effort += arrangements * reaches[taken + 1] / (reaches[0] * factors[taken])
    return effort
