"""Digits and bases, for the two puzzles that have them."""

import numpy as np

from webapp.solver.errors import PuzzleError
from webapp.solver.messages import Message

DIGITS = "0123456789ABCDEF"
BASES = range(2, len(DIGITS) + 1)


def in_base(base: int, number: int) -> str:
    return np.base_repr(number, base)


def check_base(base: int) -> None:
    if base not in BASES:
        raise PuzzleError(Message("The base must be from 2 to %(most)s.", most=len(DIGITS)))
