"""The list of courses, and each lesson's routes. The browser fills in the learner's progress."""

from typing import Any

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from webapp.solver import Message, PuzzleError
from webapp.views.errors import bad_address
from webapp.views.learn.scene import LessonScene, find_lesson, lesson_address, read_exercise
from webapp.views.midend.responses import act, follow, show, watch
from webapp.views.pages import remembered, render
from webapp.views.registry import games

blueprint = Blueprint("learn", __name__, url_prefix="/learn")
blueprint.add_app_template_global(lesson_address)


@blueprint.get("")
def page() -> Response:
    return remembered("learn", lambda: render("learn/courses.html"))


@blueprint.route("/<game>/<lesson>", methods=["GET", "POST"], endpoint="lesson")
def exercise(game: str, lesson: str) -> ResponseReturnValue:
    scene = _read(game, lesson)
    return act(scene) if request.method == "POST" else show(scene)


@blueprint.get("/<game>/<lesson>/<route>")
def stream(game: str, lesson: str, route: str) -> ResponseReturnValue:
    scene = _read(game, lesson)
    if route in scene.page.backend.searches.watched:
        return watch(scene, route)
    return follow(scene) if route == "thinking" else abort(404)


@blueprint.errorhandler(PuzzleError)
def bad_exercise(error: PuzzleError) -> Response:
    return bad_address(Message("That exercise cannot be opened"), error)


def _read(name: str, slug: str) -> LessonScene[Any]:
    game = games().get(name) or abort(404)
    return read_exercise(game, find_lesson(game, slug) or abort(404), request.args)
