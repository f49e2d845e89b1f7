"""Fresh puzzles, by generate and test: random candidates until one has the wanted grade."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from webapp.solver.budget import DEFAULT, UNLIMITED, Budget, budgeted
from webapp.solver.cryptarithm.expressions import BLANK
from webapp.solver.cryptarithm.generate.grades import GRADES, difficulty, grade
from webapp.solver.cryptarithm.generate.long_arithmetic import (
    CONSONANTS,
    Work,
    addition,
    bare_product,
    long_division,
    multiplication,
    short_division,
    spelt,
    turned_round,
)
from webapp.solver.cryptarithm.generate.vocabulary import draw_words
from webapp.solver.cryptarithm.layout import SIGNS, Layout
from webapp.solver.cryptarithm.parsing.letters import BLANK_NAMES
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.cryptarithm.search.solutions import is_unique
from webapp.solver.messages import Message
from webapp.solver.options import one_of

KIND_TITLES = {
    "sum": Message("Sums"),
    "difference": Message("Differences"),
    "product": Message("Products"),
    "division": Message("Divisions"),
    "blanks": Message("Missing digits"),
}
KINDS = tuple(KIND_TITLES)
SHORTEST_WORD = 3

Lengths = tuple[int, ...]


class Shape(NamedTuple):
    work: Work
    lengths: Lengths  # of its operands


def _shapes(work: Work, *lengths: Lengths) -> list[Shape]:
    return [Shape(work, each) for each in lengths]


# For each grade in turn, the shapes that most often have it. A sum's are the lengths of its total
# and its addends, and the most letters.
SUMS: list[list[tuple[Lengths, int]]] = [
    [((5, 4, 4), 6), ((5, 4, 4), 7), ((4, 3, 3), 6), ((5, 4, 3), 7), ((6, 5, 5), 7)],
    [((5, 4, 4), 7), ((5, 4, 3), 7), ((5, 4, 3), 8), ((6, 5, 4), 8), ((6, 5, 5), 7)],
    [((5, 4, 4), 7), ((6, 5, 5), 7), ((6, 5, 5), 8), ((6, 5, 4), 9)],
    [((6, 5, 5), 10)],
]
WORKED = {
    "product": [
        _shapes(multiplication, (3, 2)),
        _shapes(multiplication, (3, 2), (3, 3)),
        _shapes(multiplication, (3, 3), (4, 2)),
        _shapes(multiplication, (5, 1)),
    ],
    "division": [
        _shapes(long_division, (3, 2, 3), (3, 3, 3)),
        _shapes(long_division, (3, 2, 3), (4, 2, 4)),
        _shapes(long_division, (3, 2, 3), (3, 2)),
        _shapes(short_division, (5, 1)),
    ],
    "blanks": [
        _shapes(multiplication, (2, 2)) + _shapes(addition, (4, 4)),
        _shapes(multiplication, (2, 2), (3, 2)),
        _shapes(multiplication, (3, 2)) + _shapes(long_division, (2, 2)),
        _shapes(multiplication, (4, 3)) + _shapes(bare_product, (3, 3)) * 4,
    ],
}


@budgeted
def generate(kind: str, grade: str, seed: int = 0, budget: Budget = DEFAULT) -> Puzzle:
    """A puzzle with exactly one solution and that grade. The same arguments give the same one."""
    one_of({"kind": kind}, "kind", KINDS)
    one_of({"grade": grade}, "grade", GRADES)
    dice, wanted = Random(f"{kind} {grade} {seed}"), GRADES.index(grade)
    rate = partial(difficulty, budget=budget, most=wanted)
    while True:
        budget.check()
        if kind == "blanks":
            puzzle = _skeleton(dice, wanted, rate, budget)
        else:
            puzzle = (_lettered if kind in WORKED else _of_words)(dice, kind, wanted)
        if puzzle and is_unique(puzzle, budget) and rate(puzzle) == wanted:
            return puzzle


def kind_and_grade(puzzle: Puzzle, budget: Budget = UNLIMITED) -> tuple[str, str]:
    """What to generate, for one that is like it."""
    sign = puzzle.layout.sign if puzzle.layout else "+" if puzzle.balance else "×"
    kind = "blanks" if puzzle.blanks else KINDS[SIGNS.index(sign)]
    if is_unique(puzzle, budget):
        return kind, GRADES[difficulty(puzzle, budget)]
    return kind, grade(puzzle, budget).name


def _of_words(dice: Random, kind: str, wanted: int) -> Puzzle | None:
    total, *addends = draw_words(dice, *dice.choice(SUMS[wanted]))
    if len({*addends}) < len(addends):
        return None
    layout = Layout("+", (*addends,), total)
    return Puzzle.of(layout if kind == "sum" else turned_round(layout))


def _lettered(dice: Random, kind: str, wanted: int) -> Puzzle | None:
    """An operand that is long enough is a real word."""
    work, lengths = dice.choice(WORKED[kind][wanted])
    words = draw_words(dice, [each for each in lengths if each >= SHORTEST_WORD], 7)
    pool = "".join(words) + "".join(dice.sample(CONSONANTS, 3))
    operands = [
        words.pop(0) if each >= SHORTEST_WORD else "".join(dice.sample(pool, each))
        for each in lengths
    ]
    layout = spelt(dice, work, operands)
    return Puzzle.of(layout) if layout else None


def _skeleton(
    dice: Random, wanted: int, rate: Callable[[Puzzle], int], budget: Budget
) -> Puzzle | None:
    """The last, as digits are rubbed out, that is no harder than is wanted."""
    work, lengths = dice.choice(WORKED["blanks"][wanted])
    layout = work(*(dice.randrange(10 ** (each - 1), 10**each) for each in lengths))
    if "0" in layout.multiplier or "1" in layout.multiplier:
        return None
    chain = [*_rubbed_out(dice, layout, budget)]
    within = len(chain) if wanted == len(GRADES) - 1 else bisect_right(chain, wanted, key=rate)
    return chain[within - 1] if within > len(chain) / 2 else None


def _rubbed_out(dice: Random, layout: Layout, budget: Budget) -> Iterator[Puzzle]:
    """One more blank each time, as long as the solution stays unique."""
    text = " ".join(layout.words)
    places = [at for at, symbol in enumerate(text) if symbol != " "]
    for at in dice.sample(places, len(places)):
        names, fewer = count(), text[:at] + BLANK + text[at + 1 :]
        named = "".join(BLANK_NAMES[next(names)] if each == BLANK else each for each in fewer)
        puzzle = Puzzle.of(layout.with_words(named.split(" ")), BLANK_NAMES[: next(names)])
        if is_unique(puzzle, budget):
            text = fewer
            yield puzzle
