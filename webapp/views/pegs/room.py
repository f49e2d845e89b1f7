"""What peg solitaire offers in a room."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial

from webapp.solver import Message, PuzzleError, one_of, pegs
from webapp.views.midend.wait import ask, wait_for
from webapp.views.parameters import Parameters, Values
from webapp.views.pegs import questions
from webapp.views.pegs.hint_names import help_shown
from webapp.views.pegs.mistakes import mistake
from webapp.views.pegs.screen import Screen, numbers_at, standing
from webapp.views.registry import Explained, Generator, RoomRules

BOARDS = {
    "star": Message("Pegs: star"),
    "triangle15": Message("Pegs: triangle"),
    "english": Message("Pegs: English"),
}


def _check(screen: Screen) -> None:
    if standing(screen) and not screen.game.start.legal_jumps():
        raise PuzzleError(Message("No peg can jump from that start."))


def _is_impossible(screen: Screen, seconds: float) -> bool:
    question = questions.advice(screen)
    advice = question and wait_for(question, seconds).answer
    return bool(advice and advice.start == "lost")


def _reviewed(screen: Screen, given: Parameters) -> Screen:
    at = one_of(given, "at", numbers_at(screen.game, "review"))
    return replace(screen.playing(screen.game), show="review", at=at)


def _challenges(board: str, grade: str) -> Iterator[Values]:
    while True:
        yield pegs.write_start(ask(questions.challenge(pegs.board(board), grade)))


def _fingerprint(screen: Screen) -> Hashable:
    return frozenset(map(screen.game.start.image, screen.board.symmetries))


RULES = RoomRules(
    verbs="undo redo restart names",
    fields="hole jump peg",
    check=_check,
    is_impossible=_is_impossible,
    generators={
        name: Generator(e, partial(_challenges, name), _fingerprint) for name, e in BOARDS.items()
    },
    mistake=mistake,
    help_shown=help_shown,
    explained=Explained(_reviewed, fields="at"),
)
