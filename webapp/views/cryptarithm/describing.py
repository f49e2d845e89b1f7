"""The values that the cryptarithm page displays."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from webapp.solver import BASES, PuzzleError, count, cryptarithm
from webapp.solver.cryptarithm import Attempt, Folded, Lead, Mistake, Puzzle, Tip
from webapp.views.cryptarithm.grid import Grid
from webapp.views.cryptarithm.questions import Answer
from webapp.views.cryptarithm.reading import not_read, read_back
from webapp.views.cryptarithm.screen import Screen, write_screen
from webapp.views.cryptarithm.steps import Reason, sheet_picture
from webapp.views.parameters import address_of

MOST_VALUES = 12  # of one answer, that are listed

Hint = Mistake | Lead | Tip | None


class Asked(NamedTuple):
    """An answer to a question, as the page shows it."""

    state: str  # which of the template's sentences it takes
    subject: str
    values: list[str]
    options: list[tuple[str, str, bool]]  # each one's label, its text, and whether it is right
    has_no_right_option: bool


def describe(screen: Screen, answer: Any, before: Screen | None) -> dict[str, object]:
    def address_with(**news: Any) -> str:
        return address_of("cryptarithm.page", **write_screen(replace(screen, **news)))

    def address_for(puzzle: Puzzle, **news: Any) -> str:
        other = replace(screen.with_puzzle(puzzle), solution=1, **news)
        return address_of("cryptarithm.page", **write_screen(other))

    particular = _hinted(screen, answer) if screen.attempt else _answered(screen, answer)
    return {
        "screen": screen,
        "puzzle": screen.puzzle,
        "attempt": screen.attempt,
        "address_with": address_with,
        "address_for": address_for,
        "mended": _mended(screen),
        "Grid": Grid,
        "Reason": Reason,
        "sheet_picture": sheet_picture,
        **particular,
    }


def _mended(screen: Screen) -> str:
    """The puzzle's own text with its likely misprints put right; empty if it has none."""
    if not screen.misprints:
        return ""
    text = screen.with_puzzle(screen.require_puzzle()).text
    return re.sub(r"\w+", lambda word: screen.misprints.get(word[0], word[0]), text)


def _answered(screen: Screen, answer: Answer | None) -> dict[str, object]:
    if answer and answer.count.complete and screen.solution > max(answer.count.found, 1):
        has = count(answer.count.found, "solution")
        raise PuzzleError(f"This puzzle has {has}, so there is no solution {screen.solution:,}.")
    return {
        "answer": answer,
        "read_back": read_back(screen),
        "not_read": not_read(screen),
        "asked": [*_asked(screen.require_puzzle(), answer)] if answer else [],
        "examples": cryptarithm.EXAMPLES,
        "bases": BASES,
    }


def _asked(puzzle: Puzzle, answer: Answer) -> Iterator[Asked]:
    for each in answer.asked or ():
        question = each.question
        if answer.count.found or each.values or each.marked:
            options = [(e.label, e.text, e in each.marked) for e in question.options]
            is_judged = any(option.claim is not None for option in question.options)
            values = cryptarithm.written_values(each, puzzle.base, MOST_VALUES)
            state = _state(each) if answer.count.found or values else "choice"
            yield Asked(
                state,
                str(question.asked()),
                [*map(str, values)],
                options,
                is_judged and not each.marked,
            )


def _state(answer: cryptarithm.Answer) -> str:
    question = answer.question
    if question.is_choice:
        return "choice"
    if len(answer.values) != 1:
        return "several" if answer.values else "too few" if question.rank > 1 else "no value"
    if question.kind == "value":
        return "worded" if cryptarithm.is_worded(question.subject) else "formula"
    return "decoded" if question.kind == "decode" else "worded"


def _found(attempt: Attempt) -> list[tuple[str, str]]:
    """What was asked of one solution, and its value in the player's."""
    puzzle = attempt.puzzle
    asked = [each for each in puzzle.questions if each.kind in ("value", "decode")]
    asked += filter(None, [cryptarithm.extreme_in(puzzle)])
    pairs = ((e, cryptarithm.value_of(puzzle, e)(attempt.digits)) for e in asked)
    return [
        (cryptarithm.printed(each.subject), cryptarithm.written(value, puzzle.base))
        for each, value in pairs
        if value is not None
    ]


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
        "found": _found(screen.attempt) if screen.attempt and screen.attempt.is_solution else [],
        "mistake": hint.culprits if isinstance(hint, Mistake) else None,
        "goal": hint.goal if isinstance(hint, Mistake | Tip) else None,
        "coming": steps[len(shown)] if is_staged else None,
        "lead": shown[-1] if shown and isinstance(hint, Lead) else None,
        "tip": hint if isinstance(hint, Tip) else None,
        "steps": steps,
        "shown": shown,
    }
