"""A game in progress: a start, and the jumps made."""

from dataclasses import dataclass, field
from itertools import accumulate

from webapp.solver.pegs.boards import Jump
from webapp.solver.pegs.rules import Problem, as_moves


@dataclass(frozen=True)
class Game:
    start: Problem
    jumps: tuple[Jump, ...] = ()
    positions: tuple[Problem, ...] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        # Replaying is what checks the jumps, so no illegal game can exist.
        replay = accumulate(self.jumps, Problem.after, initial=self.start)
        object.__setattr__(self, "positions", tuple(replay))

    @property
    def position(self) -> Problem:
        return self.positions[-1]

    @property
    def moves(self) -> int:
        return len(as_moves(self.jumps))

    @property
    def over(self) -> bool:
        return not self.position.legal_jumps()

    def play(self, *jumps: Jump) -> "Game":
        return Game(self.start, self.jumps + jumps)

    def at_jump(self, jump_count: int) -> "Game":
        return Game(self.start, self.jumps[:jump_count])
