"""The check that a post comes from one of this site's own forms."""

from flask import abort, request

from webapp.rooms import tokens
from webapp.solver import Message
from webapp.views.rooms.visitor import BROWSER_COOKIE, csrf_token


def refuse_cross_site_posts() -> None:
    """Check a post's token, and its headers: another port of this host shares its cookies."""
    if request.method != "POST":
        return
    if site := request.headers.get("Sec-Fetch-Site"):
        is_own = site in ("same-origin", "none")
    else:  # as over plain http
        is_own = not request.origin or request.origin.partition("://")[2] == request.host
    if not is_own:
        abort(403, Message("That form was sent from another site, so nothing was done."))
    if BROWSER_COOKIE not in request.cookies:
        abort(
            403,
            Message("Rooms need a cookie to know you again. Allow it, then go back and reload."),
        )
    if not tokens.same(request.form.get("csrf", ""), csrf_token()):
        abort(403, Message("That form is out of date, so nothing was done. Go back and reload it."))
