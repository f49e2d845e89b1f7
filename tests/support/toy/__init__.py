"""A fourth game, with nothing in it but its rules: count up to a target in steps of 1, 2 or 3."""

from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from webapp.jobs import Question
from webapp.limits import MOVE
from webapp.solver import PuzzleError, flag, one_of
from webapp.views.midend.backend import Game
from webapp.views.midend.responses import routes
from webapp.views.parameters import items


class Count(NamedTuple):
    target: int
    steps: tuple
    hinted: bool


def read(given):
    count = Count(one_of(given, "target", range(1, 100)) or 10, (), False)
    for step in items(given, "moves"):
        count = act(count, {"step": step}, None)
    return count._replace(hinted=flag(given, "hint"))


def write(count):
    moves = ",".join(map(str, count.steps)) or None
    return {"target": count.target, "moves": moves, "hint": count.hinted}


def act(count, form, ask):
    if not (step := one_of(form, "step", [1, 2, 3])):
        return count._replace(hinted=True)
    if sum(count.steps) + step > count.target:
        raise PuzzleError(f"That would pass {count.target}.")
    return Count(count.target, (*count.steps, step), False)


def describe(count, ways, before):
    return {"totals": [0, *accumulate(count.steps)], "ways": ways}


def ways_to_count(left, budget):
    return sum(ways_to_count(left - step, budget) for step in (1, 2, 3)) if left > 0 else left == 0


def question(count):
    left = count.target - sum(count.steps)
    return Question(ways_to_count, (left,), MOVE) if count.hinted else None


GAME = Game("toy.html", read, write, act, describe, setup="target", question=question)
blueprint = routes("toy", GAME, "/toy")
blueprint.template_folder = Path(__file__).parent
