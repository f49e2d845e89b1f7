"""Boards as data. Names, jumps, tips and symmetries are derived from a picture of the holes."""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Any, NamedTuple, SupportsIndex

from propcache import cached_property

from webapp.solver import Listing, Message, PuzzleError, Text, quoted

Hole = int
Cell = tuple[int, int]  # column and row in a board's picture
Symmetry = tuple[Hole, ...]  # where each hole goes


class Jump(NamedTuple):
    start: Hole
    over: Hole
    end: Hole


@dataclass(frozen=True)
class Lattice:
    """How the characters of a picture lie in the plane."""

    directions: tuple[Cell, ...]  # from a hole to the next, one for each kind of line
    row_height: float  # in character widths
    lettered: bool = False  # holes are named as on a chessboard, and not numbered

    def place(self, cell: Cell) -> complex:
        return complex(cell[0], cell[1] * self.row_height)


TRIANGULAR = Lattice(directions=((2, 0), (1, 1), (-1, 1)), row_height=math.sqrt(3))
SQUARE = Lattice(directions=((1, 0), (0, 1)), row_height=1, lettered=True)
QUINCUNX = Lattice(directions=((2, 0), (0, 2), (1, 1), (-1, 1)), row_height=1)


@dataclass(frozen=True)
class Board:
    name: str
    lattice: Lattice
    picture: tuple[str, ...]  # an "o" for each hole
    outline: tuple[Hole, ...]  # the corners of the board, clockwise
    opening: Hole  # the hole that a new game leaves empty
    title: Text = field(default=Message("Board"), compare=False)

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """Pickle a built-in board by name, so that no process derives its jumps twice."""
        built_in = BOARDS.get(self.name) is self
        return (board, (self.name,)) if built_in else super().__reduce_ex__(protocol)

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
    def is_triangle(self) -> bool:
        return all(row.count("o") == number for number, row in enumerate(self.picture, 1))

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What players call each hole."""
        if self.lattice.lettered:
            return tuple(f"{ascii_lowercase[column]}{row + 1}" for column, row in self.cells)
        return tuple(str(hole) for hole in self.holes)

    @cached_property
    def places(self) -> tuple[complex, ...]:
        """Where each hole lies, seen from the board's centre, in steps between neighbours."""
        step = min(abs(self.lattice.place(each)) for each in self.lattice.directions)
        places = [self.lattice.place(cell) / step for cell in self.cells]
        centre = sum(places) / len(places)
        return tuple(place - centre for place in places)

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

    @cached_property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """The turns and reflections that take holes to holes and jumps to jumps."""

        def rounded(place: complex) -> tuple[float, float]:
            return round(place.real, 6), round(place.imag, 6)

        hole_at = {rounded(place): hole for hole, place in enumerate(self.places)}
        jumps = set(self.jumps)
        found = set()
        for places in (self.places, [place.conjugate() for place in self.places]):
            for degrees in range(0, 360, 30):
                turn = cmath.rect(1, math.radians(degrees))
                image = tuple(hole_at.get(rounded(place * turn), -1) for place in places)
                if -1 not in image and all(tuple(image[h] for h in j) in jumps for j in jumps):
                    found.add(image)
        return tuple(sorted(found))

    def names_of(self, holes: Iterable[Hole]) -> list[str]:
        return [self.names[hole] for hole in holes]

    def hole_named(self, name: str) -> Hole:
        if (tidy := name.strip().lower()) in self.names:
            return self.names.index(tidy)
        blanks = {"hole": quoted(name), "first": self.names[0], "last": self.names[-1]}
        if self.lattice.lettered:
            cause = Message(
                "This board has no hole %(hole)s: "
                "its holes are %(first)s to %(last)s, by column and row.",
                **blanks,
            )
        else:
            cause = Message(
                "This board has no hole %(hole)s: its holes are %(first)s to %(last)s.", **blanks
            )
        raise PuzzleError(cause)

    def jump_between(self, start: Hole, end: Hole, names: Sequence[str] = ()) -> Jump:
        """Return the jump from one hole to another. A refusal calls holes by `names`, if given."""
        names = names or self.names
        for jump in self.jumps:
            if (jump.start, jump.end) == (start, end):
                return jump
        cause = Message(
            "There is no jump from %(start)s to %(end)s: "
            "a peg jumps over one neighbour, along a line.",
            start=names[start],
            end=names[end],
        )
        raise PuzzleError(cause)


def _triangle(side: int) -> Board:
    size = side * (side + 1) // 2
    picture = tuple(" " * (side - row) + "o " * row for row in range(1, side + 1))
    corners = (0, size - 1, size - side)
    title = Message("Triangle %(holes)s", holes=size)
    return Board(f"triangle{size}", TRIANGULAR, picture, corners, 0, title)


def _square(name: str, title: Text, rows: list[int], outline: str, opening: str) -> Board:
    """Make a board on a square grid, from the number of holes in each centred row."""
    picture = tuple(("o" * row).center(max(rows)) for row in rows)
    hole = Board(name, SQUARE, picture, (), 0).hole_named
    return Board(name, SQUARE, picture, tuple(map(hole, outline.split())), hole(opening), title)


STAR = Board(
    name="star",
    title=Message("Star"),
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

HOPPERS = Board(
    name="hoppers",
    title=Message("Hoppers"),
    lattice=QUINCUNX,
    picture=(
        "o o o",
        " o o ",
        "o o o",
        " o o ",
        "o o o",
    ),
    outline=(0, 2, 12, 10),
    opening=6,
)

ENGLISH = _square(
    "english",
    Message("English"),
    [3, 3, 7, 7, 7, 3, 3],
    "c1 e1 e3 g3 g5 e5 e7 c7 c5 a5 a3 c3",
    "d4",
)
FRENCH = _square(
    "french", Message("French"), [3, 5, 7, 7, 7, 5, 3], "c1 e1 g3 g5 e7 c7 a5 a3", "d2"
)
DIAMOND = _square(
    "diamond41", Message("Diamond 41"), [1, 3, 5, 7, 9, 7, 5, 3, 1], "e1 i5 e9 a5", "e3"
)
WIEGLEB = _square(
    "wiegleb",
    Message("Wiegleb"),
    [3, 3, 3, 9, 9, 9, 3, 3, 3],
    "d1 f1 f4 i4 i6 f6 f9 d9 d6 a6 a4 d4",
    "e5",
)

BOARDS = {
    each.name: each
    for each in [STAR, HOPPERS, _triangle(5), _triangle(6), ENGLISH, FRENCH, DIAMOND, WIEGLEB]
}


def board(name: str) -> Board:
    if name not in BOARDS:
        blanks = {"name": quoted(name), "boards": Listing(BOARDS, "or")}
        raise PuzzleError(Message("There is no board called %(name)s. Try %(boards)s.", **blanks))
    return BOARDS[name]
