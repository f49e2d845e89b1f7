"""Generate and test over NumPy batches, for puzzles with blanks, repeats, roots or factorials.

A skeleton has dozens of unknowns, but few are free. Once the other words of an equation are known,
the last is worked out and matched against its pattern. Its last digits are matched sooner, as soon
as the last digits of the others are known.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from string import digits as figures
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.solver.budget import Budget
from webapp.solver.cryptarithm.algebra import is_polynomial, signed, without_inverses
from webapp.solver.cryptarithm.bulk_evaluation import BulkEvaluator, size_of
from webapp.solver.cryptarithm.expressions import Expression, Letter, Terms, Word, words_in
from webapp.solver.cryptarithm.puzzle import DIGIT_BITS, Packed, Puzzle

CELLS_PER_BATCH = 200_000
MOST_REARRANGED = 4  # terms on one side

Cases = NDArray[np.int8]  # a row for each figure and unknown, and a column for each case


class _Formula(NamedTuple):
    """One way to use an equation: `word` is worked out from `source`."""

    equation: int
    word: Word
    source: Expression
    inputs: list[Word]
    symbols: set[str]  # of those
    is_polynomial: bool


def skeleton_search(puzzle: Puzzle, budget: Budget) -> Iterator[list[Packed]]:
    planner = _Planner(puzzle)
    plan, rows = [*planner.plan(budget)], len(figures) + len(puzzle.unknowns)
    batch = max(CELLS_PER_BATCH // rows // (1 if planner.exact is np.int64 else 50), 1)
    start = np.zeros((rows, 1), np.int8)
    start[: len(figures), 0] = range(len(figures))
    stack: list[tuple[int, Cases]] = [(0, start)]
    while stack:
        budget.check()
        depth, cases = stack.pop()
        while 0 < cases.shape[1] <= batch and depth < len(plan):
            depth, cases = depth + 1, plan[depth](cases)
        if cases.shape[1] > batch:
            starts = range(0, cases.shape[1], batch)
            stack += [(depth, cases[:, at : at + batch]) for at in reversed(starts)]
        elif cases.shape[1]:
            places = [1 << DIGIT_BITS * place for place in range(len(puzzle.unknowns))]
            yield (np.array(places, object) @ cases[len(figures) :].astype(object)).tolist()


class _Planner:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._row = {symbol: row for row, symbol in enumerate([*figures, *puzzle.unknowns])}
        self._known = set(figures)
        self._equations = [sides for each in puzzle.equations for sides in pairwise(each)]
        most = [size_of(*each, lambda word: puzzle.base ** len(word)) for each in self._equations]
        self.exact: Any = np.int64 if max(most, default=0) * puzzle.base < 2**62 else object
        longest = max(map(len, puzzle.words))
        self._places = np.array([puzzle.base**place for place in range(longest)], self.exact)

    def plan(self, budget: Budget) -> Iterator[Callable[[Cases], Cases]]:
        """Yield the operations on a batch, always towards the equation with the fewest cases."""
        known, unchecked = self._known, dict(enumerate(self._equations))
        formulas = [each for at, sides in unchecked.items() for each in _formulas(at, *sides)]
        matched: dict[tuple[int, Word], int] = {}  # how many last digits
        for letter, _ in self._puzzle.givens:
            yield self._generator(letter)
        while formulas:
            budget.check()
            missing = [each.symbols - known for each in formulas]
            growth = [
                (bool(unknowns), len(unknowns) - sum(map(known.__contains__, each.word)) / 2)
                for each, unknowns in zip(formulas, missing, strict=True)
            ]
            best = formulas[at := growth.index(min(growth))]
            if not missing[at]:
                yield self._matcher(best, range(len(best.word)), whole=True)
                if all(map(is_polynomial, unchecked[best.equation])):  # nothing is left to check
                    del unchecked[best.equation]
                formulas = [each for each in formulas if each.equation != best.equation]
                continue
            yield self._generator(min(map(self._lowest_unknown, best.inputs))[1])
            for each in filter(self._has_clues, formulas) if len(missing[at]) > 1 else ():
                settled = min(min(map(self._lowest_unknown, each.inputs))[0], len(each.word))
                places = range(matched.get(each[:2], 0), settled)
                clues = [e for e in places if each.word[~e] not in self._puzzle.blanks]
                if clues:
                    matched[each[:2]] = settled
                    yield self._matcher(each, places, whole=False)
        for letter in self._puzzle.unknowns:
            if letter not in known:
                yield self._generator(letter)
        yield from (partial(self._checked, sides) for sides in unchecked.values())

    def _has_clues(self, formula: _Formula) -> bool:
        """Return whether its last digits are worth matching, which blanks alone are not."""
        return formula.is_polynomial and bool(formula.word.strip(self._puzzle.blanks))

    def _lowest_unknown(self, word: Word) -> tuple[int, Letter]:
        open_ = (each for each in enumerate(reversed(word)) if each[1] not in self._known)
        return next(open_, (len(self._places), ""))

    def _rivals(self, letter: Letter) -> list[int]:
        """Mark a letter as known, and return the rows that it must differ from."""
        letters = self._puzzle.distinct if letter in self._puzzle.distinct else ()
        rows = [self._row[each] for each in letters if each in self._known]
        self._known.add(letter)
        return rows

    def _generator(self, letter: Letter) -> Callable[[Cases], Cases]:
        row, digits, rivals = self._row[letter], self._puzzle.allowed(letter), self._rivals(letter)

        def step(cases: Cases) -> Cases:
            cases = cases.repeat(len(digits), 1)
            cases[row].reshape(-1, len(digits))[:] = digits
            return cases.compress((cases[rivals] != cases[row]).all(0), 1) if rivals else cases

        return step

    def _matcher(self, formula: _Formula, places: range, whole: bool) -> Callable[[Cases], Cases]:
        word, base = formula.word, self._puzzle.base
        least = base ** (len(word) - 1) if word[0] in self._puzzle.nonzero else 0
        rows, fresh, tests = [self._row[word[~place]] for place in places], [], []
        for at, place in enumerate(places):
            if (symbol := word[~place]) not in self._known:
                fresh.append(at)
                rivals = self._rivals(symbol)
                if symbol in self._puzzle.nonzero and not (whole and symbol == word[0]):
                    rivals.append(self._row["0"])
                tests += [(rows[at], rivals)] if rivals else []
        written, excluded = [rows[at] for at in fresh], self._puzzle.excluded

        def step(cases: Cases) -> Cases:
            evaluator = BulkEvaluator(partial(self._value, cases))
            value, below = evaluator.fraction(formula.source)
            if whole:
                fits = evaluator.where_defined(np.ones(cases.shape[1], bool))
                if below is not None:
                    below = np.where(below == 0, 1, below)
                    value, fits = value // below, fits & (value % below == 0)
                fits &= (least <= value) & (value < base ** len(word))
                cases, value = cases.compress(fits, 1), value[fits]
            place_values = self._places[places.start : places.stop, None]
            digits = (value // place_values % base).astype(np.int8)
            cases[written] = digits[fresh]
            if len(fresh) == len(rows) and not (tests or excluded):
                return cases
            fits = (cases[rows] == digits).all(0)
            for digit in excluded:
                fits &= (digits[fresh] != digit).all(0)
            for row, rivals in tests:
                fits &= (cases[rivals] != cases[row]).all(0)
            return cases.compress(fits, 1)

        return step

    def _checked(self, sides: tuple[Expression, ...], cases: Cases) -> Cases:
        evaluator = BulkEvaluator(partial(self._value, cases))
        left, right = evaluator.sides(*sides)
        return cases.compress(evaluator.where_defined(left == right), 1)

    def _value(self, cases: Cases, word: Word) -> Any:
        """Return a word's value in each case. A digit that is not known yet counts as 0."""
        digits = cases[[self._row[symbol] for symbol in reversed(word)]]
        return self._places[: len(word)] @ digits.astype(self.exact)


def _formulas(number: int, left: Expression, right: Expression) -> Iterator[_Formula]:
    """Yield a formula for each word that is added or stands alone, or else left - right = 0."""
    left, right = without_inverses(left, right)
    ones, others = (signed(side, Terms, "+-") for side in (left, right))
    ups, downs = ones[0] + others[1], others[0] + ones[1]
    lone = [
        (word, across, beside[:at] + beside[at + 1 :])
        for beside, across in [(ups, downs), (downs, ups)]
        if len(beside) <= MOST_REARRANGED
        for at, word in enumerate(beside)
        if isinstance(word, str)
    ]
    has_endings = is_polynomial(left) and is_polynomial(right)
    for word, plus, minus in lone or [("0", ups, downs)]:
        source = Terms("+" * len(plus) + "-" * len(minus), (*plus, *minus))
        inputs = words_in([source])
        yield _Formula(number, word, source, inputs, {*"".join(inputs)}, has_endings)
