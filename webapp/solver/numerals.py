"""Digits and bases, for the two puzzles that have them."""

from webapp.solver.errors import PuzzleError

DIGITS = "0123456789ABCDEF"


def check_base(base: int) -> None:
    if base not in range(2, len(DIGITS) + 1):
        raise PuzzleError(f"The base must be from 2 to {len(DIGITS)}.")
