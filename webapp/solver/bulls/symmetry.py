"""The game's symmetries: renaming digits and permuting places, which changes no reply."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

import numpy as np

from webapp.solver.bulls.codebook import Codebook, Indexes
from webapp.solver.bulls.rules import Code, Rules, Turn


class Relabelling(NamedTuple):
    places: tuple[int, ...]  # where each place of the result comes from
    digits: dict[str, str]  # of some digits at least

    def __call__(self, code: Code) -> Code:
        return "".join([self.digits[code[place]] for place in self.places])

    def __hash__(self) -> int:
        return hash((self.places, frozenset(self.digits.items())))

    @property
    def inverse(self) -> "Relabelling":
        places = tuple(map(self.places.index, range(len(self.places))))
        return Relabelling(places, {new: old for old, new in self.digits.items()})

    def extended(self, code: Code, image: Code) -> "Relabelling | None":
        """Name enough more digits to turn `code` into `image`. Return None if that cannot be."""
        digits = dict(self.digits)
        for place, new in zip(self.places, image, strict=True):
            if digits.setdefault(code[place], new) != new:
                return None
        return Relabelling(self.places, digits) if len({*digits.values()}) == len(digits) else None

    def completed(self, digits: str) -> "Relabelling":
        """Give the digits that have no new name the names that are left, in order."""
        unnamed = (digit for digit in digits if digit not in self.digits)
        unused = (digit for digit in digits if digit not in self.digits.values())
        return Relabelling(self.places, self.digits | dict(zip(unnamed, unused, strict=True)))


def relabellings(rules: Rules) -> Iterator[Relabelling]:
    """Yield every shuffle of places that the rules allow, with as few digits named as possible."""
    for places in permutations(range(rules.length)):
        if rules.leading_zero or places[0] == 0:
            yield Relabelling(places, {} if rules.leading_zero else {"0": "0"})


def canonical_guesses(book: Codebook, turns: tuple[Turn, ...]) -> Indexes:
    """Return the lowest of each set of guesses that are symmetric, given the turns."""
    keeping = list(relabellings(book.rules))
    for guess, _ in turns:
        keeping = [kept for each in keeping if (kept := each.extended(guess, guess))]

    guesses = book.distinct_guesses(turns)
    for each in keeping[1:]:
        guesses = guesses[_lowest_images(book, each, guesses) >= guesses]
    return guesses


def _lowest_images(book: Codebook, relabelling: Relabelling, codes: Indexes) -> Indexes:
    """Relabel the codes. Unnamed digits take the lowest names left, in order of appearance."""
    digits = book.rules.digits
    named = [digits.find(relabelling.digits.get(digit, "?")) for digit in digits]
    spare = np.array([value for value, name in enumerate(named) if name < 0] + [-1])
    names, used = np.tile(named, (len(codes), 1)), np.zeros(len(codes), int)
    rows, images = np.arange(len(codes)), []
    for old in book.places[list(relabelling.places)][:, codes]:
        is_new = names[rows, old] < 0
        names[rows, old] = np.where(is_new, spare[used], names[rows, old])
        used += is_new
        images.append(names[rows, old])
    return book.indexes(images)
