"""Assembles the Flask application."""

import mimetypes

from flask import Flask, Response
from htmx_flask import Htmx

from webapp.jinja import asset_folder, configured
from webapp.languages import load_languages
from webapp.limits import LARGEST_REQUEST
from webapp.server_key import server_key
from webapp.views import bulls, cryptarithm, errors, home, lab, level_pages, pegs, rooms

# Windows takes these from its registry, where they can be wrong. A browser then blocks the file.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


def build_app() -> Flask:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Flask(
        "webapp", template_folder=asset_folder("templates"), static_folder=asset_folder("static")
    )
    app.config.update(
        SECRET_KEY=server_key(),
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        MAX_FORM_MEMORY_SIZE=LARGEST_REQUEST,
    )
    configured(app.jinja_env)
    Htmx(app)
    app.extensions["languages"] = load_languages()
    for views in (home, level_pages, pegs, cryptarithm, bulls, lab, rooms, errors):
        app.register_blueprint(views.blueprint)
    app.after_request(_add_safety_headers)
    return app


def _add_safety_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = (
        "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
