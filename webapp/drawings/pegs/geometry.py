"""A board's geometry for the templates, in a picture 100 units wide."""

import cmath
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from webapp.drawings.pegs.outline import outline
from webapp.solver.pegs import Board, Hole, Jump

WIDTH = 100
WIDEST_SPACING = 27  # so that a tiny board's pegs are not huge
MARGIN = 5


class Point(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return f"{self.x:.4g} {self.y:.4g}"


class Hop(NamedTuple):
    """A jump to animate, forwards or being taken back."""

    jump: Jump
    undone: bool = False

    @property
    def source(self) -> Hole:
        return self.jump.end if self.undone else self.jump.start

    @property
    def target(self) -> Hole:
        return self.jump.start if self.undone else self.jump.end


@dataclass(frozen=True)
class Drawing:
    board: Board
    height: float
    spacing: float  # between neighbouring holes
    points: tuple[Point, ...]
    outline: str  # an SVG path

    @property
    def lines(self) -> str:
        """An SVG path along every jump."""
        ends = sorted({tuple(sorted((jump.start, jump.end))) for jump in self.board.jumps})
        return "".join(f"M{self.points[one]}L{self.points[other]}" for one, other in ends)

    @property
    def columns(self) -> dict[str, float]:
        """How far across each column of a lettered board is, by its letter."""
        return {name[0]: at.x for name, at in zip(self.board.names, self.points, strict=True)}

    @property
    def rows(self) -> dict[str, float]:
        """How far down each row of a lettered board is, by its number."""
        return {name[1:]: at.y for name, at in zip(self.board.names, self.points, strict=True)}

    def dots(self, holes: Iterable[Hole]) -> str:
        """Return an SVG path whose round stroke puts a disc on each hole."""
        return "".join(f"M{self.points[hole]}h0" for hole in sorted(holes))

    def badge(self, jump: Jump) -> str:
        """Return an SVG transform to just before a jump's landing, where no other jump passes."""
        over, end = (complex(*self.points[hole]) for hole in (jump.over, jump.end))
        place = over + (end - over) * 0.55
        return f"translate({Point(place.real, place.imag)}) scale({self.spacing / 10:.3g})"

    def heading(self, jump: Jump) -> int:
        """Return a jump's direction, in degrees clockwise from the right."""
        places = self.board.places
        return round(math.degrees(cmath.phase(places[jump.end] - places[jump.start])))

    def arc(self, jump: Jump) -> str:
        """Return an SVG path that bows over the jumped peg, and stops short of both holes."""
        start, end = (complex(*self.points[hole]) for hole in (jump.start, jump.end))
        along = end - start
        upwards = along * (-1j if along.real > 0 else 1j)
        corners = [
            start + along * 0.1 + upwards * 0.13,
            start + along * 0.5 + upwards * 0.42,
            start + along * 0.86 + upwards * 0.17,
        ]
        return "M{}Q{} {}".format(*(Point(each.real, each.imag) for each in corners))


@lru_cache(maxsize=32)
def drawing(board: Board) -> Drawing:
    loops = outline(board)
    rim = [corner for loop in loops for corner in loop]
    left, right = min(corner.real for corner in rim), max(corner.real for corner in rim)
    scale = min((WIDTH - 2 * MARGIN) / (right - left), WIDEST_SPACING)
    top = min(corner.imag for corner in rim) * scale - MARGIN
    bottom = max(corner.imag for corner in rim) * scale + MARGIN

    def point(place: complex) -> Point:
        across = WIDTH / 2 + (place.real - (left + right) / 2) * scale
        return Point(round(across, 2), round(place.imag * scale - top, 2))

    return Drawing(
        board,
        height=round(bottom - top, 2),
        spacing=round(scale, 2),
        points=tuple(map(point, board.places)),
        outline="".join(f"M{' '.join(str(point(each)) for each in loop)}z" for loop in loops),
    )
