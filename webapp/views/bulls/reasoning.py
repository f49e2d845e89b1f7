"""The steps of an explanation that a page shows."""

from collections.abc import Iterable, Sequence
from statistics import median_low
from typing import NamedTuple

from webapp.solver import Text
from webapp.solver.bulls import TECHNIQUE_TITLES, Advice, Deduction, Mode, Technique, in_words
from webapp.views.bulls.screen import HINTS, Screen

LESSONS = {  # the slug of the lesson that teaches each technique
    Technique.RULING_OUT: "ruling-out",
    Technique.RULING_IN: "ruling-out",
    Technique.PLACING: "places",
    Technique.LAST_PLACE: "places",
    Technique.COMPARING: "comparing",
    Technique.COUNTING: "counting",
}


class Line(NamedTuple):
    title: Text  # of its technique
    lesson: str | None
    text: Text
    depth: int


def lines(steps: Iterable[Deduction]) -> list[Line]:
    return [
        Line(
            TECHNIQUE_TITLES[step.technique],
            LESSONS.get(step.technique),
            in_words(step),
            step.depth,
        )
        for step in steps
    ]


def hinted(screen: Screen, steps: Sequence[Deduction]) -> Sequence[Deduction]:
    """Return as much of an explanation as the player has asked for.

    A lock puzzle gives a step for each hint. A game gives one finding, and then the rest, or only
    half of them if they would give the secret away.
    """
    if not (screen.hints and steps) or screen.game.over:
        return steps
    if screen.lock:
        return steps[: screen.hints]
    ends = [number for number, step in enumerate(steps, 1) if not (step.depth or step.secret)]
    if screen.hints == 1:
        return steps[: min(ends, default=0)]
    if screen.hints < screen.most_hints and steps[-1].secret:
        return steps[: median_low(ends or [0])]
    return steps


def hinted_places(screen: Screen, advice: Advice) -> list[set[str]]:
    """Return the digits that can stand in each place, if the player has asked for that much."""
    needed = HINTS if advice.remaining == 1 else 2  # or they would give the secret away
    return advice.possible if screen.game.mode is Mode.HELPER or screen.hints >= needed else []
