"""Random sentences in the reader's grammar, each with its meaning as plain Python.

A meaning is a function of `value`, which gives the number that a word stands for.
"""

from fractions import Fraction
from itertools import permutations, product
from math import prod
from typing import NamedTuple

NAMES = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
PROPERTIES = {
    "even": lambda n: n % 2 == 0,
    "an odd number": lambda n: n % 2 == 1,
    "prime": lambda n: n > 1 and n % 1 == 0 and all(n % k for k in range(2, int(n))),
    "a perfect square": lambda n: any(k * k == n for k in range(int(abs(n)) + 1)),
    "non-zero": lambda n: n != 0,
    "a multiple of three": lambda n: n % 3 == 0,
    "7 or 8": lambda n: n in (7, 8),
    "at most five": lambda n: n <= 5,
    "greater than 4": lambda n: n > 4,
    "from 2 to 6": lambda n: 2 <= n <= 6,
    "3": lambda n: n == 3,
}


class Base(NamedTuple):
    """A puzzle with three letters."""

    text: str
    letters: str
    words: tuple[str, ...]
    holds: object


BASES = [
    Base("AB + BA = CC", "ABC", ("AB", "BA", "CC"), lambda v: v("AB") + v("BA") == v("CC")),
    Base("The sum of XY and 9 is ZZ", "XYZ", ("XY", "ZZ"), lambda v: v("XY") + 9 == v("ZZ")),
    Base("PQ minus R equals QP", "PQR", ("PQ", "QP"), lambda v: v("PQ") - v("R") == v("QP")),
    Base("N O + M = O N", "MNO", ("NO", "ON"), lambda v: v("NO") + v("M") == v("ON")),
]


def digits(number):
    return [int(each) for each in str(number)]


def simple(dice, base):
    """Return a name, or something said of one."""
    letter, word = dice.choice(base.letters), dice.choice(base.words)
    return dice.choice(
        [
            (letter, lambda v: v(letter)),
            (word, lambda v: v(word)),
            (f"the two-digit number {word}", lambda v: v(word)),
            (f"twice {letter}", lambda v: 2 * v(letter)),
            (f"half of {word}", lambda v: Fraction(v(word), 2)),
            (f"{letter} squared", lambda v: v(letter) ** 2),
            (f"the cube of {letter}", lambda v: v(letter) ** 3),
        ]
    )


def quantity(dice, base):
    (one, f), (other, g) = simple(dice, base), simple(dice, base)
    word, number = dice.choice(base.words), dice.randint(2, 9)
    said = dice.choice([str(number), NAMES[number]])
    return dice.choice(
        [
            (one, f),
            (f"{one} plus {other}", lambda v: f(v) + g(v)),
            (f"{said} times {one}", lambda v: number * f(v)),
            (f"{said} less than {one}", lambda v: f(v) - number),
            (f"the sum of {one} and {other}", lambda v: f(v) + g(v)),
            (f"the product of {one} and {other}", lambda v: f(v) * g(v)),
            (f"the average of {one} and {other}", lambda v: Fraction(f(v) + g(v), 2)),
            (f"the difference between {one} and {other}", lambda v: abs(f(v) - g(v))),
            (f"twice the sum of {one} and {other}", lambda v: 2 * (f(v) + g(v))),
            (f"the sum of the squares of {one} and {other}", lambda v: f(v) ** 2 + g(v) ** 2),
            (f"the larger of {one} and {other}", lambda v: max(f(v), g(v))),
            (f"the digit sum of {word}", lambda v: sum(digits(v(word)))),
            (f"the product of the digits of {word}", lambda v: prod(digits(v(word)))),
            (f"the tens digit of {word}", lambda v: v(word) // 10),
            (f"the remainder when {word} is divided by {said}", lambda v: v(word) % number),
        ]
    )


def condition(dice, base):
    (subject, f), (name, test) = quantity(dice, base), dice.choice([*PROPERTIES.items()])
    (a, b), letters = dice.sample(base.letters, 2), base.letters
    return dice.choice(
        [
            (f"{subject} is {name}", lambda v: test(f(v))),
            (f"{subject} is not {name}", lambda v: not test(f(v))),
            (f"{subject} must be greater than {a}", lambda v: f(v) > v(a)),
            (f"{a} and {b} are both {name}", lambda v: test(v(a)) and test(v(b))),
            (f"neither {a} nor {b} is {name}", lambda v: not (test(v(a)) or test(v(b)))),
            (f"{a} and {b} are consecutive", lambda v: abs(v(a) - v(b)) == 1),
            (f"none of the letters is {name}", lambda v: not any(test(v(e)) for e in letters)),
            (
                f"exactly one of the letters is {name}",
                lambda v: sum(test(v(e)) for e in letters) == 1,
            ),
        ]
    )


def question(dice, base):
    """Its meaning is a function of the values in all the solutions."""
    subject, f = quantity(dice, base)

    def values(every):
        return sorted({f(value) for value in every})

    return dice.choice(
        [
            (f"What is {subject}?", values),
            (f"Find the largest possible value of {subject}.", lambda e: values(e)[-1:]),
            (f"What is the least value of {subject}?", lambda e: values(e)[:1]),
            (f"How many different values can {subject} take?", lambda e: [len(values(e))]),
            ("How many solutions are there?", lambda every: [len(every)]),
        ]
    )


class Exam(NamedTuple):
    sentences: list[str]
    solutions: list[dict[str, int]]
    answers: list[list[object]]


def exam(dice):
    """Return a puzzle, a condition and a question, with what brute force makes of them."""
    base, repeats = dice.choice(BASES), dice.random() < 0.3
    (said, holds), (asked, answer) = condition(dice, base), question(dice, base)
    letters = base.letters
    deals = product(range(10), repeat=3) if repeats else permutations(range(10), 3)
    found = {}
    for deal in deals:
        solution = dict(zip(letters, deal, strict=True))

        def value(word, solution=solution):
            return int("".join(str(solution[each]) for each in word))

        if all(solution[word[0]] for word in base.words) and base.holds(value) and holds(value):
            found[value] = solution
    sentences = [f"{base.text}.", f"{said[0].upper()}{said[1:]}.", asked]
    sentences += ["The digits are not necessarily distinct."] * repeats
    return Exam(sentences, [*found.values()], [answer([*found])])
