"""Worksheets for a teacher to print."""

from itertools import islice

from flask import Blueprint, Response, request

from webapp.jobs import Question
from webapp.limits import MOST_ON_A_SHEET, MOST_PRINTED, WORKSHEET
from webapp.solver import Budget, Partial, Working, cryptarithm
from webapp.solver.cryptarithm import Folded, Puzzle, Solution
from webapp.views.cryptarithm.gallery import choose_again
from webapp.views.cryptarithm.screen import read_screen
from webapp.views.pages import render
from webapp.views.waiting import sound, wait_for

Worked = tuple[Solution | None, list[Folded]]

blueprint = Blueprint("worksheet", __name__)


@blueprint.get("/worksheet")
def page() -> Response:
    texts = request.args.getlist("puzzle")
    if not 0 < len(texts) <= MOST_ON_A_SHEET:
        return choose_again(texts)
    rules = {name: request.args[name] for name in ("base", "zeros") if name in request.args}
    screens = [read_screen({**rules, "puzzle": text}) for text in texts]
    puzzles = tuple(each.require_puzzle() for each in screens)
    job = sound(wait_for(Question(_work_out, (puzzles,), WORKSHEET)))
    return render("cryptarithm/worksheet.html", screens=screens, worked=job.answer or {})


def _work_out(puzzles: tuple[Puzzle, ...], budget: Budget) -> Working[dict[Puzzle, Worked]]:
    """A solution of each, and then the working of each that fits on paper."""
    worked: dict[Puzzle, Worked] = {}
    for puzzle in puzzles:
        worked[puzzle] = next(cryptarithm.solutions(puzzle, budget), None), []
        yield Partial(worked)
    for puzzle, (solution, _) in worked.items():
        working = [*islice(cryptarithm.folded_explanation(puzzle, budget), MOST_PRINTED + 1)]
        worked[puzzle] = solution, working if len(working) <= MOST_PRINTED else []
        yield Partial(worked)
    return worked
