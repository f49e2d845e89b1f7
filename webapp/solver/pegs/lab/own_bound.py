"""Asks a student's lower bound about positions."""

from collections.abc import Callable, Collection
from math import ceil, inf
from numbers import Real
from sys import float_info
from typing import Any

from webapp.limits import MOST_CHECKED
from webapp.solver import Message
from webapp.solver.lab.functions import Caller, wrong_answer
from webapp.solver.pegs.lab.graph import State, problem_at
from webapp.solver.pegs.rules import Problem

BATCH = 1000  # positions in one call
ROUNDING = 1e-9  # so that 0.1 * 70 is 7
NO_NUMBER = Message("It returned %(value)s, but a bound is a number of moves.")
NO_BOUND = Message(
    "It returned %(value)s, but a bound is a number of moves. "
    "If it is a search, call its parameter “start”, or give it to --method."
)


def bounds_of(caller: Caller, problem: Problem, states: Collection[State]) -> list[float]:
    """Return the bound at each state.

    On a board that can be checked each is asked about once. So the check judges the very values
    that the search used, even if the function is random.
    """
    known = caller.answers
    if len(known) > MOST_CHECKED:
        known.clear()
    new = [state for state in states if state not in known]
    for first in range(0, len(new), BATCH):
        batch = new[first : first + BATCH]
        known.update(zip(batch, caller.call(_ask, problem, batch), strict=True))
    return [known[state] for state in states]


def _ask(bound: Callable[[Problem], Any], problem: Problem, states: list[State]) -> list[float]:
    return [_whole(bound(problem_at(problem, state))) for state in states]


def _whole(value: Any) -> float:
    """Return the whole number of moves, or the inf, that both the search and the check use."""
    if not isinstance(value, Real) or value != value:  # NaN
        raise wrong_answer(value, NO_BOUND if isinstance(value, list) else NO_NUMBER)
    number: Any = max(value, 0)
    return inf if number > float_info.max else ceil(number - ROUNDING)
