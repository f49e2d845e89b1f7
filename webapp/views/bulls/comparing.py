"""Each strategy's record under some rules."""

from threading import Lock

from cachetools import LRUCache, cached

from webapp.solver import Budget
from webapp.solver.bulls.comparison import Record, play_every_secret
from webapp.solver.bulls.rules import Rules
from webapp.solver.bulls.strategies import STRATEGIES

MOST_CODES = 5000  # that are played while a visitor waits
SECONDS = 60.0


@cached(LRUCache(32), key=lambda rules, budget: rules, lock=Lock())
def records_for(rules: Rules, budget: Budget) -> dict[str, Record]:
    return {strategy: play_every_secret(rules, strategy, budget) for strategy in STRATEGIES}
