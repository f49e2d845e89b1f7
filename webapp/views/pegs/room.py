"""What peg solitaire offers in a room."""

from collections.abc import Iterator
from functools import partial

from webapp.solver import Message, PuzzleError, pegs
from webapp.views.midend.wait import ask, wait_for
from webapp.views.parameters import Values
from webapp.views.pegs import questions
from webapp.views.pegs.mistakes import mistake
from webapp.views.pegs.screen import Screen, standing
from webapp.views.registry import Generator, RoomRules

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


def _challenges(board: str, grade: str) -> Iterator[Values]:
    while True:
        yield pegs.write_start(ask(questions.challenge(pegs.board(board), grade)))


RULES = RoomRules(
    verbs="undo redo restart names",
    fields="hole jump peg",
    mistake=mistake,
    check=_check,
    is_impossible=_is_impossible,
    generators={name: Generator(e, partial(_challenges, name)) for name, e in BOARDS.items()},
)
