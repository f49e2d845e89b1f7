"""A board's geometry for the templates, in a picture 100 units wide."""

import math
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from webapp.solver.pegs.boards import Board, Hole, Jump
from webapp.solver.pegs.game import Game

WIDTH = 100
RIM = 1.36  # the outline lies this much further from the centre than the holes at its corners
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
    outline: tuple[Point, ...]

    @property
    def lines(self) -> str:
        """An SVG path along every jump."""
        ends = sorted({tuple(sorted((jump.start, jump.end))) for jump in self.board.jumps})
        return "".join(f"M{self.points[one]}L{self.points[other]}" for one, other in ends)

    def arc(self, jump: Jump) -> str:
        """An SVG path that bows over the jumped peg, and stops short of both holes' centres."""
        start, end = (complex(*self.points[hole]) for hole in (jump.start, jump.end))
        along = end - start
        upwards = along * (-1j if along.real > 0 else 1j)
        corners = [
            start + along * 0.1 + upwards * 0.13,
            start + along * 0.5 + upwards * 0.42,
            start + along * 0.86 + upwards * 0.17,
        ]
        return "M{}Q{} {}".format(*(Point(each.real, each.imag) for each in corners))


@cache
def drawing(board: Board) -> Drawing:
    row_height = board.lattice.row_height
    places = [complex(column, row * row_height) for column, row in board.cells]
    centre = sum(places) / len(places)
    holes = [place - centre for place in places]
    rim = [holes[hole] * RIM for hole in board.outline]
    scale = (WIDTH / 2 - MARGIN) / max(abs(corner.real) for corner in rim)
    top = min(corner.imag for corner in rim) * scale - MARGIN
    bottom = max(corner.imag for corner in rim) * scale + MARGIN
    across, down = board.lattice.directions[0]

    def point(place: complex) -> Point:
        return Point(round(WIDTH / 2 + place.real * scale, 2), round(place.imag * scale - top, 2))

    return Drawing(
        board,
        height=round(bottom - top, 2),
        spacing=round(math.hypot(across, down * row_height) * scale, 2),
        points=tuple(map(point, holes)),
        outline=tuple(map(point, rim)),
    )


def hop_between(before: Game, after: Game) -> Hop | None:
    """The single jump, made or undone, that leads from one game to the other."""
    if before.start != after.start:
        return None
    if after.jumps and after.jumps[:-1] == before.jumps:
        return Hop(after.jumps[-1])
    if before.jumps and before.jumps[:-1] == after.jumps:
        return Hop(before.jumps[-1], undone=True)
    return None
