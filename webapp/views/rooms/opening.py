"""Opens a room from a finished set."""

from collections.abc import Sequence

from flask import Response, make_response, redirect, request, url_for

from webapp.limits import NEW_ROOMS
from webapp.rooms import Puzzle, read_title
from webapp.solver import Message, PuzzleError
from webapp.views.rooms import puzzles, rates, visitor
from webapp.views.rooms.access import store


def open_room(
    chosen: Sequence[Puzzle], title: str, hints: bool, explanations: bool, same_secret: bool
) -> Response:
    """Open the room. The host's token comes from the form, so sending it twice opens one."""
    if not chosen:
        raise PuzzleError(Message("Add a puzzle first."))
    title = read_title(title)
    rates.spend(NEW_ROOMS)
    set_ = [puzzles.with_secret(each, same_secret) for each in chosen]
    token = visitor.token_for("host", request.form.get("nonce"), title, hints, explanations, set_)
    code = store().classrooms.open(token, title, set_, hints, explanations)
    onward = make_response(redirect(url_for("rooms.host.page", code=code), 303))
    return visitor.keep_host_token(onward, code, token)
