"""A lower bound and an estimate of the guesses that a set of secrets needs, from its size."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from webapp.solver.bulls.rules import CLASSIC, Rules

EVERY_GUESS = 1 << 30  # the breadth at which a search's total is proved least


@lru_cache(maxsize=4)
def least_totals(rules: Rules) -> NDArray[np.int64]:
    """Bound the total for each size: one secret falls to guess 1, one per other reply to 2, etc."""
    widths = [
        (rules.reply_count - 1) ** depth for depth in range(rules.code_count.bit_length() + 1)
    ]
    room = np.cumsum([min(width, rules.code_count) for width in widths])
    depths = room.searchsorted(np.arange(1, rules.code_count + 1)) + 1
    return np.append(0, depths.cumsum())


@lru_cache(maxsize=4)
def likely_totals(rules: Rules) -> NDArray[np.float64]:
    """Estimate the total for each size, by a curve fitted to the classic game's optimal tree."""
    sizes = np.arange(rules.code_count + 1)
    stretch = math.log(CLASSIC.reply_count) / math.log(rules.reply_count)
    halvings = np.log(np.maximum(sizes / 2, 1)) * stretch + np.log(np.clip(sizes, 1, 2))
    return np.asarray(sizes * (1 + 0.675 * halvings**0.82))
