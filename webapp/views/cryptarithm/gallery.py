"""The gallery of graded puzzles."""

from flask import Blueprint, Response

from webapp.limits import MOST_ON_A_SHEET
from webapp.solver import cryptarithm
from webapp.views.pages import render

blueprint = Blueprint("gallery", __name__)


@blueprint.get("/gallery")
def page() -> Response:
    return render("cryptarithm/gallery.html", gallery=cryptarithm.gallery(), most=None)


def choose_again(texts: list[str]) -> Response:
    """For a worksheet with no puzzles, or too many."""
    puzzles = cryptarithm.gallery()
    return render("cryptarithm/gallery.html", 400, gallery=puzzles, most=MOST_ON_A_SHEET)
