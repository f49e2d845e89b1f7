"""Lists or counts a puzzle's solutions, choosing the linear or the vectorised search."""

from collections.abc import Iterator
from typing import NamedTuple

from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.cryptarithm.puzzle import Puzzle, Solution
from webapp.solver.cryptarithm.search.conditions import System
from webapp.solver.cryptarithm.search.linear_search import linear_search
from webapp.solver.cryptarithm.search.vectorised_search import vectorised_search
from webapp.solver.cryptarithm.weights import DIGIT_BITS, Packed, weights_of_words
from webapp.solver.errors import OutOfBudget


class Count(NamedTuple):
    found: int
    complete: bool  # if not, the budget ran out and there may be more


def solutions(puzzle: Puzzle, budget: Budget = UNLIMITED, skip: int = 0) -> Iterator[Solution]:
    """Lazily, and always in the same order."""
    places = [(letter, DIGIT_BITS * place) for place, letter in enumerate(puzzle.letters)]
    mask = (1 << DIGIT_BITS) - 1
    for batch in batches(puzzle, budget):
        for digits in batch[skip:]:
            yield {letter: digits >> shift & mask for letter, shift in places}
        skip = max(skip - len(batch), 0)


def count_solutions(puzzle: Puzzle, budget: Budget = UNLIMITED) -> Count:
    found = 0
    try:
        for batch in batches(puzzle, budget):
            found += len(batch)
    except OutOfBudget:
        return Count(found, complete=False)
    return Count(found, complete=True)


def batches(puzzle: Puzzle, budget: Budget) -> Iterator[list[Packed]]:
    if puzzle.conflict:
        return iter(())
    if words := puzzle.balance:
        return linear_search(puzzle, weights_of_words(words, puzzle.base), budget)
    return vectorised_search(System(puzzle), budget)
