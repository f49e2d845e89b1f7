"""The cryptarithm's addresses."""

from functools import partial

from flask import Blueprint, Response, request

from webapp.solver import PuzzleError, cryptarithm
from webapp.solver.cryptarithm.columns import Fault, obstacle
from webapp.views.cryptarithm.answer import find_answer
from webapp.views.cryptarithm.examples import EXAMPLES
from webapp.views.cryptarithm.screen import Screen, act, read_screen
from webapp.views.pages import moved_to, render
from webapp.views.streaming import request_budget, stream_steps

ANSWER_SECONDS = 2.0

blueprint = Blueprint("cryptarithm", __name__, url_prefix="/cryptarithm")


@blueprint.get("")
def page() -> Response:
    screen = read_screen(request.args)
    return _render(screen, refused=bool(screen.problem))


@blueprint.post("")
def action() -> Response:
    before = read_screen(request.args)
    after = act(request.form)
    # A half-typed sum is not a mistake until Solve is pressed.
    fragment = partial(_render, after, refused=after.solving and bool(after.problem))
    if after.too_long:
        return fragment()
    remember = (before.solving or after.solving) and after != before
    return moved_to(after.address(), fragment, remember=remember)


@blueprint.get("/steps")
def steps() -> Response:
    screen = read_screen(request.args)
    if not screen.puzzle:
        raise PuzzleError(screen.problem)
    return stream_steps(
        partial(cryptarithm.search, screen.puzzle),
        "cryptarithm/steps.html",
        back=screen.address(),
        puzzle=screen.puzzle,
        obstacle=obstacle(screen.puzzle),
        Fault=Fault,
    )


def _render(screen: Screen, refused: bool) -> Response:
    answer = None
    if screen.solving and screen.puzzle:
        answer = find_answer(
            screen.puzzle, screen.solution, partial(request_budget, ANSWER_SECONDS)
        )
    return render(
        "cryptarithm/page.html",
        400 if refused else 200,
        screen=screen,
        refused=refused,
        answer=answer,
        examples=EXAMPLES,
    )
