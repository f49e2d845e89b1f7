"""A method, its switches, and a way to solve a puzzle: a method with its switches set."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from webapp.solver.english import listing, quoted
from webapp.solver.errors import PuzzleError
from webapp.solver.lab.events import Events
from webapp.solver.options import one_of

Setting = str | int
ON_OR_OFF = (0, 1)


class Switch(NamedTuple):
    name: str
    options: Collection[Setting] | None  # None for any text
    default: Setting

    @property
    def is_on_or_off(self) -> bool:
        return self.options == ON_OR_OFF


@dataclass(frozen=True)
class Method:
    name: str
    # Takes the problem, and each switch by name. It raises PuzzleError at once if they do not suit.
    search: Callable[..., Events] = field(compare=False)
    switches: tuple[Switch, ...] = ()
    shortest: bool = False  # a solution that it finds has the fewest moves

    def has(self, switch: str) -> bool:
        return any(each.name == switch for each in self.switches)

    def set(self, **settings: Setting) -> "Way":
        """Any other switch keeps its default."""
        return Way(self, tuple((e.name, settings.get(e.name, e.default)) for e in self.switches))


class Way(NamedTuple):
    method: Method
    settings: tuple[tuple[str, Setting], ...]

    @property
    def changes(self) -> dict[str, Setting]:
        """The settings that are not the defaults."""
        usual = self.method.set().settings
        return dict(each for each in self.settings if each not in usual)

    def events(self, problem: Any) -> Events:
        return self.method.search(problem, **dict(self.settings))


def by_name(*methods: Method) -> dict[str, Method]:
    return {method.name: method for method in methods}


def read_way(method: Method, given: Mapping[str, str]) -> Way:
    """From the switches' settings as text, by name."""
    switches = {each.name: each for each in method.switches}
    settings: dict[str, Setting] = {}
    for name, text in given.items():
        if name not in switches:
            own = listing(map("“{}”".format, switches)) if switches else "no switches"
            raise PuzzleError(
                f"The switch {quoted(name)} makes no sense for the method “{method.name}”, "
                f"which has {own}."
            )
        options = switches[name].options
        chosen = None if options is None else one_of(given, name, options)
        settings[name] = text.strip() if chosen is None else chosen
    return method.set(**settings)
