"""Cryptarithms, as a game for the mid-end."""

from webapp.views.cryptarithm import composer, fresh, gallery, questions, techniques, worksheet
from webapp.views.cryptarithm.describing import describe
from webapp.views.cryptarithm.editing import edit
from webapp.views.cryptarithm.entries import entries_in
from webapp.views.cryptarithm.playing import play
from webapp.views.cryptarithm.screen import Screen, read_screen, standing, write_screen
from webapp.views.midend.backend import Form, Game
from webapp.views.midend.responses import routes
from webapp.views.midend.wait import Ask

__all__ = ["GAME", "blueprint"]


def act(screen: Screen, form: Form, ask: Ask) -> Screen:
    return play(screen, screen.attempt, form, ask) if screen.attempt else edit(screen, form)


GAME = Game(
    "cryptarithm/page.html",
    read_screen,
    write_screen,
    act,
    describe,
    setup="puzzle base zeros skip_unread show raw",
    preferences="attempted",
    discarding="clear remove",
    moves_in=entries_in,
    with_moves=lambda entries: {"digits": ",".join(entries)},
    standing=standing,
    question=questions.question,
    watched={"steps": questions.steps, "explanation": questions.explanation},
    is_draft=lambda screen: not screen.show,
)
blueprint = routes("cryptarithm", GAME, "/cryptarithm")
blueprint.register_blueprint(composer.blueprint)
blueprint.register_blueprint(fresh.blueprint)
blueprint.register_blueprint(techniques.blueprint)
blueprint.register_blueprint(gallery.blueprint)
blueprint.register_blueprint(worksheet.blueprint)
