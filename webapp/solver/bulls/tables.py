"""What `parlour-derive` works out for bulls and cows: levels, optimal trees and records.

A level's par is the most guesses that `best` needs for any secret, so it never takes luck.
"""

import json
import math
from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random
from typing import Any, NamedTuple

from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.notation import write_deal
from webapp.solver.bulls.optimal import trees
from webapp.solver.bulls.optimal.derivation import Derivation
from webapp.solver.bulls.performance import RECORDS, play_every_secret
from webapp.solver.bulls.rules import CLASSIC, MASTERMIND, PRESETS, Rules, Turn, score
from webapp.solver.bulls.strategies import STRATEGIES
from webapp.solver.grades import Graded

MOST_CLUES = 4  # which fit a phone
CANDIDATES = 4  # sets of clues for a level, of which the shortest is taken
LADDER_RULES = (
    *(Rules(length, base, lowest=1) for length, base in [(3, 5), (3, 7), (4, 7), (3, 10)]),
    MASTERMIND,
    Rules(4, lowest=1),
    CLASSIC,
    Rules(4, repeats=True),
    Rules(5, lowest=1),
    Rules(5),
)
SECRETS_LEFT = (range(1, 2), range(3, 6), range(8, 25), range(60, 150))
WEEK = LADDER_RULES[1:8]


class Deal(NamedTuple):
    rules: Rules
    clues: tuple[Turn, ...] = ()


def ladder() -> list[Graded[Deal]]:
    """Return four levels for each set of rules. The last has no clues, if its par is quick."""
    rng, levels = Random("ladder"), []
    for rules, left in product(LADDER_RULES, SECRETS_LEFT):
        is_open = left == SECRETS_LEFT[-1] and (trees.is_solved(rules) or rules.code_count < 1000)
        drawn = [()] if is_open else [_clues(rules, left, rng) for _ in range(CANDIDATES)]
        levels.append(graded(Deal(rules, min(drawn, key=len))))
    return sorted(levels, key=lambda each: each.difficulty)


def week(number: int) -> list[Graded[Deal]]:
    """Return a week's puzzles. Every week has the same rules, and the date gives the secret."""
    return [graded(Deal(rules)) for rules in WEEK]


def graded(deal: Deal) -> Graded[Deal]:
    """Grade a deal by the bits in its secret plus the guesses that it takes on average."""
    record = play_every_secret(deal.rules, "best", clues=deal.clues)
    return Graded(deal, record.worst, round(math.log2(deal.rules.code_count) + record.mean, 2))


def _clues(rules: Rules, left: range, rng: Random) -> tuple[Turn, ...]:
    """Draw clues that leave a number of secrets in `left`. Each clue rules out some more."""
    book = codebook(rules)
    while True:
        secret, *guesses = map(book.code, rng.sample(range(rules.code_count), MOST_CLUES + 1))
        clues, fitting = tuple[Turn, ...](), rules.code_count
        for guess in guesses:
            more = (*clues, Turn(guess, score(secret, guess)))
            if (fewer := len(book.fitting(more))) < fitting:
                clues, fitting = more, fewer
            if clues and fitting in left:
                return clues


def write_level(deal: Deal, day: str | None) -> dict[str, object]:
    """Return a level's set-up. A day's secret comes from its date, alike on every server."""
    setup = write_deal(deal.rules, deal.rules == MASTERMIND, deal.clues)
    return {**setup, "game": day, "public": bool(day)}


def _tree(rules: Rules, bar: Callable[..., Any]) -> str:
    with bar(total=1.000001) as progress:
        openings = Derivation(rules, progress.update).openings()
    name = trees.path_of(rules).stem
    print(f"{name}: {openings[0].total:,} guesses for {rules.code_count:,} secrets is the least")
    return trees.as_json(openings)


def _records(bar: Callable[..., Any]) -> str:
    """Play every strategy against every secret. `best` plays the trees that are in the package."""
    played = {
        name: {each: play_every_secret(rules, each).found for each in bar(STRATEGIES)}
        for name, rules in PRESETS.items()
    }
    return json.dumps(played) + "\n"


TABLES = {
    **{trees.path_of(rules): partial(_tree, rules) for rules in trees.SOLVED},
    RECORDS: _records,
}
WEEKS = 1
