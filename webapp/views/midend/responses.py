"""What every game's page does, written once: its routes.

A game is its address. An action is posted to that address, and the answer is the next address:
as a redirect for a plain form, or as a history header beside the fragment for htmx.
"""

import math
from copy import copy
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from flask import Blueprint, Response, current_app, redirect, request
from flask.typing import ResponseReturnValue

from webapp.jobs import Job, runner
from webapp.limits import REMEMBERED_BYTES
from webapp.solver import PuzzleError
from webapp.views.errors import bad_game
from webapp.views.midend.backend import Game, State
from webapp.views.midend.page import Page, read_page, salvage
from webapp.views.midend.stream import stream, wants_events
from webapp.views.midend.wait import ask, sound, wait_for
from webapp.views.pages import from_htmx, render


def routes(name: str, game: Game[State], url_prefix: str) -> Blueprint:
    blueprint = Blueprint(name, __name__, url_prefix=url_prefix)
    blueprint.add_url_rule("", "page", partial(show, game))
    blueprint.add_url_rule("", "action", partial(action, game), methods=["POST"])
    blueprint.add_url_rule("/thinking", "thinking", partial(thinking, game))
    for route in game.watched:
        blueprint.add_url_rule(f"/{route}", route, partial(watch, game, route))
    return blueprint


def show(game: Game[State]) -> Response:
    try:
        page = read_page(game, request.args)
    except PuzzleError as error:
        so_far = salvage(game, request.args)
        return bad_game(error, so_far.address() if so_far else None)
    job = _search(page)
    if page.fault or job.state != "finished":
        return _draw(page, job, 400 if page.fault else 200, page.fault)
    return Response(_finished_page(page, job), headers={"Vary": "HX-Request"})


def action(game: Game[State]) -> ResponseReturnValue:
    before = read_page(game, request.args)
    if request.form.get("turn", before.turn) != before.turn:
        return draw(before, 409)
    return answer(before, *before.after(request.form, ask))


def draw(page: Page[State], status: int = 200) -> Response:
    return _draw(page, _search(page), status)


def answer(before: Page[State], after: Page[State], refusal: str) -> ResponseReturnValue:
    """The reply to an action."""
    if not (refusal or from_htmx()):
        return _redirect_when_answered(after)
    response = _draw(after, _search(after), 422 if refusal else 200, refusal, before.state)
    game = after.game
    drafting = game.is_draft(before.state) and game.is_draft(after.state) and not after.was
    is_new = after.position != before.position and not drafting
    response.headers["HX-Push-Url" if is_new else "HX-Replace-Url"] = after.address()
    return response


def thinking(game: Game[State]) -> ResponseReturnValue:
    return follow(read_page(game, request.args))


def follow(page: Page[State]) -> ResponseReturnValue:
    """Follows the page's question, and sends the page again as its answer grows."""
    page.stopped = False
    if not wants_events():
        return _redirect_when_answered(page)

    def redraw(job: Job) -> str:
        try:
            return _draw(page, job, refusal=page.fault).get_data(as_text=True)
        except PuzzleError as error:
            return bad_game(error).get_data(as_text=True)

    return stream(page.question, redraw, _tasks(page.game))


def watch(game: Game[State], route: str) -> Response:
    """A search's steps. A browser without scripts gets them as a page."""
    page = read_page(game, request.args)
    question = game.watched[route](page.state)
    if wants_events():
        return stream(question)
    return render("transcript.html", job=sound(wait_for(question)), back=page.address())


def _search(page: Page[State]) -> Job:
    """The job of the page's question, as it stands when the page has to be drawn."""
    if not page.question:
        return Job("finished")
    if page.stopped:
        job = copy(runner().known(page.question)) or Job()
        return job if job.state == "finished" else replace(job, state="stopped")
    is_impatient = from_htmx() or page.question.prompt
    return wait_for(page.question, page.question.allowance.patience if is_impatient else math.inf)


def _draw(
    page: Page[State], job: Job, status: int = 200, refusal: str = "", before: State | None = None
) -> Response:
    game = page.game
    values = game.describe(page.state, job.answer, before)
    shared = {"page": page, "job": job, "refusal": refusal, "pending": job.state == "running"}
    _, template, extra = page.place or ("", game.template, {})
    return render(template, status, tasks=_tasks(game), **shared, **values, **extra)


@cached(
    LRUCache(REMEMBERED_BYTES, len),
    key=lambda page, job: (current_app.secret_key, page.address(), page.question, from_htmx()),
    lock=Lock(),
)
def _finished_page(page: Page[Any], job: Job) -> bytes:
    """A whole class opens the same link."""
    return _draw(page, job).get_data()


def _redirect_when_answered(page: Page[State]) -> ResponseReturnValue:
    """A browser without scripts just waits."""
    if page.question and page.question.prompt and not page.stopped:
        page.stopped = sound(wait_for(page.question)).state == "stopped"
    return redirect(page.address(), 303)


def _tasks(game: Game[State]) -> Any:
    """The game's words for its progress bar, if it has any."""
    own = PurePosixPath(game.template).with_name("words.html")
    return vars(current_app.jinja_env.select_template([str(own), "words.html"]).module)["tasks"]
