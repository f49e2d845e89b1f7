"""Bulls and cows' registration, and the page that compares its strategies."""

from flask import Blueprint, Response, request

from webapp.jobs import Question
from webapp.limits import COMPARING, MOST_COMPARED
from webapp.solver import Listing, Message, Plural, Text, bulls
from webapp.views.bulls import locks, questions, room, worksheet
from webapp.views.bulls.actions import act, is_automatic
from webapp.views.bulls.lab import BullsLab
from webapp.views.bulls.lessons.course import COURSE
from webapp.views.bulls.screen import read_moves, read_screen, standing, write_moves, write_screen
from webapp.views.bulls.variant import Variant
from webapp.views.bulls.view_model import describe
from webapp.views.midend.backend import AddressFormat, Backend, Searches, UndoRules
from webapp.views.midend.wait import sound, wait_for
from webapp.views.pages import render
from webapp.views.registry import About, LevelRules, Registration

blueprint = Blueprint("bulls", __name__)
blueprint.register_blueprint(locks.blueprint)

GAME = Registration(
    "bulls",
    About(
        Message("Bulls and cows"),
        Message("Bulls &amp; cows"),
        Message("Crack the computer’s code."),
        lambda count: Plural("%(count)s guess", "%(count)s guesses", count),
    ),
    Backend(
        read_screen,
        write_screen,
        act,
        AddressFormat(
            setup="mode places base repeats zero lowest preset clues lock game public first "
            "last strategy mine pin",
            preferences="in out placed seen ab",
            targets="fix",
            read_moves=read_moves,
            write_moves=write_moves,
        ),
        UndoRules(
            is_final=lambda screen: screen.game.gave_up or screen.game.player_found,
            is_automatic=is_automatic,
        ),
        Searches(questions.question, questions.TASKS, {"steps": questions.steps}),
    ),
    describe,
    standing,
    LevelRules(
        Message(
            "Par is enough guesses for good play to find any secret, with no luck. "
            "Undo counts as help."
        ),
        undo_counts_as_help=True,
    ),
    room.RULES,
    blueprint,
    BullsLab,
    COURSE,
    worksheet.RULES,
)


@blueprint.get("/strategies")
def strategies() -> Response:
    variant = Variant(*bulls.read_rules(request.args))
    if not (known := variant.performances) and variant.rules.code_count <= MOST_COMPARED:
        known = sound(wait_for(Question(bulls.compare, (variant.rules,), COMPARING))).answer or {}
    return render(
        "bulls/strategies.html",
        variant=variant,
        results=dict(sorted(known.items(), key=lambda each: each[1].total)),
        descriptions={strategy: _in_words(each) for strategy, each in known.items()},
        most=MOST_COMPARED,
    )


def _in_words(performance: bulls.Performance) -> Text:
    """Describe a strategy's histogram."""
    bars = enumerate(performance.found, 1)
    return Listing(Message("%(secrets)s in %(guesses)s", secrets=n, guesses=at) for at, n in bars)
