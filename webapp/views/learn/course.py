"""A course, as a game's registration supplies it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from webapp.solver import Message, Text
from webapp.views.midend.backend import State
from webapp.views.midend.wait import Ask
from webapp.views.parameters import Parameters, Values

CHOOSE = Message("Choose an answer.")


class Verdict(NamedTuple):
    """How an exercise stands, and what the status line says of it."""

    outcome: Literal["going", "done", "wrong"]
    text: Text | None = None  # only "going" may have none, which leaves the game's own status
    marks: object = None  # for the game's lesson.html to draw, such as the pieces that it names


class Choice(NamedTuple):
    verdict: Verdict  # "done" or "wrong"
    label: Text | None = None  # of its button. Without one, the board must offer it
    name: Text | None = None  # for one with no label, if its value is not a good name


class Paper(NamedTuple):
    """How an exercise differs on a worksheet, which has nothing to tap and no status line."""

    task: Text
    marking: Text | None = None  # for the key: how to tell whether another answer is right
    choices: Mapping[str, Choice] | None = None  # to tick, in place of a quiz's own


@dataclass(frozen=True)
class Position(Generic[State]):
    """An exercise that is done by making the game's own moves."""

    start: Values  # the game's address, with no moves
    task: Text
    judge: Callable[[State, Ask], Verdict]  # of any state that moves can lead to, the start too
    solution: Sequence[Parameters]  # forms to post in turn, of which the last gets "done"
    mistake: Sequence[Parameters] = ()  # and of which the last gets "wrong", if any can
    marks: object = None  # for the game's lesson.html to draw throughout
    paper: Paper | None = None


@dataclass(frozen=True)
class Quiz:
    """An exercise that is done by answering a question about a position. No move can be made."""

    start: Values
    task: Text
    choices: Mapping[str, Choice]  # by the value of `field`
    field: str = "answer"  # or one that the board's own buttons post
    prompt: Text = CHOOSE  # the status until it is answered
    marks: object = None
    paper: Paper | None = None

    def name_of(self, value: str) -> Text | str:
        """Name a choice. Those that amount to the same answer have the same name."""
        return self.choices[value].label or self.choices[value].name or value


Exercise = TypeVar("Exercise", bound=Position[Any] | Quiz)


def on_paper(task: Text, exercise: Exercise, marking: Text | None = None) -> Exercise:
    """Return the exercise with other words for a worksheet."""
    return replace(exercise, paper=Paper(task, marking))


@dataclass(frozen=True)
class Lesson(Generic[State]):
    """One idea: a few sentences, some set exercises, and then fresh drills."""

    slug: str  # in its address and in the browser's record, so it must never change
    title: Text
    text: Text
    exercises: Sequence[Position[State] | Quiz]
    drill: Callable[[int, Ask], Position[State] | Quiz]  # a seed always gives the same one
    drills: int = 3

    @property
    def numbers(self) -> range:
        """The numbers of its exercises, and then of its drills."""
        return range(1, len(self.exercises) + self.drills + 1)
