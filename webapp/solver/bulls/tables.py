"""What `parlour-derive` works out for bulls and cows."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from webapp.solver.bulls import MASTERMIND, PRESETS, Rules, comparison, write_deal
from webapp.solver.bulls.levels import Deal, ladder, week
from webapp.solver.bulls.optimal import trees
from webapp.solver.bulls.optimal.derivation import Derivation
from webapp.solver.bulls.strategies import STRATEGIES

__all__ = ["TABLES", "WEEKS", "ladder", "week", "write_level"]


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
        name: {each: comparison.play_every_secret(rules, each).found for each in bar(STRATEGIES)}
        for name, rules in PRESETS.items()
    }
    return json.dumps(played) + "\n"


TABLES = {
    **{trees.path_of(rules): partial(_tree, rules) for rules in trees.SOLVED},
    comparison.FILE: _records,
}
WEEKS = 1
