"""Holes and jumps as text: `[8,2][4,10,8]` for people, `8-2,4-10-8` for addresses."""

from collections.abc import Iterable
from itertools import pairwise

from webapp.solver.errors import PuzzleError
from webapp.solver.normalising import check_length
from webapp.solver.pegs.boards import Board, Hole, Jump
from webapp.solver.pegs.rules import as_moves
from webapp.solver.wording import quoted


def bracketed(board: Board, jumps: Iterable[Jump]) -> list[str]:
    """One `[4,10,8]` for each move."""
    return [f"[{','.join(board.names_of(move))}]" for move in as_moves(jumps)]


def write_holes(board: Board, holes: Iterable[Hole]) -> str:
    return ",".join(board.names_of(sorted(holes)))


def read_holes(board: Board, text: str) -> frozenset[Hole]:
    """Names with commas or spaces between them."""
    check_length(text)
    return frozenset(board.hole_named(name) for name in text.replace(",", " ").split())


def write_jumps(board: Board, jumps: Iterable[Jump]) -> str:
    return ",".join("-".join(board.names_of(move)) for move in as_moves(jumps))


def read_jumps(board: Board, text: str) -> tuple[Jump, ...]:
    """The reverse of `write_jumps`. Whether the pegs allow the jumps is for the rules to say."""
    check_length(text)
    jumps: list[Jump] = []
    for move in text.split(",") if text else []:
        if "-" not in move:
            raise PuzzleError(f"The move {quoted(move)} needs at least two holes, as in 8-2.")
        holes = [board.hole_named(name) for name in move.split("-")]
        jumps += [board.jump_between(start, end) for start, end in pairwise(holes)]
    return tuple(jumps)
