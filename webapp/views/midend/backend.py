"""What a game supplies to the mid-end: a few pure functions of its own frozen state."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from werkzeug.datastructures import MultiDict

from webapp.jobs import Question
from webapp.solver import PuzzleError
from webapp.views.midend.wait import Ask
from webapp.views.parameters import Parameters, Values, items

State = TypeVar("State")
Form = MultiDict[str, str]


class Refusal(PuzzleError):
    """A refusal that leaves the page in another state, such as one that keeps what was typed."""

    def __init__(self, cause: str, state: Any) -> None:
        super().__init__(cause)
        self.state = state


@dataclass(frozen=True)
class Standing:
    """How the player is doing, for a level's stars and for the browser's record."""

    puzzle: Values  # the address that starts this puzzle afresh
    title: str
    moves: int  # as par counts them
    won: bool
    over: bool  # won, or lost for good
    helped: bool  # a hint or a solution is on show
    deal: str = ""  # tells apart the games of one puzzle, if each has a secret of its own
    kind: str = ""  # wins of one kind make up a distribution


@dataclass(frozen=True)
class Game(Generic[State]):
    """An address holds a set-up, moves, preferences, and whatever else is open on the page.

    The set-up and the moves are the position. Undo keeps the preferences, and closes the rest.
    """

    template: str
    read: Callable[[Parameters], State]  # this and `act` refuse by raising PuzzleError
    write: Callable[[State], Values]
    act: Callable[[State, Form, Ask], State]
    # The template's values, from the state, its question's answer so far, and the state before.
    describe: Callable[[State, Any, State | None], Mapping[str, object]]
    setup: str = ""  # names of parameters
    preferences: str = ""
    targets: str = ""  # those that aim the controls at something else, in the same position
    halves: str = ""  # those that hold half of a move, which Back does not bring back
    discarding: str = ""  # the verbs that throw away a set-up, which Undo then brings back
    moves_in: Callable[[Parameters], list[str]] = lambda given: items(given, "moves")
    with_moves: Callable[[list[str]], Parameters] = lambda moves: {"moves": ",".join(moves)}
    standing: Callable[[State], Standing | None] = lambda state: None
    undo_helps: bool = False  # what a move has shown cannot be taken back
    question: Callable[[State], Question | None] = lambda state: None
    watched: Mapping[str, Callable[[State], Question]] = field(default_factory=dict)  # by route
    is_draft: Callable[[State], bool] = lambda state: False  # Back skips from draft to draft
    is_final: Callable[[State], bool] = lambda state: False  # nothing can be taken back
    is_automatic: Callable[[State], bool] = lambda state: False  # Undo and Redo pass over it
