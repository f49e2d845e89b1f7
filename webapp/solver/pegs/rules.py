"""Positions, the jumps that they allow, and games in progress."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from propcache import cached_property

from webapp.solver import Message, PuzzleError
from webapp.solver.display import displayed_by
from webapp.solver.pegs.boards import Board, Hole, Jump, Symmetry

Move = list[Hole]  # the holes that one peg visits in consecutive jumps
Pegs = frozenset[Hole]
Finish = Hole | Pegs | None  # one peg in that hole, a pattern of several, or one peg anywhere


@displayed_by("pegs.html", "problem", svg=True)
@dataclass(frozen=True)
class Problem:
    """Pegs on a board, to be reduced to the finish."""

    board: Board
    pegs: Pegs
    finish: Finish = None
    moving: Hole | None = None  # the peg that has just jumped, and may go on in the same move

    def __post_init__(self) -> None:
        object.__setattr__(self, "pegs", frozenset(self.pegs))
        if isinstance(self.finish, Iterable):
            if not (pattern := frozenset(self.finish)):
                raise PuzzleError(Message("A finish needs at least one peg."))
            object.__setattr__(self, "finish", pattern if len(pattern) > 1 else min(pattern))
        holes = self.board.holes
        for hole in self.pegs | self.finish_holes:
            if hole not in holes:
                blanks = {"hole": repr(hole), "last": holes[-1]}
                cause = Message(
                    "This board has no hole %(hole)s: they are 0 to %(last)s.", **blanks
                )
                raise PuzzleError(cause)
        if self.moving is not None and self.moving not in self.pegs:
            raise PuzzleError(
                Message("The moving peg cannot be in hole %(hole)s: it is empty.", hole=self.moving)
            )

    @property
    def finish_holes(self) -> Pegs:
        """The holes that must end with a peg: none, if the last may end anywhere."""
        if isinstance(self.finish, frozenset):
            return self.finish
        return frozenset(() if self.finish is None else [self.finish])

    @property
    def ends_in_pattern(self) -> bool:
        return isinstance(self.finish, frozenset)

    @property
    def finishes(self) -> frozenset[Pegs]:
        """The positions that win."""
        anywhere = (frozenset([hole]) for hole in self.board.holes)
        return frozenset(anywhere if self.finish is None else [self.finish_holes])

    @property
    def finish_name(self) -> str | None:
        """The name of the last peg's hole, unless it may end anywhere or in a pattern."""
        is_one_hole = len(holes := self.finish_holes) == 1
        return self.board.names[min(holes)] if is_one_hole else None

    @property
    def tips(self) -> Pegs:
        """The board's tips from which a peg has to move. One in the finish's pattern need not."""
        return self.board.tips - self.finish_holes if self.ends_in_pattern else self.board.tips

    @property
    def solved(self) -> bool:
        return len(self.pegs) == 1 if self.finish is None else self.pegs == self.finish_holes

    def legal_jumps(self) -> list[Jump]:
        pegs = self.pegs
        return [
            jump
            for jump in self.board.jumps
            if jump.start in pegs and jump.over in pegs and jump.end not in pegs
        ]

    def cost(self, jump: Jump) -> int:
        """Return the moves that a jump adds: one, or none if its peg is already moving."""
        return int(jump.start != self.moving)

    def after(self, jump: Jump, names: Sequence[str] = ()) -> "Problem":
        """Return the position after a jump, or refuse it, calling holes by `names` if given."""
        if jump not in self.board.jumps or self.pegs.intersection(jump) != set(jump[:2]):
            raise PuzzleError(self._objection(jump, names or self.board.names))
        return Problem(self.board, self.pegs.symmetric_difference(jump), self.finish, jump.end)

    def image(self, symmetry: Symmetry) -> "Problem":
        """Return the same start on the board turned or mirrored."""
        finish = frozenset(symmetry[hole] for hole in self.finish_holes) or None
        return Problem(self.board, frozenset(symmetry[hole] for hole in self.pegs), finish)

    def _objection(self, jump: Jump, names: Sequence[str]) -> Message:
        if jump not in self.board.jumps:
            return Message("This board has no jump %(jump)s.", jump=tuple(jump))
        start, over, end = (names[hole] for hole in jump)
        if jump.start not in self.pegs:
            return Message("There is no peg in hole %(hole)s.", hole=start)
        blanks = {"start": start, "over": over, "end": end}
        if jump.end in self.pegs:
            return Message("Peg %(start)s cannot land in hole %(end)s: it is not empty.", **blanks)
        return Message(
            "Peg %(start)s cannot reach hole %(end)s: "
            "there is no peg in hole %(over)s to jump over.",
            **blanks,
        )


def as_moves(jumps: Iterable[Jump]) -> list[Move]:
    """Join consecutive jumps by one peg into moves."""
    moves: list[Move] = []
    for jump in jumps:
        if moves and moves[-1][-1] == jump.start:
            moves[-1].append(jump.end)
        else:
            moves.append([jump.start, jump.end])
    return moves


@dataclass(frozen=True)
class Game:
    """A start, and the jumps made."""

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

    @cached_property
    def moves(self) -> int:
        return len(as_moves(self.jumps))

    @property
    def won(self) -> bool:
        return bool(self.jumps) and self.position.solved

    @cached_property
    def over(self) -> bool:
        return self.position.solved or not self.position.legal_jumps()

    def play(self, *jumps: Jump) -> "Game":
        return Game(self.start, self.jumps + jumps)

    def at_jump(self, jump_count: int) -> "Game":
        return Game(self.start, self.jumps[:jump_count])
