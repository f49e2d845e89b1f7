"""The front page and the health check."""

from flask import Blueprint, Response

from webapp.views.pages import remembered, render

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> Response:
    return remembered("home", lambda: render("home.html"))


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain")
