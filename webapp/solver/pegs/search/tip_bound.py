"""The tip bound: an admissible lower bound on the moves that a position still needs.

A peg in a tip can never be jumped over, so it has to move. Each such peg, other than the one that
is moving already, therefore costs at least one more move.
"""

from webapp.solver.pegs.boards import Hole
from webapp.solver.pegs.rules import Problem


def waiting_tips(position: Problem) -> frozenset[Hole]:
    """The bound is their number."""
    if position.solved:
        return frozenset()
    return (position.pegs & position.board.tips) - {position.moving}
