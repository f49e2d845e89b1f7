"""What the lab's page shows."""

from typing import NamedTuple

from webapp.solver import Message, Text
from webapp.solver.lab import Way
from webapp.views.lab.experiment import SIDES, Experiment, examples
from webapp.views.lab.puzzle import Example, Field, LabPuzzle, Line
from webapp.views.parameters import Parameters
from webapp.views.registry import games


class WayView(NamedTuple):
    side: str
    fields: list[Field]
    pseudocode: tuple[Line, ...]


class LabView(NamedTuple):
    experiment: Experiment
    fields: list[Field]
    ways: list[WayView]
    examples: dict[Experiment, Example]
    tabs: dict[str, Text]  # each game's title


def describe(experiment: Experiment, typed: Parameters | None = None) -> LabView:
    """Describe the page. `typed` is a form that was refused, which its fields show again."""
    puzzle = experiment.puzzle
    ways = [
        WayView(side, _filled(_way_fields(puzzle, side, way), typed), _lines(puzzle, way))
        for side, way in zip(SIDES, experiment.ways, strict=True)
    ]
    tabs = {name: game.about.short_title for name, game in games().items() if game.lab}
    return LabView(experiment, _filled(puzzle.fields(), typed), ways, examples(), tabs)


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
