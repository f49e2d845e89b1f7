"""A back end: what the mid-end needs of a game, as pure functions of the game's frozen state."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from werkzeug.datastructures import MultiDict

from webapp.jobs import Question
from webapp.solver import PuzzleError, Text
from webapp.views.midend.wait import Ask
from webapp.views.parameters import Parameters, Values, items

State = TypeVar("State")
Form = MultiDict[str, str]


class Refusal(PuzzleError):
    """A refusal that leaves the page in another state, such as one that keeps what was typed."""

    def __init__(self, cause: Text, state: Any) -> None:
        super().__init__(cause)
        self.state = state


@dataclass(frozen=True)
class AddressFormat:
    """The part that each parameter of an address plays. Names are separated by spaces.

    The set-up and the moves are the position. Undo keeps the preferences, and drops the rest.
    """

    setup: str = ""
    preferences: str = ""
    targets: str = ""  # these aim the controls at something else, in the same position
    read_moves: Callable[[Parameters], list[str]] = lambda given: items(given, "moves")
    write_moves: Callable[[list[str]], Parameters] = lambda moves: {"moves": ",".join(moves)}


@dataclass(frozen=True)
class UndoRules(Generic[State]):
    """How a game differs from taking back one move at a time."""

    discarding: str = ""  # the verbs that throw away a set-up, which Undo then brings back
    is_draft: Callable[[State], bool] = lambda state: False  # Back skips from draft to draft
    is_final: Callable[[State], bool] = lambda state: False  # nothing can be taken back
    is_automatic: Callable[[State], bool] = lambda state: False  # Undo and Redo pass over it


@dataclass(frozen=True)
class Searches(Generic[State]):
    """The jobs that a page starts."""

    question: Callable[[State], Question | None] = lambda state: None  # the page shows its answer
    tasks: Mapping[str, Text] = field(default_factory=dict)  # labels for its progress bar
    watched: Mapping[str, Callable[[State], Question]] = field(default_factory=dict)  # by route


@dataclass(frozen=True)
class Backend(Generic[State]):
    """`read` and `act` refuse by raising `PuzzleError`."""

    read: Callable[[Parameters], State]
    write: Callable[[State], Values]
    act: Callable[[State, Form, Ask], State]
    address: AddressFormat = AddressFormat()
    undo: UndoRules[State] = field(default_factory=UndoRules)
    searches: Searches[State] = field(default_factory=Searches)
