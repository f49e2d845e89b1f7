"""Cryptarithms, as a game for the mid-end."""

from flask import Blueprint

from webapp.solver import Message, Plural
from webapp.views.cryptarithm import (
    composer,
    fresh,
    gallery,
    questions,
    room,
    techniques,
    worksheet,
)
from webapp.views.cryptarithm.describing import describe
from webapp.views.cryptarithm.editing import edit
from webapp.views.cryptarithm.entries import entries_in
from webapp.views.cryptarithm.lab import CryptarithmLab
from webapp.views.cryptarithm.playing import play
from webapp.views.cryptarithm.screen import Screen, read_screen, standing, write_screen
from webapp.views.midend.backend import AddressFormat, Backend, Form, Searches, UndoRules
from webapp.views.midend.wait import Ask
from webapp.views.registry import About, LevelRules, Registration


def act(screen: Screen, form: Form, ask: Ask) -> Screen:
    return play(screen, screen.attempt, form, ask) if screen.attempt else edit(screen, form)


blueprint = Blueprint("cryptarithm", __name__)
for views in (composer, fresh, techniques, gallery, worksheet):
    blueprint.register_blueprint(views.blueprint)

GAME = Registration(
    "cryptarithm",
    About(
        Message("Cryptarithm"),
        Message("Cryptarithm"),
        Message("Every letter hides a digit."),
        lambda count: Plural("%(count)s digit", "%(count)s digits", count),
    ),
    Backend(
        read_screen,
        write_screen,
        act,
        AddressFormat(
            setup="puzzle base zeros skip_unread show raw",
            preferences="attempted",
            read_moves=entries_in,
            write_moves=lambda entries: {"digits": ",".join(entries)},
        ),
        UndoRules(discarding="clear remove", is_draft=lambda screen: not screen.show),
        Searches(
            questions.question,
            watched={"steps": questions.steps, "explanation": questions.explanation},
        ),
    ),
    lambda scene, job: describe(scene.state, job.answer, scene.page.before),
    standing,
    LevelRules(
        Message("Par counts the digits that you write, with a few to spare. Carries are free.")
    ),
    room.RULES,
    blueprint,
    CryptarithmLab,
)
