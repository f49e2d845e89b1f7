"""One column in words, as it stood before a deduction: known digits as numbers, others by name."""

from collections import Counter
from collections.abc import Mapping

from webapp.solver.cryptarithm.explain.domains import Domains, Unknown, digits_in
from webapp.solver.cryptarithm.expressions import is_letter
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.wording import listing

MOST_REPEATS = 3
MOST_TERMS = 6


def times(count: int, term: object) -> str:
    return " + ".join([str(term)] * count) if count <= MOST_REPEATS else f"{count} × {term}"


class ColumnWords:
    def __init__(self, puzzle: Puzzle, domains: Domains, number: int, cancel: bool = True) -> None:
        assert puzzle.sum
        self._puzzle, self._domains = puzzle, domains
        above, self.symbol = puzzle.sum.columns[number]
        self.above = Counter(above)
        self.carry_in = len(puzzle.letters) + number
        self.carries_in, self.carries_out = map(digits_in, domains[self.carry_in :][:2])
        self.below = self.digits(self.symbol) if self.symbol else (0,)
        self.cancels = cancel and len(self.below) > 1 and self.symbol in self.above
        if self.cancels:
            self.above, self.below = self.above - Counter(self.symbol), (0,)

    def digits(self, symbol: str) -> tuple[int, ...]:
        if not is_letter(symbol):
            return (int(symbol),)
        return digits_in(self._domains[self._puzzle.letters.index(symbol)])

    @property
    def added(self) -> str:
        """N + R + 1 (carried)."""
        known = {each: self.digits(each)[0] for each in self.above if len(self.digits(each)) == 1}
        terms = [times(count, known.get(each, each)) for each, count in self.above.items()]
        if len(terms) > MOST_TERMS and 1 < len(known) < len(terms):
            total = sum(self.above[each] * digit for each, digit in known.items())
            terms = [times(count, each) for each, count in self.above.items() if each not in known]
            terms.append(f"{total} (the known digits)")
        if len(self.carries_in) > 1:
            terms.append("carry" if terms else "the carry")
        elif self.carries_in[0]:
            terms.append(f"{self.carries_in[0]} (carried)")
        return " + ".join(terms) or "0"

    @property
    def is_equation(self) -> bool:
        return len(self.below) > 1 and len(self.carries_out) == 1

    @property
    def claim(self) -> str:
        """What the column says must be so."""
        tens = [carry * self._puzzle.base for carry in self.carries_out]
        if self.is_equation:
            return f"{self.added} = {f'{tens[0]} + ' if tens[0] else ''}{self.symbol}"
        if len(self.below) > 1:
            return f"{self.added} ends in {self.symbol}"
        if not self.above and len(tens) == 1 < len(self.carries_in):
            return f"the carry would have to be {tens[0] + self.below[0]}"
        if len(tens) > MOST_REPEATS:
            return f"{self.added} must end in {self.below[0]}"
        return f"{self.added} must make {listing([ten + self.below[0] for ten in tens], 'or')}"

    def needed(self, end: int) -> int:
        """The least (0) or the most (-1) that the column can have to make."""
        return self.carries_out[end] * self._puzzle.base + self.below[end]

    def total(self, way: Mapping[Unknown, int], end: int = 0) -> tuple[str, int]:
        """The arithmetic, and its result. What the way leaves open is at its least or its most."""
        letters = self._puzzle.letters
        chosen = {letters[each]: digit for each, digit in way.items() if each < len(letters)}
        terms = [(n, chosen.get(each, self.digits(each)[end])) for each, n in self.above.items()]
        if self.carries_in != (0,) or not terms:
            terms.append((1, way.get(self.carry_in, self.carries_in[end])))
        total = sum(count * digit for count, digit in terms)
        working = " + ".join(times(*term) for term in terms)
        return (working if working == str(total) else f"{working} = {total}"), total
