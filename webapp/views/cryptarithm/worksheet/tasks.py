"""How a worksheet sets each puzzle: in columns of boxes where they fit a page, or else as text."""

from dataclasses import dataclass
from typing import NamedTuple

from propcache import cached_property

from webapp.solver import BASES, cryptarithm
from webapp.solver.cryptarithm import Letter, Puzzle

MOST_COLUMNS = 20  # boxes of 8 mm across a page
MOST_ROWS = 9  # under the sheet's heading, with room to work
LONGEST_UNBROKEN = 400  # characters of a puzzle that is kept on one page

_SIGNS = str.maketrans("-/", "−÷")


class Row(NamedTuple):
    sign: str
    symbols: str  # one for each column, with a space where the column is empty
    ruled: bool  # above


@dataclass(frozen=True)
class Task:
    puzzle: Puzzle

    @cached_property
    def givens(self) -> dict[Letter, int]:
        return dict(self.puzzle.givens)

    @property
    def blanks(self) -> tuple[Letter, ...]:
        """The letters to write a digit beside. None, if no base has digits enough for them."""
        return self.puzzle.letters if len(self.puzzle.letters) <= max(BASES) else ()

    @cached_property
    def rows(self) -> list[Row]:
        """Empty for a puzzle that is set as text."""
        layout = self.puzzle.layout
        if not layout or layout.width > MOST_COLUMNS or len(layout.words) > MOST_ROWS:
            return []
        operands, partials = len(layout.operands), len(layout.partials)
        signs = ["", *typeset(layout.sign) * (operands - 1), *[""] * (partials + 1)]
        shifts = [*[0] * operands, *layout.shifts, 0]
        return [
            Row(sign, (word + " " * by).rjust(layout.width), at in (operands, operands + partials))
            for at, (sign, word, by) in enumerate(zip(signs, layout.words, shifts, strict=True))
        ]

    @cached_property
    def lines(self) -> list[str]:
        """An equation to a line, unless there are many."""
        equations = [typeset(cryptarithm.printed(*each)) for each in self.puzzle.equations]
        return equations if len(equations) <= MOST_ROWS else ["; ".join(equations)]

    @property
    def has_powers(self) -> bool:
        return any("^" in line for line in self.lines)

    @property
    def is_long(self) -> bool:
        return sum(map(len, self.lines)) > LONGEST_UNBROKEN


def typeset(text: str) -> str:
    """With the signs that a pupil knows."""
    return text.translate(_SIGNS)
