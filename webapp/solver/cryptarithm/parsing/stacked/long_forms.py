"""Works out which digit each row of a long multiplication or division belongs to.

Every way of matching rows to digits is listed, and kept if the lengths allow it. The ways that
agree with the indents come first.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, combinations, pairwise, product

from webapp.solver.cryptarithm.expressions import BLANK, Word
from webapp.solver.cryptarithm.layout import Layout
from webapp.solver.cryptarithm.parsing.normalisation import SYMBOL
from webapp.solver.cryptarithm.parsing.stacked.rows import Line, end_together

LONGEST_MATCHED = 10  # digits of a multiplier or quotient; past that, each needs its row

Stacked = tuple[Layout, str]  # and the letter that fills its rows' last places, if one does
Rank = tuple[bool, ...]  # what speaks against a reading, starting with its indents

_WORD = f"({SYMBOL}+)"
_CONTEST_PRODUCT = re.compile(rf"{_WORD}×{_WORD}=({SYMBOL}+(?:\+{SYMBOL}+)+)={_WORD}")
_CONTEST_DIVISION = re.compile(rf"{_WORD}/{_WORD}={_WORD}((?:-{SYMBOL}+={SYMBOL}+)+)")
_STAGES = re.compile(r"/ ?\w++ ?= ?\w++(?:[;,] ?- ?\w++ ?= ?\w++){2,}")


def multiplications(top: Line, under: Line, rows: Sequence[Line], total: Line) -> list[Stacked]:
    """List the readings of a long multiplication that its lengths allow, likeliest first."""
    bare = Layout("×", (top.word, under.word), total.word)
    offsets = [row.offset(total) for row in rows]
    is_aligned = bool(total.columns) and end_together(under, total)
    ranked = []
    for words in _splits([row.word for row in rows], len(top.word), len(under.word)):
        for places, step in product(_places(under.word, len(words)), (1, -1)):
            shifts = places[::step]
            gaps = offsets if is_aligned and len(offsets) == len(words) else []
            for fills in _fillings(shifts, gaps):
                partials = [word[: len(word) - by] for word, by in zip(words, fills, strict=True)]
                fillers = {*"".join(e[len(p) :] for e, p in zip(words, partials, strict=True))}
                layout = _fitted(replace(bare, partials=(*partials[::step],), shifts=places))
                if layout and _can_fill(fillers, layout):
                    agrees = gaps == [shift - by for shift, by in zip(shifts, fills, strict=True)]
                    rank = (not agrees, step < 0, BLANK in "".join(layout.words), bool(fillers))
                    ranked.append((rank, (layout, _zero(fillers, layout))))
    return _likeliest(ranked, any(offsets) and _is_staggered([top, *rows, total]))


def divisions(quotient: Word, divisor: Word, dividend: Line, rows: Sequence[Line]) -> list[Stacked]:
    """List the readings of a long division, whose rows are products and remainders in turn."""
    bare, ranked = bare_division(quotient, divisor, dividend.word, [row.word for row in rows]), []
    offsets = tuple(row.offset(dividend) for row in rows[::2])
    for places in _places(quotient, len(offsets)):
        layout = _fitted(replace(bare, shifts=places[::-1]))
        if layout and _brings_down(layout):
            ranked.append(((offsets != layout.shifts,), (layout, "")))
    return _likeliest(ranked, _is_staggered(rows))


def bare_division(quotient: Word, divisor: Word, dividend: Word, rows: list[Word]) -> Layout:
    """Return a division with each row at its usual place."""
    remainders = [word if word.strip("0") else "" for word in [*rows, ""][1::2]]
    return Layout("÷", (dividend, divisor), quotient, tuple(rows[::2]), tuple(remainders))


def contest_forms(statement: str) -> list[Stacked]:
    """Read A × B = P1 + P2 = TOTAL, with each row shifted, or A / B = Q - P1 = R1 - P2 = R2."""
    statement = statement.replace(" ", "")
    if found := _CONTEST_PRODUCT.fullmatch(statement):
        top, under, *rows, total = map(_unplaced, re.split("[×=+]", statement))
        return multiplications(top, under, rows, total)
    if found := _CONTEST_DIVISION.fullmatch(statement):
        rows = [*map(_unplaced, re.split("[-=]", found[4][1:]))]
        return divisions(found[3], found[2], _unplaced(found[1]), rows)
    return []


def without_semicolons(text: str) -> str:
    """Remove the semicolons between the stages of a contest's division."""
    return _STAGES.sub(lambda found: re.sub("[;,]", "", found[0]), text)


