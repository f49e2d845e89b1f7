"""All that the peg page shows, and the address that says so."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from webapp.solver import PuzzleError, pegs
from webapp.solver.pegs.boards import Board, Hole
from webapp.solver.pegs.challenges import DIFFICULTIES
from webapp.solver.pegs.game import Game
from webapp.solver.pegs.notation import read_holes, read_jumps, write_holes, write_jumps
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search.choosing import LONGER, LONGEST, USUAL, Effort
from webapp.solver.pegs.starts import only_gap, pattern_name, patterns, usual_finish, vacated
from webapp.solver.wording import listing, quoted
from webapp.views.parameters import Parameters, address_of, flag, one_of
from webapp.views.salvage import only

CHOOSING = "choose"
ANYWHERE = "any"
HINTS = ("verdict", "peg", "hint")  # each press of Hint gives away one more
EFFORTS = (USUAL, LONGER, LONGEST)


@dataclass(frozen=True)
class Screen:
    game: Game
    coach: bool = False
    challenge: str | None = None  # the difficulty that the start was drawn for
    editing: bool = False
    picking: str | None = None  # the next click chooses the "empty" hole or the "finish"
    selected: Hole | None = None
    show: str | None = None  # one of HINTS, "solve" or "review"
    at: int | None = None  # the jump under review, from 1; None for the one that mattered
    longer: int = 0  # how many times the player has asked for a longer search
    stopped: bool = False

    @property
    def board(self) -> Board:
        return self.game.start.board

    @property
    def empty(self) -> Hole | None:
        """The hole that began empty, if there was just one."""
        return only_gap(self.game.start)

    @property
    def pattern(self) -> str | None:
        return pattern_name(self.game.start)

    @property
    def unplayable(self) -> bool:
        return self.empty is not None and not self.game.start.legal_jumps()

    @property
    def effort(self) -> Effort:
        return EFFORTS[self.longer]

    @property
    def can_search_longer(self) -> bool:
        return self.stopped or self.longer + 1 < len(EFFORTS)

    def playing(self, game: Game) -> "Screen":
        """That game, with no question open."""
        return Screen(game, self.coach, self.challenge if game.start == self.game.start else None)

    def without_search(self) -> "Screen":
        """The search gives the board back at any click; a hint stays until a jump is made."""
        return self.playing(self.game) if self.show == "solve" else self

    def address(self, endpoint: str = "pegs.page") -> str:
        board = self.board
        return address_of(
            endpoint,
            board=board.name,
            **self._start_parameters(),
            challenge=self.challenge,
            moves=write_jumps(board, self.game.jumps) or None,
            redo=write_jumps(board, self.game.undone) or None,
            coach=self.coach,
            edit=self.editing,
            pick="finish" if self.picking == "finish" else None,
            peg=None if self.selected is None else board.names[self.selected],
            show=self.show,
            at=self.at,
            longer=self.longer or None,
            stopped=self.stopped,
        )

    def _start_parameters(self) -> dict[str, str]:
        start, names = self.game.start, self.board.names
        if self.picking == "empty":
            parameters = {"empty": CHOOSING}
            start = vacated(self.board, self.board.opening, start.finish)
        elif self.empty is not None:
            parameters = {"empty": names[self.empty]}
        elif self.pattern:
            parameters = {"pattern": self.pattern}
        else:
            parameters = {"pegs": write_holes(self.board, start.pegs)}
        if start.finish != usual_finish(start):
            parameters["finish"] = ANYWHERE if start.finish is None else names[start.finish]
        return parameters


def choosing_empty(board: Board, anywhere: bool, coach: bool) -> Screen:
    """A full board. Its finish only says whether the game to come may end anywhere."""
    finish = None if anywhere else usual_finish(vacated(board, board.opening, None))
    return Screen(Game(vacated(board, None, finish)), coach, picking="empty")


def start_without(full: Problem, empty: Hole) -> Problem:
    return vacated(full.board, empty, None if full.finish is None else empty)


def read_screen(given: Parameters) -> Screen:
    board = pegs.board(given.get("board", "star"))
    start = _read_start(board, given)
    game = Game(
        start,
        read_jumps(board, given.get("moves", "")),
        read_jumps(board, given.get("redo", "")),
    )
    selected = board.hole_named(given["peg"]) if "peg" in given else None
    if selected is not None and selected not in game.position.pegs:
        raise PuzzleError(f"There is no peg to select in hole {board.names[selected]}.")
    screen = Screen(
        game,
        coach=flag(given, "coach"),
        challenge=one_of(given, "challenge", DIFFICULTIES),
        editing=flag(given, "edit"),
        picking=one_of(given, "pick", ["finish"]),
        selected=selected,
        show=one_of(given, "show", [*HINTS, "solve", "review"]),
        at=one_of(given, "at", range(1, len(game.jumps) + 1)),
        longer=one_of(given, "longer", range(len(EFFORTS))) or 0,
        stopped=flag(given, "stopped"),
    )
    if given.get("empty") == CHOOSING:
        choosing = choosing_empty(board, given.get("finish") == ANYWHERE, screen.coach)
        return replace(choosing, stopped=screen.stopped)
    if screen.editing and (game.jumps or screen.show not in (None, "verdict")):
        raise PuzzleError("A position that is being edited cannot have moves, hints or a review.")
    if screen.show == "review" and not game.jumps:
        raise PuzzleError("There is nothing to review: no jump has been made.")
    return replace(screen, show=None, selected=None) if screen.picking else screen


def stages(given: Parameters) -> Iterator[Parameters]:
    start, moves = (
        only(given, "board empty pattern pegs finish challenge coach"),
        given.get("moves", ""),
    )
    yield start
    for landing in re.finditer("-[^-,]*", moves):
        yield start | {"moves": moves[: landing.end()]}


def _read_start(board: Board, given: Parameters) -> Problem:
    if len(ways := [f"“{way}”" for way in ("empty", "pattern", "pegs") if way in given]) > 1:
        raise PuzzleError(f"A game has one start, so {listing(ways)} cannot be given together.")
    if pattern := one_of(given, "pattern", patterns(board)):
        start = patterns(board)[pattern]
    elif "pegs" in given:
        start = Problem(board, read_holes(board, given["pegs"]))
    else:
        name = given.get("empty", board.names[board.opening])
        start = vacated(board, None if name == CHOOSING else board.hole_named(name), None)
    return replace(start, finish=_read_finish(start, given.get("finish")))


def _read_finish(start: Problem, name: str | None) -> Hole | None:
    if name is None:
        return usual_finish(start)
    try:
        return None if name == ANYWHERE else start.board.hole_named(name)
    except PuzzleError:
        raise PuzzleError(
            f"“finish” must be {ANYWHERE} or a hole of this board, not {quoted(name)}."
        ) from None
