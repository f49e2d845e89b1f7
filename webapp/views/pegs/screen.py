"""All that the peg page shows, and the address that says so."""

from dataclasses import dataclass, replace
from itertools import pairwise

from webapp.limits import PEG_EFFORTS
from webapp.solver import PuzzleError, listing, pegs, quoted
from webapp.solver.pegs import Board, Game, Hole, Problem, notation, starts
from webapp.views.parameters import Parameters, Values, flag, items, one_of

CHOOSING = "choose"
ANYWHERE = "any"
HINTS = ("verdict", "peg", "hint")  # each press of Hint gives away one more


@dataclass(frozen=True)
class Screen:
    game: Game
    coach: bool = False
    challenge: str | None = None  # the difficulty that the start was drawn for
    chosen: bool = False  # the player chose the finish, so it outlasts a change of start
    editing: bool = False
    picking: str | None = None  # the next click chooses the "empty" hole or the "finish"
    selected: Hole | None = None
    show: str | None = None  # one of HINTS, "solve", "review" or "rescue"
    at: int | None = None  # the jump under review, from 1; None for the one that mattered
    longer: int = 0  # how many times the player has asked for a longer search

    @property
    def board(self) -> Board:
        return self.game.start.board

    @property
    def empty(self) -> Hole | None:
        """The hole that began empty, if there was just one."""
        return starts.only_gap(self.game.start)

    @property
    def pattern(self) -> str | None:
        return starts.pattern_name(self.game.start)

    @property
    def unplayable(self) -> bool:
        return self.empty is not None and not self.game.start.legal_jumps()

    @property
    def can_search_longer(self) -> bool:
        return self.longer + 1 < len(PEG_EFFORTS)

    def playing(self, game: Game) -> "Screen":
        """That game, with no question open."""
        if game.start == self.game.start:
            return Screen(game, self.coach, self.challenge, self.chosen)
        return Screen(game, self.coach)

    def starting(self, pegs: frozenset[Hole]) -> "Screen":
        """A start with other pegs, which may end anywhere unless the player chose its finish."""
        start = Problem(self.board, pegs, self.game.start.finish if self.chosen else None)
        return Screen(Game(start), self.coach, chosen=self.chosen)

    def without_search(self) -> "Screen":
        """The search gives the board back at any click; a hint stays until a jump is made."""
        return self.playing(self.game) if self.show == "solve" else self


def choosing_empty(screen: Screen, anywhere: bool) -> Screen:
    """A full board. Unless its finish was chosen, that only says whether the game to come may end
    anywhere, or must end where it began.
    """
    board = screen.board
    full = screen.starting(frozenset(board.holes))
    if not (full.chosen or anywhere):
        finish = starts.usual_finish(starts.vacated(board, board.opening, None))
        full = replace(full, game=Game(starts.vacated(board, None, finish)))
    return replace(full, picking="empty")


def write_screen(screen: Screen) -> Values:
    board, start = screen.board, screen.game.start
    if screen.picking == "empty":
        layout, start = {"empty": CHOOSING}, starts.vacated(board, board.opening, start.finish)
    elif screen.empty is not None:
        layout = {"empty": board.names[screen.empty]}
    elif screen.pattern:
        layout = {"pattern": screen.pattern}
    else:
        layout = {"pegs": notation.write_holes(board, start.pegs)}
    if screen.chosen or start.finish != starts.usual_finish(start):
        layout["finish"] = ANYWHERE if start.finish is None else board.names[start.finish]
    return {
        "board": board.name,
        **layout,
        "challenge": screen.challenge,
        "moves": notation.write_jumps(board, screen.game.jumps) or None,
        "coach": screen.coach,
        "edit": screen.editing,
        "pick": screen.picking == "finish" and "finish",
        "peg": None if screen.selected is None else board.names[screen.selected],
        "show": screen.show,
        "at": screen.at,
        "longer": screen.longer or None,
    }


def read_screen(given: Parameters) -> Screen:
    board = pegs.board(given.get("board", "star"))
    game = Game(_read_start(board, given), notation.read_jumps(board, given.get("moves", "")))
    selected = board.hole_named(given["peg"]) if "peg" in given else None
    if selected is not None and selected not in game.position.pegs:
        raise PuzzleError(f"There is no peg to select in hole {board.names[selected]}.")
    screen = Screen(
        game,
        coach=flag(given, "coach"),
        challenge=one_of(given, "challenge", pegs.DIFFICULTIES),
        chosen="finish" in given and "challenge" not in given and game.start.finish is not None,
        editing=flag(given, "edit"),
        picking=one_of(given, "pick", ["finish"]),
        selected=selected,
        show=one_of(given, "show", [*HINTS, "solve", "review", "rescue"]),
        at=one_of(given, "at", range(1, len(game.jumps) + 1)),
        longer=one_of(given, "longer", range(len(PEG_EFFORTS))) or 0,
    )
    if given.get("empty") == CHOOSING:
        return choosing_empty(screen, given.get("finish") == ANYWHERE)
    if screen.editing and (game.jumps or screen.show not in (None, "verdict")):
        raise PuzzleError("A position that is being edited cannot have moves, hints or a review.")
    if screen.show == "review" and not game.jumps:
        raise PuzzleError("There is nothing to review: no jump has been made.")
    return replace(screen, show=None, selected=None) if screen.picking else screen


def jumps_in(given: Parameters) -> list[str]:
    """Undo takes back one jump, so `4-10-8` counts as two."""
    moves = items(given, "moves")
    return [
        jump for move in moves for jump in [*map("-".join, pairwise(move.split("-")))] or [move]
    ]


def _read_start(board: Board, given: Parameters) -> Problem:
    if len(ways := [f"“{way}”" for way in ("empty", "pattern", "pegs") if way in given]) > 1:
        raise PuzzleError(f"A game has one start, so {listing(ways)} cannot be given together.")
    if pattern := one_of(given, "pattern", starts.patterns(board)):
        start = starts.patterns(board)[pattern]
    elif "pegs" in given:
        start = Problem(board, notation.read_holes(board, given["pegs"]))
    else:
        name = given.get("empty", board.names[board.opening])
        start = starts.vacated(board, None if name == CHOOSING else board.hole_named(name), None)
    return replace(start, finish=_read_finish(start, given.get("finish")))


def _read_finish(start: Problem, name: str | None) -> Hole | None:
    if name is None:
        return starts.usual_finish(start)
    try:
        return None if name == ANYWHERE else start.board.hole_named(name)
    except PuzzleError:
        raise PuzzleError(
            f"“finish” must be {ANYWHERE} or a hole of this board, not {quoted(name)}."
        ) from None
