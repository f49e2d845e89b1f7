"""Any puzzle as conditions that can be tested before all of its letters have digits.

Each part of an equation that is linear becomes one *piece*: a row of weights. With only some digits
known, a piece is known to within a range, and modulo the common factor of its other weights. Sums,
products and powers keep both kinds of knowledge.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise, repeat
from math import gcd
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.solver.cryptarithm.bulk_evaluation import BulkEvaluator, Range, size_of
from webapp.solver.cryptarithm.expressions import Expression, Letter, Power, printed, words_in
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.cryptarithm.weights import ONE, Weights, multiples, weights_of_words

Values = NDArray[Any]  # a row for each piece, and a column for each case
Passed = Any  # a truth value for each case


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
        passed = left == right
        for divisor in evaluator.divisors:
            passed &= divisor != 0
        return passed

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


def reach(weights: Values, options: Sequence[Sequence[int]]) -> Range:
    """Return what each letter can add to each piece, given its digits in ascending order."""
    one, other = (weights * [digits[end] for digits in options] for end in (0, -1))
    return Range(np.minimum(one, other), np.maximum(one, other))
