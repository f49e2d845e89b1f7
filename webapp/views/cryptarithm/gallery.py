"""The gallery of graded puzzles, and the ticks by which any list's puzzles go on a worksheet."""

from flask import Blueprint, Response, request

from webapp.limits import MOST_COMPOSED, MOST_ON_A_SHEET
from webapp.solver import cryptarithm
from webapp.views.pages import render

blueprint = Blueprint("gallery", __name__)


def ticks(ticked: str | None) -> dict[str, object]:
    """For templates/cryptarithm/shelf.html."""
    return {"ticked": frozenset((ticked or "").split("|")), "most": MOST_ON_A_SHEET}


@blueprint.get("/gallery")
def page() -> Response:
    shelf = ticks(request.args.get("ticked"))
    listed = cryptarithm.gallery()
    return render("cryptarithm/gallery.html", 200, gallery=listed, chosen=None, **shelf)


def choose_again(texts: list[str]) -> Response:
    """For a worksheet with no puzzles, or too many. Those that were ticked stay so."""
    listed = [(text, "", None) for text in texts[:MOST_COMPOSED]] or cryptarithm.gallery()
    shelf = ticks("|".join(texts))
    return render("cryptarithm/gallery.html", 400, gallery=listed, chosen=len(texts), **shelf)
