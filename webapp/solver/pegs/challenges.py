"""Random positions that can be won, because they are built by taking jumps back from one peg."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from webapp.solver import Listing, Message, PuzzleError, quoted
from webapp.solver.pegs.boards import Board
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search.bitboards import Bits, bits_of, holes_in, jump_masks, predecessors

CANDIDATES = 7
PLAYOUTS = 20
ATTEMPTS = 2000


class Difficulty(NamedTuple):
    least_pegs: int
    share_of_holes: float
    rank: int  # which candidate to take, from the one that forgives careless play most

    def pegs_on(self, board: Board) -> int:
        return max(self.least_pegs, round(self.share_of_holes * len(board.holes)))


DIFFICULTIES = {
    "easy": Difficulty(5, 0.2, rank=1),
    "medium": Difficulty(7, 0.34, rank=CANDIDATES // 2),
    "hard": Difficulty(10, 0.52, rank=CANDIDATES - 1),
}


def challenge(board: Board, difficulty: str, rng: Random | int | None = None) -> Problem:
    """Draw a winnable start. A harder one has more pegs, and random play leaves more of them.

    `rng` may be a seed.
    """
    if difficulty not in DIFFICULTIES:
        blanks = {"name": quoted(difficulty), "options": Listing(DIFFICULTIES, "or")}
        raise PuzzleError(Message("There is no difficulty %(name)s. Try %(options)s.", **blanks))
    rng = rng if isinstance(rng, Random) else Random(rng)
    pegs = DIFFICULTIES[difficulty].pegs_on(board)
    jumps = jump_masks(board).values()

    def successors(position: Bits) -> list[Bits]:
        return [position ^ touched for touched, needed in jumps if position & touched == needed]

    def left_over(problem: Problem) -> int:
        ends = (_random_walk(bits_of(problem.pegs), successors, pegs, rng) for _ in range(PLAYOUTS))
        return sum(end.bit_count() for end in ends)

    candidates = [first := built_backwards(board, pegs, rng)]
    candidates += [built_backwards(board, len(first.pegs), rng) for _ in range(CANDIDATES - 1)]
    return sorted(candidates, key=left_over)[DIFFICULTIES[difficulty].rank]


def difficulty_of(start: Problem) -> str:
    """Return the highest difficulty whose challenges take no more jumps, or else the lowest."""
    pegs = len(start.pegs) - max(len(start.finish_holes) - 1, 0)
    reached = [name for name, each in DIFFICULTIES.items() if each.pegs_on(start.board) <= pegs]
    return reached[-1] if reached else "easy"


def built_backwards(board: Board, pegs: int, rng: Random) -> Problem:
    """Return a start with that many pegs or, on a board with no room for them, the most found."""
    if not board.jumps:
        raise PuzzleError(Message("This board has no jump, so it can have no challenge."))
    best, finish = 0, 0
    for _ in range(ATTEMPTS):
        last = rng.choice(board.holes)
        start = _random_walk(1 << last, lambda each: predecessors(board, each), pegs - 1, rng)
        if start.bit_count() > best.bit_count():
            best, finish = start, last
        if best.bit_count() == pegs:
            break
    return Problem(board, holes_in(best), finish)


def _random_walk(
    position: Bits, options: Callable[[Bits], list[Bits]], steps: int, rng: Random
) -> Bits:
    for _ in range(steps):
        if not (choices := options(position)):
            break
        position = rng.choice(choices)
    return position
