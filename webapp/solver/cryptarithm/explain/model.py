"""A puzzle as the explainer sees it: numbered unknowns, additions in columns, and statements."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from propcache import cached_property

from webapp.limits import WIDEST
from webapp.solver.cryptarithm.algebra import multiples
from webapp.solver.cryptarithm.explain.domains import (
    Domains,
    Mask,
    Narrowing,
    Unknown,
    highest,
    is_dead,
    is_known,
    mask_of,
)
from webapp.solver.cryptarithm.explain.equations import Equation
from webapp.solver.cryptarithm.expressions import Comparison, Factors, Word, added, is_letter, times
from webapp.solver.cryptarithm.layout import Layout
from webapp.solver.cryptarithm.puzzle import Puzzle, Sum, sum_of


class Cell(NamedTuple):
    word: Word
    place: int  # from 0 at the right


class Column(NamedTuple):
    """One column of an addition. The carry out is the unknown after the carry in."""

    sum: Sum
    number: int  # from 0 at the right
    above: str  # without figures 0
    below: str  # empty where the total is too short
    carry_in: Unknown

    @property
    def carry_out(self) -> Unknown:
        return self.carry_in + 1


class Stage(NamedTuple):
    """Where a subtraction stands in a long division."""

    number: int  # from 1 at the top
    shift: int  # how many columns it stands to the left


class Ending(NamedTuple):
    """The last digits of a statement's words."""

    statement: Comparison
    places: int | None = None  # None for all of them


Subject = Column | Ending


class Product(NamedTuple):
    multiplicand: Word
    multiplier: Word
    result: Word

    @property
    def statement(self) -> Comparison:
        return Comparison(times(self.multiplicand, self.multiplier), "=", self.result)


def product_of(statement: Comparison) -> Product | None:
    match statement:
        case (Factors("**", [str(one), str(other)]), "=", str(result)):
            longer, shorter = sorted([one, other], key=len, reverse=True)
            return Product(longer, shorter, result)
    return None


