"""Fresh lock puzzles. An address holds the clues themselves, so a link outlives the generator."""

import re
import secrets
from collections.abc import Hashable, Sequence
from contextlib import suppress
from itertools import count

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from webapp.jobs import Question
from webapp.limits import GENERATING
from webapp.solver import Budget, Message, PuzzleError, Text, bulls, one_of
from webapp.solver.bulls import GRADES, Clues, Code, Rules, Turn
from webapp.views.bulls.variant import Variant
from webapp.views.midend.wait import ask
from webapp.views.parameters import Parameters, Values, address_of
from webapp.views.repeats import unseen

USUAL = Variant(Rules(length=3), colours=False)
SEED_STRIDE = 10**20  # between a puzzle's tries, so that none takes the seed of another puzzle

blueprint = Blueprint("locks", __name__)


@blueprint.get("/lock")
def fresh() -> ResponseReturnValue:
    given = request.args
    grade = one_of(given, "grade", GRADES) or "easy"
    made = setup(read_variant(given), grade, read_seed(given))
    return redirect(address_of("bulls.page", **made), 303)


def setup(variant: Variant, grade: str, seed: int) -> Values:
    """Return the address of a fresh puzzle."""
    clues = _fresh_clues(variant.rules, grade, seed)
    return {**bulls.write_deal(variant.rules, variant.colours, clues), "lock": grade}


def different(variant: Variant, grades: Sequence[str], seed: int) -> list[Clues]:
    """Return a fresh puzzle of each grade, no two of them alike."""
    made, seen = list[Clues](), set[Hashable]()
    for at, grade in enumerate(grades):
        tries = (_fresh_clues(variant.rules, grade, e) for e in count(seed + at, SEED_STRIDE))
        if not (clues := next(unseen(tries, bulls.fingerprint, seen), None)):
            cause = Message(
                "No more than %(number)s different lock puzzles were found for these rules. "
                "Ask for fewer, or try other rules."
            )
            raise PuzzleError(cause.filled(number=at))
        made.append(clues)
    return made


def read_variant(given: Parameters) -> Variant:
    return Variant(*bulls.read_rules({**USUAL.parameters, **dict(given.items())}))


def read_seed(given: Parameters) -> int:
    if not re.fullmatch("[0-9]{1,18}", seed := given.get("seed", str(secrets.randbits(48)))):
        raise PuzzleError(Message("“seed” must be a number of up to 18 digits."))
    return int(seed)


def broken_clue(answer: Code, clues: tuple[Turn, ...]) -> Code:
    """Return the guess of the first clue that a wrong answer does not fit."""
    return next(guess for guess, reply in clues if bulls.score(answer, guess) != reply)


def why_wrong(answer: Code, clues: tuple[Turn, ...]) -> Text:
    guess = broken_clue(answer, clues)
    return Message(
        "<strong>Not %(answer)s.</strong> The clue for %(guess)s would then be: <q>%(clue)s</q>",
        answer=answer,
        guess=guess,
        clue=bulls.clue_in_words(bulls.score(answer, guess)),
    )


def _fresh_clues(rules: Rules, grade: str, seed: int) -> Clues:
    clues: Clues = ask(Question(_generated, (rules, grade, seed), GENERATING))
    if not clues:
        raise PuzzleError(bulls.NO_SUCH_LOCK)
    return clues


def _generated(rules: Rules, grade: str, seed: int, budget: Budget) -> tuple[Turn, ...]:
    with suppress(PuzzleError):  # a job that raises has broken down
        return bulls.lock_puzzle(rules, grade, seed, budget)
    return ()
