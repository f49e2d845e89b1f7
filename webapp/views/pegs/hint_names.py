"""Names for hints, by which a room counts each one once."""

from dataclasses import replace

from webapp.solver.pegs import Problem
from webapp.views.midend.wait import Ask
from webapp.views.pegs.questions import advice_so_far
from webapp.views.pegs.screen import HINTS, Screen


def help_shown(screen: Screen, ask: Ask) -> str | None:
    """Name a hint by its stage and position, which are known while it is still on its way."""
    game = screen.game
    if screen.show not in HINTS or game.over:
        return None
    advice = advice_so_far(screen, ask)
    if screen.show == HINTS[0]:
        if advice.start == "lost" or (advice.is_final and advice.verdict == "undecided"):
            return None
        lost_by = advice.turning.first_lost  # every position from there on gets the same words
        return _name(screen.show, game.position if lost_by is None else game.positions[lost_by])
    # A later stage adds to the verdict only if that is a win.
    if advice.verdict == "undecided" and not advice.is_final:  # the first stage may know already
        verdict = advice_so_far(replace(screen, show=HINTS[0]), ask).verdict
    else:
        verdict = advice.verdict
    is_shown = advice.route or (verdict == "winnable" and not advice.is_final)
    return _name(screen.show, game.position) if is_shown else None


def _name(stage: str, position: Problem) -> str:
    return f"{stage} {sorted(position.pegs)}"
