"""Holes and jumps as text: `[8,2][4,10,8]` for people, `8-2,4-10-8` for addresses."""

import re
from collections.abc import Iterable, Sequence

from webapp.solver import Message, PuzzleError, Unread, quoted
from webapp.solver.pegs.boards import Board, Hole, Jump
from webapp.solver.pegs.notation.marks import NO_PICTURE as NO_PICTURE
from webapp.solver.pegs.notation.preambles import preamble as preamble
from webapp.solver.pegs.notation.transcript import Transcript, Written, transcript_of
from webapp.solver.pegs.rules import as_moves
from webapp.solver.plain_text import check_length, plain


def bracketed(board: Board, jumps: Iterable[Jump], names: Sequence[str] = ()) -> list[str]:
    """Write each move as `[4,10,8]`, in the board's own names unless others are given."""
    names = names or board.names
    return [f"[{','.join(names[hole] for hole in move)}]" for move in as_moves(jumps)]


def write_holes(board: Board, holes: Iterable[Hole]) -> str:
    return ",".join(board.names_of(sorted(holes)))


def read_holes(board: Board, text: str) -> frozenset[Hole]:
    """Read names with commas or spaces between them."""
    check_length(text)
    return frozenset(board.hole_named(name) for name in text.replace(",", " ").split())


def write_jumps(board: Board, jumps: Iterable[Jump]) -> str:
    return ",".join("-".join(board.names_of(move)) for move in as_moves(jumps))


def split_jumps(board: Board, text: str) -> list[str]:
    """Split `[4,10,8]` into `4-10` and `10-8`. What is unread stays, to be refused in its turn."""
    words = _transcript(text)
    moves = words.moves[: words.clear]
    return ["-".join(leg) for move in moves for leg in move.legs(board, board.names)] + words.unread


def read_jumps(board: Board, text: str) -> tuple[Jump, ...]:
    """Read moves in the board's own names, without checking that the pegs allow them."""
    words, jumps = _transcript(text), []
    for move in words.moves[: words.clear]:
        ends = (map(board.hole_named, leg) for leg in move.legs(board, board.names))
        made = [board.jump_between(start, end) for start, end in ends]
        move.check_taken(made, board.names)
        jumps += made
    if unread := words.unread or ([] if jumps else text.split()):
        cause = Message(
            "The move %(move)s needs at least two holes, as in 8-2.", move=quoted(unread[0])
        )
        raise Unread(cause, unread)
    if words.empty or words.finish or words.boards or words.numbered:
        cause = Message("“moves” takes moves only, with no board, start, finish or numbering.")
        raise PuzzleError(cause)
    return tuple(jumps)


def _transcript(text: str) -> Transcript:
    text = plain(text)
    if not re.fullmatch(r"(?:[a-i]?\d+(?:-[a-i]?\d+)+(?:,|$))*", text):
        return transcript_of(text)
    # Every request has moves as the site writes them, which need no grammar.
    moves = [Written((*move.split("-"),)) for move in text.replace(",", " ").split()]
    return Transcript(moves, clear=len(moves))
