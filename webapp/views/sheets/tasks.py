"""What a game supplies for a worksheet. Its worksheet.html draws each task and its answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from flask import Response

from webapp.solver import Text
from webapp.views.learn.course import Position, Quiz
from webapp.views.midend.backend import Form, State
from webapp.views.parameters import Values

Printed = Literal["none", "key", "worked"]  # how much of the answers
PRINTED: tuple[Printed, ...] = ("none", "key", "worked")


class Task(NamedTuple):
    """A puzzle as it is set on paper."""

    view: object  # for the macros `question` and `answer`
    rules: Sequence[Text]  # sentences for the top of the sheet, which says each of them once
    notes: Text | None = None  # about this puzzle alone
    grade: Text | None = None
    heading: Text | str | None = None  # in the key, if not the puzzle's title
    key_notes: Sequence[Text] = ()  # as `rules`, for the top of the key
    # Says why the puzzle with that number has no plain answer, if it has none.
    warning: Callable[[int], Text] | None = None
    inquiry: str | None = None  # the page at which to look into that, if not the puzzle's own
    is_undecided: bool = False  # its search ran out of time
    is_working_late: bool = False
    is_long: bool = False  # so it may run over the end of a page


class Selection(NamedTuple):
    """The puzzles that the address of a game's own worksheet names."""

    setups: Sequence[Values]
    untitled: Text
    printed: Printed  # unless the address says otherwise
    another: object = None  # for the macro `another`, which offers a fresh sheet


@dataclass(frozen=True)
class WorksheetRules(Generic[State]):
    # Sets a puzzle, or the position of an exercise. A quiz's choices and key are drawn for it.
    task: Callable[[State, Position[State] | Quiz | None, Printed], Task]
    # Reads /GAME/worksheet, given how many versions it has, or else replies to it.
    select: Callable[[Form, int], Selection | Response] | None = None
