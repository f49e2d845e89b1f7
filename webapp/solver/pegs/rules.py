"""What a position is and which jumps it allows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from webapp.solver.errors import PuzzleError
from webapp.solver.pegs.boards import Board, Hole, Jump

Move = list[Hole]  # the holes that one peg visits in consecutive jumps


@dataclass(frozen=True)
class Problem:
    """Pegs on a board, to be reduced to one."""

    board: Board
    pegs: frozenset[Hole]
    finish: Hole | None = None  # where the last peg must stand; None for anywhere
    moving: Hole | None = None  # the peg that has just jumped, and may go on in the same move

    def __post_init__(self) -> None:
        object.__setattr__(self, "pegs", frozenset(self.pegs))
        holes = self.board.holes
        for hole in {*self.pegs, self.finish} - {None}:
            if hole not in holes:
                raise PuzzleError(f"This board has no hole {hole!r}: they are 0 to {holes[-1]}.")
        if self.moving is not None and self.moving not in self.pegs:
            raise PuzzleError(f"The moving peg cannot be in hole {self.moving}: it is empty.")

    @property
    def finishes(self) -> frozenset[Hole]:
        return frozenset(self.board.holes if self.finish is None else [self.finish])

    @property
    def solved(self) -> bool:
        return len(self.pegs) == 1 and self.pegs <= self.finishes

    def legal_jumps(self) -> list[Jump]:
        pegs = self.pegs
        return [
            jump
            for jump in self.board.jumps
            if jump.start in pegs and jump.over in pegs and jump.end not in pegs
        ]

    def cost(self, jump: Jump) -> int:
        """The moves that a jump adds: none if its peg is already moving."""
        return int(jump.start != self.moving)

    def after(self, jump: Jump, names: Sequence[str] = ()) -> "Problem":
        """The one door for every jump, a player's or a solver's. `names` are for a refusal."""
        if jump not in self.board.jumps or self.pegs.intersection(jump) != set(jump[:2]):
            raise PuzzleError(self._objection(jump, names or self.board.names))
        return Problem(self.board, self.pegs.symmetric_difference(jump), self.finish, jump.end)

    def _objection(self, jump: Jump, names: Sequence[str]) -> str:
        if jump not in self.board.jumps:
            return f"This board has no jump {tuple(jump)}."
        start, over, end = (names[hole] for hole in jump)
        if jump.start not in self.pegs:
            return f"There is no peg in hole {start}."
        if jump.end in self.pegs:
            return f"Peg {start} cannot land in hole {end}: it is not empty."
        return f"Peg {start} cannot reach hole {end}: there is no peg in hole {over} to jump over."


def as_moves(jumps: Iterable[Jump]) -> list[Move]:
    """Joins consecutive jumps by one peg into moves."""
    moves: list[Move] = []
    for jump in jumps:
        if moves and moves[-1][-1] == jump.start:
            moves[-1].append(jump.end)
        else:
            moves.append([jump.start, jump.end])
    return moves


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
