"""What cryptarithms offer in a room."""

import re
import secrets
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from webapp.solver import Message
from webapp.solver.cryptarithm import Puzzle
from webapp.views.cryptarithm import questions
from webapp.views.cryptarithm.hint_names import help_shown
from webapp.views.cryptarithm.mistakes import mistake
from webapp.views.cryptarithm.screen import Screen
from webapp.views.cryptarithm.sources.fresh import generate_new
from webapp.views.midend.wait import wait_for
from webapp.views.parameters import Values
from webapp.views.registry import Explained, Generator, Notation, RoomRules

KINDS = {
    "sum": Message("Word sums"),
    "difference": Message("Differences"),
    "product": Message("Products"),
    "division": Message("Divisions"),
    "blanks": Message("Missing digits"),
}


def _is_impossible(screen: Screen, seconds: float) -> bool:
    question = questions.question(replace(screen, show="solve"))
    answer = question and wait_for(question, seconds).answer
    return bool(answer and answer.count == (0, True))


def _fresh(kind: str, grade: str) -> Iterator[Values]:
    made: list[Puzzle] = []
    while True:
        made.append(generate_new(made, kind, grade, secrets.randbits(48)))
        yield {"puzzle": str(made[-1])}


RULES = RoomRules(
    verbs="undo redo restart check",
    help_verbs="hint verify",
    fields="cell value digit- carry- marks-",
    check=Screen.require_puzzle,
    is_impossible=_is_impossible,
    generators={kind: Generator(title, partial(_fresh, kind)) for kind, title in KINDS.items()},
    lenient_parameters={
        "skip_unread": "1"
    },  # a stored puzzle may have options that cannot be marked
    notation=Notation("puzzle", re.compile(r"[-+×*/^−÷＋·]| [xX] ")),
    mistake=mistake,
    help_shown=help_shown,
    explained=Explained(
        lambda screen, _: replace(screen.in_editor(), show="explain"),
        steps=partial(questions.explanation, links_to_lessons=False),
    ),
)
