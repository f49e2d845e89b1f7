"""Peg solitaire's addresses."""

import zlib
from dataclasses import replace
from functools import partial

from flask import Blueprint, Response, make_response, redirect, render_template, request

from webapp.solver import PuzzleError, pegs
from webapp.solver.pegs.boards import BOARDS
from webapp.solver.pegs.challenges import DIFFICULTIES
from webapp.solver.pegs.colours import possible_finishes
from webapp.solver.pegs.notation import bracketed
from webapp.solver.pegs.search.bitboards import holes_in
from webapp.solver.pegs.starts import can_end_where_it_began, patterns
from webapp.solver.pegs.steps import suits_deepening, watch
from webapp.views.pages import from_htmx, moved_to, render
from webapp.views.pegs.actions import act
from webapp.views.pegs.advice import advise
from webapp.views.pegs.drawing import Hop, drawing, hop_between
from webapp.views.pegs.screen import Screen, read_screen, stages
from webapp.views.pegs.thinking import SECONDS, load_of, think, think_through, thinking_budget
from webapp.views.salvage import read_or_salvage
from webapp.views.streaming import event_stream, stream_steps, wants_events

PICTURE_SECONDS = 3600  # for which a browser may keep a thumbnail

blueprint = Blueprint("pegs", __name__, url_prefix="/pegs")


@blueprint.get("")
def page() -> Response:
    return _render(read_or_salvage(read_screen, request.args, stages(request.args)))


@blueprint.post("")
def action() -> Response:
    before = read_screen(request.args)
    try:
        after = act(before, request.form)
    except PuzzleError as refusal:
        return _render(before.without_search(), refusal=str(refusal))
    # The progress bar's search may have run on another server, which this one knows nothing of.
    if not from_htmx() or request.form.get("answered") == _question_id(after):
        after = _thought_through(after)
    hop = hop_between(before.game, after.game, dragged="dragged" in request.form)
    # Back leaves the editor in one step, not one for each peg.
    remember = after.game != before.game and not (before.editing and after.editing)
    return moved_to(after.address(), partial(_render, after, hop), remember=remember)


@blueprint.get("/thinking")
def progress() -> Response:
    screen = read_screen(request.args)
    if not wants_events():
        return make_response(redirect(_thought_through(screen).address(), 303))
    reports = think(screen, thinking_budget(screen))
    fragments = (render_template("pegs/progress.html", progress=each) for each in reports)
    return event_stream(fragments, load_of(screen))


@blueprint.get("/steps")
def steps() -> Response:
    screen = read_screen(request.args)
    return stream_steps(
        partial(watch, screen.game.position, screen.effort),
        "pegs/steps.html",
        back=screen.address(),
        seconds=SECONDS[screen.longer],
        load=load_of(screen),
        board=screen.board,
        drawing=drawing(screen.board),
        bracketed=bracketed,
        holes_in=holes_in,
        Hop=Hop,
        more="more " if screen.game.jumps else "",
    )


@blueprint.get("/<board_name>.css")
def stylesheet(board_name: str) -> Response:
    """Where each hole lies. The Content-Security-Policy allows no style attributes."""
    css = render_template("pegs/board.css", drawing=drawing(pegs.board(board_name)))
    return Response(css, mimetype="text/css")


@blueprint.get("/thumbnail.svg")
def thumbnail() -> Response:
    start = read_screen(request.args).game.start
    svg = render_template("pegs/thumbnail.svg", drawing=drawing(start.board), pegs=start.pegs)
    response = Response(svg, mimetype="image/svg+xml")
    response.cache_control.max_age = PICTURE_SECONDS
    return response


def _question(screen: Screen) -> str:
    """Picking up a peg leaves a search running; a new question does not."""
    return replace(screen, selected=None).address("pegs.progress")


def _question_id(screen: Screen) -> str:
    return f"thinking-{zlib.crc32(_question(screen).encode())}"


def _thought_through(screen: Screen) -> Screen:
    return screen if screen.stopped or think_through(screen) else replace(screen, stopped=True)


def _render(screen: Screen, hop: Hop | None = None, refusal: str = "") -> Response:
    board = screen.board
    return render(
        "pegs/page.html",
        422 if refusal else 200,
        screen=screen,
        advice=advise(screen),
        question=_question(screen),
        question_id=_question_id(screen),
        drawing=drawing(board),
        bracketed=bracketed,
        hop=hop,
        refusal=refusal,
        boards=BOARDS.values(),
        patterns=patterns(board),
        difficulties=DIFFICULTIES,
        open_finishes=sorted(possible_finishes(replace(screen.game.start, finish=None))),
        can_end_where_it_began=can_end_where_it_began(board),
        suits_deepening=suits_deepening(board),
    )
