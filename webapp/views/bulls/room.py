"""What bulls and cows offers in a room."""

import secrets
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import repeat

from webapp.solver import Message, PuzzleError, bulls
from webapp.views.bulls import locks
from webapp.views.bulls.hint_names import help_shown
from webapp.views.bulls.mistakes import mistake
from webapp.views.bulls.screen import Screen, pinned
from webapp.views.parameters import Values, present
from webapp.views.registry import Explained, Generator, RoomRules

GRADES: dict[str, Values] = {
    "easy": {"places": 3, "base": 7, "lowest": 1},
    "medium": {"places": 3},
    "hard": {},
}


def grade_of(game: bulls.Game) -> str:
    """Return the lowest grade whose games begin with at least as many secrets to choose from."""
    sizes = {name: bulls.read_rules(present(e))[0].code_count for name, e in GRADES.items()}
    return next((name for name, size in sizes.items() if game.secrets_left <= size), "hard")


def _check(screen: Screen) -> None:
    # A student's strategy is in a file, which a stored room cannot count on.
    if screen.game.computer_guesses or not isinstance(screen.game.strategy, str):
        cause = Message("In a set, bulls and cows is a game in which the pupil alone guesses.")
        raise PuzzleError(cause)


def _locks(grade: str) -> Iterator[Values]:
    while True:
        yield locks.setup(locks.USUAL, grade, secrets.randbits(48))


def _fingerprint(screen: Screen) -> Hashable:
    """Games with secrets of their own are never the same puzzle, so only a lock has one."""
    return (screen.game.rules, bulls.fingerprint(screen.game.clues)) if screen.lock else None


RULES = RoomRules[Screen](
    verbs="guess",  # no Undo, here or in room.html: that guess would not be counted
    fields="guess try mark place",
    check=_check,
    generators={
        "bulls": Generator(
            Message("Bulls and cows"), lambda grade: repeat(GRADES[grade]), _fingerprint
        ),
        "lock": Generator(Message("Lock puzzles"), _locks, _fingerprint),
    },
    deal="game",
    pinned=pinned,
    mistake=mistake,
    help_shown=help_shown,
    explained=Explained(lambda screen, _: replace(screen, reviewing=True)),
)
