"""What the cryptarithm page says of how it read the text, and of what it could not read."""

from dataclasses import replace
from typing import NamedTuple

from webapp.solver import cryptarithm
from webapp.views.cryptarithm.screen import Screen


class ReadBack(NamedTuple):
    puzzle: str
    conditions: str
    question: str


class NotRead(NamedTuple):
    pieces: list[tuple[str, bool]]  # of the text, each with whether it is unread
    suggestions: list[str]
    can_go_on: bool  # whether a puzzle is left without it


def read_back(screen: Screen) -> ReadBack | None:
    """Always above an answer. While editing, only if it says more than the text does."""
    if not (puzzle := screen.puzzle):
        return None
    is_as_typed = str(puzzle) == screen.text.strip()
    if is_as_typed and not screen.show:
        return None
    is_usual = not (screen.show or puzzle.leading_zeros)
    base = f", in base {puzzle.base}" * (puzzle.base != 10)
    conditions = "; ".join(map(str, [*puzzle.provisos, *([] if is_usual else puzzle.usual_rules)]))
    questions = "; ".join(str(each.task()) for each in puzzle.questions)
    arithmetic = puzzle.arithmetic or f"digits for {', '.join(map(puzzle.shown, puzzle.unknowns))}"
    return ReadBack(arithmetic + base, conditions, questions)


def not_read(screen: Screen) -> NotRead | None:
    if not screen.unread:
        return None
    rest = replace(screen, skip_unread=True).puzzle
    suggested = cryptarithm.suggestions(screen.unread[0], rest)
    return NotRead(_marked(screen.text, screen.unread), suggested, bool(rest))


def _marked(text: str, sentences: tuple[str, ...]) -> list[tuple[str, bool]]:
    """From the end, as a short sentence such as "G" may also be part of the puzzle before it."""
    pieces: list[tuple[str, bool]] = []
    for sentence in reversed(sentences):
        before, found, after = text.rpartition(sentence)
        if found:
            text = before
            pieces += [(after, False), (found, True)]
    return [(text, False), *reversed(pieces)]
