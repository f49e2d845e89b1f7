"""The values that the cryptarithm page displays."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from webapp.solver import BASES, PuzzleError, count, cryptarithm
from webapp.solver.cryptarithm import Attempt, Folded, Lead, Mistake, Puzzle, Tip, Value
from webapp.views.cryptarithm.questions import Answer
from webapp.views.cryptarithm.screen import Screen, write_screen
from webapp.views.parameters import address_of

MOST_VALUES = 12  # of one answer, that are listed

Hint = Mistake | Lead | Tip | None


def describe(screen: Screen, answer: Any, before: Screen | None) -> dict[str, object]:
    def address_with(**news: Any) -> str:
        return address_of("cryptarithm.page", **write_screen(replace(screen, **news)))

    particular = _hinted(screen, answer) if screen.attempt else _answered(screen, answer)
    mended = re.sub(r"\w+", lambda word: screen.misprints.get(word[0], word[0]), str(screen.puzzle))
    shared = {"screen": screen, "puzzle": screen.puzzle, "attempt": screen.attempt}
    return {**shared, "address_with": address_with, "mended": mended, **particular}


def _answered(screen: Screen, answer: Answer | None) -> dict[str, object]:
    if answer and answer.count.complete and screen.solution > max(answer.count.found, 1):
        has = count(answer.count.found, "solution")
        raise PuzzleError(f"This puzzle has {has}, so there is no solution {screen.solution:,}.")
    return {
        "answer": answer,
        "asked": [*_asked(screen.puzzle, answer.asked)]
        if screen.puzzle and answer and answer.asked
        else [],
        "examples": cryptarithm.EXAMPLES,
        "bases": BASES,
    }


def _asked(puzzle: Puzzle, answers: list[list[Value]]) -> Iterator[dict[str, object]]:
    for question, values in zip(puzzle.questions, answers, strict=True):
        yield {
            "question": question,
            "shown": [cryptarithm.written(each, puzzle.base) for each in values[:MOST_VALUES]],
            "count": len(values),
            "right": cryptarithm.right_options(question, values, puzzle.base),
        }


def _found(attempt: Attempt) -> list[tuple[str, str]]:
    """What was asked, and its value in the player's solution."""
    puzzle = attempt.puzzle
    pairs = zip(puzzle.questions, cryptarithm.answers_in(puzzle, [attempt.digits]), strict=True)
    return [(e.asked, cryptarithm.written(values[0], puzzle.base)) for e, values in pairs if values]


def paced(hint: Hint) -> tuple[list[Folded], list[int]]:
    """Its steps, and how many are shown once it has been asked for 0, 1, 2 and more times."""
    steps = [*cryptarithm.folded(hint.steps)] if isinstance(hint, Mistake | Lead) else []
    # A supposition is given away with what it shows. A mistake's reason waits for a second press.
    if isinstance(hint, Mistake) and steps:
        return steps, [0, 0, len(steps)]
    return steps, [0, *(made for made, each in enumerate(steps, 1) if each.kind != "Supposed")]


def _hinted(screen: Screen, hint: Hint) -> dict[str, object]:
    steps, stops = paced(hint)
    is_staged = isinstance(hint, Lead) and screen.stage and screen.hints < len(stops)
    shown = steps[: stops[: screen.hints + (not is_staged)][-1]]
    return {
        "found": _found(screen.attempt) if screen.attempt and screen.attempt.won else [],
        "mistake": hint.culprits if isinstance(hint, Mistake) else None,
        "coming": steps[len(shown)] if is_staged else None,
        "lead": shown[-1] if shown and isinstance(hint, Lead) else None,
        "tip": hint if isinstance(hint, Tip) else None,
        "steps": steps,
        "shown": shown,
    }
