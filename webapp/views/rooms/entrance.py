"""The way in: by a code or a link, and then a name."""

from flask import Blueprint, Response, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from webapp.rooms import State, read_name, tokens
from webapp.solver import Message, PuzzleError, Text
from webapp.views.pages import render
from webapp.views.rooms import visitor
from webapp.views.rooms.access import CODE, NO_ROOM, join_page, player_token, store, visit

STATES = {
    State.OPEN: Message("open"),
    State.LOCKED: Message("locked"),
    State.CLOSED: Message("closed"),
}

blueprint = Blueprint("entrance", __name__, url_prefix=CODE)


def front_page() -> ResponseReturnValue:
    if "code" not in request.args:
        return _front(200)
    try:
        if not (code := tokens.read_code(request.args["code"])):
            raise PuzzleError(
                Message("A room’s code has %(size)s digits.", size=tokens.CODE_DIGITS)
            )
        room = visit(code).room
    except PuzzleError as error:
        return _front(400, error.message)
    except NotFound:
        return _front(404, NO_ROOM)
    return redirect(url_for("rooms.entrance.page", code=code, key=room.key), 303)


@blueprint.get("")
def page(code: int) -> ResponseReturnValue:
    room, player, _ = found = visit(code)
    if player and room.state is not State.CLOSED:
        return redirect(url_for("rooms.pupil.page", code=code, number=player.current), 303)
    return join_page(found)


@blueprint.post("")
def join(code: int) -> ResponseReturnValue:
    found = visit(code)
    try:
        name = read_name(request.form.get("name", ""))
        store().classrooms.join(found.room, player_token(code), name)
    except PuzzleError as error:
        return join_page(found, 422, error.message)
    number = found.player.current if found.player else 1
    return redirect(url_for("rooms.pupil.page", code=code, number=number), 303)


@blueprint.post("/leave")
def leave(code: int) -> ResponseReturnValue:
    """Become a new visitor, on a computer that pupils share."""
    onward = redirect(url_for(".page", code=code, key=visit(code).room.key), 303)
    return visitor.become_someone_else(make_response(onward))


def _front(status: int, refusal: Text | None = None) -> Response:
    """Draw the form for a code, and list the rooms that this browser still hosts."""
    hosted, gone = [], []
    for code, token in visitor.host_tokens().items():
        room, _ = store().classrooms.find(code, token)
        if room and room.is_hosted_by(token):
            hosted.append(room)
        else:
            gone.append(code)
    hosted.sort(key=lambda room: -room.id)
    response = render("rooms/front.html", status, refusal=refusal, hosted=hosted, states=STATES)
    for code in gone:
        visitor.forget_host_token(response, code)
    return response
