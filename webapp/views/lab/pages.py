"""The search lab: its page, its stream of frames, and its exports."""

from collections.abc import Sequence

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from webapp.jobs import runner
from webapp.solver import Message, PuzzleError, Unread
from webapp.views.errors import bad_address
from webapp.views.lab import exports, frames
from webapp.views.lab.experiment import SIDES, Experiment, from_query, read_experiment
from webapp.views.lab.frames import Result
from webapp.views.lab.view_model import describe
from webapp.views.midend.stream import stream, wants_events
from webapp.views.midend.wait import sound, wait_for
from webapp.views.pages import from_htmx, render
from webapp.views.parameters import Parameters, address_of

blueprint = Blueprint("lab", __name__, url_prefix="/lab")


@blueprint.get("")
def page() -> Response:
    try:
        return _page(read_experiment(request.args))
    except Unread as error:  # its text is kept in the form, to be reworded
        return _page(read_experiment({"game": request.args["game"]}), error, request.args)


@blueprint.get("/choose")
def choose() -> ResponseReturnValue:
    """Take the page's form. `was` is the experiment that the page showed."""
    before = from_query(request.args.get("was", ""))
    try:
        experiment = before.changed(request.args)
    except PuzzleError as error:
        return _page(before, error, request.args)
    address = address_of(".page", **experiment.write())
    if not from_htmx():
        return redirect(address, 303)
    return _page(experiment), {"HX-Push-Url": address}


@blueprint.get("/steps")
def steps() -> Response:
    """Stream the frames, or without scripts show the results alone."""
    experiment = read_experiment(request.args)
    if wants_events():
        return stream(frames.question(experiment))
    return _page(experiment, results=_results(experiment))


@blueprint.get("/counters.csv")
def counters() -> Response:
    experiment = read_experiment(request.args)
    return _download(exports.counters_csv(experiment, _results(experiment)), "text/csv")


@blueprint.get("/tree-<any(a, b):side>.<any(dot, txt):suffix>")
def tree(side: str, suffix: str) -> Response:
    branches = _results(read_experiment(request.args))[SIDES.index(side)].tree
    if suffix == "txt":
        return Response(exports.tree_text(branches), mimetype="text/plain")
    return _download(exports.tree_dot(branches), "text/vnd.graphviz")


@blueprint.errorhandler(PuzzleError)
def bad_experiment(error: PuzzleError) -> Response:
    return bad_address(Message("That experiment cannot be run"), error)


def _page(
    experiment: Experiment,
    error: PuzzleError | None = None,
    typed: Parameters | None = None,
    results: Sequence[Result] = (),
) -> Response:
    template, view = f"{experiment.game}/lab.html", describe(experiment, typed)
    status, refusal = (400, error.message) if error else (200, None)
    return render(template, status, view=view, refusal=refusal, results=results)


def _results(experiment: Experiment) -> list[Result]:
    """Return the results of the run that was watched, even if that ran out of time."""
    question = frames.question(experiment)
    known = runner().known(question)
    job = known if known and known.answer else sound(wait_for(question))
    return list(job.answer or abort(503, Message("The search was stopped. Try again.")))


def _download(text: str, mimetype: str) -> Response:
    return Response(text, mimetype=mimetype, headers={"Content-Disposition": "attachment"})
