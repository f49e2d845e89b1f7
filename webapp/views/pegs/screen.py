"""All that the peg page shows, and the address that says so."""

from dataclasses import dataclass, replace

from webapp.limits import PEG_EFFORTS
from webapp.solver import PuzzleError, flag, one_of, pegs
from webapp.solver.pegs import (
    ANYWHERE,
    CHOOSING,
    Board,
    Game,
    Hole,
    Problem,
    notation,
    starts,
    write_finish,
    write_start,
)
from webapp.views.parameters import Parameters, Values
from webapp.views.registry import Standing

PICTURE = "picture"
HINTS = ("verdict", "peg", "hint")  # each press of Hint gives away one more


@dataclass(frozen=True)
class Paste:
    """What came of a text that has just been pasted. It is not in the address."""

    text: str = ""  # if it was refused, wholly or in part
    readings: tuple[pegs.Reading, ...] = ()  # to choose from
    unread: tuple[str, ...] = ()  # the parts that it was refused for
    left_out: tuple[str, ...] = ()  # unread parts that the player chose to go without
    aside: tuple[str, ...] = ()  # titles and remarks
    gap: str | None = None  # the hole that its moves start with empty, if that changed the start


@dataclass(frozen=True)
class Screen:
    game: Game
    coach: bool = False
    names: bool = False  # every hole shows its name
    challenge: str | None = None  # the difficulty that the start was drawn for
    chosen: bool = False  # the player chose the finish, so it outlasts a change of start
    editing: bool = False
    picking: str | None = None  # the next click chooses the "empty" hole or the "finish"
    selected: Hole | None = None
    show: str | None = None  # one of HINTS, "solve", "review" or "rescue"
    at: int | None = None  # the jump under review, from 1; None for the one that mattered
    longer: int = 0  # how many times the player has asked for a longer search
    pasted: str | None = None  # the key of the numbering that the game was just read in, or PICTURE
    marks: pegs.Marks | None = None  # of that picture, if they could be the other way round
    paste: Paste = Paste()

    @property
    def board(self) -> Board:
        return self.game.start.board

    @property
    def empty(self) -> Hole | None:
        """The hole that began empty, if there was just one."""
        return starts.vacancy(self.game.start)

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
            return Screen(game, self.coach, self.names, self.challenge, self.chosen)
        return Screen(game, self.coach, self.names)

    def starting(self, pegs: frozenset[Hole]) -> "Screen":
        """A start with other pegs, which may end anywhere unless the player chose its finish."""
        start = Problem(self.board, pegs, self.game.start.finish if self.chosen else None)
        return Screen(Game(start), self.coach, self.names, chosen=self.chosen)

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
        start = starts.vacated(board, board.opening, start.finish)
    return {
        **write_start(start),
        **({"empty": CHOOSING} if screen.picking == "empty" else {}),
        **(write_finish(start) if screen.chosen else {}),
        "challenge": screen.challenge,
        "moves": notation.write_jumps(board, screen.game.jumps) or None,
        "coach": screen.coach,
        "names": screen.names,
        "edit": screen.editing,
        "pick": screen.picking == "finish" and "finish",
        "peg": None if screen.selected is None else board.names[screen.selected],
        "show": screen.show,
        "at": screen.at,
        "longer": screen.longer or None,
        "pasted": screen.pasted,
        "marks": screen.marks and "".join(screen.marks),
    }


def read_screen(given: Parameters) -> Screen:
    game = pegs.read_game(given)
    board = game.start.board
    selected = board.hole_named(given["peg"]) if "peg" in given else None
    if selected is not None and selected not in game.position.pegs:
        raise PuzzleError(f"There is no peg to select in hole {board.names[selected]}.")
    screen = Screen(
        game,
        coach=flag(given, "coach"),
        names=flag(given, "names"),
        pasted=one_of(given, "pasted", [*pegs.numberings(board), PICTURE]),
        marks=_read_marks(given["marks"]) if "marks" in given and not game.jumps else None,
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


def _read_marks(text: str) -> pegs.Marks:
    if len(text) != 2:
        raise PuzzleError("“marks” must be two characters: a peg’s, and then an empty hole’s.")
    return pegs.Marks(*text)


def jumps_in(given: Parameters) -> list[str]:
    """Undo takes back one jump, so `4-10-8` counts as two."""
    try:
        return notation.split_jumps(pegs.board(given.get("board", "star")), given.get("moves", ""))
    except PuzzleError:
        return []


def standing(screen: Screen) -> Standing | None:
    game = screen.game
    if screen.editing or screen.picking == "empty":
        return None
    won = game.position.solved and bool(game.jumps)
    start = screen.pattern or f"{len(game.start.pegs)} pegs"
    if screen.empty is not None:
        start = f"hole {screen.board.names[screen.empty]} empty"
    helped = bool(screen.pasted and game.jumps) or (bool(screen.show or screen.coach) and not won)
    title = f"{screen.board.title}, {start}"
    return Standing(write_start(game.start), title, game.moves, won, won, helped)
