"""The search lab: its page, its stream of frames, and its exports."""

from typing import Any

from flask import Blueprint, Response, abort, current_app, redirect, request
from flask.typing import ResponseReturnValue

from webapp.jobs import Job, by_receipt, runner
from webapp.solver import Message, PuzzleError, Unread
from webapp.views.errors import bad_address
from webapp.views.lab import exports, frames
from webapp.views.lab.experiment import SIDES, Experiment, from_query, read_experiment
from webapp.views.lab.frames import Result
from webapp.views.lab.view_model import describe, export_parameters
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
    if not wants_events():
        return _page(experiment, job=_ended(experiment))

    def redraw(job: Job) -> dict[str, str]:
        if not job.answer:
            return {}
        pieces: Any = current_app.jinja_env.get_template("lab/pieces.html").module
        exported = export_parameters(experiment, job)
        parts = {f"#way-{side} .files": pieces.exports(side, exported) for side in SIDES}
        parts["#counters-csv"] = pieces.counters_csv(exported)
        if experiment.has_function:
            parts["#check"] = pieces.check(experiment, job.answer)
        return parts

    return stream(frames.question(experiment), redraw)


@blueprint.get("/counters.csv")
def counters() -> Response:
    return _download(exports.counters_csv(_exported()), "text/csv")


@blueprint.get("/tree-<any(a, b):side>.<any(dot, txt):suffix>")
def tree(side: str, suffix: str) -> Response:
    branches = _exported()[SIDES.index(side)].tree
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
    job: Job | None = None,
) -> Response:
    status, refusal = (400, error.message) if error else (200, None)
    view = describe(experiment, typed, job)
    return render(f"{experiment.game}/lab.html", status, view=view, refusal=refusal)


def _ended(experiment: Experiment) -> Job:
    """Run an experiment. It has an answer even if it runs out of time."""
    job = sound(wait_for(frames.question(experiment)))
    return job if job.answer else abort(503, Message("The search was stopped. Try again."))


def _exported() -> list[Result]:
    """Return the results of the very run that the address names, or else of one made for it."""
    if "run" not in request.args:
        return list(_ended(read_experiment(request.args)).answer)
    if not (job := runner().known(by_receipt(request.args["run"]))):
        gone = Message(
            "The server no longer holds that run. Run the experiment again, and export it."
        )
        abort(404, gone)
    return list(job.answer)


def _download(text: str, mimetype: str) -> Response:
    return Response(text, mimetype=mimetype, headers={"Content-Disposition": "attachment"})
