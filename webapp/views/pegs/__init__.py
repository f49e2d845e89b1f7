"""Peg solitaire's addresses."""

from functools import partial

from flask import Blueprint, Response, render_template, request

from webapp.solver import PuzzleError, pegs
from webapp.solver.pegs.exact import shortest_jumps
from webapp.solver.pegs.notation import bracketed
from webapp.views.pages import moved_to, render
from webapp.views.pegs.actions import act
from webapp.views.pegs.drawing import Hop, drawing, hop_between
from webapp.views.pegs.screen import Screen, read_screen
from webapp.views.streaming import stream_steps

blueprint = Blueprint("pegs", __name__, url_prefix="/pegs")


@blueprint.get("")
def page() -> Response:
    return _render(read_screen(request.args))


@blueprint.post("")
def action() -> Response:
    before = read_screen(request.args)
    try:
        after = act(before, request.form)
    except PuzzleError as refusal:
        return _render(before.without_search(), refusal=str(refusal))
    fragment = partial(_render, after, hop=hop_between(before.game, after.game))
    return moved_to(after.address(), fragment, remember=after.game != before.game)


@blueprint.get("/steps")
def steps() -> Response:
    screen = read_screen(request.args)
    return stream_steps(
        partial(pegs.search, screen.game.position),
        "pegs/steps.html",
        back=screen.address(),
        board=screen.board,
        drawing=drawing(screen.board),
        bracketed=bracketed,
        Hop=Hop,
        more="more " if screen.game.jumps else "",
    )


@blueprint.get("/<board_name>.css")
def stylesheet(board_name: str) -> Response:
    """Where each hole lies. The Content-Security-Policy allows no style attributes."""
    css = render_template("pegs/board.css", drawing=drawing(pegs.board(board_name)))
    return Response(css, mimetype="text/css")


def _render(screen: Screen, hop: Hop | None = None, refusal: str = "") -> Response:
    game = screen.game
    return render(
        "pegs/page.html",
        422 if refusal else 200,
        screen=screen,
        drawing=drawing(screen.board),
        bracketed=bracketed,
        hop=hop,
        refusal=refusal,
        fewest=pegs.fewest_moves(game.start),
        fewest_left=pegs.fewest_moves(game.position),
        solution=shortest_jumps(game.position) if screen.show == "solve" else None,
    )
