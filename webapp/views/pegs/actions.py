"""What each click does to the peg page."""

from dataclasses import replace

from webapp.solver import PuzzleError
from webapp.solver.pegs.boards import Hole
from webapp.solver.pegs.challenges import challenge
from webapp.solver.pegs.game import Game
from webapp.solver.pegs.notation import read_jumps
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.starts import patterns
from webapp.solver.wording import quoted
from webapp.views.parameters import Parameters, one_of
from webapp.views.pegs.advice import advise
from webapp.views.pegs.screen import HINTS, Screen, choosing_empty, start_without


def act(screen: Screen, form: Parameters) -> Screen:
    board, game = screen.board, screen.game
    if "hole" in form:
        return _click(screen, board.hole_named(form["hole"]))
    if "jump" in form:
        _require_play(screen)
        game = _on_the_board(screen)
        for jump in read_jumps(board, form["jump"]):
            game = game.play(jump)
        return screen.playing(game)
    if at := one_of(form, "at", range(1, len(game.jumps) + 1)):
        return replace(screen if screen.show == "review" else _review(screen), at=at)
    if pattern := one_of(form, "pattern", patterns(board)):
        return screen.playing(Game(patterns(board)[pattern]))
    if "challenge" in form:
        drawn = Game(challenge(board, form["challenge"]))
        return replace(screen.playing(drawn), challenge=form["challenge"])
    verb = form.get("do", "")
    if after := _ask(screen, verb) or _wind(screen, verb) or _set_up(screen, verb):
        return after
    raise PuzzleError(f"There is no action {quoted(verb)}.")


def _ask(screen: Screen, verb: str) -> Screen | None:
    match verb:
        case "hint":
            _require_play(screen)
            stage = HINTS.index(screen.show) + 1 if screen.show in HINTS else 0
            show = HINTS[min(stage, len(HINTS) - 1)]
            return replace(screen, selected=None, show=show, at=None, stopped=False)
        case "solve":
            _require_play(screen)
            return replace(screen, selected=None, show="solve", at=None, stopped=False)
        case "check":
            return (
                replace(screen, show="verdict", picking=None, stopped=False)
                if screen.editing
                else None
            )
        case "review":
            return _review(screen)
        case "coach":
            return replace(screen.without_search(), coach=not screen.coach, stopped=False)
        case "stop":
            return replace(screen, stopped=True)
        case "longer" if not screen.can_search_longer:
            raise PuzzleError("That was the longest search that this site runs.")
        case "longer":
            return replace(screen, stopped=False, longer=screen.longer + (not screen.stopped))
        case "refresh":
            return screen
    return None


def _wind(screen: Screen, verb: str) -> Screen | None:
    game = screen.game
    match verb:
        case "undo":
            game = game.at_jump(len(game.jumps) - 1)
        case "redo":
            game = game.at_jump(len(game.jumps) + 1)
        case "restart":
            game = game.at_jump(0)
        case "resume":
            game = _on_the_board(screen)
        case "rescue":
            review = _review(screen)
            if (made := advise(review).turning.last_winnable) is None:
                return review  # which shows the search's progress, or why there is no way back
            game = game.at_jump(made)
        case "close":
            pass
        case _:
            return None
    _require_start(screen)
    return screen.playing(game)


def _set_up(screen: Screen, verb: str) -> Screen | None:
    board, game = screen.board, screen.game
    every_hole = frozenset(board.holes)
    match verb:
        case "choose":
            return choosing_empty(board, game.start.finish is None, screen.coach)
        case "finish-anywhere" | "finish-at-start" if screen.picking == "empty":
            return choosing_empty(board, verb == "finish-anywhere", screen.coach)
        case "finish-anywhere":
            return _finishing(screen, None)
        case "finish-at-start":
            return _finishing(screen, screen.empty)
        case "finish-chosen":
            _require_start(screen)
            return replace(screen.playing(game), picking="finish", editing=screen.editing)
        case "edit":
            return _editing(screen, _on_the_board(screen).position.pegs)
        case "clear":
            return _editing(screen, frozenset())
        case "fill":
            return _editing(screen, every_hole)
        case "invert":
            return _editing(screen, every_hole - game.position.pegs)
    return None


def _click(screen: Screen, hole: Hole) -> Screen:
    start = screen.game.start
    if screen.picking == "finish":
        return _finishing(screen, hole)
    if screen.editing:
        return _editing(screen, start.pegs ^ {hole})
    if screen.picking == "empty" or screen.unplayable:
        return screen.playing(Game(start_without(start, hole)))
    if screen.show == "review":
        screen = screen.playing(_on_the_board(screen))
    game = screen.game
    if hole in game.position.pegs:
        return replace(screen.without_search(), selected=None if hole == screen.selected else hole)
    if screen.selected is not None:
        return screen.playing(game.play(screen.board.jump_between(screen.selected, hole)))
    for jump in advise(screen.without_search()).offered:
        if jump.end == hole:
            return screen.playing(game.play(jump))
    raise PuzzleError(f"Hole {screen.board.names[hole]} is empty. Pick a peg first.")


def _on_the_board(screen: Screen) -> Game:
    """A review shows the game as it stood earlier, and that is what a player then acts on."""
    return advise(screen).shown if screen.show == "review" else screen.game


def _review(screen: Screen) -> Screen:
    if not screen.game.jumps:
        raise PuzzleError("There is nothing to review yet. Make a jump first.")
    return replace(screen.playing(screen.game), show="review")


def _finishing(screen: Screen, finish: Hole | None) -> Screen:
    game = replace(screen.game, start=replace(screen.game.start, finish=finish))
    return replace(screen, game=game, picking=None) if screen.editing else screen.playing(game)


def _editing(screen: Screen, pegs: frozenset[Hole]) -> Screen:
    start = Problem(screen.board, pegs, screen.game.start.finish)
    return replace(screen.playing(Game(start)), editing=True)


def _require_start(screen: Screen) -> None:
    if screen.picking == "empty":
        raise PuzzleError("First pick the peg to take out.")


def _require_play(screen: Screen) -> None:
    _require_start(screen)
    if screen.picking or screen.editing:
        raise PuzzleError("First finish setting up the board.")
