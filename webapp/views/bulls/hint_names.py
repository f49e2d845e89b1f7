"""Names for hints, by which a room counts each one once."""

from dataclasses import replace

from webapp.views.bulls import questions
from webapp.views.bulls.reasoning import hinted, hinted_places
from webapp.views.bulls.screen import Screen
from webapp.views.midend.wait import Ask


def help_shown(screen: Screen, ask: Ask) -> str | None:
    """Name a lock's hint by its step, and a game's by its stage and the secrets that are left.

    After a guess that rules out no secret, the hints are what they were.
    """
    game = screen.game
    if game.over or not (screen.hints and (question := questions.question(screen))):
        return None
    if screen.lock:
        return f"step {min(screen.hints, len(ask(question)))}"
    if screen.hints == 2:
        advice, first = ask(question), replace(screen, hints=1)
        has_more = len(hinted(screen, advice.deductions)) > len(hinted(first, advice.deductions))
        narrowed = (len(each) < game.rules.digit_count for each in hinted_places(screen, advice))
        if not (has_more or any(narrowed)):
            return None
    return f"stage {screen.hints} with {game.secrets_left} left"
