"""What the lab's page shows."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from webapp.jobs import Job
from webapp.methods import FileFunction
from webapp.solver import Message, Text
from webapp.solver.lab import Way
from webapp.views.lab.experiment import SIDES, Experiment, examples, labs
from webapp.views.lab.frames import Result
from webapp.views.lab.puzzle import Example, Field, LabPuzzle, Line
from webapp.views.own_methods import Files, read_files
from webapp.views.parameters import Parameters, address_of, read_query
from webapp.views.registry import games

SOURCE_LINES = 16  # of a student's function, in place of pseudocode


class WayView(NamedTuple):
    side: str
    fields: list[Field]
    pseudocode: tuple[Line, ...]


class OwnFunction(NamedTuple):
    name: str
    kind: Text
    experiment: str  # an address
    game: str | None
    is_shown: bool


class LabView(NamedTuple):
    experiment: Experiment
    fields: list[Field]
    ways: list[WayView]
    examples: dict[Experiment, Example]
    tabs: dict[str, Text]  # each game's title
    functions: list[OwnFunction]
    files: Files
    helpers: list[str]
    results: Sequence[Result]  # for a browser without scripts
    exported: Parameters


def describe(
    experiment: Experiment, typed: Parameters | None = None, job: Job | None = None
) -> LabView:
    """Describe the page. `typed` is a form that was refused, which its fields show again."""
    puzzle, files = experiment.puzzle, read_files()
    ways = [
        WayView(side, _filled(_way_fields(puzzle, side, way, files), typed), _lines(puzzle, way))
        for side, way in zip(SIDES, experiment.ways, strict=True)
    ]
    signatures = [e for lab in labs().values() for kind in lab.homework for e in kind.signatures]
    return LabView(
        experiment,
        _filled(puzzle.fields(), typed),
        ways,
        examples(),
        {name: games()[name].about.short_title for name in labs()},
        [*_functions(experiment, files)],
        files,
        files.helpers(signatures),
        job.answer if job else (),
        export_parameters(experiment, job),
    )


def export_parameters(experiment: Experiment, job: Job | None) -> Parameters:
    """Return the query of a run's exports, which names the run if another could differ from it.

    A student's run has none until it has ended.
    """
    if not job:
        return {} if experiment.has_function else experiment.write()
    can_differ = job.state != "finished" or experiment.has_function
    return experiment.write() | ({"run": job.receipt} if can_differ else {})


def _functions(experiment: Experiment, files: Files) -> Iterator[OwnFunction]:
    def address(endpoint: str, query: str, name: str, **more: str) -> str:
        given = {key: value.format(name) for key, value in read_query(query).items()}
        return address_of(endpoint, **more, **given)

    shown = [str(way.function) for way in experiment.ways]
    for game, lab in labs().items():
        for signatures, title, query, game_query in lab.homework:
            for name in files.offered(signatures):
                played = address(f"{game}.page", game_query, name) if game_query else None
                compared = address("lab.page", query, name, game=game)
                yield OwnFunction(name, title, compared, played, name in shown)


def _way_fields(puzzle: LabPuzzle, side: str, way: Way, files: Files) -> list[Field]:
    titles = {name: puzzle.titles[name] for name in puzzle.offered}
    methods = titles | _own_options(files, puzzle.own_method.signatures, way.method.function)
    fields = [Field("menu", side, Message("Method"), way.method.name, methods, style="method")]
    by_name = {field.name: field for field in puzzle.switches()}
    for switch, (name, value) in zip(way.method.switches, way.settings, strict=True):
        field, allowed = by_name[name], switch.options or ()
        options = {each: label for each, label in field.options.items() if each in allowed}
        options |= _own_options(files, switch.signatures, value)
        shown = str(value) if isinstance(value, FileFunction) else value
        fields.append(field._replace(name=f"{side}.{name}", value=shown, options=options))
    return fields


def _own_options(files: Files, signatures: Sequence[str], chosen: object) -> dict[str, Any]:
    """Return a menu's students' functions. The chosen one stays while its file is broken."""
    names = [*files.offered(signatures), *[str(chosen)] * isinstance(chosen, FileFunction)]
    return {name: name for name in names}


def _filled(fields: list[Field], typed: Parameters | None) -> list[Field]:
    if not typed:
        return fields
    return [  # a form leaves out a box that is not ticked
        each._replace(value=typed.get(each.name, "" if each.kind == "tick" else each.value))
        for each in fields
    ]


def _lines(puzzle: LabPuzzle, way: Way) -> tuple[Line, ...]:
    if isinstance(function := way.method.function, FileFunction):
        source = function.definition.lines if function.definition else ()
        shown = [*source[:SOURCE_LINES], *["…"] * (len(source) > SOURCE_LINES)]
        return tuple(Line(0, each) for each in shown)
    settings = {f"{name}={'own' if e is way.function else e}" for name, e in way.settings}
    lines = puzzle.pseudocode(way.method.name)
    return tuple(each for each in lines if not each.settings or settings & {*each.settings})
