"""The addresses of bulls and cows."""

from functools import partial

from flask import Blueprint, Response, current_app, request

from webapp.solver import PuzzleError, bulls
from webapp.solver.bulls.game import Side
from webapp.views.bulls.actions import act
from webapp.views.bulls.screen import Screen, read_screen
from webapp.views.pages import from_htmx, moved_to, render
from webapp.views.streaming import stream_steps

blueprint = Blueprint("bulls", __name__, url_prefix="/bulls")


@blueprint.get("")
def page() -> Response:
    return _render(_screen())


@blueprint.post("")
def action() -> Response:
    before = _screen()
    try:
        after = act(before, request.form)
    except PuzzleError as refusal:
        return _render(before, refusal=str(refusal))
    return moved_to(after.address(), partial(_render, after), remember=after.game != before.game)


@blueprint.get("/steps")
def steps() -> Response:
    screen = _screen()
    game = screen.game
    if game.to_move is not Side.COMPUTER:
        raise PuzzleError("The computer has no guess to choose in this game just now.")
    return stream_steps(
        partial(bulls.search, game.rules, game.computer_turns, game.strategy),
        "bulls/steps.html",
        back=screen.address(),
        rules=game.rules,
        strategy=game.strategy,
    )


def _screen() -> Screen:
    return read_screen(request.args, current_app.config["SECRET_KEY"])


def _render(screen: Screen, refusal: str = "") -> Response:
    return render(
        "bulls/page.html",
        422 if refusal else 200,
        screen=screen,
        refusal=refusal,
        # With htmx the box is never replaced, and so keeps what was typed by itself.
        typed="" if from_htmx() else request.form.get("guess", ""),
    )
