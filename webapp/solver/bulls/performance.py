"""How many guesses a strategy takes over every secret."""

import json
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from webapp.solver import answer
from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.optimal.trees import FOLDER
from webapp.solver.bulls.rules import PRESETS, Rules, Turn
from webapp.solver.bulls.strategies import STRATEGIES, Position

RECORDS = FOLDER / "records.json"


class Performance(NamedTuple):
    found: list[int]  # how many secrets fall to the first guess, to the second, and so on

    @property
    def total(self) -> int:
        return sum(guesses * secrets for guesses, secrets in enumerate(self.found, 1))

    @property
    def mean(self) -> float:
        return self.total / sum(self.found)

    @property
    def worst(self) -> int:
        return len(self.found)


def play_every_secret(
    rules: Rules, strategy: str, budget: Budget = UNLIMITED, clues: tuple[Turn, ...] = ()
) -> Performance:
    book, found = codebook(rules), Counter[int]()
    games = [Position(book, clues, book.fitting(clues))]
    while games:
        budget.check()
        game = games.pop()
        guess = answer(STRATEGIES[strategy](game, budget)).guess
        found[len(game.turns) - len(clues) + 1] += book.index(guess) in game.secrets
        for reply, group in book.groups(guess, game.secrets).items():
            games.append(Position(book, (*game.turns, Turn(guess, reply)), group))
    return Performance([found[guesses] for guesses in range(1, max(found) + 1)])


def compare(rules: Rules, budget: Budget) -> dict[str, Performance]:
    return {strategy: play_every_secret(rules, strategy, budget) for strategy in STRATEGIES}


@lru_cache(maxsize=16)
def shipped_records(rules: Rules) -> dict[str, Performance]:
    """Return each strategy's performance for a preset's rules, and nothing for other rules."""
    shipped = json.loads(RECORDS.read_bytes())
    by_rules = {PRESETS[name].from_zero: each for name, each in shipped.items()}
    records = by_rules.get(rules.from_zero, {})
    return {strategy: Performance(found) for strategy, found in records.items()}
