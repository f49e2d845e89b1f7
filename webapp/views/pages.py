"""A page for a browser, or its fragment for htmx."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import cast

from flask import Response, current_app, make_response, render_template, request
from htmx_flask.requests import HtmxAwareRequest
from jinja2 import Template

from webapp.languages import language

_remembering = Lock()


def from_htmx() -> bool:
    return bool(cast(HtmxAwareRequest, request).htmx)


def render(template: str | list[str | Template], status: int = 200, **context: object) -> Response:
    """Render a template, or the first of several that exists, inside the page or its fragment."""
    outer = "fragment.html" if from_htmx() else "base.html"
    response = make_response(render_template(template, outer=outer, **context), status)
    response.vary.add("HX-Request")
    return response


def remembered(key: Hashable, draw: Callable[[], Response]) -> Response:
    """Draw a page that depends only on `key`, or reuse it: a whole class opens one link."""
    cache, key = current_app.extensions["pages"], (key, request.root_path, from_htmx(), language())
    with _remembering:
        html = cache.get(key)
    if html is None:
        html = draw().get_data()
        with _remembering:
            cache[key] = html
    return Response(html, headers={"Vary": "HX-Request"})
