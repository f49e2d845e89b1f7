"""The lab's methods for cryptarithms, each with the switches that make sense for it."""

import re
from collections.abc import Callable
from functools import partial

from webapp.limits import MOST_UNKNOWNS
from webapp.solver.cryptarithm.lab import methods
from webapp.solver.cryptarithm.parsing.letters import capitals
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.english import quoted
from webapp.solver.errors import PuzzleError
from webapp.solver.lab.events import Events
from webapp.solver.lab.methods import Method, Switch, by_name
from webapp.solver.plain_text import plain

GIVENS = Switch("givens", None, "")
FIXED_ORDER = Switch("order", ("written", "right", "left"), "written")
ANY_ORDER = Switch("order", ("fewest", "written", "right", "left"), "fewest")

_GIVEN = re.compile(r"[\s,;&]*(?:AND )?(\S) *[=:] *(\d\d?|[A-F])(?![^\s,;&.])[\s,;.]*")


def with_givens(puzzle: Puzzle, text: str) -> Puzzle:
    """The text is such as `D=5, O=2`."""
    text = capitals(plain(text))
    if unread := _GIVEN.sub("", text).strip():
        raise PuzzleError(f"{quoted(unread)} is not a given. Write givens as D=5, O=2.")
    for letter, digit in _GIVEN.findall(text):
        puzzle = puzzle.given({letter: int(digit, 10 if digit.isdigit() else 16)})
    return puzzle


def _search(method: Callable[..., Events], puzzle: Puzzle, givens: str, **order: str) -> Events:
    if (unknowns := len(puzzle.unknowns)) > MOST_UNKNOWNS:
        raise PuzzleError(
            f"That has {unknowns:,} letters and blanks, and the lab’s limit is {MOST_UNKNOWNS}."
        )
    return method(with_givens(puzzle, givens), **order)


METHODS = by_name(
    Method("permutations", partial(_search, methods.all_permutations), (FIXED_ORDER, GIVENS)),
    Method("columns", partial(_search, methods.column_by_column), (GIVENS,)),
    Method("propagation", partial(_search, methods.propagation), (ANY_ORDER, GIVENS)),
)
