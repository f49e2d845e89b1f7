"""A pupil's pages. The server keeps the game, and the browser sends only actions."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlencode

from flask import Blueprint, Response, url_for
from flask.typing import ResponseReturnValue

from webapp.jinja import memoised
from webapp.jobs import Job
from webapp.rooms import Player, Room, Unavailable, clock
from webapp.solver import Message
from webapp.views.midend import responses
from webapp.views.midend.backend import Form
from webapp.views.midend.page import checksum
from webapp.views.midend.scene import Stale
from webapp.views.midend.wait import ask
from webapp.views.parameters import read_query
from webapp.views.rooms.access import CODE, admitted, store
from webapp.views.rooms.puzzles import Replay, attempted, replayed
from webapp.views.rooms.scene import RoomScene

LAST_ACTION = "last_action"  # its checksum, in the stored query of the game that it led to

_url_for = memoised(url_for)

blueprint = Blueprint("pupil", __name__, url_prefix=f"{CODE}/<int:number>")


@dataclass(frozen=True)
class PupilScene(RoomScene):
    player: Player
    is_stale: bool = False

    @property
    def turn(self) -> str:
        """The attempt's revision, so that no action counts twice, not even a hint."""
        return str(self.player.attempt(self.number).revision)

    @property
    def home(self) -> str:
        return str(_url_for("rooms.entrance.page", code=self.room.code))

    def address(self, route: str = "page") -> str:
        own = f"{self.home}/{self.number}"
        return own if route == "page" else f"{own}/{route}?turn={self.turn}"

    def render(self, job: Job, status: int = 200) -> Response:
        return self.render_as("room.html", "rooms/pupil.html", job, status)

    def after(self, form: Form) -> Self:
        """Apply an action, and store the game that it leads to."""
        attempt, action = self.player.attempt(self.number), checksum(sorted(form.lists()))
        if read_query(attempt.query).get(LAST_ACTION) == action:  # its answer was lost on the way
            return self
        if form.get("turn") != self.turn or attempt.solved:
            raise Stale(replace(self, is_stale=not attempt.solved))
        if not self._allows(form):
            refusal = Message("That is not offered in this room.")
            return replace(self, page=replace(self.page, refusal=refusal))
        after = self._acted(form)
        if after._query() == self._query():
            return after
        rules = self.game.room
        is_asked = form.get("do") in rules.help_verbs.split()
        player = after._with_attempt(
            action, rules.help_shown(after.state, ask) if is_asked else None
        )
        if store().classrooms.save(player):
            return replace(after, player=player)
        # Stale, unless what came first was for another puzzle.
        return self.read(*admitted(self.room.code, self.number), self.number).after(form)

    @classmethod
    def read(cls, room: Room, player: Player, number: int) -> Self:
        return cls(*attempted(room, player, number), room, number, player)

    def _acted(self, form: Form) -> Self:
        if not self.learning:
            page = self.page.after(form)
            return replace(self, page=page, standing=self.game.standing(page.state))
        learning = self.learning.after(Form(e for e in form.items(multi=True) if e[0] != "turn"))
        return replace(self, page=learning.page, standing=learning.standing, learning=learning)

    def _query(self) -> str:
        return urlencode((self.learning or self.page).parameters())

    def _allows(self, form: Form) -> bool:
        rules = self.game.room
        helping = rules.help_verbs.split() if self.room.allows_hints else []
        verbs = {*rules.verbs.split(), "stop", "retry", *helping}
        fields = {*rules.fields.split(), "do", "turn", "csrf"}
        if self.learning:
            verbs.add("undo")
            fields.add(self.learning.quiz.field if self.learning.quiz else "keep")
        names = {"".join(name.partition("-")[:2]) for name in form}
        return verbs.issuperset(form.getlist("do")) and names <= fields

    def _with_attempt(self, action: str, help_shown: str | None) -> Player:
        """Return the player, with this page as the attempt that one more action has left."""
        now, query, standing = clock.now(), self._query(), self.standing
        player = self.player.turned_to(self.number, now)
        is_solved = Replay(self.page, self.game, standing, self.learning).is_solved
        attempt, is_quiz = player.after_action(now), bool(self.learning and self.learning.quiz)
        attempt = attempt._replace(
            query=f"{query}&{LAST_ACTION}={action}",
            moves=attempt.revision if is_quiz else standing.moves if standing else 0,
            # A win must hold when it is played again.
            solved=is_solved and replayed(self.room.puzzles[self.number - 1], query).is_solved,
        )
        if help_shown is not None and (told := checksum(help_shown)) not in attempt.helps:
            attempt = attempt._replace(hints=attempt.hints + 1, helps=(*attempt.helps, told))
        return player.with_attempt(self.number, attempt)


@blueprint.get("")
def page(code: int, number: int) -> ResponseReturnValue:
    room, player = admitted(code, number)
    if (turned := player.turned_to(number, clock.now())) != player:
        with suppress(Unavailable):  # if this is not stored, the next action does it
            store().classrooms.save(turned, wait=False)
    return responses.draw(PupilScene.read(room, turned, number))


@blueprint.post("")
def action(code: int, number: int) -> ResponseReturnValue:
    return responses.act(PupilScene.read(*admitted(code, number), number))


@blueprint.get("/thinking")
def thinking(code: int, number: int) -> ResponseReturnValue:
    return responses.follow(PupilScene.read(*admitted(code, number), number))
