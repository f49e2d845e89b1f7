"""A duel by link. Before a round is over, no template is given the other player's secret."""

from typing import NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.jobs import Job, Question
from webapp.limits import COACHING, KEPT_DAYS, LONGEST_NAME, NEW_ROOMS
from webapp.rooms import Duel, read_name, tokens
from webapp.solver import BASES, Budget, PuzzleError, bulls, flag, one_of
from webapp.solver.bulls import Code, Rules, Side, Turn
from webapp.views.midend.stream import stream, wants_events
from webapp.views.midend.wait import sound, wait_for
from webapp.views.pages import from_htmx, render
from webapp.views.parameters import Parameters, address_of, present
from webapp.views.rooms import links, rates
from webapp.views.rooms.access import store
from webapp.views.rooms.polling import poll_of
from webapp.views.rooms.visitor import token_for

blueprint = Blueprint("duels", __name__, url_prefix="/duel")


class Seen(NamedTuple):
    """What one player may see of a duellist."""

    name: str
    secret: Code  # empty while it is hidden
    turns: tuple[Turn, ...]
    is_ready: bool  # for the next round
    to_move: bool
    won: bool
    gave_up: bool
    wins: int


class Stale(Exception):
    """The action answers a turn that has passed."""


@blueprint.route("", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    """The address has the rules to begin from. A form that is sent twice opens one duel."""
    duel, refusal, form = Duel("", last_turn=False), "", request.form
    try:
        duel = _unplayed(request.args)
        if "preset" in form:
            chosen = {name: value for name, value in form.items() if value}
            if preset := chosen.get("preset"):  # which overrides the menus for digits
                chosen |= duel.settings if duel.colours else bulls.spell_preset({"preset": preset})
            duel = _unplayed(chosen)
        if form.get("do") == "join":
            link = token_for("duel", duel, sorted(form.items()))
            joined = _joined(duel, link)
            rates.spend(NEW_ROOMS)
            store().duels.open(link, joined)
            return redirect(url_for(".page", link=link), 303)
    except PuzzleError as error:
        refusal = str(error)
    return render(
        "rooms/duel/new.html",
        400 if refusal else 200,
        address=address_of(".new", **duel.settings, last=duel.last_turn),
        rules_title=bulls.title(duel.rules, duel.colours),
        places=bulls.PLACES,
        bases=BASES,
        nonce=tokens.new_token(),
        **_told(duel, refusal),
    )


@blueprint.get("/<link>")
def page(link: str) -> ResponseReturnValue:
    return _draw(link, _found(link))


@blueprint.post("/<link>")
def action(link: str) -> ResponseReturnValue:
    verb = one_of(request.form, "do", ["join", "guess", "give-up", "secret", "delete"])
    if verb == "delete":
        _seat(_found(link), link)
        store().duels.delete(link)
        return redirect(url_for("rooms.page"), 303)
    try:
        duel = store().duels.change(link, lambda duel: _acted(duel, link, verb))
    except Stale:
        return _draw(link, _found(link), 409)
    except PuzzleError as error:
        return _draw(link, _found(link), 422, str(error))
    if duel and from_htmx():
        return _draw(link, duel)
    return redirect(url_for(".page", link=link), 303)


@blueprint.get("/<link>/qr.svg")
def qr_code(link: str) -> Response:
    _seat(_found(link), link)
    return links.qr_code(links.site() + url_for(".page", link=link))


@blueprint.get("/<link>/thinking")
def thinking(link: str) -> ResponseReturnValue:
    """Follows the review, and then sends the page again."""
    duel = _found(link)
    _seat(duel, link)
    question = _review(duel)
    if not wants_events():
        if question:
            sound(wait_for(question))
        return redirect(url_for(".page", link=link), 303)

    def redraw(job: Job) -> str:
        latest = store().duels.find(link) or duel
        drawn = _draw(link, latest, job=job if _review(latest) == question else None)
        return drawn.get_data(as_text=True)

    return stream(question, redraw)


def _unplayed(given: Parameters) -> Duel:
    setup = present(bulls.rule_parameters(*bulls.read_rules(given)))
    return Duel(urlencode(setup), flag(given, "last"))


def _acted(duel: Duel, link: str, verb: str | None) -> Duel:
    if verb == "join":
        return _joined(duel, link)
    seat, form = _seat(duel, link), request.form
    # Giving up stands even if the other has just guessed.
    if form.get("turn") != duel.turn and not (verb == "give-up" and _is_this_round(duel)):
        raise Stale
    match verb:
        case "guess":
            return duel.guessed(seat, form.get("guess", ""))
        case "give-up":
            return duel.given_up(seat)
        case "secret":
            return duel.with_secret(seat, form.get("secret", ""))
    return duel  # as for Enter in the link's box


def _is_this_round(duel: Duel) -> bool:
    return request.form.get("turn", "").startswith(f"{duel.round}.")


def _joined(duel: Duel, link: str) -> Duel:
    name, secret = read_name(request.form.get("name", "")), request.form.get("secret", "")
    return duel.joined(token_for("duellist", link), name, secret)


def _found(link: str) -> Duel:
    if not (duel := store().duels.find(link)):
        abort(
            404,
            "There is no duel at this link. Was it cut short? "
            f"A duel is deleted by one of its players, or {KEPT_DAYS} days after its last use.",
        )
    return duel


def _seat(duel: Duel, link: str) -> int:
    if (seat := duel.seat_of(token_for("duellist", link))) is None:
        abort(403, "You are not one of this duel’s two players.")
    return seat


def _draw(
    link: str, duel: Duel, status: int = 200, refusal: str = "", job: Job | None = None
) -> Response:
    own = url_for(".page", link=link)
    shared = _told(duel, refusal)
    if (seat := duel.seat_of(token_for("duellist", link))) is None:
        host = None if duel.is_full else duel.duellists[0].name
        return render(
            "rooms/duel/join.html", status if host else 403, host=host, address=own, **shared
        )
    poll = poll_of(own, duel.revision)
    if poll.is_answered:
        return Response(status=204)
    question = _review(duel)
    job = job or (wait_for(question, COACHING.patience) if question else Job("finished"))
    return render(
        "rooms/duel/page.html",
        status,
        me=_seen(duel, seat, seat),
        other=_seen(duel, 1 - seat, seat) if duel.is_full else None,
        next_secret=duel.duellists[seat].next_secret,
        round=duel.round,
        turn=duel.turn,
        over=duel.over,
        is_last_turn=duel.round > 0 and duel.game(seat).is_last_turn,
        job=job,
        reviews=job.answer and (job.answer[seat], job.answer[1 - seat]),
        poll=poll,
        link=links.site() + own,
        is_local=links.is_local(links.site()),
        **shared,
    )


def _told(duel: Duel, refusal: str) -> dict[str, object]:
    """What anyone who has the link may know."""
    rules = {"rules": duel.rules, "colours": duel.colours, "last_turn": duel.last_turn}
    limits = {"days": KEPT_DAYS, "longest": LONGEST_NAME}
    return {**rules, **limits, "example": bulls.example(duel.rules), "refusal": refusal}


def _seen(duel: Duel, seat: int, viewer: int) -> Seen:
    duellist, game = duel.duellists[seat], duel.game(seat) if duel.round else None
    return Seen(
        duellist.name,
        duellist.secret if seat == viewer or duel.over else "",
        game.player_turns if game else (),
        is_ready=bool(duellist.next_secret),
        to_move=bool(game and game.to_move is Side.PLAYER),
        won=duel.winner == seat,
        gave_up=duellist.gave_up,
        wins=duel.wins(seat),
    )


def _review(duel: Duel) -> Question | None:
    if not duel.over:
        return None
    games = tuple(duel.game(seat).player_turns for seat in (0, 1))
    return Question(_review_each, (duel.rules, games), COACHING)


def _review_each(rules: Rules, games: tuple[tuple[Turn, ...], ...], budget: Budget) -> object:
    return [bulls.review(rules, turns, budget) for turns in games]
