"""Depth-first search for products, powers and systems, over NumPy batches of partial solutions.

Letters are assigned from the last digits up, and pruned modulo powers of the base and by intervals.
"""

from collections.abc import Iterator
from functools import reduce
from operator import and_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.solver.budget import Budget
from webapp.solver.cryptarithm.bulk_evaluation import Range
from webapp.solver.cryptarithm.search.conditions import Condition, System, Values, reach
from webapp.solver.cryptarithm.weights import DIGIT_BITS, Packed

WORK_PER_BATCH = 16_000  # small numbers: a batch's children then stay in the processor's cache
WORTH_SIZING = 600  # cases
_BITS = (1 << np.arange(1 << DIGIT_BITS)).astype("<u2")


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


def vectorised_search(system: System, budget: Budget) -> Iterator[list[Packed]]:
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
    each = reach(weights, options)
    ahead = Range(*(ends.sum(1, keepdims=True) - ends.cumsum(1) for ends in (each.low, each.high)))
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
