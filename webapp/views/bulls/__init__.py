"""The addresses of bulls and cows."""

from contextlib import nullcontext, suppress
from functools import partial

from flask import Blueprint, Response, current_app, request

from webapp.solver import OutOfBudget, PuzzleError, bulls
from webapp.solver.bulls.comparison import shipped_records
from webapp.solver.bulls.game import Mode, Side
from webapp.solver.bulls.optimal.branch_and_bound import compiled
from webapp.solver.bulls.optimal.trees import SOLVED
from webapp.solver.numerals import BASES
from webapp.views.bulls import comparing
from webapp.views.bulls.actions import act
from webapp.views.bulls.screen import Screen, read_screen, stages
from webapp.views.bulls.settings import PLACES, example_for, read_rules, rule_parameters
from webapp.views.capacity import Load, searching
from webapp.views.pages import from_htmx, moved_to, render
from webapp.views.parameters import address_of
from webapp.views.salvage import read_or_salvage
from webapp.views.streaming import request_budget, stream_steps

COACH_SECONDS = 20.0

blueprint = Blueprint("bulls", __name__, url_prefix="/bulls")


@blueprint.get("")
def page() -> Response:
    read = partial(read_screen, key=current_app.config["SECRET_KEY"])
    return _render(read_or_salvage(read, request.args, stages(request.args)))


@blueprint.post("")
def action() -> Response:
    before = _screen()
    try:
        after = act(before, request.form, current_app.config["SECRET_KEY"])
    except PuzzleError as refusal:
        return _render(before, refusal=str(refusal))
    if after.coached_turns:
        compiled(wait=False)  # so that it is ready by the time that a hint or a review needs it
    return moved_to(after.address(), partial(_render, after), remember=after.game != before.game)


@blueprint.get("/steps")
def steps() -> Response:
    screen = _screen()
    game = screen.game
    if game.to_move is not Side.COMPUTER or game.mode is Mode.HELPER:
        raise PuzzleError("The computer has no guess to choose in this game just now.")
    return stream_steps(game.reasoning, "bulls/steps.html", back=screen.address(), game=game)


@blueprint.get("/strategies")
def strategies() -> Response:
    rules, colours = read_rules(request.args)
    if not (records := shipped_records(rules)) and rules.code_count <= comparing.MOST_CODES:
        with searching(Load.LONG), suppress(OutOfBudget):
            records = comparing.records_for(rules, request_budget(comparing.SECONDS))
    return render(
        "bulls/strategies.html",
        rules=rules,
        colours=colours,
        records=records,
        optimal=rules in SOLVED,
        most_codes=comparing.MOST_CODES,
        play=address_of("bulls.page", mode=Mode.DUEL, **rule_parameters(rules, colours)),
    )


def _screen() -> Screen:
    return read_screen(request.args, current_app.config["SECRET_KEY"])


def _render(screen: Screen, refusal: str = "") -> Response:
    game, turns = screen.game, screen.coached_turns
    helping = game.mode is Mode.HELPER and game.to_move
    coached = helping or (screen.hints and game.to_move is Side.PLAYER)
    reviewing = screen.reviewing and game.over
    with searching() if coached or reviewing else nullcontext():
        budget = request_budget(COACH_SECONDS)
        review = bulls.review(game.rules, turns, wait=False, budget=budget) if reviewing else None
        return render(
            "bulls/page.html",
            422 if refusal else 200,
            screen=screen,
            refusal=refusal,
            # With htmx the box is never replaced, and so keeps what was typed by itself.
            typed="" if from_htmx() else request.form.get("guess", ""),
            coach=bulls.Coach(game.rules, turns, wait=False, budget=budget) if coached else None,
            review=review,
            records=shipped_records(game.rules),
            optimal=game.rules in SOLVED,
            example=example_for(game.rules),
            score_of=bulls.score,
            places=PLACES,
            bases=BASES,
        )