@dataclass(frozen=True)
class Model:
    puzzle: Puzzle

    @cached_property
    def index(self) -> dict[str, Unknown]:
        return {name: at for at, name in enumerate(self.puzzle.unknowns)}

    @cached_property
    def long_form(self) -> Layout | None:
        """The puzzle's layout, if that has partial products."""
        layout = self.puzzle.layout
        return layout if layout and layout.partials else None

    @property
    def is_division(self) -> bool:
        return bool(self.long_form and self.long_form.sign == "÷")

    @cached_property
    def statements(self) -> list[Comparison]:
        """The puzzle's statements, and those that a long multiplication or division implies."""
        return [*dict.fromkeys([*self.puzzle.statements, *self._implied()])]

    @cached_property
    def sums(self) -> dict[Comparison, Sum]:
        """The statements that are reasoned about in columns."""
        sums = {each: self._as_sum(each) for each in self.statements if each.relation == "="}
        return {each: found for each, found in sums.items() if found and found.width <= WIDEST}

    @cached_property
    def additions(self) -> list[list[Column]]:
        additions, carry = [], len(self.index)
        for addition in self.sums.values():
            additions.append(
                [
                    Column(addition, number, above.replace("0", ""), below, carry + number)
                    for number, (above, below) in enumerate(addition.columns)
                ]
            )
            carry += addition.width + 1
        return additions

    @cached_property
    def main_columns(self) -> list[Column]:
        """The columns whose carries the grid shows: of a sum, or of a product's rows."""
        is_product = self.long_form and not self.is_division
        return self.additions[0] if self.additions and (self.puzzle.sum or is_product) else []

    @cached_property
    def stages(self) -> dict[Sum, Stage]:
        """The subtractions of a long division, by the additions that they are read as."""
        if not (self.long_form and self.is_division):
            return {}
        subtractions, stages = [*self.long_form.subtractions], dict[Sum, Stage]()
        for at, (work, rest) in enumerate(self.long_form.equations[-len(subtractions) :]):
            if addition := self.sums.get(Comparison(work, "=", rest)):
                stages.setdefault(addition, Stage(at + 1, subtractions[at].tail.start))
        return stages

    def shown_number(self, column: Column) -> int:
        """Return a column's number from 1 at the right, which in a division is the dividend's."""
        stage = self.stages.get(column.sum)
        return column.number + 1 + (stage.shift if stage else 0)

    def column_from(self, carry: Unknown) -> Column:
        """Return the column that makes a carry. An addition's first carry, always 0, has none."""
        return next(e for columns in self.additions for e in columns if e.carry_out == carry)

    def initial_domains(self, carries: Mapping[int, int]) -> Domains:
        """Return the starting domains, with the givens and any carries that a player wrote."""
        masks = [*map(self.puzzle.allowed_mask, self.index)]
        for addition in self.sums.values():
            for column, most in enumerate(addition.most_carried(self.puzzle.base)):
                is_written = column in carries and column < addition.width
                masks.append(1 << carries[column] if is_written else (2 << most) - 1)
        return tuple(masks)

    def mask(self, symbol: str, domains: Domains) -> Mask:
        """Return the digits that a letter, a blank or a figure can be."""
        return domains[self.index[symbol]] if symbol in self.index else 1 << int(symbol)

    def extreme(self, word: Word, domains: Domains, digit_of: Callable[[Mask], int]) -> int:
        """Return a word's value with every digit at its lowest, or at its highest."""
        number = 0
        for symbol in word:
            number = number * self.puzzle.base + digit_of(self.mask(symbol, domains))
        return number

    def free_digits(self, domains: Domains) -> Mask:
        """Return the digits that no letter is known to have."""
        masks = domains[: len(self.puzzle.distinct)]
        return mask_of(self.puzzle.digits) & ~sum({mask for mask in masks if is_known(mask)})

    def relation(self, column: Column, domains: Domains) -> Equation | None:
        """Return what a column says if that is about two digits alone, such as N = E + 1."""
        equation = self.equation(column).substituted(domains)
        is_of_digits = all(each < len(self.index) for each in equation.weights)
        is_simple = sorted(equation.weights.values()) in ([-1, 1], [1, 1])
        return equation if is_of_digits and is_simple else None

    def is_filled(self, domains: Domains) -> bool:
        return all(map(is_known, domains[: len(self.index)]))

    def is_over(self, domains: Domains) -> bool:
        return is_dead(domains) or self.is_filled(domains)

    def equation(self, column: Column) -> Equation:
        """Return a column's equation. A letter that is both above and below the line drops out."""
        counts = Counter(column.above)
        counts.subtract(column.below)
        weights = {self.index[each]: by for each, by in counts.items() if is_letter(each) and by}
        weights |= {column.carry_in: 1, column.carry_out: -self.puzzle.base}
        return Equation(weights, sum(int(e) * by for e, by in counts.items() if not is_letter(e)))

    def narrowed(
        self, domains: Domains, news: Narrowing, used: Mask = 0
    ) -> tuple[Domains, list[Unknown]]:
        """Apply a narrowing, cross out the digits it takes, and carry from finished columns.

        The `used` digits are crossed out for the letters that are not in `news`. Also return, in
        order, the letters that all this leaves with one digit. A letter that it leaves with none
        comes last, and the domains are then a dead end.
        """
        masks, letters = list(domains), len(self.puzzle.distinct)
        for unknown, mask in news.items():
            masks[unknown] = mask
        settled = [each for each, mask in news.items() if is_known(mask)]
        placed = [each for each in settled if each < letters]
        argued = len(placed)
        for other in range(letters if used else 0):
            if masks[other] & used and other not in news:
                masks[other] &= ~used
                if not masks[other]:
                    return tuple(masks), [other]
                if is_known(masks[other]):
                    placed.append(other)
        for letter in placed:  # which grows on the way
            taken = masks[letter]
            for other in range(letters):
                if masks[other] & taken and other != letter:
                    masks[other] ^= taken
                    if not masks[other]:
                        return tuple(masks), [*placed[argued:], other]
                    if is_known(masks[other]):
                        placed.append(other)
        if settled or placed:
            self._carry(masks)
        return tuple(masks), placed[argued:]

    def cells(self, subject: Subject) -> set[Cell]:
        """Return the cells of a column or ending in the printed puzzle."""
        if isinstance(subject, Column):
            words, places = subject.sum.words, slice(subject.number, subject.number + 1)
        else:
            words, places = subject.statement.words, slice(subject.places)
        return {cell for word in words for cells in self._cells(word)[places] for cell in cells}

    def cells_of(self, unknowns: Iterable[Unknown]) -> set[Cell]:
        names = {self.puzzle.unknowns[each] for each in unknowns}
        words = self.puzzle.printed_words
        return {Cell(w, place) for w in words for place in range(len(w)) if w[~place] in names}

    def _carry(self, masks: list[int]) -> None:
        for carry_out, above, constant, below in self._terms:
            if not is_known(masks[carry_out]) and (below is None or is_known(masks[below])):
                total = constant
                for each in above:
                    if not is_known(mask := masks[each]):
                        break
                    total += highest(mask)
                else:
                    carry = 1 << total // self.puzzle.base
                    masks[carry_out] = masks[carry_out] & carry or masks[carry_out]

    @cached_property
    def _terms(self) -> list[tuple[Unknown, list[Unknown], int, Unknown | None]]:
        """Each column's carry out, unknowns added, sum of figures, and unknown below."""
        return [
            (
                column.carry_out,
                [column.carry_in, *(self.index[e] for e in column.above if is_letter(e))],
                sum(int(each) for each in column.above if not is_letter(each)),
                self.index.get(column.below),
            )
            for columns in self.additions
            for column in columns
        ]

    def _implied(self) -> Iterator[Comparison]:
        if not (layout := self.long_form):
            return
        if layout.sign == "×":
            rows = [row.word + "0" * row.shift for row in layout.rows if row.kind == "partial"]
            yield Comparison(added(rows), "=", layout.total)
        for stage in layout.subtractions:
            if before := stage.start[:-1]:
                yield Comparison(before, "<", layout.multiplicand)

    def _as_sum(self, statement: Comparison) -> Sum | None:
        """Return an equation as an addition, in which a word times 10 or 100 is an addend."""
        base, sides = self.puzzle.base, []
        if found := sum_of(*statement.sides, base):
            return Sum(tuple(e for e in found.addends if e != "0") or ("0",), found.total)
        shifts = {base**shift: "0" * shift for shift in range(WIDEST)}
        for side in statement.sides:
            terms = multiples(side, base) or []
            if not terms or any(by not in shifts for by, _ in terms):
                return None
            sides.append([word + shifts[by] for by, word in terms])
        total, addends = sorted(sides, key=len)
        return Sum(tuple(addends), total[0]) if len(total) == 1 < len(addends) else None

    def _cells(self, word: Word) -> list[list[Cell]]:
        """Return a word's cells by place. It may be pieced together, or a multiplier's digit."""

        def own(word: Word) -> list[list[Cell]]:
            return [[Cell(word, place)] for place in range(len(word))]

        layout = self.long_form
        if word in self.puzzle.printed_words:
            return own(word)
        if not layout:  # a word times 10
            stem = next((e for e in self.puzzle.printed_words if word.rstrip("0") == e), "")
            return [[]] * (len(word) - len(stem)) + own(stem)
        pieced: dict[Word, list[list[Cell]]] = {}
        for row in layout.rows:
            for zeros in range(1, len(layout.multiplier)):
                pieced[row.word + "0" * zeros] = [[]] * zeros + own(row.word)
        dividend = layout.operands[0]
        for number, stage in enumerate(layout.subtractions):
            start = own(stage.start) if number else own(dividend)[-len(stage.start) :]
            tail = slice(stage.tail.start, stage.tail.stop)
            pieced[stage.start + dividend[::-1][tail][::-1]] = own(dividend)[tail] + start
            pieced[stage.start[:-1]] = start[1:]
        by = layout.multiplier
        if len(word) == 1 and word in by:
            return [[Cell(by, place) for place in range(len(by)) if by[~place] == word]]
        return pieced.get(word, [])
