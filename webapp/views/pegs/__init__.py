"""Peg solitaire, as a game for the mid-end, and the pictures of its boards."""

from flask import Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.solver import pegs
from webapp.views.midend.backend import Game
from webapp.views.midend.responses import routes
from webapp.views.midend.wait import ask
from webapp.views.parameters import address_of
from webapp.views.pegs import questions
from webapp.views.pegs.actions import act
from webapp.views.pegs.describing import describe
from webapp.views.pegs.drawing import drawing
from webapp.views.pegs.screen import jumps_in, read_screen, standing, write_screen

PICTURE_SECONDS = 3600  # for which a browser may keep a thumbnail

GAME = Game(
    "pegs/page.html",
    read_screen,
    write_screen,
    act,
    describe,
    setup="board empty pattern pegs finish challenge edit",
    preferences="coach names",
    halves="peg",
    discarding="clear fill invert choose paste paste-the-rest",
    moves_in=jumps_in,
    standing=standing,
    question=questions.advice,
    watched={"steps": questions.steps},
    is_draft=lambda screen: screen.editing,
)
blueprint = routes("pegs", GAME, "/pegs")


@blueprint.get("/another")
def another() -> ResponseReturnValue:
    """A fresh challenge on the same board."""
    screen = read_screen(request.args)
    difficulty = screen.challenge or "medium"
    start = ask(questions.challenge(screen.board, difficulty))
    return redirect(address_of(".page", **pegs.write_start(start), challenge=difficulty), 303)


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
