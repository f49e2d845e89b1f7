"""The addresses of a set's worksheet, of each game's own, and of the list that a QR code opens."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, Response, redirect, request, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from webapp.limits import LONGEST_IN_A_CODE, MOST_IN_A_SET
from webapp.rooms import Puzzle
from webapp.solver import Message, PuzzleError, Sentences, Text, one_of
from webapp.views import errors
from webapp.views.midend.backend import Form
from webapp.views.pages import render
from webapp.views.parameters import present
from webapp.views.registry import Registration
from webapp.views.rooms import links, sources
from webapp.views.rooms.puzzles import address_of, read_puzzles
from webapp.views.sheets import codes
from webapp.views.sheets.sheet import ROOM_SETTINGS, VERSION_NAMES, read_versions, render_sheet
from webapp.views.sheets.tasks import Selection

OPTIONS = ("title", "answers", "qr", "versions")

blueprint = Blueprint("sheets", __name__)


class Listed(NamedTuple):
    """A puzzle in the pupil's list, or why it cannot be played."""

    label: str
    puzzle: Puzzle | None = None
    address: str = ""
    refusal: Text | None = None


@blueprint.record_once
def _add_each_games_own(state: BlueprintSetupState) -> None:
    for name, game in state.app.extensions["games"].items():
        if game.worksheet and game.worksheet.select:
            view = partial(_games_own, game, game.worksheet.select)
            state.app.add_url_rule(f"/{name}/worksheet", f"{name}.worksheet.page", view)


@blueprint.errorhandler(PuzzleError)
def _refuse(error: PuzzleError) -> Response:
    return errors.bad_address(Message("That sheet cannot be opened"), error)


@blueprint.get("/sheet")
def page() -> ResponseReturnValue:
    addresses, versions = request.args.getlist("game"), read_versions(request.args)
    if not addresses:
        return redirect(url_for("rooms.new_room.page"), 303)
    set_: list[Puzzle] = []
    for number, address in enumerate(addresses, 1):
        try:
            set_ += sources.read_address(address, set_)
        except PuzzleError as error:
            refused = Message("Puzzle %(number)s of the worksheet is refused.", number=number)
            raise PuzzleError(Sentences(refused, error.message)) from None
        if len(set_) > MOST_IN_A_SET * versions:
            raise PuzzleError(Message("A set has at most %(most)s puzzles.", most=MOST_IN_A_SET))
    drawn = [*map(address_of, set_)]
    if drawn != addresses and any(each.exercise for each in set_):  # so that its drills stay
        given: dict[str, Any] = {
            name: request.args.get(name) for name in (*OPTIONS, *ROOM_SETTINGS)
        }
        return redirect(url_for(".page", game=drawn, **given), 303)
    return render_sheet(set_, versions)


@blueprint.get("/puzzles/<packed>")
def puzzles(packed: str) -> Response:
    first, version = _numbering()
    numbered = enumerate(codes.unpack(packed), first)
    listed = [_listed(f"{number}{version}", address) for number, address in numbered]
    return render("sheets/puzzles.html", listed=listed, version=version)


@blueprint.get("/puzzles/<packed>/qr.svg")
def qr_code(packed: str) -> Response:
    codes.unpack(packed)
    if len(link := codes.link_to(links.site(), packed, *_numbering())) > LONGEST_IN_A_CODE:
        raise PuzzleError(Message("That link is too long for a QR code."))
    return links.qr_code(link)


def _games_own(
    game: Registration[Any], select: Callable[[Form, int], Selection | Response]
) -> Response:
    versions = read_versions(request.args)
    if not isinstance(chosen := select(request.args, versions), Selection):
        return chosen
    return render_sheet(
        [Puzzle(game.name, urlencode(present(each))) for each in chosen.setups],
        versions,
        untitled=chosen.untitled,
        printed=chosen.printed,
        another=(game, chosen.another),
    )


def _numbering() -> tuple[int, str]:
    first = one_of(request.args, "first", range(1, MOST_IN_A_SET + 1))
    return first or 1, one_of(request.args, "version", [*VERSION_NAMES]) or ""


def _listed(label: str, address: str) -> Listed:
    try:
        puzzle = read_puzzles(address)[0]
    except PuzzleError as error:
        return Listed(label, refusal=error.message)
    return Listed(label, puzzle, request.script_root + address_of(puzzle))
