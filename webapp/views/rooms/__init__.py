"""The pages of rooms. Only these use the database, and only these set a cookie."""

import os

from flask import Blueprint, Response, current_app, request
from flask.blueprints import BlueprintSetupState

from webapp.limits import LONGEST_NUDGE
from webapp.rate_limiter import RateLimiter
from webapp.rooms import LazyStore, Unavailable
from webapp.views import admission
from webapp.views.errors import unavailable
from webapp.views.pages import from_htmx
from webapp.views.rooms import (
    cross_site,
    entrance,
    explanation,
    exports,
    host,
    invitation,
    new_room,
    nudges,
    pupil,
    puzzles,
    sharing,
    sheet,
    visitor,
    watching,
)
from webapp.views.rooms.duel import pages as duels

blueprint = Blueprint("rooms", __name__, url_prefix="/rooms")
blueprint.add_url_rule("", "page", entrance.front_page)
blueprint.before_request(cross_site.refuse_cross_site_posts)
blueprint.after_request(visitor.set_cookies)
blueprint.add_app_template_global(visitor.csrf_token)
blueprint.add_app_template_global(puzzles.title_of)
for views in (
    entrance,
    new_room,
    pupil,
    nudges,
    explanation,
    host,
    watching,
    invitation,
    exports,
    sheet,
    duels,
    sharing,
):
    blueprint.register_blueprint(views.blueprint)


@blueprint.record_once
def _set_up(state: BlueprintSetupState) -> None:
    url = os.environ.get("PARLOUR_DATABASE_URL")
    state.app.extensions["rooms"] = LazyStore(url, admission.stepping_aside)
    state.app.extensions["rates"] = RateLimiter()
    state.app.jinja_env.globals.update(longest_nudge=LONGEST_NUDGE)


@blueprint.before_request
def _require_files() -> None:
    """Keep a resent post, which writes nothing, from being confirmed by a deleted file."""
    if request.method == "POST":
        current_app.extensions["rooms"].check_files()


@blueprint.after_request
def _keep_private(response: Response) -> Response:
    response.headers.update(
        {"Cache-Control": "no-store", "Referrer-Policy": "same-origin", "X-Frame-Options": "DENY"}
    )
    if from_htmx() and response.status_code in (403, 404):
        response.headers["HX-Refresh"] = "true"  # the whole page then says what has happened
    return response


@blueprint.errorhandler(Unavailable)
def _unavailable(error: Unavailable) -> Response:
    return unavailable(error.message)
