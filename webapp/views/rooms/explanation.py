"""The explanation of a puzzle that a pupil has solved. Reading it stores nothing."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from flask import Blueprint, Response, abort, request, url_for
from flask.typing import ResponseReturnValue

from webapp.jobs import Job
from webapp.solver import Message, flag
from webapp.views.midend import responses
from webapp.views.midend.backend import Form
from webapp.views.midend.page import Page, only
from webapp.views.registry import Explained
from webapp.views.rooms.access import CODE, admitted
from webapp.views.rooms.pupil import PupilScene
from webapp.views.rooms.puzzles import attempted

blueprint = Blueprint("explanation", __name__, url_prefix=f"{CODE}/<int:number>/explanation")


@dataclass(frozen=True)
class ExplainedScene(PupilScene):
    """A solved game with its explanation on show. Its address holds only the reader's place."""

    explained: Explained[Any] = field(kw_only=True)

    def address(self, route: str = "page") -> str:
        place: Any = only(self.page.parameters(), f"{self.explained.fields} stopped")
        endpoint = f"rooms.explanation.{route}"
        return url_for(endpoint, code=self.room.code, number=self.number, **place)

    def render(self, job: Job, status: int = 200) -> Response:
        return self.render_as("explanation.html", "rooms/explanation.html", job, status)

    def after(self, form: Form) -> Self:
        """Turn to another place in the explanation, or stop or retry its search."""
        place = {**self.page.parameters(), **form.to_dict()}
        state = self.explained.state(self.state, only(place, self.explained.fields))
        return replace(self, page=Page(self.page.backend, state, stopped=form.get("do") == "stop"))


@blueprint.get("")
def page(code: int, number: int) -> ResponseReturnValue:
    return responses.draw(_read(code, number))


@blueprint.post("")
def action(code: int, number: int) -> ResponseReturnValue:
    return responses.act(_read(code, number))


@blueprint.get("/thinking")
def thinking(code: int, number: int) -> ResponseReturnValue:
    return responses.follow(_read(code, number))


@blueprint.get("/steps")
def steps(code: int, number: int) -> ResponseReturnValue:
    scene = _read(code, number)
    if not scene.explained.steps:
        abort(404, Message("This explanation has no steps to play."))
    return responses.watch(scene, "steps")


def _read(code: int, number: int) -> ExplainedScene:
    room, player = admitted(code, number)
    if not room.allows_explanations:
        abort(403, Message("This room’s host has not allowed explanations."))
    if number not in player.solved:
        abort(403, Message("Solve this puzzle first. Then you can read its explanation."))
    if room.puzzles[number - 1].exercise:
        abort(404, Message("An exercise from a lesson has no separate explanation."))
    solved, game, standing, _ = attempted(room, player, number)
    if not (explained := game.room.explained):
        abort(404, Message("This puzzle has no explanation."))
    state = explained.state(solved.state, only(request.args, explained.fields))
    watched = {"steps": explained.steps} if explained.steps else {}
    backend = replace(game.backend, searches=replace(game.backend.searches, watched=watched))
    page = Page(backend, state, stopped=flag(request.args, "stopped"))
    return ExplainedScene(page, game, standing, None, room, number, player, explained=explained)
