"""The host's pages: the room, a pupil's position, and downloads. results.py makes the table."""

from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from flask import Blueprint, Response, abort, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.jobs import Job
from webapp.limits import KEPT_DAYS
from webapp.rooms import Attempt, Room, State, clock
from webapp.solver import Message, Plural, Text, one_of
from webapp.views.midend import responses
from webapp.views.pages import from_htmx, render
from webapp.views.registry import GameScene
from webapp.views.rooms import links, new_room, results, visitor
from webapp.views.rooms.access import CODE, contents, hosted, store
from webapp.views.rooms.invitation import invitation_to
from webapp.views.rooms.poll import Poll, poll_of
from webapp.views.rooms.puzzles import attempted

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


@dataclass(frozen=True)
class WatchedScene(GameScene[Any]):
    """A player's position as the host sees it, which takes no action."""

    room: Room
    row: results.Row
    number: int
    attempt: Attempt
    poll: Poll

    is_in_room: ClassVar = True

    @property
    def summary(self) -> Text:
        moves = self.game.about.moves(self.attempt.moves)
        used = {
            "moves": moves,
            "hints": Plural("%(count)s hint", "%(count)s hints", self.attempt.hints),
        }
        if self.attempt.solved:
            return Message("<strong>Solved</strong> with %(moves)s and %(hints)s.", **used)
        return Message("So far, %(moves)s and %(hints)s.", **used)

    def address(self, route: str = "page") -> str:
        return self.poll.page

    def render(self, job: Job, status: int = 200) -> Response:
        return self.render_in("rooms/watch.html", job, status)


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
    room, now = hosted(code), clock.now()
    rows = [results.row_of(room, each, now) for each in store().classrooms.players(room)]
    invitation = invitation_to(room)
    poll = poll_of(url_for(".page", code=code), room.state, room.hides_names, invitation, rows)
    if poll.is_answered:
        return "", 204
    token = visitor.host_tokens()[room.code]
    response = render(
        "rooms/host.html",
        room=room,
        rows=rows,
        done=[sum(at in row.solved for row in rows) for at in room.numbers],
        poll=poll,
        invitation=invitation,
        private_link=links.site() + url_for(".return_by_link", code=code, token=token),
        again=new_room.address_for(room),
        contents=contents(room),
        switches=switches(room),
        finished=sum(row.activity == "finished" for row in rows),
        stuck=sum(row.activity == "stuck" for row in rows),
        notice=NOTICES.get(room.state),
        days=KEPT_DAYS,
    )
    return response if from_htmx() else visitor.keep_host_token(response, room.code, token)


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
    elif "remove" in form:
        for player in classrooms.players(room):
            if str(player.number) == form["remove"]:
                classrooms.remove(player)
    elif one_of(form, "do", ["delete"]):
        classrooms.delete(room)
        onward = make_response(redirect(url_for("rooms.page"), 303))
        return visitor.forget_host_token(onward, room.code)
    return page(code) if from_htmx() else redirect(url_for(".page", code=code), 303)


@blueprint.get("/link/<token>")
def return_by_link(code: int, token: str) -> Response:
    """Move the private link's token into a cookie: the address bar may be on a projector."""
    room = hosted(code, token)
    onward = make_response(redirect(url_for(".page", code=code), 303))
    return visitor.keep_host_token(onward, room.code, token)


@blueprint.get("/players/<int:number>")
@blueprint.get("/players/<int:number>/<int:puzzle>")
def watch(code: int, number: int, puzzle: int | None = None) -> ResponseReturnValue:
    """Show a player's position. With no puzzle named, follow them from one to the next."""
    room = hosted(code)
    found = [each for each in store().classrooms.players(room) if each.number == number]
    if not found or puzzle not in (None, *room.numbers):
        abort(404, Message("This room has no such player or puzzle."))
    player = found[0]
    at, row = puzzle or player.current, results.row_of(room, player, clock.now())
    own = url_for(".watch", code=code, number=number, puzzle=puzzle)
    poll = poll_of(own, row, player.attempt(at).revision)
    if poll.is_answered:
        return "", 204
    scene = WatchedScene(*attempted(room, player, at), room, row, at, player.attempt(at), poll)
    response = responses.draw(scene)
    # Another game needs other stylesheets.
    if from_htmx() and request.args.get("game") != scene.game.name:
        response.headers["HX-Refresh"] = "true"
    return response
