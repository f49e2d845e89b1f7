"""Depth-first search for products, powers and systems, over NumPy batches of partial solutions.

Each part of an equation that is linear becomes one *piece*: a row of weights. With only some digits
known, a piece is known to within a range, and modulo the common factor of its other weights. Sums,
products and powers keep both kinds of knowledge, so letters are assigned from the last digits up.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from itertools import pairwise, repeat
from math import gcd
from operator import and_
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.solver.budget import Budget
from webapp.solver.cryptarithm.algebra import ONE, Weights, multiples, weights_of_words
from webapp.solver.cryptarithm.bulk_evaluation import BulkEvaluator, Range, size_of
from webapp.solver.cryptarithm.expressions import Expression, Letter, Power, printed, words_in
from webapp.solver.cryptarithm.puzzle import DIGIT_BITS, Packed, Puzzle

Values = NDArray[Any]  # a row for each piece, and a column for each case
Passed = Any  # a truth value for each case
WORK_PER_BATCH = 16_000  # small numbers: a batch's children then stay in the processor's cache
WORTH_SIZING = 600  # cases
_BITS = (1 << np.arange(1 << DIGIT_BITS)).astype("<u2")


class Condition(NamedTuple):
    """Two sides that must be equal, with each piece in the place of a word."""

    left: Expression
    right: Expression
    # For each of its letters, a number that divides any change that the letter makes to a side.
    factors: dict[Letter, int]
    pieces: int

    def modulus(self, unknown: Iterable[Letter]) -> int:
        """Return a number that divides any change these letters make to a side, or 0 if none."""
        return gcd(*map(self.factors.get, unknown, repeat(0)))


class System:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._pieces: dict[str, Weights] = {}
        self._digits = {letter: puzzle.allowed(letter) for letter in puzzle.letters}
        self.conditions = [
            self._condition(*sides) for equation in puzzle.equations for sides in pairwise(equation)
        ]
        self._row = {piece: row for row, piece in enumerate(self._pieces)}
        largest = max(size_of(each.left, each.right, self._most) for each in self.conditions)
        self.bits = (largest * puzzle.base).bit_length()
        symbols, exact = (ONE, *puzzle.letters), np.int64 if self.bits < 63 else object
        rows = [[*map(weights.get, symbols, repeat(0))] for weights in self._pieces.values()]
        matrix = np.array(rows, exact)
        self.constants: Values = matrix[:, :1]
        self._weights: Values = matrix[:, 1:]

    def weights(self, letters: Iterable[Letter]) -> Values:
        """Return the pieces' weights, with a column for each of these letters."""
        return self._weights.take([*map(self.puzzle.letters.index, letters)], axis=1)

    def order(self) -> list[Letter]:
        """Order the letters: next come the fewest that settle one more digit of a condition."""
        order = [letter for letter, _ in self.puzzle.givens]
        while unknown := [letter for letter in self.puzzle.letters if letter not in order]:
            fewest = unknown
            for condition in self.conditions:
                if modulus := condition.modulus(unknown) * self.puzzle.base:
                    wanted = [each for each in unknown if condition.factors.get(each, 0) % modulus]
                    fewest = wanted if len(wanted) < len(fewest) else fewest
            order += fewest
        return order

    def by_size(self, condition: Condition, values: Range) -> Passed:
        """Return which cases have sides whose ranges overlap."""
        evaluator = BulkEvaluator(lambda piece: values[self._row[piece]])
        left, right = evaluator.sides(condition.left, condition.right)
        return (left.low <= right.high) & (right.low <= left.high)

    def by_remainder(self, condition: Condition, values: Values, modulus: int) -> Passed:
        """Return which cases have sides that agree modulo a number, or exactly if it is 0.

        `values` count the unknown letters as 0.
        """
        evaluator = BulkEvaluator(lambda piece: values[self._row[piece]])
        left, right = evaluator.sides(condition.left, condition.right)
        if modulus:
            gap = left - right
            return gap // modulus * modulus == gap  # NumPy's % is slower
        return evaluator.where_defined(left == right)

    def _most(self, piece: str) -> int:
        return sum(
            abs(weight) * (1 if symbol == ONE else max(self._digits[symbol][-1], 1))
            for symbol, weight in self._pieces[piece].items()
        )

    def _condition(self, *sides: Expression) -> Condition:
        exponents: list[Expression] = []

        def in_pieces(expression: Expression) -> Expression:
            if (words := multiples(expression, self.puzzle.base)) is not None:
                piece = printed(expression)
                self._pieces[piece] = weights_of_words(words, self.puzzle.base)
                return piece
            assert not isinstance(expression, str)
            operands: Any = tuple(map(in_pieces, expression.operands))
            exponents.extend(operands[1:] if isinstance(expression, Power) else [])
            return replace(expression, operands=operands)

        left, right = map(in_pieces, sides)
        pieces = set(words_in([left, right]))
        factors: dict[Letter, int] = {}
        for piece in pieces:
            for letter, weight in self._pieces[piece].items():
                factors[letter] = gcd(factors.get(letter, 0), weight)
        for piece in words_in(exponents):
            factors |= dict.fromkeys(self._pieces[piece], 1)
        del factors[ONE]
        return Condition(left, right, factors, len(pieces))


