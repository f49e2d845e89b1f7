"""An experiment is a puzzle and two ways to solve it, and the address that says so."""

from functools import cache
from typing import NamedTuple

from webapp.solver import Listing, Message, PuzzleError, one_of, quoted
from webapp.solver.lab import Measure, Method, Setting, Way
from webapp.views import own_methods
from webapp.views.lab.puzzle import Example, LabPuzzle
from webapp.views.parameters import Parameters, present, read_query
from webapp.views.registry import games

SIDES = ("a", "b")


class Experiment(NamedTuple):
    game: str
    puzzle: LabPuzzle
    ways: tuple[Way, ...]  # one for each side

    @property
    def measure(self) -> Measure:
        """What work is plotted against. A method proves a solution shortest by raising a bound."""
        return "bound" if all(way.method.shortest for way in self.ways) else "depth"

    @property
    def has_function(self) -> bool:
        """Whether a student's function is in it."""
        return any(way.function for way in self.ways)

    def write(self) -> dict[str, str]:
        """Return the address's parameters, without the switches that have their defaults."""
        parameters = {"game": self.game, **present(self.puzzle.write())}
        for side, way in zip(SIDES, self.ways, strict=True):
            parameters[side] = way.method.name
            parameters |= {f"{side}.{name}": str(value) for name, value in way.changes.items()}
        return parameters

    def changed(self, form: Parameters) -> "Experiment":
        """Apply the page's form. A new method takes over only free text and students' functions."""
        puzzle = self.puzzle.changed(form)
        given: dict[str, str] = {}
        for side, way, default in zip(SIDES, self.ways, puzzle.defaults, strict=True):
            name = form.get(side, "")
            method = _own(puzzle, name) or puzzle.offered.get(name, puzzle.methods[default])
            given[side] = method.name
            for switch in method.switches:
                field = f"{side}.{switch.name}"
                is_same, text = method.name == way.method.name, form.get(field)
                if is_same and switch.is_on_or_off:
                    given[field] = form.get(field, "0")
                elif text is not None and (
                    is_same or switch.options is None or own_methods.chosen(text, switch.signatures)
                ):
                    given[field] = text
        return Experiment(self.game, puzzle, _read_ways(puzzle, given))


def labs() -> dict[str, type[LabPuzzle]]:
    """Return the class of puzzles of each game that is in the lab."""
    return {name: game.lab for name, game in games().items() if game.lab}


def examples() -> dict[Experiment, Example]:
    return {
        _example(game, lab, example.query): example
        for game, lab in labs().items()
        for example in lab.examples
    }


def read_experiment(given: Parameters) -> Experiment:
    """Read an address. The first game is the default, and an empty address is the first example."""
    if not given:
        return next(iter(examples()))
    known = labs()
    implied = [name for name, lab in known.items() if lab.implied_by in given]
    game = one_of(given, "game", known) or [*implied, *known][0]
    return _read(game, known[game], given)


def from_query(query: str) -> Experiment:
    return read_experiment(read_query(query))


@cache
def _example(game: str, lab: type[LabPuzzle], query: str) -> Experiment:
    return _read(game, lab, read_query(query))


def _read(game: str, lab: type[LabPuzzle], given: Parameters) -> Experiment:
    puzzle = lab.read(given)
    return Experiment(game, puzzle, _read_ways(puzzle, given))


def _read_ways(puzzle: LabPuzzle, given: Parameters) -> tuple[Way, ...]:
    switches = {each.name for method in puzzle.methods.values() for each in method.switches}
    if stray := min(given.keys() & {"method", *switches}, default=None):
        names = [side if stray == "method" else f"{side}.{stray}" for side in SIDES]
        own = Listing(map(quoted, names), "or")
        raise PuzzleError(
            Message("Each way has its own “%(name)s”. Write it as %(own)s.", name=stray, own=own)
        )
    if stray := min((e for e in given if "." in e and e.split(".")[0] not in SIDES), default=None):
        raise PuzzleError(
            Message("%(name)s is a switch of no way. The ways are “a” and “b”.", name=quoted(stray))
        )
    ways = []
    for side, default in zip(SIDES, puzzle.defaults, strict=True):
        method = _own(puzzle, given.get(side, ""))
        method = method or puzzle.methods[one_of(given, side, puzzle.methods) or default]
        texts = {name[2:]: given[name] for name in given if name.startswith(f"{side}.")}
        ways.append(way := method.set(**{e: _setting(method, e, texts[e]) for e in texts}))
        way.events(puzzle.problem)  # which refuses a way that does not suit, and searches nothing
    return tuple(ways)


def _own(puzzle: LabPuzzle, name: str) -> Method | None:
    """Return the student's method of that name, or None if it names no file."""
    function = own_methods.chosen(name, puzzle.own_method.signatures)
    return puzzle.own_method.make(function) if function else None


def _setting(method: Method, name: str, text: str) -> Setting:
    signatures = [each for e in method.switches if e.name == name for each in e.signatures]
    return own_methods.chosen(text, signatures) or text
