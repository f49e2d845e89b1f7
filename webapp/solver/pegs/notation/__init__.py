"""Holes and jumps as text: `[8,2][4,10,8]` for people, `8-2,4-10-8` for addresses."""

from collections.abc import Iterable, Sequence

from webapp.solver.errors import PuzzleError
from webapp.solver.normalising import check_length
from webapp.solver.pegs.boards import Board, Hole, Jump
from webapp.solver.pegs.notation.chains import legs, words_in
from webapp.solver.pegs.rules import as_moves
from webapp.solver.wording import quoted


def bracketed(board: Board, jumps: Iterable[Jump], names: Sequence[str] = ()) -> list[str]:
    """One `[4,10,8]` for each move, in the board's own names unless others are given."""
    names = names or board.names
    return [f"[{','.join(names[hole] for hole in move)}]" for move in as_moves(jumps)]


def write_holes(board: Board, holes: Iterable[Hole]) -> str:
    return ",".join(board.names_of(sorted(holes)))


def read_holes(board: Board, text: str) -> frozenset[Hole]:
    """Names with commas or spaces between them."""
    check_length(text)
    return frozenset(board.hole_named(name) for name in text.replace(",", " ").split())


def write_jumps(board: Board, jumps: Iterable[Jump]) -> str:
    return ",".join("-".join(board.names_of(move)) for move in as_moves(jumps))


def split_jumps(board: Board, text: str) -> list[str]:
    """`4-10` and `10-8` for `[4,10,8]`. Any other word stays, to be refused in its turn."""
    return [
        "-".join(leg)
        for word in words_in(text)
        for leg in [*legs(board, board.names, word.chain)] or [word.chain]
    ]


def read_jumps(board: Board, text: str) -> tuple[Jump, ...]:
    """Moves in the board's own names. Whether the pegs allow them is for the rules to say."""
    jumps = split_jumps(board, text)
    if lone := [jump for jump in jumps if "-" not in jump] or ([] if jumps else text.split()):
        raise PuzzleError(f"The move {quoted(lone[0])} needs at least two holes, as in 8-2.")
    ends = (map(board.hole_named, jump.split("-")) for jump in jumps)
    return tuple(board.jump_between(start, end) for start, end in ends)
