"""Pages that say what was wrong with a request."""

from urllib.parse import quote

from flask import Blueprint, Response, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from webapp.jobs import Busy
from webapp.limits import RETRY_SECONDS
from webapp.solver import PuzzleError
from webapp.views.pages import render

blueprint = Blueprint("errors", __name__)


@blueprint.before_app_request
def forgive_a_trailing_slash() -> ResponseReturnValue | None:
    path = request.path.strip("/\\")  # two in front would name another host
    if not (path and request.path.endswith("/")):
        return None
    query = request.query_string.decode("latin-1")
    return redirect(f"{request.script_root}/{quote(path)}{'?' * bool(query)}{query}", 308)


@blueprint.app_errorhandler(PuzzleError)
def bad_game(error: PuzzleError, salvaged: str | None = None) -> Response:
    heading = "That game cannot be opened"
    return render("error.html", 400, heading=heading, cause=error, salvaged=salvaged, code=400)


@blueprint.app_errorhandler(Busy)
def busy(error: Busy) -> Response:
    cause = "The server is busy with other searches. Your game is safe: try again in a moment."
    return http_error(ServiceUnavailable(cause, retry_after=RETRY_SECONDS))


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Response:
    code = error.code or 500
    response = render("error.html", code, heading=error.name, cause=error.description, code=code)
    response.headers.update(error.get_headers())
    return response
