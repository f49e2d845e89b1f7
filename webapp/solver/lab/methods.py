"""The lab's search methods and their switches."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from webapp.solver import Listing, Message, PuzzleError, one_of, quoted
from webapp.solver.lab.events import Events
from webapp.solver.lab.findings import Check
from webapp.solver.lab.functions import (
    Caller,
    Function,
    caller_of,
    checked_function,
    is_function,
    name_of,
)

Setting = str | int | Function
Checker = Callable[..., Check]  # takes a `Run`, and the caller of any student's function in it
ON_OR_OFF = (0, 1)


class Switch(NamedTuple):
    name: str
    options: Collection[str | int] | None  # None for any text
    default: str | int
    help: str = ""  # for the command
    signatures: tuple[str, ...] = ()  # of the students' functions that it also takes

    @property
    def is_on_or_off(self) -> bool:
        return self.options == ON_OR_OFF

    def read(self, given: Setting) -> Setting:
        """Return the setting that a value or its text stands for, or raise PuzzleError."""
        if is_function(given) and self.signatures:
            return given
        text = str(int(given)) if isinstance(given, bool) else name_of(given)
        if self.options is None:
            return text.strip()
        chosen = one_of({self.name: text}, self.name, self.options)
        assert chosen is not None
        return chosen


@dataclass(frozen=True)
class Method:
    """A search, and what it can prove. By default that is only the solutions that it finds."""

    name: str
    # Takes the problem, and each switch by name. It raises PuzzleError at once if they do not suit.
    search: Callable[..., Events] = field(compare=False)
    switches: tuple[Switch, ...] = ()
    complete: bool = False  # it finds a solution if there is one, unless it yields a "beam" cut
    shortest: bool = False  # its solution has the fewest moves, if it is complete
    finds_all: bool = False  # it goes on to find every solution, if it is complete
    function: Function | None = None  # a student's, whose caller `search` gets as `caller`
    check_before: Checker | None = field(default=None, compare=False)  # if it has any function
    check_after: Checker | None = field(default=None, compare=False)  # if it has ended by itself

    def __post_init__(self) -> None:
        if self.function is not None:
            checked_function(self.function)

    def has(self, switch: str) -> bool:
        return any(each.name == switch for each in self.switches)

    def set(self, /, **settings: Setting) -> "Way":
        """Return the way that has these settings, and the defaults of the other switches."""
        if stray := next((name for name in settings if not self.has(name)), None):
            raise PuzzleError(_no_such_switch(self, stray))
        read = ((e.name, e.read(settings.get(e.name, e.default))) for e in self.switches)
        return Way(self, (*read,))


class OwnMethod(NamedTuple):
    """How a game makes a method of a student's function."""

    signatures: tuple[str, ...]  # by which the lab knows one in a file
    make: Callable[[Function], Method]


class Way(NamedTuple):
    """A method with its switches set."""

    method: Method
    settings: tuple[tuple[str, Setting], ...]

    @property
    def changes(self) -> dict[str, Setting]:
        """The settings that are not the defaults."""
        usual = self.method.set().settings
        return dict(each for each in self.settings if each not in usual)

    @property
    def function(self) -> Any:
        """The student's function that is its method or one of its settings, or None."""
        values = (value for _, value in self.settings)
        return self.method.function or next(filter(is_function, values), None)

    def events(self, problem: Any, caller: Caller | None = None) -> Events:
        caller = caller or (self.function and caller_of(self.function))
        given = {name: caller if is_function(value) else value for name, value in self.settings}
        if self.method.function:
            given["caller"] = caller
        return self.method.search(problem, **given)


def _no_such_switch(method: Method, name: str) -> Message:
    names = {"name": quoted(name), "method": method.name}
    if not method.switches:
        return Message(
            "The switch %(name)s makes no sense for the method “%(method)s”, "
            "which has no switches.",
            **names,
        )
    return Message(
        "The switch %(name)s makes no sense for the method “%(method)s”, which has %(switches)s.",
        switches=Listing(quoted(each.name) for each in method.switches),
        **names,
    )
