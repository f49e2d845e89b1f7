"""What each click does to the peg page."""

from dataclasses import replace

from webapp.solver import PuzzleError
from webapp.solver.pegs.boards import Hole
from webapp.solver.pegs.game import Game
from webapp.solver.wording import quoted
from webapp.views.parameters import Parameters
from webapp.views.pegs.screen import Screen, new_screen


def act(screen: Screen, form: Parameters) -> Screen:
    if "hole" in form:
        return _click(screen, screen.board.hole_named(form["hole"]))
    game = screen.game
    match verb := form.get("do", ""):
        case "hint" | "solve" if screen.empty is None:
            raise PuzzleError("First pick the peg to take out.")
        case "hint" | "solve":
            return replace(screen, selected=None, show=verb)
        case "undo":
            game = game.wound_to(len(game.jumps) - 1)
        case "redo":
            game = game.wound_to(len(game.jumps) + 1)
        case "restart":
            game = game.wound_to(0)
        case "rescue":
            game = game.wound_to(game.last_winnable() or 0)
        case "choose":
            return new_screen(screen.board, None, screen.anywhere)
        case "finish-anywhere" | "finish-at-start":
            fresh = new_screen(screen.board, screen.empty, anywhere=verb == "finish-anywhere")
            return replace(fresh, game=replace(game, start=fresh.game.start))
        case "close":
            pass
        case _:
            raise PuzzleError(f"There is no action {quoted(verb)}.")
    return _playing(screen, game)


def _click(screen: Screen, hole: Hole) -> Screen:
    if screen.empty is None or screen.unplayable:
        return new_screen(screen.board, hole, screen.anywhere)
    game = screen.game
    if hole in game.position.pegs:
        return replace(screen.without_search(), selected=None if hole == screen.selected else hole)
    if screen.selected is not None:
        return _playing(screen, game.play(screen.board.jump_between(screen.selected, hole)))
    for jump in screen.offered:
        if jump.end == hole:
            return _playing(screen, game.play(jump))
    raise PuzzleError(f"Hole {screen.board.names[hole]} is empty. Pick a peg first.")


def _playing(screen: Screen, game: Game) -> Screen:
    return Screen(game, screen.anywhere)
