"""A pupil's position as the host sees it: with the name, or on the projector without."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.jobs import Job
from webapp.rooms import Attempt, Player, Projection, Room, clock, read_nudge, tokens
from webapp.solver import Message, Plural, PuzzleError, Text, flag, one_of
from webapp.views.midend import responses
from webapp.views.midend.page import Page
from webapp.views.pages import from_htmx, render
from webapp.views.registry import Mistake
from webapp.views.rooms import mistakes, results
from webapp.views.rooms.access import CODE, hosted, store
from webapp.views.rooms.invitation import invitation_to
from webapp.views.rooms.poll import Poll, poll_of
from webapp.views.rooms.puzzles import Replay, replayed, stored_query
from webapp.views.rooms.scene import RoomScene

blueprint = Blueprint("watching", __name__, url_prefix=f"{CODE}/host")


class Pupil(NamedTuple):
    """Whose position it is, which the projector is not told."""

    player: Player
    row: results.Row
    attempt: Attempt
    alike: list[results.Row]  # all who have this mistake now, if this player is one of several


@dataclass(frozen=True)
class WatchedScene(RoomScene):
    """A position that takes no action."""

    poll: Poll
    mistake: Mistake | None  # to show
    pupil: Pupil | None = None
    has_mistake: bool = False  # on the projector, shown or not
    is_rewound: bool = False  # the board shows where the mistake was made
    refusal: Text | None = None

    def summary(self, attempt: Attempt) -> Text:
        used = {
            "moves": self.game.about.moves(attempt.moves),
            "hints": Plural("%(count)s hint", "%(count)s hints", attempt.hints),
        }
        if self.learning and self.learning.quiz:
            used["moves"] = Plural("%(count)s answer", "%(count)s answers", attempt.moves)
        if attempt.solved:
            return Message("<strong>Solved</strong> with %(moves)s and %(hints)s.", **used)
        return Message("So far, %(moves)s and %(hints)s.", **used)

    @property
    def style(self) -> str:
        """A name for the stylesheets that the page needs."""
        return self.game.name + "-lesson" * bool(self.learning)

    def address(self, route: str = "page") -> str:
        return self.poll.page

    def render(self, job: Job, status: int = 200) -> Response:
        return self.render_as("watch.html", "rooms/watch.html", job, status)

    def at_the_mistake(self) -> "WatchedScene":
        if not (self.mistake and (state := self.mistake.state) is not None):
            return self
        page = Page(self.page.backend, state)
        return replace(self, page=page, standing=self.game.standing(state), is_rewound=True)


@blueprint.get("/players/<int:number>")
@blueprint.get("/players/<int:number>/<int:puzzle>")
def watch(code: int, number: int, puzzle: int | None = None) -> ResponseReturnValue:
    """Show a player's position. With no puzzle named, follow them from one to the next."""
    return _watch(hosted(code), number, puzzle)


@blueprint.post("/players/<int:number>")
@blueprint.post("/players/<int:number>/<int:puzzle>")
def action(code: int, number: int, puzzle: int | None = None) -> ResponseReturnValue:
    room, classrooms, form = hosted(code), store().classrooms, request.form
    players = classrooms.players(room)
    player = _find(room, players, number, puzzle)
    if at := one_of(form, "project", room.numbers):
        classrooms.project(room, Projection(at, stored_query(room, player, at)))
        return redirect(url_for(".projector", code=code), 303)
    onward = url_for(".watch", code=code, number=number, puzzle=puzzle)
    if "nudge" in form:
        listed = form.get("to", "").split()
        numbers = [each.number for each in players if str(each.number) in listed]
        try:
            classrooms.nudge(room, read_nudge(form["nudge"]), numbers or [number])
        except PuzzleError as error:
            return _watch(room, number, puzzle, error.message)
    elif form.get("reset") == player.return_code:  # so that a repeat changes nothing
        classrooms.reset_return_code(room, player)
        onward += "?replaced=1#returning"
    return redirect(onward, 303)


@blueprint.route("/projector", methods=["GET", "POST"])
def projector(code: int) -> ResponseReturnValue:
    """Show the position that the host chose, or else how to join. Every open copy follows."""
    room, own = hosted(code), url_for(".projector", code=code)
    if verb := one_of(request.form, "do", ["reveal", "conceal", "clear"]):
        kept = room.projected if verb != "clear" else None
        store().classrooms.project(room, kept and kept._replace(shows_mistake=verb == "reveal"))
        return redirect(own, 303)
    if not (shown := room.projected):
        poll = poll_of(own, room.state, invitation := invitation_to(room))
        if poll.is_answered:
            return "", 204
        return _as("", render("rooms/projector.html", room=room, invitation=invitation, poll=poll))
    replay = replayed(room.puzzles[shown.number - 1], shown.query)
    mistake = _mistake_so_far(replay)
    # The query may hold a secret, which a plain checksum would give away.
    poll = poll_of(own, tokens.derived(room.seed, shown), bool(mistake))
    if poll.is_answered:
        return "", 204
    revealed = mistake if shown.shows_mistake else None
    scene = WatchedScene(*replay, room, shown.number, poll, revealed, has_mistake=bool(mistake))
    return _drawn(scene.at_the_mistake() if revealed else scene.without_verdict())


def _watch(
    room: Room, number: int, puzzle: int | None, refusal: Text | None = None
) -> ResponseReturnValue:
    players, now = store().classrooms.players(room), clock.now()
    player = _find(room, players, number, puzzle)
    at, row = puzzle or player.current, results.row_of(room, player, now)
    attempt = player.attempt(at)
    replay = replayed(room.puzzles[at - 1], stored_query(room, player, at))
    mistake, alike = None if attempt.solved else _mistake_so_far(replay), []
    if mistake and at == player.current:
        here = [each for each in players if each.current == at]
        found = mistakes.diagnose(room, here)
        same = {n for n, each in found.items() if each.mistake and each.mistake.key == mistake.key}
        alike = [results.row_of(room, e, now) for e in here if e.number in {*same, number}]
    is_latest = flag(request.args, "latest")
    own = url_for(
        ".watch", code=room.code, number=number, puzzle=puzzle, latest=1 if is_latest else None
    )
    code = tokens.derived(room.seed, player.return_code)
    poll = poll_of(own, row, attempt.revision, bool(mistake), alike, player.nudge, code)
    if poll.is_answered:
        return "", 204
    pupil = Pupil(player, row, attempt, alike if len(alike) > 1 else [])
    scene = WatchedScene(*replay, room, at, poll, mistake, pupil, refusal=refusal)
    return _drawn(scene if is_latest else scene.at_the_mistake())


def _find(room: Room, players: list[Player], number: int, puzzle: int | None) -> Player:
    found = [each for each in players if each.number == number]
    if not found or puzzle not in (None, *room.numbers):
        abort(404, Message("This room has no such player or puzzle."))
    return found[0]


def _mistake_so_far(replay: Replay) -> Mistake | None:
    try:
        return mistakes.mistake_in(replay, mistakes.deadline())
    except mistakes.Pending:
        return None


def _drawn(scene: WatchedScene) -> Response:
    response = responses.draw(scene, 422 if scene.refusal else 200)
    return _as(scene.style, response)


def _as(style: str, response: Response) -> Response:
    """Have the whole page loaded if the poll came from one with other stylesheets."""
    if from_htmx() and request.args.get("game", "") != style:
        response.headers["HX-Refresh"] = "true"
    return response
