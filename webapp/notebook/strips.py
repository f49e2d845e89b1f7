"""A peg solution as a strip of small boards.

Its list may have been changed since it was found. One that cannot be played has no strip.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from webapp.drawings.pegs.shading import Shading, shading
from webapp.solver import Text
from webapp.solver.pegs import STAGE_TITLES, Hole, Jump, Problem, Stage, as_moves

_UNPLAYABLE = (ValueError, TypeError, LookupError, AttributeError)


class Frame(NamedTuple):
    """A position, and what is played from it. The last frame has no jumps."""

    position: Problem
    jumps: Sequence[Jump] = ()
    stage: Stage | None = None

    @property
    def title(self) -> Text | None:
        return STAGE_TITLES[self.stage.name] if self.stage else None

    @property
    def shading(self) -> Shading | None:
        return shading(self.position.board, self.stage) if self.stage and self.stage.block else None

    @property
    def moves(self) -> list[list[Hole]]:
        return as_moves(self.jumps)


def of_jumps(jumps: Sequence[Jump], start: Problem) -> list[Frame]:
    """Return a frame for each move that the jumps make up."""
    try:
        return of_moves(as_moves(Jump(*each) for each in jumps), start)
    except _UNPLAYABLE:
        return []


def of_moves(moves: Sequence[Sequence[Hole]], start: Problem) -> list[Frame]:
    between = start.board.jump_between
    try:
        played = [[between(*ends) for ends in pairwise(move)] for move in moves]
        return _replayed(start, [(jumps, None) for jumps in played])
    except _UNPLAYABLE:
        return []


def of_stages(stages: Sequence[Stage], start: Problem) -> list[Frame]:
    try:
        return _replayed(start, [(each.jumps, each) for each in stages])
    except _UNPLAYABLE:
        return []


def _replayed(position: Problem, turns: list[tuple[Sequence[Jump], Stage | None]]) -> list[Frame]:
    frames = []
    for jumps, stage in turns:
        frames.append(Frame(position, jumps, stage))
        for jump in jumps:
            position = position.after(jump)
        position = Problem(position.board, position.pegs, position.finish)  # no peg is moving
    return [*frames, Frame(position)]
