"""Pages that say what was wrong with a request."""

from flask import Blueprint, Response
from werkzeug.exceptions import HTTPException

from webapp.solver import PuzzleError
from webapp.views.pages import render

blueprint = Blueprint("errors", __name__)


@blueprint.app_errorhandler(PuzzleError)
def bad_game(error: PuzzleError) -> Response:
    return render("error.html", 400, heading="That game cannot be opened", cause=str(error))


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Response:
    response = render("error.html", error.code or 500, heading=error.name, cause=error.description)
    response.headers.update(error.get_headers())
    return response
