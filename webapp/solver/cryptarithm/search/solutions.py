"""Lists or counts a puzzle's solutions, choosing the search that suits it."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from webapp.solver.budget import DEFAULT, UNLIMITED, Budget, budgeted
from webapp.solver.cryptarithm.algebra import weights_of_words
from webapp.solver.cryptarithm.expressions import Factorial, Root, parts_of
from webapp.solver.cryptarithm.puzzle import DIGIT_BITS, DIGIT_MASK, Packed, Puzzle, Solution
from webapp.solver.cryptarithm.search.linear_search import linear_search
from webapp.solver.cryptarithm.search.skeleton_search import skeleton_search
from webapp.solver.cryptarithm.search.vectorised_search import vectorised_search
from webapp.solver.display import DisplayedDict, Figure, displayed_lazily
from webapp.solver.errors import OutOfBudget
from webapp.solver.options import check_count


class Count(NamedTuple):
    found: int
    complete: bool  # if not, the budget ran out and there may be more


@displayed_lazily("cryptarithm.html", "solutions")
@budgeted
def solutions(puzzle: Puzzle, budget: Budget = DEFAULT, skip: int = 0) -> Iterator[Solution]:
    """Yield the solutions lazily, always in the same order, after the first `skip` of them."""
    check_count("skip", skip)
    unknowns, figure = puzzle.unknowns, Figure("cryptarithm.html", "solution", (puzzle,))
    latest = dict.fromkeys(unknowns, 0)
    for batch in batches(puzzle, budget):
        for digits in batch[skip:]:
            for unknown in unknowns:  # and a copy, which is quicker than a comprehension
                latest[unknown] = digits & DIGIT_MASK
                digits >>= DIGIT_BITS
            solution = DisplayedDict(latest)
            solution.figure = figure
            yield solution
        skip = max(skip - len(batch), 0)


@budgeted
def count_solutions(puzzle: Puzzle, budget: Budget = DEFAULT) -> Count:
    found = 0
    try:
        for batch in batches(puzzle, budget):
            found += len(batch)
    except OutOfBudget:
        return Count(found, complete=False)
    return Count(found, complete=True)


def is_unique(puzzle: Puzzle, budget: Budget = UNLIMITED) -> bool:
    return len([*islice(chain.from_iterable(batches(puzzle, budget)), 2)]) == 1


def batches(puzzle: Puzzle, budget: Budget) -> Iterator[list[Packed]]:
    """Yield every solution, packed, a batch at a time and in bounded memory."""
    if puzzle.conflict:
        return iter(())
    found = _solutions_of_equations(puzzle, budget)
    return _meeting_comparisons(puzzle, found, budget) if puzzle.comparisons else found


def _solutions_of_equations(puzzle: Puzzle, budget: Budget) -> Iterator[list[Packed]]:
    has_repeats = bool(puzzle.blanks) or puzzle.repeats
    if not has_repeats and (words := puzzle.balance):
        weights = dict.fromkeys(puzzle.letters, 0) | weights_of_words(words, puzzle.base)
        return linear_search(puzzle, weights, budget)
    parts = (part for sides in puzzle.equations for side in sides for part in parts_of(side))
    if has_repeats or not puzzle.equations or any(isinstance(e, Root | Factorial) for e in parts):
        return skeleton_search(puzzle, budget)
    return vectorised_search(puzzle, budget)


def _meeting_comparisons(
    puzzle: Puzzle, found: Iterator[list[Packed]], budget: Budget
) -> Iterator[list[Packed]]:
    """Keep the solutions that meet the puzzle's comparisons too."""
    holds = puzzle.checker(puzzle.comparisons)

    def passes(digits: Packed) -> bool:
        budget.check()
        places = enumerate(puzzle.unknowns)
        return holds({letter: digits >> DIGIT_BITS * at & DIGIT_MASK for at, letter in places})

    return ([*filter(passes, batch)] for batch in found)
