"""The tip bound: an admissible lower bound on the moves that a position still needs.

A peg in a tip can never be jumped over, so it has to move. Each such peg, other than the one that
is moving already, therefore costs at least one more move.
"""

from webapp.solver.pegs.boards import Hole
from webapp.solver.pegs.search.bitboards import Bits


def waiting_tips(pegs: Bits, moving: Hole | None, tips: Bits) -> Bits:
    """Return the pegs in tips that have yet to move. Unless solved, the bound is their number."""
    return pegs & tips & ~(0 if moving is None else 1 << moving)
