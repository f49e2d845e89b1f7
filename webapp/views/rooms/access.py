"""Finds the room that a request names, and what the visitor is in it."""

from typing import TYPE_CHECKING, NamedTuple

from flask import Response, abort, current_app, request, url_for

from webapp.limits import KEPT_DAYS, LONGEST_NAME, NUDGE_POLL_SECONDS, WRONG_CODES
from webapp.rooms import Player, Room, State, tokens
from webapp.solver import Message, Plural, Text
from webapp.views.pages import render
from webapp.views.rooms import rates
from webapp.views.rooms.poll import Poll
from webapp.views.rooms.visitor import host_tokens, note_room, token_for

if TYPE_CHECKING:
    from webapp.rooms.storage import Store

CODE = f"/<int(fixed_digits={tokens.CODE_DIGITS}):code>"  # in a route
NO_ROOM = Message(
    "No room has that code. Check its digits. "
    "A room is deleted by its host, or %(days)s days after its last use.",
    days=KEPT_DAYS,
)


class Visit(NamedTuple):
    room: Room
    player: Player | None
    is_host: bool


def store() -> "Store":
    opened: Store = current_app.extensions["rooms"].get()
    return opened


def player_token(code: int | str) -> str:
    return token_for("player", code)


def visit(code: int | str, host_token: str = "") -> Visit:
    """Find a room, and what the visitor is in it.

    Only a stranger with no join link is held to the limit on wrong codes. Past it,
    a right code gets the same reply as a wrong one.
    """
    room, player = store().classrooms.find(str(code), player_token(code))
    note_room(str(code), is_in=bool(player and room and room.state is not State.CLOSED))
    if not room:
        rates.spend(WRONG_CODES)
        abort(404, NO_ROOM)
    is_host = room.is_hosted_by(host_token or host_tokens().get(room.code, ""))
    if player or is_host:
        store().classrooms.note_use(room)
    elif not tokens.same(request.args.get("key", ""), room.key):
        rates.check(WRONG_CODES)
    return Visit(room, player, is_host)


def hosted(code: int, token: str = "") -> Room:
    room, _, is_host = visit(code, token)
    if not is_host:
        cause = Message(
            "Only this room’s host can do that. On another device, use the private link."
        )
        abort(403, cause)
    return room


def admitted(code: int | str, number: int) -> tuple[Room, Player]:
    """Find a room and the visitor's player in it, who may play the puzzle with that number."""
    room, player, _ = found = visit(code)
    if not player or room.state is State.CLOSED:
        note = Message(
            "You are not signed in. The host may have changed your return code, or removed you."
        )
        abort(join_page(found, 403, None if player else note))
    if number not in room.numbers:
        abort(404, Message("This room has no puzzle %(number)s.", number=number))
    return room, player


def is_returning() -> bool:
    """Whether the join page's form was sent with a return code in mind."""
    return bool(request.form.get("return_code", "").strip()) or request.form.get("do") == "carry-on"


def join_page(found: Visit, status: int = 200, refusal: Text | None = None) -> Response:
    """Draw the form for a name, or say why there is none."""
    limits = {"days": KEPT_DAYS, "longest": LONGEST_NAME}
    shown = {"refusal": refusal, "contents": contents(found.room), **found._asdict()}
    poll = Poll(url_for("rooms.entrance.page", code=found.room.code), "closed", NUDGE_POLL_SECONDS)
    shown |= {"poll": poll, "is_returning": is_returning()}
    return render("rooms/join.html", status, **shown, **limits)


def contents(room: Room) -> Text:
    size = len(room.puzzles)
    if room.allows_hints:
        return Plural("%(count)s puzzle, with hints", "%(count)s puzzles, with hints", size)
    return Plural("%(count)s puzzle, with no hints", "%(count)s puzzles, with no hints", size)
