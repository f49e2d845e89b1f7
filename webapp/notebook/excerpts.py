"""As much of a lazy search as a notebook shows."""

from itertools import islice
from typing import Any, Literal, NamedTuple

from webapp import limits
from webapp.solver import Budget, Call, OutOfBudget


class Excerpt(NamedTuple):
    items: list[Any]
    ending: Literal["complete", "cut", "undecided"]


def excerpt(call: Call, most: int) -> Excerpt:
    """Return the first items of a fresh run, which has a short budget of its own."""
    items = []
    try:
        for item in islice(call.again(Budget(limits.NOTEBOOK_SECONDS)), most + 1):
            items.append(item)
    except OutOfBudget:
        return Excerpt(items, "undecided")
    return Excerpt(items[:most], "cut" if items[most:] else "complete")
