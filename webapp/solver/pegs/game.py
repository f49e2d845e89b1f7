"""A game in progress: a start, the jumps made, and the jumps that were taken back."""

from dataclasses import dataclass, field, replace
from itertools import accumulate

from webapp.solver.pegs.boards import Jump
from webapp.solver.pegs.rules import Problem, as_moves


@dataclass(frozen=True)
class Game:
    start: Problem
    jumps: tuple[Jump, ...] = ()
    undone: tuple[Jump, ...] = ()  # the next one to redo comes first
    positions: tuple[Problem, ...] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        # Replaying is what checks the jumps, so no illegal game can exist.
        replay = accumulate(self.jumps + self.undone, Problem.after, initial=self.start)
        object.__setattr__(self, "positions", tuple(replay)[: len(self.jumps) + 1])

    @property
    def position(self) -> Problem:
        return self.positions[-1]

    @property
    def moves(self) -> int:
        return len(as_moves(self.jumps))

    @property
    def over(self) -> bool:
        return not self.position.legal_jumps()

    def play(self, jump: Jump) -> "Game":
        undone = self.undone[1:] if self.undone[:1] == (jump,) else ()
        return replace(self, jumps=(*self.jumps, jump), undone=undone)

    def at_jump(self, jump_count: int) -> "Game":
        """Undoes or redoes until that many jumps are made, or as near as there are jumps for."""
        line = self.jumps + self.undone
        cut = max(jump_count, 0)
        return replace(self, jumps=line[:cut], undone=line[cut:])
