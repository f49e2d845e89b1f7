"""The replies to a scene's requests: its page, an action, and its streams.

A game is its address. An action is posted to that address, and the answer is the next address:
as a redirect for a plain form, or as a history header beside the fragment for htmx.
"""

import math
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial

from flask import Blueprint, Flask, Response, redirect, request
from flask.typing import ResponseReturnValue

from webapp.jobs import Job, runner
from webapp.solver import PuzzleError
from webapp.views.errors import bad_game
from webapp.views.midend.backend import Backend, State
from webapp.views.midend.page import Page, salvage
from webapp.views.midend.scene import Scene, Stale
from webapp.views.midend.stream import stream, wants_events
from webapp.views.midend.wait import sound, wait_for
from webapp.views.pages import from_htmx, remembered, render
from webapp.views.parameters import Parameters

ReadScene = Callable[[Parameters], Scene[State]]


def add_routes(
    owner: Flask | Blueprint, url: str, prefix: str, backend: Backend[State], read: ReadScene[State]
) -> None:
    """Serve a game that lives in its address. Its endpoints' names begin with `prefix`."""
    add = owner.add_url_rule
    add(url, prefix + "page", partial(_show_or_salvage, backend, read))
    add(url, prefix + "action", lambda: act(read(request.args)), methods=["POST"])
    add(f"{url}/thinking", prefix + "thinking", lambda: follow(read(request.args)))
    for route in backend.searches.watched:
        add(f"{url}/{route}", prefix + route, lambda route=route: watch(read(request.args), route))


def show(scene: Scene[State]) -> Response:
    """Draw a scene that its address alone decides, or reuse the drawing."""
    job = _job_so_far(scene.page)
    if scene.page.refusal or job.state != "finished":
        return scene.render(job, 400 if scene.page.refusal else 200)
    return remembered((scene.address(), scene.page.question), lambda: scene.render(job))


def draw(scene: Scene[State], status: int = 200) -> Response:
    return scene.render(_job_so_far(scene.page), status)


def act(scene: Scene[State]) -> ResponseReturnValue:
    """Apply the request's form to the scene."""
    try:
        after = scene.after(request.form)
    except Stale as stale:
        return draw(stale.scene, 409)
    if not (after.page.refusal or from_htmx()):
        return _redirect_when_answered(after)
    response = draw(after, 422 if after.page.refusal else 200)
    response.headers["HX-Push-Url" if after.page.is_new else "HX-Replace-Url"] = after.address()
    return response


def follow(scene: Scene[State]) -> ResponseReturnValue:
    """Stream the progress of the page's question, and the page again as its answer grows."""
    scene = replace(scene, page=replace(scene.page, stopped=False))
    if not wants_events():
        return _redirect_when_answered(scene)
    question = scene.page.question

    def redraw(job: Job) -> dict[str, str]:
        try:
            now = scene.latest()
            response = now.render(job) if now.page.question == question else draw(now)
        except PuzzleError as error:
            response = bad_game(error)
        return {"#game": response.get_data(as_text=True)}

    return stream(question, redraw, scene.page.backend.searches.tasks)


def watch(scene: Scene[State], route: str) -> Response:
    """Stream a search's steps. A browser without scripts gets them as a page."""
    question = scene.page.backend.searches.watched[route](scene.state)
    if wants_events():
        return stream(question)
    return render("transcript.html", job=sound(wait_for(question)), back=scene.address())


def _show_or_salvage(backend: Backend[State], read: ReadScene[State]) -> Response:
    try:
        scene = read(request.args)
    except PuzzleError as error:
        so_far = salvage(backend, request.args)
        return bad_game(error, None if so_far is None else read(so_far).address())
    return show(scene)


def _job_so_far(page: Page[State]) -> Job:
    """Return the job of the page's question, as it stands when the page has to be drawn."""
    if not page.question:
        return Job("finished")
    if page.stopped:
        job = copy(runner().known(page.question)) or Job()
        return job if job.state == "finished" else replace(job, state="stopped")
    is_impatient = from_htmx() or page.question.prompt
    return wait_for(page.question, page.question.allowance.patience if is_impatient else math.inf)


def _redirect_when_answered(scene: Scene[State]) -> ResponseReturnValue:
    """Wait for the page's answer and then redirect to it, for a browser without scripts."""
    page = scene.page
    if page.question and page.question.prompt and not page.stopped:
        page = replace(page, stopped=sound(wait_for(page.question)).state == "stopped")
    return redirect(replace(scene, page=page).address(), 303)
