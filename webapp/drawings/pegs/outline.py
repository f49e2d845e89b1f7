"""The edge of the plate that a board's holes are drilled in."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise

from webapp.solver.pegs import Board, Hole

RIM = 0.312  # between the outermost holes and the outline, in steps between neighbours
NEAR = 1e-6

Loop = list[complex]


def outline(board: Board) -> list[Loop]:
    """Return the plate's corners clockwise, and then those of any openings in it anticlockwise."""
    faces = [[board.places[hole] for hole in face] for face in _faces(board)]
    # The other faces are the triangles and squares between neighbours, which the plate fills.
    edges = [face for face in faces if len(face) > 4 or _area(face) > -NEAR]
    lone_hole = [RIM * corner for corner in (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)]
    return [[*_widened(edge)] for edge in edges] or [lone_hole]


def _links(board: Board) -> Iterator[tuple[Hole, Hole]]:
    """Yield the holes that are a step apart, and the diagonals that cut a corner off."""

    def has_hole(place: complex) -> bool:
        return any(abs(place - each) < NEAR for each in board.places)

    for (one, start), (other, end) in combinations(enumerate(board.places), 2):
        if abs(end - start) < 1 + NEAR:
            yield one, other
        elif abs(end - start) < math.sqrt(2) + NEAR:
            across = ((start + end + turn * (end - start)) / 2 for turn in (1j, -1j))
            corners = [*filter(has_hole, across)]
            # Between two straight sides, as in a cross, the corner stays.
            is_step = len(corners) == 1 and not all(
                has_hole(2 * each - corners[0]) for each in (start, end)
            )
            is_line = board.cells[other] in board.lattice.neighbours(board.cells[one])
            if is_step or (is_line and len(corners) < 2):
                yield one, other


def _faces(board: Board) -> Iterator[list[Hole]]:
    """Walk round each face of the links, always turning as far left as possible."""
    places, around = board.places, defaultdict[Hole, list[Hole]](list)
    for one, other in _links(board):
        around[one].append(other)
        around[other].append(one)
    following = {}
    for hole, others in around.items():
        others.sort(key=lambda other: cmath.phase(places[other] - places[hole]))
        for before, after in pairwise([*others, others[0]]):
            following[before, hole] = hole, after
    while following:
        link, face = min(following), []
        while link in following:
            face.append(link[0])
            link = following.pop(link)
        yield face


def _area(loop: Loop) -> float:
    """Return twice the area, which is positive if the loop is clockwise on the screen."""
    return sum((one.conjugate() * other).imag for one, other in pairwise([*loop, loop[0]]))


def _widened(loop: Loop) -> Iterator[complex]:
    """Yield the points where the edges meet, once each has moved out by RIM."""
    for at, corner in enumerate(loop):
        edges = corner - loop[at - 1], loop[(at + 1) % len(loop)] - corner
        one, other = (edge / abs(edge) * -1j for edge in edges)
        if abs(one + other) < NEAR:  # the end of an arm that is one hole wide
            yield from (corner + RIM * (side + one * 1j) for side in (one, other))
        elif abs(one - other) > NEAR:
            yield corner + RIM * (one + other) / (1 + (one * other.conjugate()).real)
