"""The lab's methods for cryptarithms, each with the switches that make sense for it."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from webapp.limits import MOST_UNKNOWNS
from webapp.solver import Message, Plural, PuzzleError, plain, quoted
from webapp.solver.budget import DEFAULT, Budget, budgeted
from webapp.solver.cryptarithm.lab import methods, own_order
from webapp.solver.cryptarithm.parsing.letters import capitals
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.lab.events import Events
from webapp.solver.lab.functions import Function, name_of
from webapp.solver.lab.methods import Method, OwnMethod, Switch
from webapp.solver.lab.run import Run, finished

GIVENS = Switch("givens", None, "", "digits to start from, such as D=5,O=2")
FIXED_ORDER = Switch("order", ("written", "right", "left"), "written", "which to try first")
ANY_ORDER = FIXED_ORDER._replace(options=("fewest", "written", "right", "left"), default="fewest")

_GIVEN = re.compile(r"[\s,;&]*(?:AND )?(\S) *[=:] *(\d\d?|[A-F])(?![^\s,;&.])[\s,;.]*")


def with_givens(puzzle: Puzzle, text: str) -> Puzzle:
    """Return the puzzle with the digits that a text such as `D=5, O=2` gives."""
    text = capitals(plain(text))
    if unread := _GIVEN.sub("", text).strip():
        cause = Message("%(text)s is not a given. Write givens as D=5, O=2.", text=quoted(unread))
        raise PuzzleError(cause)
    for letter, digit in _GIVEN.findall(text):
        puzzle = puzzle.given({letter: int(digit, 10 if digit.isdigit() else 16)})
    return puzzle


def _search(method: Callable[..., Events], puzzle: Puzzle, givens: str, **order: object) -> Events:
    if (unknowns := len(puzzle.unknowns)) > MOST_UNKNOWNS:
        cause = Plural(
            "That has %(count)s letter or blank, and the lab’s limit is %(most)s.",
            "That has %(count)s letters and blanks, and the lab’s limit is %(most)s.",
            unknowns,
            most=MOST_UNKNOWNS,
        )
        raise PuzzleError(cause)
    return method(with_givens(puzzle, givens), **order)


def _method(name: str, search: Callable[..., Events], *switches: Switch) -> Method:
    return Method(name, partial(_search, search), switches, complete=True, finds_all=True)


METHODS = {
    "permutations": _method("permutations", methods.all_permutations, FIXED_ORDER, GIVENS),
    "columns": _method("columns", methods.column_by_column, GIVENS),
    "propagation": _method("propagation", methods.propagation, ANY_ORDER, GIVENS),
}


def _own_method(order: Function) -> Method:
    method = _method(name_of(order), own_order.search, GIVENS)
    return replace(method, function=order, check_after=own_order.check)


OWN_METHOD = OwnMethod(("(puzzle)", "(puzzle, candidates)"), _own_method)


@budgeted
def check_order(order: Function, puzzle: Puzzle, budget: Budget = DEFAULT) -> Run:
    """Run propagation with a student's order of letters."""
    return finished(_own_method(order).set(), puzzle, budget)
