"""The position editor's history. Its edits are moves to the mid-end, which can so undo them."""

from dataclasses import dataclass

from webapp.limits import MOST_EDITS
from webapp.solver.pegs import Board, Hole

WHOLE_BOARD = ("clear", "fill", "invert")


@dataclass(frozen=True)
class Draft:
    """The pegs that editing began with, and each edit since: a hole's name, or in WHOLE_BOARD."""

    board: Board
    first: frozenset[Hole]
    edits: tuple[str, ...] = ()

    @property
    def pegs(self) -> frozenset[Hole]:
        pegs, every_hole = self.first, frozenset(self.board.holes)
        for edit in self.edits:
            if edit in WHOLE_BOARD:
                pegs = {"clear": frozenset(), "fill": every_hole, "invert": every_hole - pegs}[edit]
            else:
                pegs ^= {self.board.hole_named(edit)}
        return pegs

    def after(self, *edits: str) -> "Draft":
        """Add edits. Past the limit, Undo forgets the oldest."""
        edits = self.edits + edits
        forgotten = Draft(self.board, self.first, edits[:-MOST_EDITS])
        return Draft(self.board, forgotten.pegs, edits[-MOST_EDITS:])
