"""Random cryptarithms, and the obvious solver that the others are held against."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product
from math import factorial, isqrt
from operator import add, eq, ge, gt, le, lt, mul, ne, sub, truediv

import numpy as np
from hypothesis import assume
from hypothesis import strategies as st

from webapp.solver import PuzzleError
from webapp.solver.cryptarithm import Puzzle
from webapp.solver.cryptarithm.expressions import (
    Comparison,
    Factorial,
    Factors,
    Negative,
    Power,
    Root,
    Terms,
    added,
    words_in,
)
from webapp.solver.cryptarithm.layout import Layout
from webapp.solver.cryptarithm.parsing.letters import BLANK_NAMES

OPERATORS = {"+": add, "-": sub, "*": mul, "/": truediv}
RELATIONS = {"=": eq, "≠": ne, "<": lt, "≤": le, ">": gt, "≥": ge}
RELATIONS["divisible by"] = lambda number, divisor: number % divisor == 0


def value(expression, digits, base):
    if isinstance(expression, str):
        places = enumerate(reversed(expression))
        return Fraction(sum(int(digits.get(each, each)) * base**place for place, each in places))
    first, *rest = (value(operand, digits, base) for operand in expression.operands)
    if isinstance(expression, Negative):
        return -first
    if isinstance(expression, Power):
        return first ** rest[0]
    if isinstance(expression, Root | Factorial):
        if (
            first < 0
            or first % 1
            or (isinstance(expression, Root) and isqrt(int(first)) ** 2 != first)
        ):
            raise ArithmeticError
        return Fraction((isqrt if isinstance(expression, Root) else factorial)(int(first)))
    for sign, operand in zip(expression.signs[1:], rest, strict=True):
        first = OPERATORS[sign](first, operand)
    return first


def brute_force(puzzle):
    groups = [*puzzle.equations, *(each.sides for each in puzzle.comparisons)]
    words, base = words_in(side for sides in groups for side in sides), puzzle.base
    first_letters = [] if puzzle.leading_zeros else [word[0] for word in words if word[1:]]
    usable, size = sorted({*range(base)} - {*puzzle.excluded}), len(puzzle.letters)
    for digits, blanks in product(
        product(usable, repeat=size) if puzzle.repeats else permutations(usable, size),
        product(usable, repeat=len(puzzle.blanks)),
    ):
        solution = dict(zip(puzzle.unknowns, digits + blanks, strict=True))
        if 0 in map(solution.get, first_letters) or set(puzzle.givens) - set(solution.items()):
            continue
        with suppress(ArithmeticError):
            if all(
                len({value(side, solution, base) for side in equation}) == 1
                for equation in puzzle.equations
            ) and all(
                RELATIONS[relation](value(left, solution, base), value(right, solution, base))
                for left, relation, right in puzzle.comparisons
            ):
                yield solution


def in_order(solutions):
    return sorted(sorted(each.items()) for each in solutions)


@st.composite
def sums(draw, bases=(2, 3, 4, 5, 6)):
    """Spelt from a true sum, since few random ones have a solution; then sometimes spoilt."""
    dice = draw(st.randoms(use_true_random=True))
    base = dice.choice(bases)
    numbers = [
        dice.randrange(base ** dice.randint(1, 5)) for _ in range(dice.choice([1, 2, 2, 3, 5]))
    ]
    symbols = dice.sample("ABCDEFGHIJKLMNOP"[:base], base)
    if dice.random() < 0.2:
        symbols[1] = "1"

    def spelt(number):
        return (spelt(number // base) if number >= base else "") + symbols[number % base]

    total = spelt(sum(numbers) + (dice.random() < 0.25))
    words = [spelt(number) for number in numbers]
    assume("".join([*words, total]).strip("1"))
    equation = (added(words), total)
    if words[1:] and dice.random() < 0.2:
        equation = (added([total, *words[1:]], "-"), words[0])
    puzzle = Puzzle((equation,), base=base, leading_zeros=dice.random() < 0.2)
    if dice.random() < 0.2 and len(words) > 1:
        return puzzle.given({dice.choice(puzzle.letters): dice.randrange(base)})
    return puzzle


@st.composite
def formulas(draw):
    dice = draw(st.randoms(use_true_random=True))

    def word(longest=2):
        return "".join(dice.choices("ABCDAB1", k=dice.randint(1, longest)))

    def expression(depth):
        kind = dice.choice([str, str, Terms, Factors, Factors, Power, Negative]) if depth else str
        if kind in (Terms, Factors):
            signs = "+-" if kind is Terms else "*/"
            chosen = signs[0] + "".join(dice.choices(signs, k=dice.choice([1, 1, 2])))
            return kind(chosen, tuple(expression(depth - 1) for _ in chosen))
        if kind is Power:
            exponents = [word(1), word(), Negative((word(1),)), Terms("+-", (word(1), word(1)))]
            return Power((expression(depth - 1), dice.choice(exponents)))
        return Negative((expression(depth - 1),)) if kind is Negative else word()

    equations = [
        (expression(2), *(expression(1) for _ in range(dice.choice([1, 1, 1, 1, 2]))))
        for _ in range(dice.choice([1, 1, 1, 1, 2]))
    ]
    try:
        puzzle = Puzzle(tuple(equations), (), dice.randint(3, 7), dice.random() < 0.3)
    except PuzzleError:
        assume(False)
    return puzzle


@st.composite
def conditions(draw):
    """Return a formula with a root, a factorial or a comparison."""
    puzzle, dice = draw(formulas()), draw(st.randoms(use_true_random=True))
    one, other = (dice.choice(puzzle.words) for _ in range(2))
    side = dice.choice([one, Root((one,)), Factorial((one[0],)), added([one, other], "-")])
    relation = dice.choice([*RELATIONS])
    if relation == "=":
        return replace(puzzle, equations=(*puzzle.equations, (side, other)))
    return replace(puzzle, comparisons=(Comparison(side, relation, other),))


def worked_on_paper(dice, sign, base, longest=3):
    """Return a true layout in figures, with every row written out."""

    def number():
        length = dice.randint(1, longest)
        return dice.randrange(base ** (length - 1), base**length)

    def spelt(*numbers):
        return tuple(np.base_repr(each, base) for each in numbers)

    one, other = number() + 1, number() + base
    places = [(at, int(e)) for at, e in enumerate(spelt(other)[0][::-1]) if e != "0"]
    if sign in "+-":
        a, b, c = spelt(one, other, one + other)
        return Layout(sign, (a, b), c) if sign == "+" else Layout(sign, (c, a), b)
    if sign == "×":
        rows, shifts = spelt(*(one * digit for _, digit in places)), tuple(at for at, _ in places)
        return Layout("×", spelt(one, other), *spelt(one * other), rows, (), shifts)
    dividend = left = one * other + dice.choice([0, dice.randrange(one)])
    rows, remainders, shifts = [], [], [at for at, _ in places[::-1]]
    for (at, digit), onward in zip(places[::-1], [*shifts[1:], 0], strict=True):
        left -= one * digit * base**at
        rows.append(one * digit)
        remainders += spelt(left // base**onward) if left else [""]
    return Layout(
        "÷", spelt(dividend, one), *spelt(other), spelt(*rows), (*remainders,), (*shifts,)
    )


@st.composite
def layouts(draw, bases=(3, 4, 5), signs="+-××÷÷", most_blanks=3):
    """Turn some digits into letters, and a few single ones into blanks. Sometimes spoil one."""
    dice = draw(st.randoms(use_true_random=True))
    base = dice.choice(bases)
    layout = worked_on_paper(dice, dice.choice(signs), base)
    hidden = dice.sample(range(base), dice.choice([0, base // 2, base, base]))
    names = dict(zip(map(str, hidden), dice.sample("ABCDEFGHJK", len(hidden)), strict=True))
    cells = [[names.get(each, each) for each in word] for word in layout.words]
    spots = [(row, at) for row, word in enumerate(cells) for at in range(len(word))]
    chosen = sorted(
        dice.sample(spots, min(max(dice.randint(0, most_blanks), not names), len(spots)))
    )
    if names and dice.random() < 0.15:
        row, at = dice.choice(spots)
        cells[row][at] = dice.choice([*names.values()])
    for (row, at), name in zip(chosen, BLANK_NAMES, strict=False):
        cells[row][at] = name
    layout = layout.with_words(map("".join, cells))
    try:
        blanks = BLANK_NAMES[: len(chosen)]
        return Puzzle(layout.equations, (), base, False, blanks, layout.comparisons)
    except PuzzleError:
        assume(False)


@st.composite
def other_rules(draw):
    """Letters may share a digit, or some digits are not used, or both."""
    puzzle = draw(sums(bases=(3, 4, 5)) | formulas() | layouts(most_blanks=2))
    excluded = draw(st.sets(st.integers(0, puzzle.base - 1), max_size=2))
    return replace(puzzle, repeats=draw(st.booleans()), excluded=tuple(sorted(excluded)))
