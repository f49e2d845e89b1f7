"""The search lab: its page, its stream of frames, and its exports."""

from urllib.parse import urlencode

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from webapp.jobs import runner
from webapp.solver import BASES, PuzzleError, Unread, bulls, pegs
from webapp.views.lab import exports, frames
from webapp.views.lab.experiment import SIDES, Experiment, from_query, read_experiment, ready
from webapp.views.lab.frames import Result
from webapp.views.midend.stream import stream, wants_events
from webapp.views.midend.wait import sound, wait_for
from webapp.views.pages import from_htmx, render
from webapp.views.parameters import Parameters, address_of
from webapp.views.pegs.drawing import drawing

blueprint = Blueprint("lab", __name__, url_prefix="/lab")


@blueprint.get("")
def page() -> Response:
    try:
        return _page(read_experiment(request.args))
    except Unread as error:  # its text is kept in the form, to be reworded
        return _page(read_experiment({"game": request.args["game"]}), error, request.args)


@blueprint.get("/choose")
def choose() -> ResponseReturnValue:
    """Takes the page's form. `was` is the experiment that the page showed."""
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
    """Without scripts, the results alone."""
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
    return render("error.html", 400, heading="That experiment cannot be run", cause=error, code=400)


def _page(
    experiment: Experiment,
    refusal: PuzzleError | None = None,
    typed: Parameters | None = None,
    results: list[Result] | None = None,
) -> Response:
    return render(
        "lab/page.html",
        400 if refusal else 200,
        experiment=experiment,
        puzzle=experiment.puzzle,
        parameters=experiment.write(),
        ready=ready(),
        measure=frames.measure(experiment),
        refusal=refusal,
        typed=typed,
        results=results,
        drawing=drawing,
        query=urlencode,
        pegs=pegs,
        bases=BASES,
        places=bulls.PLACES,
    )


def _results(experiment: Experiment) -> list[Result]:
    """Of the run that was watched, even if it ran out of time and a new visit would try again."""
    question = frames.question(experiment)
    known = runner().known(question)
    job = known if known and known.answer else sound(wait_for(question))
    return list(job.answer or abort(503, "The search was stopped. Try again."))


def _download(text: str, mimetype: str) -> Response:
    return Response(text, mimetype=mimetype, headers={"Content-Disposition": "attachment"})
