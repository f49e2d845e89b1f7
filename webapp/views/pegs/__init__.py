"""Peg solitaire's registration, and the pictures of its boards."""

from typing import Any

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.assets import version_of, versioned
from webapp.drawings.pegs.geometry import drawing
from webapp.solver import Message, Plural, pegs
from webapp.views.midend.backend import AddressFormat, Backend, Searches, UndoRules
from webapp.views.midend.wait import ask
from webapp.views.parameters import address_of
from webapp.views.pegs import designer, pairs, questions, room, worksheet
from webapp.views.pegs.actions import act
from webapp.views.pegs.lab import PegsLab
from webapp.views.pegs.lessons.course import COURSE
from webapp.views.pegs.screen import read_moves, read_screen, standing, write_moves, write_screen
from webapp.views.pegs.script_data import board_words, effects
from webapp.views.pegs.view_model import describe
from webapp.views.registry import About, LevelRules, Registration

PICTURE_SECONDS = 3600  # for which a browser may keep a thumbnail

blueprint = Blueprint("pegs", __name__)
blueprint.register_blueprint(designer.blueprint)
blueprint.register_blueprint(pairs.blueprint)
blueprint.add_app_template_global(board_words)
blueprint.add_app_template_global(effects)

GAME = Registration(
    "pegs",
    About(
        Message("Peg solitaire"),
        Message("Pegs"),
        Message("Jump the pegs until one is left."),
        lambda count: Plural("%(count)s move", "%(count)s moves", count),
        cover=drawing(pegs.board("star")),
    ),
    Backend(
        read_screen,
        write_screen,
        act,
        AddressFormat(
            setup="board empty pattern pegs finish challenge edit",
            preferences="coach names",
            read_moves=read_moves,
            write_moves=write_moves,
        ),
        UndoRules(
            discarding="choose paste paste-the-rest",
            is_draft=lambda screen: screen.editing or screen.picking == "pattern",
        ),
        Searches(questions.advice, questions.TASKS, {"steps": questions.steps}),
    ),
    describe,
    standing,
    LevelRules(
        Message("Par is the fewest moves possible, and jumps in a row by one peg are one move."),
        aids="coach",
    ),
    room.RULES,
    blueprint,
    PegsLab,
    COURSE,
    worksheet.RULES,
)


@blueprint.get("/another")
def another() -> ResponseReturnValue:
    """Redirect to a fresh challenge on the same board."""
    screen = read_screen(request.args)
    difficulty = screen.challenge or "medium"
    start = ask(questions.challenge(screen.board, difficulty))
    return redirect(address_of(".page", **pegs.write_start(start), challenge=difficulty), 303)


@blueprint.get("/<board_name>.css")
def stylesheet(board_name: str) -> Response:
    """Serve each hole's place. The Content-Security-Policy allows no style attributes."""
    css = _places(board_name)
    return versioned(Response(css, mimetype="text/css"), request.args.get("v"), version_of(css))


@blueprint.url_defaults
def _add_version(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint == "pegs.stylesheet":
        values["v"] = version_of(_places(values["board_name"]))


def _places(board_name: str) -> bytes:
    return render_template("pegs/board.css", drawing=drawing(pegs.board(board_name))).encode()


@blueprint.get("/thumbnail.svg")
def thumbnail() -> Response:
    start = read_screen(request.args).game.start
    svg = render_template("pegs/thumbnail.svg", drawing=drawing(start.board), pegs=start.pegs)
    response = Response(svg, mimetype="image/svg+xml")
    response.cache_control.max_age = PICTURE_SECONDS
    return response
