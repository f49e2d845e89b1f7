"""A student's function, and how a search calls it without knowing in which process it runs.

A search never calls it directly, but through an adapter: a module-level function that runs beside
it, builds its arguments, and turns what it returns into plain data.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, TypeGuard, TypeVar

from webapp.limits import MOST_STORED
from webapp.solver import Message, OutOfBudget, PuzzleError, quoted, shortened
from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.lab.findings import Fault

Answer = TypeVar("Answer")

LONGEST_VALUE = 80  # characters, in a message


class Caller:
    """Calls a function in this process, for one search."""

    def __init__(self, function: Any) -> None:
        self.function = function
        self.budget: Budget = UNLIMITED
        self.answers: dict[Any, Any] = {}  # that the search keeps for the check

    def call(self, adapter: Callable[..., Answer], *arguments: object) -> Answer:
        """Return `adapter(function, *arguments)`."""
        self.check_budget()
        return adapter(self.function, *arguments)

    def stream(self, adapter: Callable[..., None], *arguments: object) -> Iterator[Any]:
        """Yield each value that `adapter(function, emit, *arguments)` passes to `emit`."""
        values: list[object] = []

        def emit(value: object) -> None:
            self.budget.check()
            if len(values) > MOST_STORED:
                raise OutOfBudget("The search ran out of room.", limit="memory")
            values.append(value)

        self.call(adapter, emit, *arguments)
        yield from values

    def check_budget(self) -> None:
        self.budget.check()

    def close(self) -> None:
        self.answers.clear()


class Remote(ABC):
    """A function that only another process may load and call. Its `str` is its name."""

    @abstractmethod
    def caller(self) -> Caller: ...


Function = Callable[..., Any] | Remote


def is_function(value: object) -> TypeGuard[Function]:
    return callable(value) or isinstance(value, Remote)


def caller_of(function: Function | Caller) -> Caller:
    if isinstance(function, Caller):
        return function
    return function.caller() if isinstance(function, Remote) else Caller(function)


def checked_function(given: Function) -> Function:
    if not is_function(given):
        raise PuzzleError(Message("%(given)s is not a function.", given=quoted(str(given))))
    return given


def name_of(function: object) -> str:
    return getattr(function, "__name__", str(function))


def wrong_answer(value: object, expected: Message) -> Fault:
    """Refuse what a function returned. `expected` has the blank `%(value)s` for it."""
    return Fault(expected.filled(value=shortened(repr(value), LONGEST_VALUE)))
