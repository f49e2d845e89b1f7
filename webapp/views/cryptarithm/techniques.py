"""The techniques page: each one's idea, with a step from a real explanation."""

from typing import NamedTuple

from flask import Blueprint, Response

from webapp.jobs import Question
from webapp.limits import EXPLAINING
from webapp.solver import Budget, Message, Text, cryptarithm
from webapp.solver.cryptarithm import LESSONS, Folded, Technique
from webapp.views.cryptarithm.grid import Grid
from webapp.views.cryptarithm.screen import Screen
from webapp.views.cryptarithm.steps import Reason
from webapp.views.midend.wait import ask
from webapp.views.pages import render

TIERS = (
    (Message("Basic"), Message("These are enough for an easy puzzle.")),
    (Message("Advanced"), Message("A medium puzzle needs some of these.")),
    (
        Message("Expert"),
        Message(
            "A hard puzzle needs one of these, or suppositions about one letter. "
            "A fiendish one needs more suppositions."
        ),
    ),
)

blueprint = Blueprint("techniques", __name__)


class Article(NamedTuple):
    technique: Technique
    title: Text
    idea: Text
    example: Reason | None
    grid: Grid


@blueprint.get("/techniques")
def page() -> Response:
    examples: dict[Technique, Reason] = ask(Question(_examples, (), EXPLAINING))
    articles = []
    for technique, lesson in LESSONS.items():
        example = examples.get(technique)
        grid = Grid(Screen(lesson.example), "show", example.folded.step if example else None)
        articles.append(Article(technique, lesson.title, lesson.idea, example, grid))
    return render("cryptarithm/techniques.html", tiers=TIERS, articles=articles)


def _examples(budget: Budget) -> dict[Technique, Reason]:
    steps = {technique: cryptarithm.example_of(technique, budget) for technique in LESSONS}
    return {technique: Reason(Folded(step, [])) for technique, step in steps.items() if step}
