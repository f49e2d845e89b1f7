"""All that the peg page shows, and the address that says so."""

from dataclasses import dataclass, replace
from functools import cached_property

from webapp.solver import PuzzleError, pegs
from webapp.solver.pegs.boards import Board, Hole, Jump
from webapp.solver.pegs.exact import best_jump
from webapp.solver.pegs.game import Game
from webapp.solver.pegs.notation import read_jumps, write_jumps
from webapp.views.parameters import Parameters, address_of, one_of

CHOOSING = "choose"


@dataclass(frozen=True)
class Screen:
    game: Game
    anywhere: bool = False  # the last peg need not end in the hole that began empty
    selected: Hole | None = None
    show: str | None = None  # "hint" or "solve"

    @property
    def board(self) -> Board:
        return self.game.start.board

    @property
    def empty(self) -> Hole | None:
        """The hole that began empty; None while the player is choosing it."""
        return min(set(self.board.holes) - self.game.start.pegs, default=None)

    @property
    def unplayable(self) -> bool:
        return self.empty is not None and not self.game.start.legal_jumps()

    @cached_property
    def hint(self) -> Jump | None:
        return best_jump(self.game.position) if self.show == "hint" else None

    @property
    def offered(self) -> list[Jump]:
        """The jumps that one click makes: the selected peg's, the hint, or the moving peg's."""
        if self.hint and self.selected is None:
            return [self.hint]
        position = self.game.position
        peg = position.moving if self.selected is None else self.selected
        return [jump for jump in position.legal_jumps() if jump.start == peg]

    def without_search(self) -> "Screen":
        """The search gives the board back at any click; a hint stays until a jump is made."""
        return replace(self, show=None) if self.show == "solve" else self

    def address(self, endpoint: str = "pegs.page") -> str:
        board = self.board
        return address_of(
            endpoint,
            board=board.name,
            empty=CHOOSING if self.empty is None else board.names[self.empty],
            finish=self.anywhere and "any",
            moves=write_jumps(board, self.game.jumps) or None,
            redo=write_jumps(board, self.game.undone) or None,
            peg=None if self.selected is None else board.names[self.selected],
            show=self.show,
        )


def new_screen(board: Board, empty: Hole | None, anywhere: bool) -> Screen:
    start = pegs.Problem(board, frozenset(board.holes) - {empty}, None if anywhere else empty)
    return Screen(Game(start), anywhere)


def read_screen(given: Parameters) -> Screen:
    board = pegs.board(given.get("board", "star"))
    empty_name = given.get("empty", board.names[board.opening])
    empty = None if empty_name == CHOOSING else board.hole_named(empty_name)
    screen = new_screen(board, empty, anywhere=bool(one_of(given, "finish", ["any"])))
    game = Game(
        screen.game.start,
        read_jumps(board, given.get("moves", "")),
        read_jumps(board, given.get("redo", "")),
    )
    selected = board.hole_named(given["peg"]) if "peg" in given else None
    if selected is not None and selected not in game.position.pegs:
        raise PuzzleError(f"There is no peg to select in hole {board.names[selected]}.")
    show = one_of(given, "show", ["hint", "solve"])
    return screen if empty is None else replace(screen, game=game, selected=selected, show=show)
