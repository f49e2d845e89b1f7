"""A page for a browser, or its fragment for htmx."""

from threading import Lock
from typing import cast

from flask import Response, make_response, render_template, request
from htmx_flask.requests import HtmxAwareRequest
from jinja2 import Template

# Threads that render at once only fight for the interpreter, and each compiles the same templates.
_rendering = Lock()


def from_htmx() -> bool:
    return bool(cast(HtmxAwareRequest, request).htmx)


def render(template: str | list[str | Template], status: int = 200, **context: object) -> Response:
    """Render a template, or the first of several that exists, inside the page or its fragment."""
    outer = "fragment.html" if from_htmx() else "base.html"
    with _rendering:
        response = make_response(render_template(template, outer=outer, **context), status)
    response.vary.add("HX-Request")
    return response
