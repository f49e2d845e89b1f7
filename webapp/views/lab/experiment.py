"""An experiment is a puzzle and two ways to solve it, and the address that says so."""

from functools import cache
from typing import NamedTuple
from urllib.parse import parse_qsl

from webapp.solver import PuzzleError, one_of, quoted
from webapp.solver.lab import Way, read_way
from webapp.views.lab.puzzles import PUZZLES, Puzzle
from webapp.views.parameters import Parameters, present

SIDES = ("a", "b")
READY = {
    "bound": "game=pegs&a=deepening&b=deepening&b.bound=none",
    "memory": "game=pegs&a=breadth-first&b=deepening&b.bound=none",
    "columns": "game=cryptarithm&a=permutations&b=columns",
    "strategy": "game=bulls&a=simple&b=best",
}


class Experiment(NamedTuple):
    puzzle: Puzzle
    ways: tuple[Way, ...]  # one for each side

    def write(self) -> dict[str, str]:
        """Leaves out the switches that have their defaults."""
        parameters = {"game": self.puzzle.name, **present(self.puzzle.write())}
        for side, way in zip(SIDES, self.ways, strict=True):
            parameters[side] = way.method.name
            parameters |= {f"{side}.{name}": str(value) for name, value in way.changes.items()}
        return parameters

    def changed(self, form: Parameters) -> "Experiment":
        """By the form of its page, which also has the switches of a method that is given up."""
        puzzle = self.puzzle.changed(form)
        given: dict[str, str] = {}
        for side, way, usual in zip(SIDES, self.ways, puzzle.usual, strict=True):
            method = puzzle.offered.get(form.get(side, ""), puzzle.methods[usual])
            given[side] = method.name
            for switch in method.switches:
                field = f"{side}.{switch.name}"
                if method == way.method and switch.is_on_or_off:
                    given[field] = form.get(field, "0")
                elif field in form and (method == way.method or switch.options is None):
                    given[field] = form[field]
        return _with_ways(puzzle, given)


def read_experiment(given: Parameters) -> Experiment:
    if not given:
        return ready()["bound"]
    implied = "cryptarithm" if "puzzle" in given else "bulls" if "secret" in given else "pegs"
    return _with_ways(PUZZLES[one_of(given, "game", PUZZLES) or implied].read(given), given)


def from_query(query: str) -> Experiment:
    return read_experiment(dict(parse_qsl(query, keep_blank_values=True)))


@cache
def ready() -> dict[str, Experiment]:
    return {name: from_query(query) for name, query in READY.items()}


def _with_ways(puzzle: Puzzle, given: Parameters) -> Experiment:
    switches = {each.name for method in puzzle.methods.values() for each in method.switches}
    if stray := min(given.keys() & {"method", *switches}, default=None):
        name = "{}" if stray == "method" else f"{{}}.{stray}"
        own = " or ".join(quoted(name.format(side)) for side in SIDES)
        raise PuzzleError(f"Each way has its own “{stray}”. Write it as {own}.")
    if stray := min((e for e in given if "." in e and e.split(".")[0] not in SIDES), default=None):
        raise PuzzleError(f"{quoted(stray)} is a switch of no way. The ways are “a” and “b”.")
    ways = []
    for side, usual in zip(SIDES, puzzle.usual, strict=True):
        method = puzzle.methods[one_of(given, side, puzzle.methods) or usual]
        settings = {name[2:]: given[name] for name in given if name.startswith(f"{side}.")}
        ways.append(way := read_way(method, settings))
        way.events(puzzle.problem)  # which refuses a way that does not suit, and searches nothing
    return Experiment(puzzle, tuple(ways))
