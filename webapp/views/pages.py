"""How every game answers: a page for a browser, a fragment for htmx.

A game is its address. An action is posted to that address, and the answer is the next address:
as a redirect for a plain form, or as a history header beside the fragment for htmx.
"""

from collections.abc import Callable
from typing import cast

import htmx_flask
from flask import Response, make_response, redirect, render_template, request
from htmx_flask.requests import HtmxAwareRequest


def from_htmx() -> bool:
    return bool(cast(HtmxAwareRequest, request).htmx)


def render(template: str, status: int = 200, **context: object) -> Response:
    layout = "fragment.html" if from_htmx() else "base.html"
    response = make_response(render_template(template, layout=layout, **context), status)
    response.vary.add("HX-Request")
    return response


def moved_to(address: str, fragment: Callable[[], Response], *, remember: bool) -> Response:
    """`remember` makes the change a stop for the Back button."""
    if not from_htmx():
        return make_response(redirect(address, 303))
    if remember:
        return htmx_flask.make_response(fragment(), push_url=address)
    return htmx_flask.make_response(fragment(), replace_url=address)
