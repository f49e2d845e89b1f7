"""The first wrong entry, as a room's host is told it."""

from itertools import permutations
from random import Random

import pytest

from tests.support.asking import ask_now
from tests.support.pages import words
from webapp.drawings.cryptarithm.typography import Unbroken
from webapp.solver import Message
from webapp.views.cryptarithm.entries import Entry
from webapp.views.cryptarithm.mistakes import mistake
from webapp.views.cryptarithm.screen import Screen, read_screen

SUM, MONEY = "TO+GO=OUT", "SEND+MORE=MONEY"
DIVISION = "DBC / AB = CD - AB = BEC - BEC = 0"


def found(puzzle, digits, ask=ask_now):
    return mistake(read_screen({"puzzle": puzzle, "show": "play", "digits": digits}), ask)


@pytest.mark.parametrize(
    ("puzzle", "letters", "holds"),
    [
        (
            SUM,
            "TOGU",
            lambda t, o, g, u: t * o * g and 10 * (t + g) + 2 * o == 100 * o + 10 * u + t,
        ),
        ("AB+C=BD", "ABCD", lambda a, b, c, d: a * b and 10 * a + b + c == 10 * b + d),
        ("AB×C=DA", "ABCD", lambda a, b, c, d: a * d and (10 * a + b) * c == 10 * d + a),
        ("A+B=C; A>B", "ABC", lambda a, b, c: a + b == c and a > b),
        ("A+B=C. What is the largest C?", "ABC", lambda a, b, c: a + b == c == 9),
        ("A+B+C=DE", "ABCDE", lambda a, b, c, d, e: d and a + b + c == 10 * d + e),
    ],
)
def test_it_is_the_first_entry_that_no_solution_by_brute_force_has(puzzle, letters, holds):
    tried = permutations(range(10), len(letters))
    solutions = [dict(zip(letters, each, strict=True)) for each in tried if holds(*each)]
    dice = Random(1)
    for _ in range(15):
        aim, order = dice.choice(solutions), dice.sample(letters, len(letters) - 1)
        entries = [Entry(e, aim[e] if dice.random() < 0.6 else dice.randrange(10)) for e in order]
        left, wrong = solutions, None
        for letter, digit in entries:
            left = [each for each in left if each[letter] == digit]
            wrong = wrong or (None if left else (letter, digit))
        told = mistake(Screen(puzzle, show="play", entries=(*entries,)), ask_now)
        assert (told and told.key[:2]) == wrong


@pytest.mark.parametrize(
    ("puzzle", "digits", "reason"),
    [
        (SUM, "O1,T9,G8", "digit is T = 9. In column 1, 1 + 1 = 2. But the digit below is 9."),
        (SUM, "G9,O1,G7", "digit is G = 7. It leads to a dead end in column 2."),
        (SUM, "O1,T1", "digit is T = 1. O and T are different letters, so they cannot both be 1."),
        (MONEY, "M2", "digit is M = 2. Column 5 has nothing to add but a carry, which is 1 at"),
        (DIVISION, "E0,B3,A4,D9", "digit is D = 9. In column 3 of the first subtraction, 3 + 4"),
        (SUM, "T0", "digit is T = 0. T begins a word, so it cannot be 0."),
        (SUM, "O1,2:1", "entry is the carry of 1 into column 2. Column 1 can only carry 0 into"),
        (MONEY, "M1,O0,S4", "digit is S = 4. Column 4 makes 5, or 6 with a carry."),
        ("A+B=C; A>B", "B3,A2", "digit is A = 2. A > B does not hold."),
        ("A+B=C. What is the largest C?", "C8", "digit is C = 8. No way of going on gives the"),
        ("1□ × 3 = 4□", "a2", "digit is a = 2. 4b is 12 × 3 = 36."),
        ("AB / C = D; C = 7", "D7", "digit is D = 7. C and D are different letters"),
    ],
)
def test_it_names_what_the_entry_breaks(puzzle, digits, reason):
    assert words(str(found(puzzle, digits).reason)).startswith("The first wrong " + reason)


@pytest.mark.parametrize(
    ("puzzle", "digits"),
    [
        (SUM, "O1,T2,2:0"),
        (SUM, "T9,O1,T_"),
        (SUM, "T~345"),
        (SUM, "2:1,T2,O1,G8,U0"),  # a win needs no carries
        ("AB+AB=A", "A1"),  # which has no solution
    ],
)
def test_these_are_no_mistake(puzzle, digits):
    assert found(puzzle, digits) is None


def test_pupils_with_other_right_digits_share_a_reason_but_not_its_detail():
    one, other = found(SUM, "O1,G7"), found(SUM, "T2,G7,U4")
    assert (one.key, one.reason) == (other.key, other.reason)
    assert one.detail != other.detail


def test_a_division_numbers_its_columns_as_the_grid_does():
    told = found("7623 / 3 = 2541 - 6 = 16 - 15 = E2 - 12 = 3 - 3 = 0", "E2")
    assert "column 3 of the third subtraction" in words(f"{told.reason} {told.detail}")


def test_a_column_that_repeats_a_letter_says_what_it_adds():
    told = found("AB+CD=EB; A<C", "D7")
    assert words(str(told.reason)).endswith(
        "In column 1, B + 7 ends in B. But adding 7 to B would change its last digit."
    )


def test_only_short_arithmetic_is_kept_on_one_line():
    text = str(Unbroken(Message("In DONALD + GERALD = ROBERT, 5 + 5 = 10.")))
    assert text.replace("\u00a0", "~") == "In DONALD +~GERALD =~ROBERT, 5~+~5~=~10."


def test_worded_arithmetic_can_be_a_key():
    """A lesson's verdict is the key of its mistake."""
    assert len({found(DIVISION, "E0,B3,A4,D9").reason for _ in range(2)}) == 1


def test_a_class_shares_its_questions():
    asked = set()
    for digits in ["M1", "M1,S9", "M1,O0", "M1,E4", "M1,E4,N5", "M1,E4,R8,2:1"]:
        found(MONEY, digits, lambda question: asked.add(question) or ask_now(question))
    assert len(asked) == 2


def test_nothing_is_claimed_of_a_search_that_ran_out_of_time():
    assert found(SUM, "T9", lambda question: None) is None
