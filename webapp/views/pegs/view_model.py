"""The values that the peg page displays."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from webapp.jobs import Job
from webapp.solver import Message, Text, pegs
from webapp.solver.pegs import Advice, Board, Hole, Jump, notation, starts
from webapp.views.pegs import cards
from webapp.views.pegs.buttons import Offer, offer
from webapp.views.pegs.geometry import Drawing, Hop, drawing, hop_between
from webapp.views.pegs.questions import query_of
from webapp.views.pegs.screen import PATTERNS, Screen
from webapp.views.pegs.situation import Situation
from webapp.views.pegs.status import status
from webapp.views.registry import GameScene
from webapp.views.widgets import Status

Controls = Literal["picking", "editing", "review", "won", "stuck", "play"]

CHALLENGES = {
    "easy": Message("easy challenge"),
    "medium": Message("medium challenge"),
    "hard": Message("hard challenge"),
}
HOLE_NOTES = {
    "landing": Message("landing"),
    "finish": Message("finish"),
    "impossible": Message("impossible"),
    "undecided": Message("undecided"),
}


class HoleButton(NamedTuple):
    hole: Hole
    name: str
    label: str  # its name in the numbering on show
    has_peg: bool
    is_selected: bool
    states: tuple[str, ...]  # keys of HOLE_NOTES
    reach: str  # for static/js/drag.js: where its peg can land
    lines: str  # and where any peg in it could

    @property
    def notes(self) -> list[Text]:
        return [HOLE_NOTES[state] for state in self.states]


class Picture(NamedTuple):
    """The board, and all that is drawn on it."""

    drawing: Drawing
    holes: list[HoleButton]
    shows_names: bool
    finish: Hole | None
    hop: Hop | None
    pointed: Jump | None  # the hint, or the jump under review
    has_arrow: bool  # or only its peg is given away
    badges: list[tuple[Jump, str]]  # the coach's verdicts


class Start(NamedTuple):
    """A start that the menu offers."""

    name: str
    title: Text
    settings: dict[str, str]
    par: pegs.Par | None


class Menu:
    """What the page shows of a board whatever the game. There is one for each, to cache by."""

    def __init__(self, board: Board) -> None:
        def offered(name: str, title: Text, start: pegs.Problem) -> Start:
            return Start(name, title, pegs.write_start(start), pegs.par_of(start))

        self.board = board
        self.boards = [offered(k, e.title, starts.from_the_menu(e)) for k, e in pegs.BOARDS.items()]
        self.patterns = [offered(k, PATTERNS[k], e) for k, e in starts.patterns(board).items()]
        first = board.jumps[-1]
        second = next(e for e in board.jumps if e.start == first.end and e.end != first.start)
        self.example_move = board.names_of([first.start, first.end, second.end])


menu_of = lru_cache(maxsize=16)(Menu)


class FinishOption(NamedTuple):
    verb: str
    label: Text
    is_chosen: bool
    is_far: bool = False


class View(NamedTuple):
    now: Situation
    subtitle: list[Text]
    status: Status
    picture: Picture
    offer: Offer
    controls: Controls
    cancel_verb: str
    next_challenge: str | None
    search: cards.Search | None
    review: cards.Review | None
    coach: cards.Coach | None
    proof: cards.Proof | None
    moves: list[str]
    menu: Menu
    finishes: list[FinishOption]
    copies: dict[pegs.Numbering, str]  # the moves, written in each numbering
    copies_solution: bool  # as well as the player's own moves
    start_diagram: str  # that a copy needs, unless the start has a single vacancy
    diagram: str


def describe(scene: GameScene[Screen], job: Job) -> View:
    screen, page, level = scene.state, scene.page, scene.level
    game, board, show = screen.game, screen.board, screen.show
    now = Situation(screen, job.answer or Advice(query_of(screen)), job.state, page.stopped)
    # A game that has just been pasted is shown in its own numbering.
    is_as_pasted = now.just_pasted and (screen.paste.text or not page.refusal)
    labels = screen.numbering.names if screen.numbering and is_as_pasted else board.names
    hop = hop_between(page.before.game, game) if page.before else None
    subtitle = (
        board.title,
        PATTERNS.get(screen.pattern or ""),
        CHALLENGES.get(screen.challenge or ""),
    )
    is_coached = screen.coach and now.advice.marks and show not in ("solve", "review")
    solution = now.advice.route.jumps if show == "solve" and now.advice.route else []
    copied = [*game.jumps, *solution]
    return View(
        now,
        subtitle=[*filter(None, subtitle)],
        status=status(now, level.number if level else None),
        picture=_picture(now, labels, hop, is_refused=bool(page.refusal)),
        offer=offer(now, bool(scene.stars)),
        controls=_controls(screen),
        cancel_verb="undo" if screen.picking == "empty" and page.was is not None else "cancel",
        next_challenge="hard" if level else screen.challenge,
        search=cards.search(now) if show == "solve" else None,
        review=cards.review(now) if show == "review" else None,
        coach=cards.coach(now) if is_coached else None,
        proof=cards.proof(now),
        moves=[] if show == "review" else notation.bracketed(board, game.jumps, labels),
        menu=menu_of(board),
        finishes=finish_options(screen) if screen.picking or not level else [],
        copies={each: each.written(copied) for each in pegs.numberings(board).values() if copied},
        copies_solution=bool(solution),
        start_diagram=pegs.draw(board, game.start.pegs) + "\n\n" if screen.empty is None else "",
        diagram=pegs.draw(board, now.shown.position.pegs),
    )


def _controls(screen: Screen) -> Controls:
    if not screen.in_play:
        return "picking" if screen.picking else "editing"
    if screen.show == "review":
        return "review"
    if screen.game.jumps and screen.game.over:
        return "won" if screen.game.won else "stuck"
    return "play"


def _picture(now: Situation, labels: Sequence[str], hop: Hop | None, is_refused: bool) -> Picture:
    screen, board, position, advice = now.screen, now.board, now.shown.position, now.advice
    finish = None if screen.picking == "empty" and not screen.chosen else position.finish
    reach = _ends(tuple(position.legal_jumps()) if screen.in_play else ())
    lines = _ends(board.jumps if screen.in_play else ())
    states: list[tuple[str, ...]] = [()] * len(board.holes)
    marked = now.landings, [] if finish is None else [finish], advice.impossible, now.doubtful
    for state, holes in zip(HOLE_NOTES, marked, strict=True):
        for hole in holes:
            states[hole] += (state,)
    buttons = [
        HoleButton(
            hole,
            name,
            labels[hole],
            hole in position.pegs,
            hole == screen.selected,
            states[hole],
            reach.get(hole, ""),
            lines.get(hole, ""),
        )
        for hole, name in enumerate(board.names)
    ]
    # Holes show their names whenever the words may name one.
    may_name_one = is_refused or now.asked or now.hopeless or now.lost or not screen.in_play
    return Picture(
        drawing(board),
        buttons,
        screen.names or may_name_one or bool(screen.pasted),
        finish,
        hop,
        now.game.jumps[advice.reviewed - 1] if screen.show == "review" else now.hint,
        screen.show in ("review", "hint"),
        [(jump, e) for jump, e in advice.marks.items() if screen.selected in (None, jump.start)],
    )


@lru_cache(maxsize=64)
def _ends(jumps: tuple[Jump, ...]) -> dict[Hole, str]:
    """Return the holes in which the jumps from each hole end."""
    holes = {jump.start for jump in jumps}
    return {hole: " ".join(str(each.end) for each in jumps if each.start == hole) for hole in holes}


def finish_options(screen: Screen) -> list[FinishOption]:
    start, is_picking, options = screen.game.start, screen.picking == "finish", []
    is_unbegun, is_fixed = screen.picking == "empty", start.finish is not None
    at_start = is_fixed and not screen.chosen and (is_unbegun or start.finish == screen.empty)
    has_vacancy = is_unbegun or screen.empty is not None
    if at_start or (has_vacancy and starts.can_end_where_it_began(screen.board)):
        label = Message("In the hole that began empty")
        options.append(FinishOption("finish-at-start", label, at_start and not is_picking))
    anywhere = not (is_fixed or is_picking)
    options.append(FinishOption("finish-anywhere", Message("Anywhere"), anywhere))
    if is_fixed and not at_start:
        label = Message("In a hole that I choose: %(hole)s", hole=start.finish_name)
        options.append(FinishOption("finish-chosen", label, is_chosen=True, is_far=True))
    elif screen.chosen or not is_unbegun:
        label = Message("In a hole that I choose")
        options.append(FinishOption("finish-chosen", label, is_picking, is_far=True))
    return options
