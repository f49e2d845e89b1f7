"""Propagation in a student's order of letters."""

from collections.abc import Callable, Iterable
from functools import partial
from inspect import signature
from types import MappingProxyType
from typing import Any

from webapp.solver import Listing, Message, Plural
from webapp.solver.cryptarithm.expressions import Letter
from webapp.solver.cryptarithm.lab.methods import propagate
from webapp.solver.cryptarithm.lab.space import Open
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.lab.events import Events
from webapp.solver.lab.findings import Check, Fault, Finding
from webapp.solver.lab.functions import Caller, wrong_answer
from webapp.solver.lab.run import Run

NO_ORDER = Message("It returned %(value)s. An order is a letter of the puzzle, or a list of them.")


def search(puzzle: Puzzle, caller: Caller) -> Events:
    return propagate(puzzle, partial(caller.call, _next_letter, puzzle))


def check(run: Run, caller: Caller) -> Check:
    checked = Plural(
        "An order cannot lose a solution, and the rules confirm the %(count)s that was found.",
        "An order cannot lose a solution, and the rules confirm the %(count)s that were found.",
        run.counters.found,
    )
    if not run.counters.tried + run.counters.cut:
        unasked = Message("Crossing out settles this puzzle, so it was never asked for a letter.")
        return Check((Finding("noted", unasked),))
    return Check((Finding("passed", checked),) if run.solutions else ())


def _next_letter(order: Callable[..., Any], puzzle: Puzzle, open_: Open) -> Letter:
    """Return the first open letter that the function names."""
    candidates = MappingProxyType({letter: frozenset(open_[letter]) for letter in open_})
    second = [*signature(order).parameters.values()][1:2]
    is_fixed = not any(each.default is each.empty or each.name == "candidates" for each in second)
    answer = order(puzzle) if is_fixed else order(puzzle, candidates)
    letters = [*answer] if isinstance(answer, Iterable) else [answer]
    if any(each not in puzzle.unknowns for each in letters):
        raise wrong_answer(answer, NO_ORDER)
    for letter in letters:
        if letter in open_:
            return str(letter)
    cause = Message("It named none of the letters that are open: %(open)s.", open=Listing(open_))
    raise Fault(cause)