def _unplaced(word: Word) -> Line:
    return Line(word, "row", word=word)


def _is_staggered(lines: Sequence[Line]) -> bool:
    """Say whether the lines have indents. If they have lost them, they fit only by chance."""
    return len({line.columns[:1] for line in lines}) > 1


def _likeliest(ranked: Sequence[tuple[Rank, Stacked]], is_staggered: bool) -> list[Stacked]:
    """Sort the readings, and keep only those that agree with the indents, if any do."""
    ranked = sorted(ranked, key=lambda each: each[0])
    agreeing = [filled for rank, filled in ranked if not rank[0] and is_staggered]
    return [*dict.fromkeys(agreeing or [filled for _, filled in ranked])]


def _splits(words: list[Word], top: int, under: int) -> Iterator[list[Word]]:
    """Yield the rows, and each way of splitting them if they have run together."""
    yield words
    if len(words) == 1 and len(words[0]) > top + 1 and under <= LONGEST_MATCHED // 2:
        for count in range(under, 1, -1):
            for lengths in product((top, top + 1), repeat=count):
                if sum(lengths) == len(words[0]):
                    yield [words[0][a:b] for a, b in pairwise(accumulate(lengths, initial=0))]


def _places(multiplier: Word, rows: int) -> Iterator[tuple[int, ...]]:
    """Yield each choice of the multiplier's places that have rows. The other digits must be 0."""
    size, digits = len(multiplier), multiplier[::-1]
    if 0 < rows <= size and (size <= LONGEST_MATCHED or rows == size):
        for lower in combinations(range(size - 1), rows - 1):
            places = (*lower, size - 1)
            zeros = {digits[at] for at in range(size) if at not in places} - {BLANK, "0"}
            if len(zeros) <= 1 and not zeros & {*"123456789", *(digits[at] for at in places)}:
                yield places


def _fillings(shifts: tuple[int, ...], offsets: list[int]) -> list[tuple[int, ...]]:
    """List the ways of counting how many last symbols of each row only fill places."""
    ways = [(0,) * len(shifts), shifts]
    if offsets and min(gaps := [a - b for a, b in zip(shifts, offsets, strict=True)]) >= 0:
        ways.append(tuple(gaps))
    return ways


def _fitted(layout: Layout) -> Layout | None:
    """Return the layout if each row is as long as a product can be. A row of zeros becomes 0."""
    size, partials = len(layout.multiplicand), []
    others = {*layout.multiplicand} - {BLANK, "1"}
    may_be_ones = len(others) <= 1 and not "".join(others).isdecimal()
    for word, place in zip(layout.partials, layout.shifts, strict=True):
        digit = layout.multiplier[~place]
        spells_zero = {*word} == {digit} and digit != BLANK and not may_be_ones
        if {*word} == {"0"} or (spells_zero and len(word) <= size + 1):
            word = word[0]
        elif not size <= len(word) <= size + 1:
            return None
        partials.append(word)
    whole = layout.operands[0] if layout.sign == "÷" else layout.total
    fits = 0 <= size + len(layout.multiplier) - len(whole) <= 1
    return replace(layout, partials=tuple(partials)) if fits else None


def _brings_down(layout: Layout) -> bool:
    """Say whether each remainder could end in the dividend's next digits."""
    return all(
        one == other or BLANK in (one, other) or one.isdecimal() != other.isdecimal()
        for _, _, remainder, tail in layout.subtractions
        for one, other in zip(
            remainder[::-1], layout.operands[0][::-1][tail.start : tail.stop], strict=False
        )
    )


def _can_fill(fillers: set[str], layout: Layout) -> bool:
    """Say whether the fillers are one mark, or one symbol that could stand for 0."""
    if len(fillers) != 1 or not (zero := _zero(fillers, layout)):
        return len(fillers) <= 1
    firsts = {word[0] for word in layout.words if word[1:]} | {*"123456789"}
    skipped = {e for at, e in enumerate(layout.multiplier[::-1]) if at not in layout.shifts}
    return bool(layout.partials[1:]) and zero not in firsts and skipped <= {zero, "0", BLANK}


def _zero(fillers: set[str], layout: Layout) -> str:
    """Return the filler if it is a letter for 0. An X that stands nowhere else is only a mark."""
    (filler,) = fillers or {"0"}
    is_mark = filler in "0" + BLANK or (filler in "XХ" and filler not in "".join(layout.words))
    return "" if is_mark else filler
