"""Fresh puzzles from the generator: one to play, or a worksheet of them.

Both lead to an address that holds the puzzles themselves, so a link outlives the generator.
"""

import secrets
from collections.abc import Sequence
from itertools import product

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.jobs import Question
from webapp.limits import GENERATING, MOST_ON_A_SHEET, MOST_VERSIONS
from webapp.solver import Budget, Message, PuzzleError, cryptarithm, one_of, quoted
from webapp.solver.cryptarithm import GRADE_TITLES, GRADES, KIND_TITLES, KINDS, Puzzle
from webapp.views.cryptarithm.screen import read_screen
from webapp.views.midend.wait import ask
from webapp.views.pages import render
from webapp.views.parameters import address_of

COUNTS = range(1, MOST_ON_A_SHEET + 1)
VERSIONS = range(1, MOST_VERSIONS + 1)

blueprint = Blueprint("fresh", __name__)


@blueprint.get("/fresh")
def page() -> ResponseReturnValue:
    given = request.args
    make = one_of(given, "make", ["one", "worksheet"])
    kinds, grades = _ticked("kind", KINDS), _ticked("grade", GRADES)
    count, versions = one_of(given, "count", COUNTS) or 4, one_of(given, "versions", VERSIONS) or 2
    if not (make and kinds and grades):
        return render(
            "cryptarithm/fresh.html",
            400 if make else 200,
            refusal=make and Message("Tick at least one kind and one grade."),
            kinds=(KIND_TITLES, kinds if make else kinds or KINDS[:1]),
            grades=(GRADE_TITLES, grades if make else grades or GRADES[:2]),
            counts=(COUNTS, count),
            versions=(VERSIONS, versions),
        )
    seed = _seed()
    if make == "one":
        pairs = [*product(kinds, grades)]
        kind, grade = pairs[seed % len(pairs)]
        return _play(generate_new([], kind, grade, seed))
    # The kinds take turns, and the grades rise down the sheet.
    places = [(kinds[at % len(kinds)], grades[at * len(grades) // count]) for at in range(count)]
    puzzles: list[Puzzle] = []
    for kind, grade in places * versions:
        puzzles.append(generate_new(puzzles, kind, grade, seed))
    texts = [*map(str, puzzles)]
    return redirect(url_for("cryptarithm.worksheet.page", versions=versions, puzzle=texts), 303)


@blueprint.get("/another")
def another() -> ResponseReturnValue:
    puzzle = read_screen(request.args).require_puzzle()
    return _play(ask(Question(_generate_like, (puzzle, _seed()), GENERATING)))


def generate_new(others: Sequence[Puzzle], kind: str, grade: str, seed: int) -> Puzzle:
    """Generate a puzzle that is not among the others."""
    puzzle: Puzzle = ask(Question(_generate_unlike, (tuple(others), kind, grade, seed), GENERATING))
    return puzzle


def _ticked(name: str, options: Sequence[str]) -> list[str]:
    ticked = [one_of({name: each}, name, options) for each in request.args.getlist(name)]
    return [each for each in options if each in ticked]


def _seed() -> int:
    if (seed := request.args.get("seed")) is None:
        return secrets.randbits(48)
    if not (seed.isascii() and seed.isdecimal() and len(seed) <= 18):
        raise PuzzleError(
            Message("“seed” must be a number of up to 18 digits, not %(text)s.", text=quoted(seed))
        )
    return int(seed)


def _play(puzzle: Puzzle) -> ResponseReturnValue:
    return redirect(address_of("cryptarithm.page", puzzle=str(puzzle), show="play"), 303)


def _generate_like(puzzle: Puzzle, seed: int, budget: Budget) -> Puzzle:
    kind, grade = cryptarithm.kind_and_grade(puzzle, budget)
    return _generate_unlike((puzzle,), kind, grade, seed, budget)


def _generate_unlike(
    others: tuple[Puzzle, ...], kind: str, grade: str, seed: int, budget: Budget
) -> Puzzle:
    seed += len(others) * 1000
    while (puzzle := cryptarithm.generate(kind, grade, seed, budget)) in others:
        seed += 1
    return puzzle
