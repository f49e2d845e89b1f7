"""A sum as a constraint problem: its unknowns, its constraints, and their initial domains."""

from collections import Counter
from collections.abc import Mapping

from webapp.solver.cryptarithm.explain.carry_reasoning import Column, column_pairs
from webapp.solver.cryptarithm.explain.domains import Domains, Unknown, is_known
from webapp.solver.cryptarithm.explain.techniques import AllDifferent, Constraint
from webapp.solver.cryptarithm.expressions import is_letter
from webapp.solver.cryptarithm.puzzle import Puzzle, Sum

WIDEST_FOR_PAIRS = 12  # columns


def letter_domains(puzzle: Puzzle) -> Domains:
    return tuple(map(puzzle.allowed_mask, puzzle.letters))


class SumModel:
    def __init__(self, puzzle: Puzzle, addition: Sum) -> None:
        self.puzzle, self.sum = puzzle, addition
        self.letters = len(puzzle.letters)
        self.columns = [self._column(number) for number in range(addition.width)]
        pairs = column_pairs(self.columns, self.letters)
        self.constraints: list[Constraint] = [
            *self.columns,
            AllDifferent(tuple(range(self.letters)), puzzle.base),
            *(pairs if addition.width <= WIDEST_FOR_PAIRS else ()),
        ]

    def carry(self, column: int) -> Unknown:
        return self.letters + column

    def initial_domains(self, carries: Mapping[int, int]) -> Domains:
        """With the given digits, and with any carries that a player has written in."""
        masks = [
            1 << carries[column] if column in carries else (2 << most) - 1
            for column, most in enumerate(self.sum.most_carried(self.puzzle.base))
        ]
        return (*letter_domains(self.puzzle), *masks)

    def is_filled(self, domains: Domains) -> bool:
        return all(map(is_known, domains[: self.letters]))

    def _column(self, number: int) -> Column:
        above, below = self.sum.columns[number]
        times = Counter(above)
        times.subtract(below)
        index = self.puzzle.letters.index
        carry_in, carry_out = self.carry(number), self.carry(number + 1)
        weights = {index(each): by for each, by in times.items() if is_letter(each) and by}
        weights |= {carry_in: 1, carry_out: -self.puzzle.base}
        constant = sum(int(each) * by for each, by in times.items() if not is_letter(each))
        added = (*{index(each) for each in above if is_letter(each)}, carry_in)
        reads = tuple({*weights, *added})
        return Column(
            reads, number, weights, constant, added, carry_in, carry_out, self.puzzle.base
        )
