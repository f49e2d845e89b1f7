"""Bulls and cows, as a game for the mid-end, and the page that compares its strategies."""

from typing import Any

from flask import Blueprint, Response, request

from webapp import limits
from webapp.jobs import Question
from webapp.solver import BASES, Message, Plural, bulls
from webapp.solver.bulls import PLACES, read_rules, rule_parameters
from webapp.views.bulls import pasting, questions, room
from webapp.views.bulls.actions import act, is_automatic
from webapp.views.bulls.lab import BullsLab
from webapp.views.bulls.screen import (
    Screen,
    read_screen,
    standing,
    turns_in,
    with_turns,
    write_screen,
)
from webapp.views.midend.backend import AddressFormat, Backend, Searches, UndoRules
from webapp.views.midend.wait import sound, wait_for
from webapp.views.pages import render
from webapp.views.parameters import address_of, present
from webapp.views.registry import About, LevelRules, Registration


def describe(screen: Screen, answer: Any, before: Screen | None) -> dict[str, object]:
    game, topic = screen.game, questions.topic_of(screen)
    rules = rule_parameters(game.rules, screen.colours)
    other_pieces = {} if screen.colours else rule_parameters(bulls.MASTERMIND, colours=True)
    if answer and topic == "choice":
        answer = game.situation.disguised(answer)
    if answer and topic == "review":
        answer = answer[len(game.clues) :]
    return {
        **{each: answer if each == topic else None for each in questions.TOPICS},
        "screen": screen,
        "game": game,
        "rules": game.rules,
        "helping": game.mode is bulls.Mode.HELPER,
        "account": pasting.account(screen),
        "like_this": present({**screen.opponent(), **rules}),
        "other_pieces": present({**screen.opponent(), **other_pieces}),
        "comparison": address_of("bulls.strategies", **rules),
        "with_a_friend": present({**rules, "last": game.last_turn}),
        "records": bulls.shipped_records(game.rules),
        "optimal": bulls.is_solved(game.rules),
        "example": bulls.example(game.rules),
        "places": PLACES,
        "bases": BASES,
    }


blueprint = Blueprint("bulls", __name__)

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
            setup="mode places base repeats zero lowest preset clues game public first last "
            "strategy mine",
            preferences="in out placed seen ab",
            targets="fix",
            halves="bulls cows",
            read_moves=turns_in,
            write_moves=with_turns,
        ),
        UndoRules(
            is_final=lambda screen: screen.game.gave_up or screen.game.player_found,
            is_automatic=is_automatic,
        ),
        Searches(questions.question, questions.TASKS, {"steps": questions.steps}),
    ),
    lambda scene, job: describe(scene.state, job.answer, scene.page.before),
    standing,
    LevelRules(
        Message(
            "Par is enough guesses for good play to find any secret, with no luck. "
            "Undo counts as help."
        ),
        undo_helps=True,
    ),
    room.RULES,
    blueprint,
    BullsLab,
)


@blueprint.get("/strategies")
def strategies() -> Response:
    rules, colours = read_rules(request.args)
    if not (records := bulls.shipped_records(rules)) and rules.code_count <= limits.MOST_COMPARED:
        records = sound(wait_for(Question(bulls.compare, (rules,), limits.COMPARING))).answer
    return render(
        "bulls/strategies.html",
        rules=rules,
        colours=colours,
        records=records,
        optimal=bulls.is_solved(rules),
        most_codes=limits.MOST_COMPARED,
        play=address_of(".page", mode=bulls.Mode.DUEL, **rule_parameters(rules, colours)),
        lab=address_of("lab.page", game="bulls", **rule_parameters(rules, colours)),
    )
