"""A room's puzzle as a page, for a pupil or for the host."""

from dataclasses import dataclass
from typing import Any, ClassVar

from flask import Response, current_app
from jinja2 import Template

from webapp.jobs import Job
from webapp.rooms import Room
from webapp.views.learn.scene import LessonScene
from webapp.views.pages import render
from webapp.views.registry import GameScene


@dataclass(frozen=True)
class RoomScene(GameScene[Any]):
    """Its first fields are those of a `Replay`. The game's own address is never sent."""

    learning: LessonScene[Any] | None
    room: Room
    number: int  # of the puzzle

    is_in_room: ClassVar = True

    def render_as(self, name: str, default: str, job: Job, status: int) -> Response:
        """Draw the game's template of that name, or the default, which extends `game_page`."""
        game, learning = self.game, self.learning
        templates: list[Any] = [default] if learning else [f"{game.name}/{name}", default]
        game_page = learning.templates if learning else f"{game.name}/page.html"
        shown = {"scene": self, "learning": learning, "view": game.describe(learning or self, job)}
        return render(templates, status, job=job, game_page=_template(game_page), **shown)


def _template(names: str | list[Any]) -> Template:
    return current_app.jinja_env.get_or_select_template(names)
