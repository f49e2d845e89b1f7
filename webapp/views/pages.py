"""A page for a browser, or its fragment for htmx."""

from typing import cast

from flask import Response, make_response, render_template, request
from htmx_flask.requests import HtmxAwareRequest


def from_htmx() -> bool:
    return bool(cast(HtmxAwareRequest, request).htmx)


def render(template: str, status: int = 200, **context: object) -> Response:
    outer = "fragment.html" if from_htmx() else "base.html"
    response = make_response(render_template(template, outer=outer, **context), status)
    response.vary.add("HX-Request")
    return response
