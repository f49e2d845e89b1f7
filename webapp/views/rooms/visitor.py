"""Who is asking: the browser's token, and its tokens as a host.

One cookie holds the browser's token. Its token in each room is derived from that, so the database
cannot tell that two rooms had the same visitor, and joining twice is joining once.
"""

import re
from datetime import timedelta

from flask import Response, g, request, url_for

from webapp.limits import KEPT_DAYS, WAY_BACK_HOURS
from webapp.rooms import tokens
from webapp.views.pages import ROOM_COOKIE, current_room, from_htmx

BROWSER_COOKIE = "parlour-browser"
HOST_COOKIE = "parlour-host-"  # and the room's code
COOKIE_LIFE = timedelta(3 * KEPT_DAYS)  # renewed by each whole page


def browser_token() -> str:
    if "browser_token" not in g:
        sent = request.cookies.get(BROWSER_COOKIE, "")
        g.browser_token = sent if tokens.TOKEN.fullmatch(sent) else tokens.new_token()
    return str(g.browser_token)


def become_someone_else(response: Response) -> Response:
    _keep(response, BROWSER_COOKIE, tokens.new_token())
    return response


def token_for(*purpose: object) -> str:
    return tokens.derived(browser_token(), *purpose)


def csrf_token() -> str:
    if "csrf_token" not in g:
        g.csrf_token = token_for("csrf")
    return str(g.csrf_token)


def host_tokens() -> dict[str, str]:
    """Return the browser's tokens as a host, by their rooms' codes."""
    named = ((re.fullmatch(f"{HOST_COOKIE}([0-9]+)", name), name) for name in request.cookies)
    return {found[1]: request.cookies[name] for found, name in named if found}


def keep_host_token(response: Response, code: str, token: str) -> Response:
    _keep(response, HOST_COOKIE + code, token)
    return response


def forget_host_token(response: Response, code: str) -> Response:
    response.delete_cookie(HOST_COOKIE + code, path=url_for("rooms.page"))
    return response


def note_room(code: str, is_in: bool) -> None:
    """Note whether the visitor can play in a room, so that the site's other pages lead back."""
    if is_in or current_room() == code:
        g.current_room = code if is_in else None


def set_cookies(response: Response) -> Response:
    """Renew the browser's cookie, but not for a post: one from another site would replace it."""
    is_page = request.method == "GET" and not from_htmx()
    if is_page:
        _keep(response, BROWSER_COOKIE, browser_token())
    if "current_room" in g and not g.current_room:
        response.delete_cookie(ROOM_COOKIE, path=url_for("home.page"))
    elif "current_room" in g and is_page:
        life = timedelta(hours=WAY_BACK_HOURS)
        _keep(response, ROOM_COOKIE, g.current_room, life, url_for("home.page"))
    return response


def _keep(
    response: Response, name: str, value: str, life: timedelta = COOKIE_LIFE, path: str = ""
) -> None:
    path, secure = path or url_for("rooms.page"), request.is_secure
    response.set_cookie(name, value, life, path=path, secure=secure, httponly=True, samesite="Lax")
