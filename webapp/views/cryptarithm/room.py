"""What cryptarithms offer in a room."""

import re
import secrets
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial

from webapp.solver import Message, cryptarithm
from webapp.views.cryptarithm import questions
from webapp.views.cryptarithm.hint_names import help_shown
from webapp.views.cryptarithm.mistakes import mistake
from webapp.views.cryptarithm.screen import Screen
from webapp.views.cryptarithm.sources.fresh import generated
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
    while True:
        yield {"puzzle": str(generated(kind, grade, secrets.randbits(48)))}


def _fingerprint(screen: Screen) -> Hashable:
    return cryptarithm.fingerprint(screen.require_puzzle())


RULES = RoomRules(
    verbs="undo redo restart check",
    help_verbs="hint verify",
    fields="cell value digit- carry- marks-",
    check=Screen.require_puzzle,
    is_impossible=_is_impossible,
    generators={
        kind: Generator(title, partial(_fresh, kind), _fingerprint) for kind, title in KINDS.items()
    },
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
