"""A lesson for each technique: what it is, and a small puzzle whose explanation uses it."""

from typing import NamedTuple

from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.cryptarithm.explain.deductions import Deduction
from webapp.solver.cryptarithm.explain.explanation import explain
from webapp.solver.cryptarithm.explain.techniques import Technique
from webapp.solver.cryptarithm.parsing.reader import parse
from webapp.solver.messages import Message


class Lesson(NamedTuple):
    title: Message
    idea: Message
    example: str = ""  # a puzzle


LESSONS = {
    Technique.RULES: Lesson(
        Message("The rules"),
        Message(
            "Start from what you are told: the given digits, and that no number begins with 0."
        ),
        "TO + GO = OUT",
    ),
    Technique.CROSSING_OUT: Lesson(
        Message("Crossing out"),
        Message(
            "Different letters are different digits. Once a letter has its digit, cross that out "
            "for all the others, and see whether one of them has a single digit left."
        ),
    ),
    Technique.LEADING_DIGIT: Lesson(
        Message("Leading digit"),
        Message(
            "If the total is longer than the numbers that are added, its first digit is only a "
            "carry. Two numbers can carry no more than 1."
        ),
        "AA + BB = CBC",
    ),
    Technique.CARRY: Lesson(
        Message("Column and carry"),
        Message(
            "When just one thing in a column is unknown, work it out. Remember the carry that "
            "comes in from the right, and note the one that goes on."
        ),
        "TO + GO = OUT",
    ),
    Technique.EXTREMES: Lesson(
        Message("Largest and smallest"),
        Message(
            "Fill a column with the largest digits that are left, or the smallest. What it cannot "
            "reach even then is ruled out."
        ),
        "I + BB = ILL",
    ),
    Technique.ZERO_OR_NINE: Lesson(
        Message("0-or-9 column"),
        Message(
            "If a letter stands both above and below the line, adding the other digit changed "
            "nothing. So that digit is 0, or it is 9 and a carry came in."
        ),
        "AREA + PEER = RAISE",
    ),
    Technique.PARITY: Lesson(
        Message("Parity"),
        Message(
            "Think only of odd and even. A digit added to itself is even, so an odd result means "
            "that a carry came in."
        ),
        "ARRAY - CALM = MALL",
    ),
    Technique.UNEQUAL: Lesson(
        Message("Different digits"),
        Message(
            "Adding 0 would make the letter below the same as the one above, and different letters "
            "cannot be the same."
        ),
        "BASE + BALL = GAMES",
    ),
    Technique.WORKING_OUT: Lesson(
        Message("Working out"),
        Message(
            "Once you know the numbers, or just their last digits, do the arithmetic and copy the "
            "result in."
        ),
        "23 × 4 = □□",
    ),
    Technique.ZERO_OR_ONE: Lesson(
        Message("Multiplier 0 or 1"),
        Message(
            "Multiplying by 1 copies the number, and multiplying by 0 leaves no row. Any other row "
            "has a multiplier of at least 2."
        ),
        "AB × B = CAB",
    ),
    Technique.LAST_DIGITS: Lesson(
        Message("Last digits"),
        Message(
            "The last digits of a result depend only on the last digits that went in. Run through "
            "the times table for the ending that you need."
        ),
        "A7 × B = 2C2",
    ),
    Technique.ROW_LENGTH: Lesson(
        Message("Row length"),
        Message(
            "A row that is no longer than the number that was multiplied needs a small multiplier "
            "and a small first digit. A longer row needs large ones."
        ),
        "AB × 4 = CA",
    ),
    Technique.MULTIPLES: Lesson(
        Message("Trying each digit"),
        Message(
            "When one digit is all that you lack, try each that is left and keep those that fit."
        ),
        "1A × A = 9A",
    ),
    Technique.BRINGING_DOWN: Lesson(
        Message("Bringing down"),
        Message("In a long division, each remainder ends with the next digit of the dividend."),
        "     □□\n   ----\n□□)□9□□\n   □□2\n   ----\n    □□□\n    □□7\n   ----",
    ),
    Technique.REMAINDER: Lesson(
        Message("Small remainder"),
        Message("What is left at each stage of a division is less than the divisor."),
        "     8□\n   ----\n□□)□□□□\n   □□□\n   ----\n    □□□\n    3□7\n   ----\n     5□",
    ),
    Technique.COLUMN_TABLE: Lesson(
        Message("Column table"),
        Message(
            "If a column can be filled in only a few ways, list them. A digit that is in none of "
            "them is ruled out."
        ),
        "TWINS + STEEP = INVITE",
    ),
    Technique.TWO_COLUMNS: Lesson(
        Message("Two columns"),
        Message(
            "Write two columns that share letters as equations. Add them, or take one from the "
            "other, so that those letters drop out."
        ),
        "STAR + BAT = VERSE",
    ),
    Technique.ONLY_PLACE: Lesson(
        Message("Only place"),
        Message(
            "Ten letters use all ten digits. If only one letter can still be some digit, then it "
            "is."
        ),
        "BREAK + AWARE = LESSON; L=1; N=9; S=2",
    ),
    Technique.SHARED: Lesson(
        Message("Shared digits"),
        Message(
            "If two letters have the same two digits left, or three have three, no other letter "
            "can have those digits."
        ),
        "TOWER + TENSE = RATING; E=5; T=9",
    ),
    Technique.FIVE_OR_SIX: Lesson(
        Message("Multiplier 5 or 6"),
        Message(
            "A product that ends like one of its factors is rare. Apart from 0 and 1, it takes 5 "
            "times an odd digit, or 6 times an even one."
        ),
        "BIN × NY = TBGHY; BIN × Y = ITTY; BIN × N = TIJM",
    ),
    Technique.LAST_DIGIT_TABLE: Lesson(
        Message("Last-digit table"),
        Message(
            "When the last digits hold more than one unknown, list the ways that give the right "
            "ending."
        ),
        "  □6□\n×  □□\n-----\n □□□□\n□□3□\n-----\n7□□□9",
    ),
    Technique.ESTIMATE: Lesson(
        Message("Estimate"),
        Message(
            "Make one side as small as it can be, and the other as large. A digit that still "
            "leaves them apart is ruled out."
        ),
        "AB × AB = ACC",
    ),
    Technique.ROWS_COMPARED: Lesson(
        Message("Rows compared"),
        Message(
            "The rows of a long multiplication or division are multiples of one number, so the "
            "larger row has the larger multiplier."
        ),
        "  □□\n× □□\n----\n 1□□\n□□7\n----\n3□□9",
    ),
    Technique.FACTORS: Lesson(
        Message("Factors"),
        Message("If the whole product is known, find its factors. Few pairs have the right shape."),
        "□□ × □□ = 323",
    ),
    Technique.TRIAL: Lesson(
        Message("Few combinations"),
        Message(
            "Near the end, the letters that are left may have a dozen choices in all. Try each."
        ),
        "AB × AB = CAB",
    ),
    Technique.CASE_SPLIT: Lesson(
        Message("Small case split"),
        Message(
            "List the few ways of filling one column or row, and try each in a second that shares "
            "its letters. Keep the pairs that fit."
        ),
        "FORTY + TEN + TEN = SIXTY",
    ),
    Technique.DIGIT_SUM: Lesson(
        Message("Digit sum"),
        Message(
            "Ten letters use all ten digits, which add up to 45. Take away what a column or two "
            "must add up to, and few letters are left."
        ),
        "ZERO + UN + TROIS + ONZE + QUINZE = TRENTE",
    ),
    Technique.SUPPOSING: Lesson(
        Message("Supposing"),
        Message(
            "When nothing else helps, suppose a digit and reason on. If you reach a dead end, that "
            "digit is ruled out."
        ),
        "AB × B = CAB",
    ),
    Technique.SEARCH: Lesson(
        Message("Search"),
        Message(
            "Reasoning cannot choose between several solutions, and a few puzzles have no short "
            "argument. Then the computer tries every choice that is left."
        ),
    ),
    Technique.CHECK: Lesson(
        Message("Check"),
        Message("At the end, put the digits in and see that the arithmetic is right."),
    ),
}


def example_of(technique: Technique, budget: Budget = UNLIMITED) -> Deduction | None:
    """Return the first step that uses a technique in its lesson's example."""
    if not (text := LESSONS[technique].example):
        return None
    return next(step for step in explain(parse(text), budget) if step.technique == technique)
