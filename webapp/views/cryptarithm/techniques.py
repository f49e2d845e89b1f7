"""The techniques page: each one's idea, with a step from a real explanation."""

from flask import Blueprint, Response

from webapp.jobs import Question
from webapp.limits import EXPLAINING
from webapp.solver import Budget, cryptarithm
from webapp.solver.cryptarithm import LESSONS, Folded, Technique
from webapp.views.cryptarithm.grid import Grid
from webapp.views.cryptarithm.screen import Screen
from webapp.views.cryptarithm.steps import Reason
from webapp.views.midend.wait import ask
from webapp.views.pages import render

blueprint = Blueprint("techniques", __name__)


@blueprint.get("/techniques")
def page() -> Response:
    reasons: dict[Technique, Reason] = ask(Question(_examples, (), EXPLAINING))
    examples = {
        technique: (reason, Grid(Screen(LESSONS[technique].example), "show", reason.folded.step))
        for technique, reason in reasons.items()
    }
    return render("cryptarithm/techniques.html", lessons=LESSONS, examples=examples)


def _examples(budget: Budget) -> dict[Technique, Reason]:
    steps = {technique: cryptarithm.example_of(technique, budget) for technique in LESSONS}
    return {technique: Reason(Folded(step, [])) for technique, step in steps.items() if step}
