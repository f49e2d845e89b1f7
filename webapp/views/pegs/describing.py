"""The values that the peg page displays."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from webapp.solver import Text, pegs
from webapp.solver.pegs import Advice, Jump, starts, write_start
from webapp.views.pegs.drawing import drawing, hop_between
from webapp.views.pegs.questions import query_of, rendered
from webapp.views.pegs.screen import HINTS, Screen


def describe(screen: Screen, advice: Advice | None, before: Screen | None) -> dict[str, object]:
    advice = advice or Advice(query_of(screen))
    game, board, reviewing = screen.game, screen.board, screen.show == "review"
    shown = advice.shown if reviewing else game
    playing = not (screen.picking or screen.editing)
    asked = bool(screen.show or (screen.coach and playing))
    # The page tells of a lost position only when asked, or when no jump is left.
    is_lost = game.over or (asked and advice.verdict == "lost")
    is_open = not (screen.picking or reviewing or game.over) and advice.verdict == "undecided"
    hopeless = advice.start == "lost"
    solution = advice.route.jumps if screen.show == "solve" and advice.route else ()
    pars = _pars(screen) if screen.picking == "empty" else {}
    return {
        **{"screen": screen, "game": game, "board": board, "advice": advice, "shown": shown},
        **{"playing": playing, "asked": asked, "reviewing": reviewing},
        "reach": _ends(tuple(shown.position.legal_jumps()) if playing else ()),
        "lines": _ends(board.jumps if playing else ()),
        "steps_so_far": lambda: [*rendered(iter(advice.steps), game.position, bool(game.jumps))],
        "hopeless": hopeless,
        "just_pasted": screen.pasted and not (asked or hopeless) and screen.selected is None,
        "lost": playing and is_lost and not hopeless and not game.position.solved,
        "undecided": is_open and (asked or not (game.jumps or screen.editing)),
        "hint": hint(screen, advice),
        "landings": [] if screen.editing else sorted(jump.end for jump in offered(screen, advice)),
        "hop": hop_between(before.game, game) if before else None,
        "drawing": drawing(board),
        "bracketed": pegs.notation.bracketed,
        "write_game": pegs.write_game,
        "par": pegs.Par(advice.fewest, True) if advice.fewest else pegs.par_of(game.start),
        "pars": pars,
        "doubtful": advice.doubtful - pars.keys(),  # a par has its solution
        "menu": _menu(board),
        "numberings": pegs.numberings(board),
        "to_copy": game.play(*solution) if solution else game,
        "start_picture": pegs.draw(board, game.start.pegs) if screen.empty is None else "",
        "picture": pegs.draw(board, shown.position.pegs),
        "difficulties": tuple(pegs.DIFFICULTIES),
        "open_finishes": sorted(pegs.possible_finishes(replace(game.start, finish=None))),
        "can_end_where_it_began": starts.can_end_where_it_began(board),
        "suits_deepening": pegs.suits_deepening(board),
    }


class Start(NamedTuple):
    """One that the menu offers."""

    name: Text | str
    parameters: tuple[tuple[str, str], ...]
    par: pegs.Par | None


@lru_cache(maxsize=16)
def _menu(board: pegs.Board) -> tuple[tuple[Start, ...], ...]:
    """The boards, and this board's figures."""
    boards = {each.title: starts.from_the_menu(each) for each in pegs.BOARDS.values()}
    return tuple(
        tuple(Start(name, (*write_start(e).items(),), pegs.par_of(e)) for name, e in kind.items())
        for kind in (boards, starts.patterns(board))
    )


def _pars(screen: Screen) -> dict[int, pegs.Par]:
    """For each hole that might be chosen as the empty one."""
    full = screen.game.start
    return {
        hole: par
        for hole in screen.board.holes
        if (par := pegs.par_of(starts.start_without(full, hole, screen.chosen)))
    }


@lru_cache(maxsize=64)
def _ends(jumps: tuple[Jump, ...]) -> dict[int, str]:
    """For static/js/drag.js: where the jumps from each hole end."""
    holes = {jump.start for jump in jumps}
    return {hole: " ".join(str(each.end) for each in jumps if each.start == hole) for hole in holes}


def hint(screen: Screen, advice: Advice | None) -> Jump | None:
    route = advice.route if advice and screen.show in HINTS[1:] else None
    return route.jumps[0] if route and route.jumps else None


def offered(screen: Screen, advice: Advice | None) -> list[Jump]:
    """The jumps that one click makes: the selected peg's, the hint, or the moving peg's."""
    position = screen.game.position
    if screen.picking or screen.show in ("review", "solve"):
        return []
    if screen.selected is None and (hinted := hint(screen, advice)):
        return [hinted] if screen.show == "hint" else []
    peg = position.moving if screen.selected is None else screen.selected
    return [jump for jump in position.legal_jumps() if jump.start == peg]
