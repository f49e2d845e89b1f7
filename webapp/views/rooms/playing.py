"""A pupil's pages. The server keeps the game, and the browser sends only actions."""

from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue

from webapp.jinja import memoised
from webapp.rooms import Player, Room, State, clock
from webapp.views.midend import responses as midend
from webapp.views.midend.page import Page, Place
from webapp.views.midend.wait import ask
from webapp.views.rooms.access import CODE, store, visit
from webapp.views.rooms.games import HINT, OFFERS, attempted, replayed
from webapp.views.rooms.joining import entrance

_url_for = memoised(url_for)

blueprint = Blueprint("playing", __name__, url_prefix=f"{CODE}/<int:number>")


@blueprint.get("")
def page(code: int, number: int) -> ResponseReturnValue:
    room, player = _admitted(code, number)
    if (turned := player.turned_to(number, clock.now())) != player:
        store().classrooms.save(turned)  # if an action comes first, the next one does this
    return midend.draw(_page(room, turned, number))


@blueprint.post("")
def action(code: int, number: int) -> ResponseReturnValue:
    room, player = _admitted(code, number)
    before = _page(room, player, number)
    if request.form.get("turn") != before.turn or player.attempt(number).solved:
        is_stale = not player.attempt(number).solved
        return midend.draw(_placed(before, room, player, number, is_stale), 409)
    offer = OFFERS[room.puzzles[number - 1].game]
    if not offer.allows(request.form, room.allows_hints):
        return midend.answer(before, before, "That is not offered in this room.")
    after, refusal = before.after(request.form, ask)
    if after.parameters != before.parameters:
        player = _acted(room, player, number, after)
        if not store().classrooms.save(player):
            return action(code, number)  # stale, unless what came first was for another puzzle
    return midend.answer(before, _placed(after, room, player, number), refusal)


@blueprint.get("/thinking")
def thinking(code: int, number: int) -> ResponseReturnValue:
    return midend.follow(_page(*_admitted(code, number), number))


def _admitted(code: int, number: int) -> tuple[Room, Player]:
    room, player, _ = found = visit(code)
    if not player or room.state is State.CLOSED:
        note = "You are not in this room. If you were, its host has removed you."
        abort(entrance(found, 403, "" if player else note))
    if number not in room.numbers:
        abort(404, f"This room has no puzzle {number}.")
    return room, player


def _acted(room: Room, player: Player, number: int, page: Page[Any]) -> Player:
    """The player, with the attempt that an action has led to."""
    now = clock.now()
    player = player.turned_to(number, now)
    query, attempt = urlencode(page.parameters), player.acting(now)
    standing = page.standing
    if standing and standing.won:
        standing = replayed(room.puzzles[number - 1].game, query).standing
    attempt = attempt._replace(
        query=query,
        moves=standing.moves if standing else 0,
        hints=attempt.hints + (request.form.get("do") == HINT),
        solved=bool(standing and standing.won),
    )
    return player.having(number, attempt)


def _page(room: Room, player: Player, number: int) -> Page[Any]:
    return _placed(attempted(room, player, number), room, player, number)


def _placed(
    page: Page[Any], room: Room, player: Player, number: int, is_stale: bool = False
) -> Page[Any]:
    """Its turn is the attempt's revision, so that no action counts twice, not even a hint."""
    game, home = room.puzzles[number - 1].game, _url_for("rooms.joining.page", code=room.code)
    shown = {"room": room, "pupil": player, "number": number, "home": home, "is_stale": is_stale}
    page.place = Place(f"{home}/{number}", f"rooms/playing/{game}.html", shown)
    page.turn = str(player.attempt(number).revision)
    return page
