"""A board's layout: its holes on a lattice, and the names, jumps and symmetries that follow."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from propcache import cached_property

from webapp.solver import Message, PuzzleError, Text, quoted
from webapp.solver.display import displayed_by

COLUMNS = "abcdefghi"  # a larger grid is numbered, since notation gives a row one figure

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

    name: str
    directions: tuple[Cell, ...]  # from a hole to the next, one for each kind of line
    row_height: float = 1  # in character widths

    @property
    def is_staggered(self) -> bool:
        """Whether holes are two characters apart, with each row offset by one."""
        return (1, 0) not in self.directions

    def place(self, cell: Cell) -> complex:
        return complex(cell[0], cell[1] * self.row_height)

    def neighbours(self, cell: Cell) -> Iterator[Cell]:
        for across, down in self.directions:
            yield cell[0] + across, cell[1] + down
            yield cell[0] - across, cell[1] - down


LATTICES = {
    each.name: each
    for each in [
        Lattice("square", ((1, 0), (0, 1))),
        Lattice("diagonal", ((1, 0), (0, 1), (1, 1), (-1, 1))),
        Lattice("triangular", ((2, 0), (1, 1), (-1, 1)), math.sqrt(3)),
        Lattice("quincunx", ((2, 0), (0, 2), (1, 1), (-1, 1))),  # the diagonal one, on its corner
    ]
}


@displayed_by("pegs.html", "board", svg=True)
@dataclass(frozen=True)
class Board:
    """Make one with `board` or `board_from`. Boards with the same layout are equal."""

    lattice: Lattice
    cells: tuple[Cell, ...]  # of the holes, in reading order
    known_as: str = field(default="", compare=False)
    title: Text = field(default=Message("Drawn board"), compare=False)
    usual_opening: Hole | None = field(default=None, compare=False)

    def __hash__(self) -> int:
        return hash(self.picture)  # strings remember their hashes, and boards key many caches

    def __repr__(self) -> str:
        return f"board({self.name!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle by name, so that no process derives a board's jumps twice."""
        from webapp.solver.pegs.boards.named import board

        return board, (self.name,)

    @cached_property
    def name(self) -> str:
        """What `board` takes. It needs no escaping in an address."""
        return self.known_as or "-".join([self.lattice.name, *self.picture]).replace(" ", ".")

    @cached_property
    def picture(self) -> tuple[str, ...]:
        """The rows, with an `o` for each hole."""
        rows = [""] * (self.cells[-1][1] + 1)
        for column, row in self.cells:
            rows[row] = rows[row].ljust(column) + "o"
        return tuple(rows)

    @cached_property
    def holes(self) -> range:
        return range(len(self.cells))

    @cached_property
    def opening(self) -> Hole:
        """The hole that a new game leaves empty: by custom, or the most central with a jump."""
        if self.usual_opening is not None:
            return self.usual_opening
        landings = sorted({jump.end for jump in self.jumps}) or self.holes
        return min(landings, key=lambda hole: round(abs(self.places[hole]), 6))

    @cached_property
    def is_triangle(self) -> bool:
        side = len(self.picture)
        rows = tuple(" " * (side - 1 - row) + "o" + " o" * row for row in range(side))
        return self.lattice.name == "triangular" and self.picture == rows

    @cached_property
    def is_lettered(self) -> bool:
        """Whether holes are named as on a chessboard, and not numbered."""
        return not self.lattice.is_staggered and max(map(max, self.cells)) < len(COLUMNS)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What players call each hole."""
        if self.is_lettered:
            return tuple(f"{COLUMNS[column]}{row + 1}" for column, row in self.cells)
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
        if self.is_lettered:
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
