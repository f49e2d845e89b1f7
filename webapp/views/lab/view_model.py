"""What the lab's page shows."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.solver import Message, Text
from webapp.solver.lab import Way
from webapp.views.lab.experiment import SIDES, Experiment, examples
from webapp.views.lab.frames import Result
from webapp.views.lab.puzzle import Field, LabPuzzle, Line
from webapp.views.parameters import Parameters
from webapp.views.registry import games

INTRODUCTION = Message(
    "Two ways to solve one puzzle take a step each at every tick of the clock. Change a method or "
    "a switch, and both start again. Click a node to see it, and again to fold it."
)
PLOTS = {  # the heading, and a bar's description for the script to fill in
    "bound": (
        Message("Work under each bound"),
        Message("{side} at bound {at}: {tried} tried, {cut} cut."),
    ),
    "depth": (
        Message("Work at each depth"),
        Message("{side} at depth {at}: {tried} tried, {cut} cut."),
    ),
}


class Link(NamedTuple):
    title: Text
    parameters: Parameters
    is_current: bool


class WayView(NamedTuple):
    side: str
    fields: list[Field]
    pseudocode: tuple[Line, ...]
    result: Result | None  # None while it is watched


class LabView(NamedTuple):
    puzzle: LabPuzzle
    parameters: Parameters
    examples: list[Link]
    lesson: Text
    tabs: list[Link]
    fields: list[Field]
    ways: list[WayView]
    plot_heading: Text
    plot_bar: Text

    @property
    def run_style(self) -> str:
        """The class of the Run button. A script sends the form as soon as a menu changes."""
        return "unscripted" if all(field.kind == "menu" for field in self.fields) else ""


def describe(
    experiment: Experiment, typed: Parameters | None = None, results: Sequence[Result] = ()
) -> LabView:
    """Describe the page. `typed` is a form that was refused, which its fields show again."""
    game, puzzle, _ = experiment
    parameters, ready = experiment.write(), examples()
    tabs = [
        Link(each.about.short_title, parameters if name == game else {"game": name}, name == game)
        for name, each in games().items()
        if each.lab
    ]
    ways = [
        WayView(side, _filled(_way_fields(puzzle, side, way), typed), _lines(puzzle, way), result)
        for side, way, result in zip(SIDES, experiment.ways, results or (None, None), strict=True)
    ]
    return LabView(
        puzzle,
        parameters,
        [Link(example.title, each.write(), each == experiment) for each, example in ready.items()],
        ready[experiment].lesson if experiment in ready else INTRODUCTION,
        tabs,
        _filled(puzzle.fields(), typed),
        ways,
        *PLOTS[experiment.measure],
    )


def _way_fields(puzzle: LabPuzzle, side: str, way: Way) -> list[Field]:
    titles = {name: puzzle.titles[name] for name in puzzle.offered}
    fields = [Field("menu", side, Message("Method"), way.method.name, titles, style="method")]
    by_name = {field.name: field for field in puzzle.switches()}
    for switch, (name, value) in zip(way.method.switches, way.settings, strict=True):
        field, allowed = by_name[name], switch.options or ()
        options = {each: label for each, label in field.options.items() if each in allowed}
        fields.append(field._replace(name=f"{side}.{name}", value=value, options=options))
    return fields


def _filled(fields: list[Field], typed: Parameters | None) -> list[Field]:
    if not typed:
        return fields
    return [  # a form leaves out a box that is not ticked
        each._replace(value=typed.get(each.name, "" if each.kind == "tick" else each.value))
        for each in fields
    ]


def _lines(puzzle: LabPuzzle, way: Way) -> tuple[Line, ...]:
    settings = {f"{name}={value}" for name, value in way.settings}
    lines = puzzle.pseudocode(way.method.name)
    return tuple(each for each in lines if not each.settings or settings & {*each.settings})
