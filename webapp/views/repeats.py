"""Keeps a generator from putting the same puzzle in a set twice."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from webapp.limits import MOST_REPEATS

Made = TypeVar("Made")


def unseen(
    made: Iterable[Made], fingerprint: Callable[[Made], Hashable], seen: set[Hashable]
) -> Iterator[Made]:
    """Yield the puzzles whose fingerprints are new or None, and add those to `seen`.

    It gives up after MOST_REPEATS in a row, which does not prove that there are no more.
    """
    repeats = 0
    for each in made:
        if (key := fingerprint(each)) is None or key not in seen:
            seen.add(key)
            repeats = 0
            yield each
        elif (repeats := repeats + 1) >= MOST_REPEATS:
            return
