"""Boards as data. Lines, jumps and tips are all derived from a picture of the holes."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from webapp.solver.errors import PuzzleError
from webapp.solver.wording import listing, quoted

Hole = int
Cell = tuple[int, int]  # column and row in a board's picture


class Jump(NamedTuple):
    start: Hole
    over: Hole
    end: Hole


@dataclass(frozen=True)
class Lattice:
    """How the characters of a picture lie in the plane."""

    directions: tuple[Cell, ...]  # from a hole to the next, one for each kind of line
    row_height: float  # in character widths


TRIANGULAR = Lattice(directions=((2, 0), (1, 1), (-1, 1)), row_height=math.sqrt(3))


@dataclass(frozen=True)
class Board:
    name: str
    lattice: Lattice
    picture: tuple[str, ...]  # an "o" for each hole
    outline: tuple[Hole, ...]  # the corners of the board, clockwise
    opening: Hole  # the hole that a new game leaves empty

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(
            (column, row)
            for row, text in enumerate(self.picture)
            for column, mark in enumerate(text)
            if mark == "o"
        )

    @cached_property
    def holes(self) -> range:
        return range(len(self.cells))

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What players call each hole."""
        return tuple(str(hole) for hole in self.holes)

    @cached_property
    def jumps(self) -> tuple[Jump, ...]:
        """Every jump, in the order that searches try them: descending by (start, over)."""
        hole_at = {cell: hole for hole, cell in enumerate(self.cells)}
        jumps = []
        for (column, row), over in hole_at.items():
            for across, down in self.lattice.directions:
                before = hole_at.get((column - across, row - down))
                behind = hole_at.get((column + across, row + down))
                if before is not None and behind is not None:
                    jumps += [Jump(before, over, behind), Jump(behind, over, before)]
        return tuple(sorted(jumps, reverse=True))

    @cached_property
    def tips(self) -> frozenset[Hole]:
        """The holes that no jump passes over."""
        return frozenset(self.holes) - {jump.over for jump in self.jumps}

    def names_of(self, holes: Iterable[Hole]) -> list[str]:
        return [self.names[hole] for hole in holes]

    def hole_named(self, name: str) -> Hole:
        if name not in self.names:
            raise PuzzleError(
                f"This board has no hole {quoted(name)}: "
                f"its holes are {self.names[0]} to {self.names[-1]}."
            )
        return self.names.index(name)

    def jump_between(self, start: Hole, end: Hole) -> Jump:
        for jump in self.jumps:
            if (jump.start, jump.end) == (start, end):
                return jump
        raise PuzzleError(
            f"There is no jump from {self.names[start]} to {self.names[end]}: "
            "a peg jumps over one neighbour, along a line."
        )


STAR = Board(
    name="star",
    lattice=TRIANGULAR,
    picture=(
        "   o   ",
        "o o o o",
        " o o o ",
        "o o o o",
        "   o   ",
    ),
    outline=(0, 3, 4, 7, 11, 10, 12, 9, 8, 5, 1, 2),
    opening=2,
)

BOARDS = {each.name: each for each in [STAR]}


def board(name: str) -> Board:
    if name not in BOARDS:
        raise PuzzleError(f"There is no board called {quoted(name)}. Try {listing(BOARDS, 'or')}.")
    return BOARDS[name]
