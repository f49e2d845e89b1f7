"""A puzzle with its par and difficulty, from which each game's levels are chosen."""

from typing import Generic, NamedTuple, TypeVar

Puzzle = TypeVar("Puzzle")


class Graded(NamedTuple, Generic[Puzzle]):
    puzzle: Puzzle
    par: int  # moves, which good play can always keep to
    difficulty: float  # on the game's own scale
