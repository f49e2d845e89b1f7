"""The host's pages: the invitation and the live table, a pupil's position, and the results."""

import io

from flask import Blueprint, Response, abort, make_response, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from webapp.limits import KEPT_DAYS
from webapp.rooms import Room, State, clock
from webapp.solver import one_of
from webapp.views.midend import responses as midend
from webapp.views.midend.page import Place
from webapp.views.pages import from_htmx, render
from webapp.views.rooms import links, opening, results, visitor
from webapp.views.rooms.access import CODE, hosted, store
from webapp.views.rooms.games import attempted
from webapp.views.rooms.polling import poll_of

blueprint = Blueprint("hosting", __name__, url_prefix=f"{CODE}/host")


@blueprint.get("")
def page(code: int) -> ResponseReturnValue:
    room, now = hosted(code), clock.now()
    rows = [results.row_of(room, each, now) for each in store().classrooms.players(room)]
    poll = poll_of(url_for(".page", code=code), room.state, room.hides_names, rows)
    if poll.is_answered:
        return "", 204
    token = visitor.host_tokens()[room.code]
    response = render(
        "rooms/host.html",
        room=room,
        rows=rows,
        done=[sum(at in row.solved for row in rows) for at in room.numbers],
        poll=poll,
        site=links.site(),
        is_local=links.is_local(links.site()),
        join_link=_join_link(room),
        private_link=links.site() + url_for(".return_by_link", code=code, token=token),
        again=opening.address_of(room.puzzles, room.title, room.allows_hints),
        days=KEPT_DAYS,
    )
    return response if from_htmx() else visitor.keep_host_token(response, room.code, token)


@blueprint.post("")
def action(code: int) -> ResponseReturnValue:
    """Each sets a value and none toggles one, so a repeat changes nothing."""
    room, classrooms, form = hosted(code), store().classrooms, request.form
    if state := one_of(form, "state", list(State)):
        classrooms.set_state(room, state)
    elif names := one_of(form, "names", ["hidden", "shown"]):
        classrooms.hide_names(room, names == "hidden")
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
    """The token moves into a cookie, since the address bar may be on a projector."""
    room = hosted(code, token)
    onward = make_response(redirect(url_for(".page", code=code), 303))
    return visitor.keep_host_token(onward, room.code, token)


@blueprint.get("/qr.svg")
def qr_code(code: int) -> Response:
    return links.qr_code(_join_link(hosted(code)))


@blueprint.get("/results.csv")
def download(code: int) -> Response:
    room = hosted(code)
    text = io.BytesIO(results.as_csv(room, store().classrooms.players(room)))
    return send_file(text, "text/csv", as_attachment=True, download_name=f"room-{code}.csv")


@blueprint.get("/players/<int:number>")
@blueprint.get("/players/<int:number>/<int:puzzle>")
def watch(code: int, number: int, puzzle: int | None = None) -> ResponseReturnValue:
    """With no puzzle named, it follows the player from one to the next."""
    room = hosted(code)
    found = [each for each in store().classrooms.players(room) if each.number == number]
    if not found or puzzle not in (None, *room.numbers):
        abort(404, "This room has no such player or puzzle.")
    player = found[0]
    at, row = puzzle or player.current, results.row_of(room, player, clock.now())
    own = url_for(".watch", code=code, number=number, puzzle=puzzle)
    poll = poll_of(own, row, player.attempt(at).revision)
    if poll.is_answered:
        return "", 204
    game = room.puzzles[at - 1].game
    shown = {"room": room, "row": row, "number": at, "poll": poll, "game_name": game}
    position = attempted(room, player, at)
    position.place = Place(own, "rooms/watch.html", {**shown, "watched": player.attempt(at)})
    response = midend.draw(position)
    # Another game needs other stylesheets.
    if from_htmx() and request.args.get("game") != game:
        response.headers["HX-Refresh"] = "true"
    return response


def _join_link(room: Room) -> str:
    return links.site() + url_for("rooms.joining.page", code=room.code, key=room.key)
