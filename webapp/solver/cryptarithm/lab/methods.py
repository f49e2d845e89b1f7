"""Three textbook searches. Each goes on to the end, and so counts every solution."""

from collections.abc import Callable, Iterator
from itertools import permutations, product

from webapp.solver import Message, PuzzleError
from webapp.solver.cryptarithm.expressions import Letter
from webapp.solver.cryptarithm.lab.space import (
    Candidates,
    Deal,
    Open,
    Propagator,
    letter_order,
    tester,
)
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.cryptarithm.search.column_search import column_events
from webapp.solver.cryptarithm.search.depth_first import depth_first
from webapp.solver.lab.events import Event, Events, Node


def all_permutations(puzzle: Puzzle, order: str) -> Events:
    """Generate and test: deal out the digits in every order, and learn nothing from a failure."""
    givens = dict(puzzle.givens)
    letters = [e for e in letter_order(puzzle, order) if e in puzzle.distinct and e not in givens]
    sharing = [each for each in puzzle.unknowns if each not in (*givens, *letters)]
    taken = {digit for letter, digit in puzzle.givens if letter in puzzle.distinct}
    free = [digit for digit in puzzle.digits if digit not in taken]
    names = (*givens, *sharing, *letters)
    holds = tester(puzzle, names)
    yield Event("start", root := Node(Deal(names, (*givens.values(),))), stored=1)
    for filling in () if puzzle.conflict else product(*map(puzzle.allowed, sharing)):
        fixed = root.state.digits + filling
        for dealt in permutations(free, len(letters)):
            node = Node(Deal(names, fixed + dealt), root, len(sharing) + len(letters))
            if holds(node.state.digits):
                yield Event("try", node)
                yield Event("found", node)
            else:
                yield Event("wrong", node)


def column_by_column(puzzle: Puzzle) -> Events:
    """Backtrack from the right, as on paper: a column that fails ends a try at once."""
    if not puzzle.is_plain_sum:
        cause = Message(
            "Column by column needs one addition or subtraction, with no blanks or conditions."
        )
        raise PuzzleError(cause)
    return column_events(puzzle)


def propagation(puzzle: Puzzle, order: str) -> Events:
    """Backtrack, and cross out digits by the puzzle's constraints after every guess."""
    letters = letter_order(puzzle, order)

    def choose(candidates: Open) -> Letter:
        open_ = (each for each in letters if each in candidates)
        return min(open_, key=lambda e: len(candidates[e])) if order == "fewest" else next(open_)

    return propagate(puzzle, choose)


def propagate(puzzle: Puzzle, choose: Callable[[Open], Letter]) -> Events:
    propagator = Propagator(puzzle)

    def guesses(state: Candidates) -> Iterator[Candidates] | None:
        if not (open_ := {name: e for name, e in state.candidates.items() if len(e) > 1}):
            return None
        unknown = puzzle.unknowns.index(letter := choose(open_))
        return (propagator.supposing(state.domains, unknown, e) for e in open_[letter])

    yield from depth_first(propagator.start(), guesses)
