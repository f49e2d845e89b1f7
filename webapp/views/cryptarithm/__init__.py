"""The cryptarithm's addresses."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from flask import Blueprint, Response, request

from webapp.solver import OutOfBudget, PuzzleError, cryptarithm
from webapp.solver.cryptarithm.explain.explanation import is_reasoned
from webapp.solver.cryptarithm.expressions import printed, tokens
from webapp.solver.cryptarithm.generate.gallery import EXAMPLES
from webapp.solver.cryptarithm.search.column_search import Fault
from webapp.solver.numerals import BASES
from webapp.views.capacity import searching
from webapp.views.cryptarithm import making
from webapp.views.cryptarithm.answer import find_answer
from webapp.views.cryptarithm.editing import edit
from webapp.views.cryptarithm.playing import play
from webapp.views.cryptarithm.screen import Screen, read_screen, stages
from webapp.views.cryptarithm.telling import folded, tell
from webapp.views.pages import from_htmx, moved_to, render
from webapp.views.salvage import read_or_salvage
from webapp.views.streaming import request_budget, stream_steps

ANSWER_SECONDS = 2.0
HINT_SECONDS = 5.0

blueprint = Blueprint("cryptarithm", __name__, url_prefix="/cryptarithm")
blueprint.register_blueprint(making.blueprint)
blueprint.add_app_template_global(tokens)
blueprint.add_app_template_global(printed)


@blueprint.get("")
def page() -> Response:
    screen = read_or_salvage(read_screen, request.args, stages(request.args))
    return _render(screen, screen.problem)


@blueprint.post("")
def action() -> Response:
    before = read_screen(request.args)
    try:
        attempt = before.attempt
        after = play(before, attempt, request.form, from_htmx()) if attempt else edit(request.form)
    except PuzzleError as refusal:
        return _render(replace(before, hints=0), str(refusal))
    # A half-typed puzzle is not a mistake until something is asked of it.
    fragment = partial(_render, after, after.problem if after.show else "")
    if after.too_long:
        return fragment()
    remember = bool(before.show or after.show) and after != replace(before, hints=after.hints)
    cleared = request.form.get("do") == "clear" and bool(before.text)
    return moved_to(after.address(), fragment, remember=remember or cleared)


@blueprint.get("/steps")
def steps() -> Response:
    """The raw search. Only a sum has one that differs from its explanation."""
    screen = read_screen(request.args)
    if not (puzzle := screen.require_puzzle()).sum:
        return explanation()
    search = partial(cryptarithm.search, puzzle)
    return stream_steps(
        search, "cryptarithm/steps.html", back=screen.address(), puzzle=puzzle, Fault=Fault
    )


@blueprint.get("/explanation")
def explanation() -> Response:
    screen = read_screen(request.args)
    search = partial(tell, screen.require_puzzle())
    return stream_steps(search, "cryptarithm/deductions.html", back=screen.address())


def _render(screen: Screen, refusal: str) -> Response:
    answer = hint = None
    if screen.puzzle and screen.show == "solve":
        budgets = partial(request_budget, ANSWER_SECONDS)
        with searching():
            answer = find_answer(screen.puzzle, screen.solution, budgets)
    if screen.attempt and screen.hints:
        with searching(), suppress(OutOfBudget):
            hint = cryptarithm.hint(screen.attempt, request_budget(HINT_SECONDS))
    return render(
        "cryptarithm/play.html" if screen.attempt else "cryptarithm/editor.html",
        400 if refusal else 200,
        screen=screen,
        puzzle=screen.puzzle,
        refusal=refusal,
        answer=answer,
        hint=hint,
        reasoned=screen.puzzle and is_reasoned(screen.puzzle),
        folded=folded,
        examples=EXAMPLES,
        bases=BASES,
    )
