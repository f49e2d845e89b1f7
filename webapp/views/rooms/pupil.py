"""A pupil's pages. The server keeps the game, and the browser sends only actions."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self
from urllib.parse import urlencode

from flask import Blueprint, Response, url_for
from flask.typing import ResponseReturnValue

from webapp.jinja import memoised
from webapp.jobs import Job
from webapp.rooms import Player, Room, clock
from webapp.solver import Message
from webapp.views.midend import responses
from webapp.views.midend.backend import Form
from webapp.views.midend.page import checksum
from webapp.views.midend.scene import Stale
from webapp.views.midend.wait import ask
from webapp.views.parameters import read_query
from webapp.views.registry import GameScene
from webapp.views.rooms.access import CODE, admitted, store
from webapp.views.rooms.puzzles import attempted, replayed

LAST_ACTION = "last_action"  # its checksum, in the stored query of the game that it led to

_url_for = memoised(url_for)

blueprint = Blueprint("pupil", __name__, url_prefix=f"{CODE}/<int:number>")


@dataclass(frozen=True)
class PupilScene(GameScene[Any]):
    """A pupil's attempt at one of a room's puzzles. The game's own address is never sent."""

    room: Room
    player: Player
    number: int
    is_stale: bool = False

    is_in_room: ClassVar = True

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
        return self.render_in([f"{self.game.name}/room.html", "rooms/pupil.html"], job, status)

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
        page = self.page.after(form)
        after = replace(self, page=page, standing=self.game.standing(page.state))
        if page.parameters() == self.page.parameters():
            return after
        rules = self.game.room
        is_asked = form.get("do") in rules.help_verbs.split()
        player = after._with_attempt(
            action, rules.help_shown(page.state, ask) if is_asked else None
        )
        if store().classrooms.save(player):
            return replace(after, player=player)
        # Stale, unless what came first was for another puzzle.
        return self.read(*admitted(self.room.code, self.number), self.number).after(form)

    @classmethod
    def read(cls, room: Room, player: Player, number: int) -> Self:
        return cls(*attempted(room, player, number), room, player, number)

    def _allows(self, form: Form) -> bool:
        rules = self.game.room
        helping = rules.help_verbs.split() if self.room.allows_hints else []
        verbs = {*rules.verbs.split(), "stop", "retry", *helping}
        fields = {*rules.fields.split(), "do", "turn", "csrf"}
        names = {"".join(name.partition("-")[:2]) for name in form}
        return verbs.issuperset(form.getlist("do")) and names <= fields

    def _with_attempt(self, action: str, help_shown: str | None) -> Player:
        """Return the player, with this page as the attempt that one more action has left."""
        now, query, standing = clock.now(), urlencode(self.page.parameters()), self.standing
        player = self.player.turned_to(self.number, now)
        if standing and standing.won:  # a win must hold when it is played again
            standing = replayed(self.game.name, query).standing
        attempt = player.after_action(now)
        attempt = attempt._replace(
            query=f"{query}&{LAST_ACTION}={action}",
            moves=standing.moves if standing else 0,
            solved=bool(standing and standing.won),
        )
        if help_shown is not None and (told := checksum(help_shown)) not in attempt.helps:
            attempt = attempt._replace(hints=attempt.hints + 1, helps=(*attempt.helps, told))
        return player.with_attempt(self.number, attempt)


@blueprint.get("")
def page(code: int, number: int) -> ResponseReturnValue:
    room, player = admitted(code, number)
    if (turned := player.turned_to(number, clock.now())) != player:
        store().classrooms.save(turned)  # if an action comes first, the next one does this
    return responses.draw(PupilScene.read(room, turned, number))


@blueprint.post("")
def action(code: int, number: int) -> ResponseReturnValue:
    return responses.act(PupilScene.read(*admitted(code, number), number))


@blueprint.get("/thinking")
def thinking(code: int, number: int) -> ResponseReturnValue:
    return responses.follow(PupilScene.read(*admitted(code, number), number))
