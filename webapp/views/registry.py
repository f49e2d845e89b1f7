"""How a game is registered. Every feature reads `games()`, and none tests a game's name."""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple

from flask import Blueprint, Response, current_app

from webapp import levels
from webapp.jobs import Job, Question
from webapp.levels import Level
from webapp.solver import Message, Plural, Text
from webapp.views.lab.puzzle import LabPuzzle
from webapp.views.learn.course import Lesson
from webapp.views.midend.backend import Backend, State
from webapp.views.midend.scene import Scene
from webapp.views.midend.wait import Ask
from webapp.views.pages import render
from webapp.views.parameters import Parameters, Values
from webapp.views.sheets.tasks import WorksheetRules


@dataclass(frozen=True)
class Standing:
    """How the player is doing, for a level's stars, the browser's record and a room's table."""

    puzzle: Values  # the address that starts this puzzle afresh
    title: Text | str
    moves: int  # as par counts them
    won: bool
    over: bool  # won, or lost for good
    shows_help: bool  # a hint or a solution is on show
    deal: str = ""  # tells apart the games of one puzzle, if each has a secret of its own
    kind: str = ""  # a key: wins of one kind make up a distribution


class About(NamedTuple):
    """How the front page and the menus present a game. Its pictures.html draws it."""

    title: Text
    short_title: Text  # in the top bar
    blurb: Text
    moves: Callable[[int], Plural]  # such as "5 guesses"
    cover: object = None  # for the macro that draws it on the front page
    endpoint: str | None = None  # that its link in the top bar opens, if not its page


class LevelRules(NamedTuple):
    par_note: Text  # tells players what par counts
    undo_counts_as_help: bool = False  # as the player remembers what a move has shown
    aids: str = ""  # the preferences that give help, between spaces. A new try is without them
    folder: Path = levels.FOLDER  # of its ladder and daily tables


GRADE_TITLES = {"easy": Message("Easy"), "medium": Message("Medium"), "hard": Message("Hard")}


class Generator(NamedTuple):
    """A kind of fresh puzzle for a room's set."""

    title: Text
    puzzles: Callable[[str], Iterator[Values]]  # of a grade, without end
    # Of a state: equal for puzzles that differ only in names or by symmetry. None is like no other.
    fingerprint: Callable[[Any], Hashable]


class Notation(NamedTuple):
    """How a host can type a puzzle in place of its address."""

    parameter: str  # that takes the text
    whole_puzzle: re.Pattern[str]  # is found in any line that could be a puzzle by itself


class Mistake(NamedTuple):
    """Why a pupil's position cannot lead to a win, or how it wastes what the pupil was told."""

    key: Hashable  # equal for pupils who made the same mistake in the same puzzle
    reason: Text  # for the host, with no name in it. It stands for all who have that key
    marks: object = None  # for the game's watch.html to draw, on `state` if there is one
    detail: Text | None = None  # what is particular to this pupil, to follow the reason
    state: Any = None  # the position in which it was made, to draw in place of the latest
    variation: Text | None = None  # says how the reasons differ, in a group where they do


@dataclass(frozen=True)
class Explained(Generic[State]):
    """How a solved game is explained in a room, on the page that its explanation.html draws."""

    state: Callable[[State, Parameters], State]  # that shows it, given the page's own parameters
    fields: str = ""  # those parameters, between spaces. A form may post them, to turn the page
    steps: Callable[[State], Question] | None = None  # for a step player


@dataclass(frozen=True)
class RoomRules(Generic[State]):
    """A room refuses any action that is not listed, so a new feature stays out until it is."""

    verbs: str  # the values of `do` that are allowed, between spaces
    fields: str  # the form fields that are allowed; "digit-" stands for all that begin so
    check: Callable[[State], object] = lambda state: None  # raises if it cannot be in a set
    is_impossible: Callable[[State, float], bool] = lambda state, seconds: False  # proved so
    generators: Mapping[str, Generator] = field(default_factory=dict)
    deal: str = ""  # the parameter that the secret is derived from, if there is one
    # Adds the parameter `pin`, which holds the secret that a key gives, so a room needs no key.
    pinned: Callable[[Parameters, bytes], Parameters] = lambda given, key: given
    # Parameters that let an imperfect puzzle open. A stored puzzle gets them, and a new one not.
    lenient_parameters: Parameters = field(default_factory=dict)
    notation: Notation | None = None
    help_verbs: str = "hint"  # these are allowed where hints are
    mistake: Callable[[State, Ask], Mistake | None] = lambda state, ask: None
    # Names the help on show, or is None if there is none. The same help is counted once.
    help_shown: Callable[[State, Ask], str | None] = lambda state, ask: None
    explained: Explained[State] | None = None


@dataclass(frozen=True)
class Registration(Generic[State]):
    """A game. Its address is /`name`, and its templates are in the folder `name`."""

    name: str
    about: About
    backend: Backend[State]
    describe: Callable[["GameScene[State]", Job], object]  # returns the view model of page.html
    standing: Callable[[State], Standing | None]  # None while it is being set up
    levels: LevelRules
    room: RoomRules[State]
    blueprint: Blueprint | None = None  # any other pages
    lab: type[LabPuzzle] | None = None  # without one, it is not in the search lab
    course: Sequence[Lesson[State]] = ()
    worksheet: WorksheetRules[State] | None = None  # without them, a sheet leaves it to the screen

    def ladder(self) -> list[Level]:
        return levels.ladder(self.name, self.levels.folder)

    def daily(self, day: date) -> Level:
        return levels.daily(self.name, day, self.levels.folder)


@dataclass(frozen=True)
class GameScene(Scene[State]):
    """A registered game's page. A subclass's template extends the game's own."""

    game: Registration[State]
    standing: Standing | None
    level: Level | None = field(default=None, kw_only=True)

    is_in_room: ClassVar = False

    @property
    def stars(self) -> tuple[bool, ...]:
        """Whether each of the level's three stars was earned; empty until it is won."""
        return ()

    def render_in(self, templates: str | list[Any], job: Job, status: int) -> Response:
        view = self.game.describe(self, job)
        return render(templates, status, scene=self, job=job, view=view)


def games() -> dict[str, Registration[Any]]:
    """Return the application's games by name, in the order in which it shows them."""
    registered: dict[str, Registration[Any]] = current_app.extensions["games"]
    return registered


def pictures(name: str) -> object:
    """Return the macros that draw a game in lists. The defaults are in templates/pictures.html."""
    return current_app.jinja_env.select_template([f"{name}/pictures.html", "pictures.html"]).module