class _Cases(NamedTuple):
    values: Values
    free: NDArray[np.uint16]  # a bit for each digit
    digits: NDArray[np.uint64]  # packed

    def part(self, places: NDArray[np.intp]) -> "_Cases":
        return _Cases(self.values.take(places, 1), self.free.take(places), self.digits.take(places))


class _Variable(NamedTuple):
    weights: Values
    allowed: int  # a bit for each digit
    shift: int  # of its digit, when packed
    remainders: list[tuple[Condition, int]]  # those that this letter settles further
    sizes: list[Condition]
    reach: Range  # of the letters after it


def vectorised_search(puzzle: Puzzle, budget: Budget) -> Iterator[list[Packed]]:
    system = System(puzzle)
    variables = _variables(system)
    work = sum(each.pieces for each in system.conditions)
    work *= 1 if system.bits < 63 else 10 + system.bits // 64
    batch = max(WORK_PER_BATCH // work, 1)
    stack = [(0, _Cases(system.constants, np.full(1, 0xFFFF, "<u2"), np.zeros(1, np.uint64)))]
    while stack:
        budget.check()
        depth, cases = stack.pop()
        size = len(cases.free)
        if depth == len(variables):
            yield cases.digits.tolist()
        elif size > batch:
            parts = np.array_split(np.arange(size), -(-size // batch))
            stack += [(depth, cases.part(places)) for places in reversed(parts)]
        elif size:
            stack.append((depth + 1, _after(system, variables[depth], cases)))


def _after(system: System, variable: _Variable, cases: _Cases) -> _Cases:
    choices = np.unpackbits((cases.free & variable.allowed).view(np.uint8), bitorder="little")
    (chosen,) = choices.view(bool).nonzero()
    parents, digits = cases.part(chosen >> DIGIT_BITS), chosen & len(_BITS) - 1
    cases = _Cases(
        parents.values + variable.weights * digits,
        parents.free ^ _BITS.take(digits),
        parents.digits | digits.view(np.uint64) << np.uint64(variable.shift),
    )
    if variable.remainders:
        tests = (system.by_remainder(each, cases.values, by) for each, by in variable.remainders)
        cases = cases.part(reduce(and_, tests).nonzero()[0])
    for condition in variable.sizes:
        if len(cases.free) >= (WORTH_SIZING if system.bits < 63 else 1):
            values = Range(cases.values + variable.reach.low, cases.values + variable.reach.high)
            cases = cases.part(system.by_size(condition, values).nonzero()[0])
    return cases


def _variables(system: System) -> list[_Variable]:
    puzzle, order = system.puzzle, system.order()
    weights, options = system.weights(order), [*map(puzzle.allowed, order)]
    one, other = (weights * [digits[end] for digits in options] for end in (0, -1))
    reach = np.minimum(one, other), np.maximum(one, other)  # what each letter adds to each piece
    ahead = Range(*(ends.sum(1, keepdims=True) - ends.cumsum(1) for ends in reach))
    moduli = [1] * len(system.conditions)
    variables = []
    for at, letter in enumerate(order):
        allowed = puzzle.allowed_mask(letter)
        shift, later = DIGIT_BITS * puzzle.letters.index(letter), order[at + 1 :]
        variable = _Variable(weights[:, at, None], allowed, shift, [], [], ahead[:, at, None])
        for number, condition in enumerate(system.conditions):
            if letter in condition.factors or not at:
                modulus = condition.modulus(later)
                if modulus != moduli[number]:
                    variable.remainders.append((condition, modulus))
                if modulus:
                    variable.sizes.append(condition)
                moduli[number] = modulus
        variables.append(variable)
    return variables
