"""The front page and the health check."""

from flask import Blueprint, Response

from webapp import levels
from webapp.solver import pegs
from webapp.views.pages import render
from webapp.views.pegs.drawing import drawing

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> Response:
    return render("home.html", drawing=drawing(pegs.board("star")), sizes=levels.sizes())


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain")
