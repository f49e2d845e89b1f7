"""The techniques page: each one's idea, with a step from a real explanation."""

from flask import Blueprint, Response

from webapp.jobs import Question
from webapp.limits import EXPLAINING
from webapp.solver import Budget, cryptarithm
from webapp.solver.cryptarithm import LESSONS, Folded, Technique
from webapp.views.cryptarithm.screen import Screen
from webapp.views.midend.wait import ask
from webapp.views.pages import render

blueprint = Blueprint("techniques", __name__)


@blueprint.get("/techniques")
def page() -> Response:
    examples = ask(Question(_examples, (), EXPLAINING))
    lessons = [
        {
            "title": lesson.title,
            "level": technique.level,
            "anchor": technique.anchor,
            "idea": lesson.idea,
            "screen": Screen(lesson.example),
            "example": examples.get(technique),
        }
        for technique, lesson in LESSONS.items()
    ]
    return render("cryptarithm/techniques.html", lessons=lessons)


def _examples(budget: Budget) -> dict[Technique, Folded]:
    steps = {technique: cryptarithm.example_of(technique, budget) for technique in LESSONS}
    return {technique: Folded(step, []) for technique, step in steps.items() if step}
