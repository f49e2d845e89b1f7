"""Worksheets for a teacher to print: the address and the page."""

from flask import Blueprint, Response, request

from webapp.limits import LONGEST_TITLE, MOST_ON_A_SHEET
from webapp.solver import BASES, PuzzleError, cryptarithm
from webapp.solver.cryptarithm import Puzzle
from webapp.views.cryptarithm.gallery import choose_again
from webapp.views.cryptarithm.worksheet.answers import answer_to
from webapp.views.cryptarithm.worksheet.tasks import Task
from webapp.views.pages import render
from webapp.views.parameters import Parameters, flag, one_of

ANSWERS = ("none", "key", "worked")

blueprint = Blueprint("worksheet", __name__)


@blueprint.get("/worksheet")
def page() -> Response:
    given, texts = request.args, request.args.getlist("puzzle")
    if not 0 < len(texts) <= MOST_ON_A_SHEET:
        return choose_again(texts)
    title, printed = _title(given), one_of(given, "answers", ANSWERS) or "key"
    puzzles = _puzzles(texts, given)
    answers = {each: answer_to(each, printed == "worked") for each in dict.fromkeys(puzzles)}
    return render(
        "cryptarithm/worksheet/page.html",
        title=title,
        longest_title=LONGEST_TITLE,
        printed=printed,
        kept=[(name, each) for name in ("puzzle", "base", "zeros") for each in given.getlist(name)],
        tasks=[*map(Task, puzzles)],
        answers=[answers[each] for each in puzzles],
    )


def _title(given: Parameters) -> str:
    title = " ".join(given.get("title", "").split())
    if len(title) > LONGEST_TITLE:
        raise PuzzleError(
            f"“title” may have up to {LONGEST_TITLE} characters, and this one has {len(title):,}."
        )
    return title


def _puzzles(texts: list[str], given: Parameters) -> list[Puzzle]:
    base, leading_zeros = one_of(given, "base", BASES) or 10, flag(given, "zeros")
    puzzles = []
    for number, text in enumerate(texts, 1):
        try:
            puzzles.append(cryptarithm.parse(text, base, leading_zeros))
        except PuzzleError as error:
            raise PuzzleError(f"Puzzle {number} of the worksheet is refused. {error}") from error
    return puzzles
