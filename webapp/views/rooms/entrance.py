"""The way in: by a code or a link, and then a name or a return code."""

from typing import cast

from flask import Blueprint, Response, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound, TooManyRequests

from webapp.limits import WRONG_RETURNS
from webapp.rooms import Room, State, read_name, tokens
from webapp.solver import Message, PuzzleError, Text
from webapp.views.pages import from_htmx, render
from webapp.views.rooms import rates, visitor
from webapp.views.rooms.access import (
    CODE,
    NO_ROOM,
    is_returning,
    join_page,
    player_token,
    store,
    visit,
)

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
    if from_htmx():  # the poll of a pupil who waits for the room to reopen
        return "", 204, {} if room.state is State.CLOSED else {"HX-Refresh": "true"}
    if player and room.state is not State.CLOSED:
        return redirect(url_for("rooms.pupil.page", code=code, number=player.current), 303)
    return join_page(found)


@blueprint.post("")
def join(code: int) -> ResponseReturnValue:
    found, form = visit(code), request.form
    try:
        if is_returning():
            _carry_on(found.room, form.get("return_code", ""))
        else:
            store().classrooms.join(found.room, player_token(code), read_name(form.get("name", "")))
    except PuzzleError as error:
        return join_page(found, 422, error.message)
    except TooManyRequests as error:
        response = join_page(found, 429, cast(Text, error.description))
        response.retry_after = error.retry_after
        return response
    _, player = store().classrooms.find(found.room.code, player_token(code))
    number = player.current if player else 1
    return redirect(url_for("rooms.pupil.page", code=code, number=number), 303)


@blueprint.post("/leave")
def leave(code: int) -> ResponseReturnValue:
    """Sign out. The browser becomes a new visitor, so the last pupil's open tabs can do nothing."""
    room = visit(code).room
    store().classrooms.sign_out(room, player_token(code))
    visitor.note_room(room.code, is_in=False)
    onward = redirect(url_for(".page", code=code, key=room.key), 303)
    return visitor.become_someone_else(make_response(onward))


def _carry_on(room: Room, typed: str) -> None:
    """Sign in by a return code. Past the limit, a right one gets the same reply as a wrong one."""
    if not (return_code := tokens.read_code(typed, tokens.RETURN_DIGITS)):
        raise PuzzleError(Message("A return code has %(size)s digits.", size=tokens.RETURN_DIGITS))
    rates.check(WRONG_RETURNS)
    if not store().classrooms.sign_in(room, player_token(room.code), return_code):
        rates.spend(WRONG_RETURNS)
        raise PuzzleError(
            Message("Nobody in this room has that return code. The host can look yours up.")
        )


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
    listed = [(room, len(store().classrooms.players(room))) for room in hosted]
    response = render("rooms/front.html", status, refusal=refusal, hosted=listed, states=STATES)
    for code in gone:
        visitor.forget_host_token(response, code)
    return response
