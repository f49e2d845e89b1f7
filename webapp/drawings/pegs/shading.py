"""The SVG paths that mark a purge's block and its catalyst."""

from itertools import combinations
from typing import NamedTuple

from webapp.drawings.pegs.geometry import drawing
from webapp.solver.pegs import Board, Hole, Stage

DIAMOND = 0.5  # from its centre to a corner, in steps between neighbours


class Shading(NamedTuple):
    block: str  # through the holes' centres, for a broad round stroke
    catalyst: str  # a diamond about each hole
    holes: list[Hole]  # that those cover


def shading(board: Board, stage: Stage) -> Shading:
    points, size = drawing(board).points, round(DIAMOND * drawing(board).spacing, 2)
    links = "".join(f"M{points[a]}L{points[b]}" for a, b in _links(board, stage.block))
    diamond = f"m0 {-size}l{size} {size} {-size} {size} {-size} {-size}z"
    diamonds = "".join(f"M{points[hole]}{diamond}" for hole in sorted(stage.catalyst))
    block = drawing(board).dots(stage.block) + links
    return Shading(block, diamonds, sorted(stage.block | stage.catalyst))


def _links(board: Board, block: frozenset[Hole]) -> list[tuple[Hole, Hole]]:
    """Return the neighbours, and the diagonals that fill a square or join up a lone hole."""
    places = board.places
    near = {a: {b for b in block if 0 < abs(places[a] - places[b]) < 1.01} for a in block}

    def is_linked(a: Hole, b: Hole) -> bool:
        joins_a_lone_one = not (near[a] and near[b]) and abs(places[a] - places[b]) < 1.5
        return b in near[a] or len(near[a] & near[b]) == 2 or joins_a_lone_one

    return [pair for pair in combinations(sorted(block), 2) if is_linked(*pair)]
