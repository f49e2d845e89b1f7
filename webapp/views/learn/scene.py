"""A game's page as one exercise of a lesson. The address has the moves, but not the set-up."""

import secrets
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self
from urllib.parse import urlencode

from flask import Response, url_for
from propcache import cached_property

from webapp.jobs import Job
from webapp.solver import Message, PuzzleError, Text, one_of, quoted
from webapp.views.learn.course import Lesson, Position, Quiz, Verdict
from webapp.views.midend.backend import Form, State
from webapp.views.midend.page import Page, read_page
from webapp.views.midend.wait import ask
from webapp.views.pages import render
from webapp.views.parameters import Parameters, present
from webapp.views.registry import GameScene, Registration
from webapp.views.widgets import Status

SEED_DIGITS = 9
TONES = {"going": "", "done": "right", "wrong": "warning"}


class Onward(NamedTuple):
    label: Text
    address: str


def lesson_address(game: Registration[Any], lesson: Lesson[Any], number: int | None = None) -> str:
    return url_for("learn.lesson", game=game.name, lesson=lesson.slug, exercise=number)


@dataclass(frozen=True)
class LessonScene(GameScene[State]):
    lesson: Lesson[State]
    number: int  # of the exercise
    exercise: Position[State] | Quiz
    seed: int | None  # of a drill
    answer: str | None = None  # to a quiz

    @property
    def quiz(self) -> Quiz | None:
        return self.exercise if isinstance(self.exercise, Quiz) else None

    @cached_property
    def verdict(self) -> Verdict:
        if isinstance(exercise := self.exercise, Position):
            return exercise.judge(self.state, ask)
        if self.answer is None:
            return Verdict("going", exercise.prompt)
        return exercise.choices[self.answer].verdict

    @property
    def status(self) -> Status | None:
        outcome, text, _ = self.verdict
        return Status(text, TONES[outcome]) if text else None

    @property
    def templates(self) -> list[Any]:
        return [f"{self.game.name}/lesson.html", "learn/lesson.html"]

    @property
    def is_last(self) -> bool:
        return self.number == self.lesson.numbers[-1]

    @property
    def onward(self) -> Onward:
        """The next exercise, or else the next lesson, or else the game's ladder."""
        game, lesson = self.game, self.lesson
        if not self.is_last:
            return Onward(Message("Next"), lesson_address(game, lesson, self.number + 1))
        if later := game.course[game.course.index(lesson) + 1 :]:
            return Onward(Message("Next lesson"), lesson_address(game, later[0]))
        return Onward(Message("Play the levels"), url_for("levels.ladder", game=game.name))

    @property
    def start(self) -> Parameters:
        """The parameters that begin this exercise afresh."""
        return present({"exercise": self.number, "seed": self.seed})

    def parameters(self) -> Parameters:
        fixed = _fixed(self.game, self.exercise)
        played = {name: each for name, each in self.page.parameters().items() if name not in fixed}
        return {**self.start, **present({"answer": self.answer}), **played}

    def address(self, route: str = "page") -> str:
        path = lesson_address(self.game, self.lesson) + ("" if route == "page" else f"/{route}")
        return f"{path}?{urlencode(self.parameters(), safe=',:')}"

    def render(self, job: Job, status: int = 200) -> Response:
        view = self.game.describe(self, job)
        return render(self.templates, status, scene=self, learning=self, job=job, view=view)

    def after(self, form: Form) -> Self:
        self.require_turn(form)
        verb = form.get("do")
        if self.verdict.outcome == "done" and verb != "restart":
            return self  # so that a stray tap cannot take the way onward away
        if quiz := self.quiz:
            if form.get(quiz.field) in quiz.choices:
                return replace(self, answer=form[quiz.field])
            return self._refusing(Message("There is no move to make here: answer the question."))
        page = self.page.after(form)
        if page.setup != self.page.setup:
            return self._refusing(Message("A lesson’s position cannot be changed."))
        after = self._showing(page)
        # Undo goes back past every move that was made after a wrong one.
        is_still_wrong = verb == "undo" and page.is_new and after.verdict.outcome == "wrong"
        return after.after(Form({"do": "undo"})) if is_still_wrong else after

    def _showing(self, page: Page[State]) -> Self:
        page = replace(page, redo=(), was=None)
        return replace(self, page=page, standing=self.game.standing(page.state))

    def _refusing(self, cause: Text) -> Self:
        return replace(self, page=replace(self.page, refusal=cause))


def find_lesson(game: Registration[State], slug: str) -> Lesson[State] | None:
    return next((each for each in game.course if each.slug == slug), None)


def read_exercise(
    game: Registration[State], lesson: Lesson[State], given: Parameters
) -> LessonScene[State]:
    """Read an exercise's address. A drill with no seed gets one at random."""
    number, seed = one_of(given, "exercise", lesson.numbers) or 1, None
    if number <= len(lesson.exercises):
        exercise = lesson.exercises[number - 1]
    else:
        exercise = lesson.drill(seed := _read_seed(given), ask)
    fixed = {*_fixed(game, exercise), "redo", "was"}
    played = {name: value for name, value in given.items() if name not in fixed}
    answer = None
    if isinstance(exercise, Quiz):
        played, answer = {}, one_of(given, "answer", exercise.choices)
    # In a lesson, any move can be taken back.
    backend = replace(game.backend, undo=replace(game.backend.undo, is_final=lambda state: False))
    page = read_page(backend, played | present(exercise.start))
    standing = game.standing(page.state)
    return LessonScene(page, game, standing, lesson, number, exercise, seed, answer)


def _fixed(game: Registration[Any], exercise: Position[Any] | Quiz) -> set[str]:
    """Return the parameters that the exercise decides, and its address therefore leaves out."""
    return {*game.backend.address.setup.split(), *present(exercise.start)}


def _read_seed(given: Parameters) -> int:
    if (text := given.get("seed")) is None:
        return secrets.randbelow(10**SEED_DIGITS)
    if not (text.isdecimal() and len(text) <= SEED_DIGITS):
        cause = Message("“seed” must be a number of up to %(most)s digits, not %(text)s.")
        raise PuzzleError(cause.filled(most=SEED_DIGITS, text=quoted(text)))
    return int(text)
