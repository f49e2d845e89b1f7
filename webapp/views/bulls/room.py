"""What bulls and cows offers in a room."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat

from webapp.solver import Message, PuzzleError
from webapp.views.bulls import locks
from webapp.views.bulls.hint_names import help_shown
from webapp.views.bulls.mistakes import mistake
from webapp.views.bulls.screen import Screen, pinned
from webapp.views.parameters import Values
from webapp.views.registry import Explained, Generator, RoomRules

GRADES: dict[str, Values] = {
    "easy": {"places": 3, "base": 7, "lowest": 1},
    "medium": {"places": 3},
    "hard": {},
}


def _check(screen: Screen) -> None:
    if screen.game.computer_guesses:
        cause = Message("In a set, bulls and cows is a game in which the pupil alone guesses.")
        raise PuzzleError(cause)


def _locks(grade: str) -> Iterator[Values]:
    while True:
        yield locks.setup(locks.USUAL, grade, secrets.randbits(48))


RULES = RoomRules[Screen](
    verbs="guess",  # no Undo, here or in room.html: that guess would not be counted
    fields="guess try mark place",
    check=_check,
    generators={
        "bulls": Generator(Message("Bulls and cows"), lambda grade: repeat(GRADES[grade])),
        "lock": Generator(Message("Lock puzzles"), _locks),
    },
    deal="game",
    pinned=pinned,
    mistake=mistake,
    help_shown=help_shown,
    explained=Explained(lambda screen, _: replace(screen, reviewing=True)),
)
