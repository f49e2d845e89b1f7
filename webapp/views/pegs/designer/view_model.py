"""The values that the board designer displays."""

from typing import NamedTuple

from webapp.drawings.pegs.geometry import Point
from webapp.limits import MOST_HOLES
from webapp.solver import Message, Plural, PuzzleError, Text
from webapp.solver.pegs import Board
from webapp.views.pegs.designer.sketch import LARGEST_SIDE, Sketch
from webapp.views.widgets import Status

LATTICE_TITLES = {
    "square": Message("Square"),
    "diagonal": Message("Diagonal"),
    "triangular": Message("Triangular"),
    "quincunx": Message("Hoppers"),
}
DRAWN_ON = ("square", "diagonal", "triangular")  # the other is only kept, if a board has it
NO_JUMP = Message("No peg could jump yet. A jump needs three holes in a line.")


class View(NamedTuple):
    sketch: Sketch
    status: Status
    lattices: dict[str, Message]  # that are offered
    width: float  # in cells, as are the places below
    lines: str  # an SVG path along every jump
    idle: list[Point]  # the holes that no jump touches
    scrolls: bool  # its cells would be too small for a finger if they all fitted
    most_holes: int = MOST_HOLES


def describe(sketch: Sketch, refusal: Text | None = None) -> View:
    lattice, cells = sketch.lattice, sketch.cells
    points = [Point(x / (1 + lattice.is_staggered) + 0.5, y + 0.5) for x, y in cells]
    jumps = Board(lattice, cells).jumps
    touched = {hole for jump in jumps for hole in jump}
    idle = [point for hole, point in enumerate(points) if jumps and hole not in touched]
    return View(
        sketch,
        Status(refusal, "warning") if refusal else Status(_verdict(sketch, len(idle))),
        {name: LATTICE_TITLES[name] for name in (*DRAWN_ON, lattice.name)},
        width=sketch.columns + lattice.is_staggered / 2,
        lines="".join(f"M{points[start]}L{points[end]}" for start, _, end in jumps if start < end),
        idle=idle,
        scrolls=max(sketch.columns, sketch.rows) > LARGEST_SIDE + 1,
    )


def _verdict(sketch: Sketch, idle: int) -> Text:
    if not sketch.holes:
        return Message("Tap or drag to drill holes. Tap a hole to fill it in.")
    try:
        board = sketch.board()
    except PuzzleError as error:
        return error.message
    if not board.jumps:
        return NO_JUMP
    if idle:
        return Plural(
            "No jump touches %(count)s ringed hole. A peg there could never leave.",
            "No jump touches %(count)s ringed holes. Pegs there could never leave.",
            idle,
        )
    if board.known_as:
        return Message("This board has a name: %(board)s.", board=board.title)
    return Message("Ready to play. Pegs will jump along the lines.")
