"""The lab's search methods and their switches."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from webapp.solver import Listing, Message, PuzzleError, one_of, quoted
from webapp.solver.lab.events import Events

Setting = str | int
ON_OR_OFF = (0, 1)


class Switch(NamedTuple):
    name: str
    options: Collection[Setting] | None  # None for any text
    default: Setting
    help: str = ""  # for the command

    @property
    def is_on_or_off(self) -> bool:
        return self.options == ON_OR_OFF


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

    def has(self, switch: str) -> bool:
        return any(each.name == switch for each in self.switches)

    def set(self, **settings: Setting) -> "Way":
        """Return the way that has these settings, and the defaults of the other switches."""
        return Way(self, tuple((e.name, settings.get(e.name, e.default)) for e in self.switches))


class Way(NamedTuple):
    """A method with its switches set."""

    method: Method
    settings: tuple[tuple[str, Setting], ...]

    @property
    def changes(self) -> dict[str, Setting]:
        """The settings that are not the defaults."""
        usual = self.method.set().settings
        return dict(each for each in self.settings if each not in usual)

    def events(self, problem: Any) -> Events:
        return self.method.search(problem, **dict(self.settings))


def read_way(method: Method, given: Mapping[str, str]) -> Way:
    """Set a method's switches from text, as an address or a command line gives it."""
    switches = {each.name: each for each in method.switches}
    settings: dict[str, Setting] = {}
    for name, text in given.items():
        if name not in switches:
            raise PuzzleError(_no_such_switch(method, name))
        options = switches[name].options
        chosen = None if options is None else one_of(given, name, options)
        settings[name] = text.strip() if chosen is None else chosen
    return method.set(**settings)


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
