"""The host's page, and what its buttons do. results.py makes the table."""

from typing import NamedTuple

from flask import Blueprint, Response, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.limits import KEPT_DAYS
from webapp.rooms import Room, State, Unavailable, clock, read_nudge, tokens
from webapp.solver import Message, PuzzleError, Text, one_of
from webapp.views.pages import from_htmx, render
from webapp.views.rooms import links, mistakes, new_room, results, visitor
from webapp.views.rooms.access import CODE, contents, hosted, store, visit
from webapp.views.rooms.invitation import invitation_to
from webapp.views.rooms.poll import poll_of

NOTICES = {
    State.LOCKED: Message("Locked: nobody else can join."),
    State.CLOSED: Message("Closed: nobody can play."),
}

blueprint = Blueprint("host", __name__, url_prefix=f"{CODE}/host")


class Switch(NamedTuple):
    """A button that sets one value of the room."""

    id: str
    name: str
    value: str
    label: Text


def switches(room: Room) -> list[Switch]:
    names = Switch("set-names", "names", "hidden", Message("Hide names"))
    if room.hides_names:
        names = Switch("set-names", "names", "shown", Message("Show names"))
    if room.state is State.CLOSED:
        return [names, Switch("set-close", "state", State.OPEN, Message("Reopen"))]
    lock = Switch("set-lock", "state", State.LOCKED, Message("Lock the room"))
    if room.state is State.LOCKED:
        lock = Switch("set-lock", "state", State.OPEN, Message("Unlock the room"))
    return [names, lock, Switch("set-close", "state", State.CLOSED, Message("Close the room"))]


@blueprint.get("")
def page(code: int) -> ResponseReturnValue:
    return _page(hosted(code))


@blueprint.post("")
def action(code: int) -> ResponseReturnValue:
    """Apply the host's action. None toggles a value, so a repeat changes nothing."""
    room, classrooms, form = hosted(code), store().classrooms, request.form
    if state := one_of(form, "state", list(State)):
        classrooms.set_state(room, state)
    elif names := one_of(form, "names", ["hidden", "shown"]):
        classrooms.hide_names(room, names == "hidden")
    elif explanations := one_of(form, "explanations", ["allowed", "withheld"]):
        classrooms.allow_explanations(room, explanations == "allowed")
    elif "nudge" in form:
        try:
            classrooms.nudge(room, read_nudge(form["nudge"]), None)
        except PuzzleError as error:
            return _page(room, error.message)
    elif "remove" in form:
        for player in classrooms.players(room):
            if str(player.number) == form["remove"]:
                classrooms.remove(player)
    elif verb := one_of(form, "do", ["delete", "sign-out"]):
        onward = make_response(redirect(url_for("rooms.page"), 303))
        if verb == "delete":
            classrooms.delete(room)
        else:  # or sending the set's form again would give this browser the same token
            visitor.become_someone_else(onward)
        return visitor.forget_host_token(onward, room.code)
    return page(code) if from_htmx() else redirect(url_for(".page", code=code), 303)


@blueprint.post("/link")
def replace_link(code: int) -> Response:
    """Replace the private link. Its token is derived, so a lost reply can be asked for again."""
    token = visitor.token_for("host", visitor.host_tokens().get(str(code)))
    if not visit(code, token).is_host:
        store().classrooms.replace_host(hosted(code), token)
    onward = make_response(redirect(url_for(".page", code=code, replaced=1), 303))
    return visitor.keep_host_token(onward, str(code), token)


@blueprint.get("/link/<token>")
def return_by_link(code: int, token: str) -> Response:
    """Move the private link's token into a cookie: the address bar may be on a projector."""
    room = hosted(code, token)
    onward = make_response(redirect(url_for(".page", code=code), 303))
    return visitor.keep_host_token(onward, room.code, token)


def _alarm() -> Text | None:
    """Say so if results can still be read, but no longer saved."""
    try:
        store().check_files()
    except Unavailable as error:
        return error.message
    return None


def _page(room: Room, refusal: Text | None = None) -> ResponseReturnValue:
    players, now, invitation = store().classrooms.players(room), clock.now(), invitation_to(room)
    rows = [results.row_of(room, each, now) for each in players]
    groups = mistakes.grouped(rows, mistakes.diagnose(room, players))
    alarm, settings = _alarm(), (room.state, room.hides_names, room.allows_explanations)
    shown = settings, alarm, tokens.derived(room.host_hash, "poll"), invitation, rows, groups
    poll = poll_of(url_for(".page", code=room.code), *shown)
    if poll.is_answered:
        return "", 204
    token = visitor.host_tokens()[room.code]
    response = render(
        "rooms/host.html",
        422 if refusal else 200,
        room=room,
        rows=rows,
        groups=groups,
        done=[sum(at in row.solved for row in rows) for at in room.numbers],
        poll=poll,
        invitation=invitation,
        private_link=links.site() + url_for(".return_by_link", code=room.code, token=token),
        again=new_room.address_for(room),
        sheet=url_for("rooms.sheet.page", code=room.code),
        contents=contents(room),
        switches=switches(room),
        finished=sum(row.activity == "finished" for row in rows),
        stuck=sum(row.activity == "stuck" for row in rows),
        nudged=sum(row.is_nudged for row in rows),
        notice=NOTICES.get(room.state),
        alarm=alarm,
        refusal=refusal,
        days=KEPT_DAYS,
    )
    return response if from_htmx() else visitor.keep_host_token(response, room.code, token)
