"""A room's puzzle as a page, for a pupil or for the host."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from flask import Response, current_app
from jinja2 import Template

from webapp.jobs import Job
from webapp.rooms import Room
from webapp.solver import Text
from webapp.views.learn.course import Position, Quiz, Verdict
from webapp.views.learn.scene import LessonScene
from webapp.views.pages import render
from webapp.views.registry import GameScene

MOST_CHOICES = 10  # of a quiz, that are listed. Any more are the board's own places


@dataclass(frozen=True)
class RoomScene(GameScene[Any]):
    """Its first fields are those of a `Replay`. The game's own address is never sent."""

    learning: LessonScene[Any] | None
    room: Room
    number: int  # of the puzzle

    is_in_room: ClassVar = True

    @property
    def choices(self) -> list[tuple[Text | str, bool]]:
        """The names of a quiz's choices, each with whether it was chosen."""
        if not (self.learning and (quiz := self.learning.quiz)):
            return []
        chosen = self.learning.answer and quiz.name_of(self.learning.answer)
        names = dict.fromkeys(map(quiz.name_of, quiz.choices))
        return [(e, e == chosen) for e in names if len(names) <= MOST_CHOICES or e == chosen]

    def without_verdict(self) -> Self:
        """Return the scene with none of the words and marks that a lesson gives a wrong move."""
        if not (self.learning and self.learning.verdict.outcome == "wrong"):
            return self
        exercise, bare = self.learning.exercise, Verdict("wrong")
        silent: Position[Any] | Quiz
        if isinstance(exercise, Quiz):
            choices = {value: e._replace(verdict=bare) for value, e in exercise.choices.items()}
            silent = replace(exercise, choices=choices)
        else:
            silent = replace(exercise, judge=lambda state, ask: bare)
        return replace(self, learning=replace(self.learning, exercise=silent))

    def render_as(self, name: str, default: str, job: Job, status: int) -> Response:
        """Draw the game's template of that name, or the default, which extends `game_page`."""
        game, learning = self.game, self.learning
        templates: list[Any] = [default] if learning else [f"{game.name}/{name}", default]
        game_page = learning.templates if learning else f"{game.name}/page.html"
        shown = {"scene": self, "learning": learning, "view": game.describe(learning or self, job)}
        return render(templates, status, job=job, game_page=_template(game_page), **shown)


def _template(names: str | list[Any]) -> Template:
    return current_app.jinja_env.get_or_select_template(names)
