"""The lessons: their words, their positions and their drills."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from webapp.drawings.cryptarithm.typography import Unbroken
from webapp.jobs import Question
from webapp.limits import GENERATING
from webapp.solver import Message, Text, cryptarithm
from webapp.solver.cryptarithm import Layout, Puzzle, Sign, Technique, drills
from webapp.views.cryptarithm.lessons.addresses import slug
from webapp.views.cryptarithm.lessons.marking import exercise
from webapp.views.cryptarithm.screen import Screen
from webapp.views.learn.course import Lesson, Position
from webapp.views.midend.wait import Ask

ROUTINE = Technique.LAST_DIGITS  # the last technique that the long forms need
WHICH_LETTER = Message("One letter of %(word)s is 0 or 1. Write it in.")


class Example(NamedTuple):
    text: str
    answer: str  # as in "A4 B0", in an order in which it can be found
    tip: Text
    why: Text | None = None
    task: Text | None = None

    def position(self, taught: Technique) -> Position[Screen]:
        answer = {letter: int(digit) for letter, digit in map(tuple, self.answer.split())}
        return exercise(cryptarithm.parse(self.text), answer, taught, *self[2:])


def _technique(
    technique: Technique, text: Text, examples: Sequence[Example], tip: Text
) -> Lesson[Screen]:
    """Return a technique's lesson. The tip is for its drills."""

    def drill(seed: int, ask: Ask) -> Position[Screen]:
        puzzle, answer = ask(Question(drills.needing, (technique, seed), GENERATING))
        if technique == Technique.TIMES_0_OR_1:
            task = WHICH_LETTER.filled(word=puzzle.layout.multiplier)
            return exercise(puzzle, answer, technique, tip, task=task)
        return exercise(puzzle, answer, technique, tip)

    positions = [each.position(technique) for each in examples]
    return Lesson(slug(technique), technique.heading, Unbroken(text), positions, drill)


def _division(dividend: str, divisor: str, quotient: str, first: str, second: str) -> str:
    """Set out a long division that has two rows and no remainder."""
    return str(Puzzle.of(Layout("÷", (dividend, divisor), quotient, (first, second), (second, ""))))


def _long_form(sign: Sign, seed: int, ask: Ask) -> Position[Screen]:
    puzzle, answer = ask(Question(drills.long_form, (sign, seed), GENERATING))
    return exercise(
        puzzle, answer, ROUTINE, Message("Look for a copy first, and then last digits.")
    )


COURSE = [
    _technique(
        Technique.RULES,
        Message(
            "Each letter hides a digit, the same one wherever it appears. Different letters hide "
            "different digits, and numbers do not start with 0. Make the sum come out right."
        ),
        [
            Example(
                "A + A = 8",
                "A4",
                Message("Pick a tile marked A, and then pick its digit on the keypad."),
                Message("4 + 4 = 8. Both tiles are A, so both hide the same digit."),
            ),
            Example(
                "AB + 21 = 75",
                "B4 A5",
                Message("AB is one number, with A tens and B ones. What plus 21 makes 75?"),
                Message("54 + 21 = 75. Side by side, the letters are the digits of one number."),
            ),
        ],
        Message("Which digit makes the sum right?"),
    ),
    _technique(
        Technique.WORKING_OUT,
        Message(
            "Add one column at a time, from the right. If a column makes 10 or more, only its last "
            "digit goes below. The 1 is <strong>carried</strong>: add it to the next column."
        ),
        [
            Example(
                "2A + 35 = 62",
                "A7",
                Message("Column 1 is on the right. What plus 5 makes a number that ends in 2?"),
                Message("7 + 5 = 12. The 2 goes below, and the 1 is carried into column 2."),
            ),
            Example(
                "48 + 17 = A5",
                "A6",
                Message("Does column 1 carry? You can note a carry in the small box at the top."),
                Message("8 + 7 = 15, so 1 is carried. Then column 2 is 4 + 1 + 1 = 6."),
            ),
            Example(
                "3A8 + B5C = 931",
                "C3 A7 B5",
                Message("Start with C, in column 1. Then work to the left, carrying as you go."),
            ),
        ],
        Message("Start with column 1, and see what it carries."),
    ),
    _technique(
        Technique.LEADING_DIGIT,
        Message(
            "Adding two numbers never carries more than 1: even 99 + 99 is only 198. So if their "
            "total is longer than both, its first digit is that carry, <strong>1</strong>."
        ),
        [
            Example(
                "A + B = MC",
                "M1",
                Message("Nothing stands above M, so it can only be a carry."),
                Message("Two digits add to less than 20, and M cannot be 0. So M is 1."),
            ),
            Example(
                "SEND + MORE = MONEY",
                "M1",
                Message("This is the most famous puzzle of all. Its total is the longest word."),
                Message("Two four-digit numbers add to less than 20,000. So M is 1."),
            ),
            Example(
                "TO + GO = OUT",
                "T2",
                Message("First find O, which begins the total. Then add up column 1."),
                Message("O begins the longer total, so it is 1. Then column 1 is 1 + 1 = 2."),
            ),
        ],
        Message("Find the first digit of the total. Where else is that letter?"),
    ),
    _technique(
        Technique.DIFFERENT_DIGITS,
        Message(
            "No two letters share a digit, so a digit that is <strong>taken</strong> is out. And "
            "if a letter stands alone above a different one, a carry must have changed it."
        ),
        [
            Example(
                "BA + 3A = C4; B=2",
                "A7",
                Message("B is given. Two digits make A + A end in 4. Which one is still free?"),
                Message("2 + 2 and 7 + 7 both end in 4. But B has taken 2, so A is 7."),
            ),
            Example(
                "BA + A = C6",
                "A8",
                Message("B stands alone above C. Could they differ if column 1 did not carry?"),
                Message("B and C differ, so column 1 carries. Then A + A is 16, not 6."),
            ),
        ],
        Message("Look for a letter that stands alone above a different one."),
    ),
    _technique(
        Technique.ZERO_OR_NINE,
        Message(
            "If B + A ends in B again, then 0 or 10 was added to B. So A is <strong>0</strong> if "
            "no carry comes into that column, and <strong>9</strong> if one does."
        ),
        [
            Example(
                "3B + 4A = 7B",
                "A0",
                Message("In column 1, adding A leaves B as it was."),
                Message("B + A ends in B, and no carry ever comes into column 1. So A is 0."),
            ),
            Example(
                "2B7 + 1A5 = 4B2",
                "A9",
                Message("Column 2 has B above and below. Does a carry come into it?"),
                Message("7 + 5 = 12 carries 1. So A + 1 must make 10, and A is 9."),
            ),
        ],
        Message("Find a column with the same letter above and below. Does a carry come in?"),
    ),
    _technique(
        Technique.ODD_AND_EVEN,
        Message(
            "A digit added to itself is always even. So a column such as B + B ends "
            "<strong>even</strong> if no carry comes into it, and <strong>odd</strong> if one does."
        ),
        [
            Example(
                "AB + AC = 7D",
                "A3",
                Message("A + A is even, but 7 is odd. What else must be in column 2?"),
                Message("7 is odd, so a carry came in. Then A + A + 1 = 7, and A is 3."),
            ),
            Example(
                "AB + 3B = 7A",
                "A4",
                Message("Column 2 leaves two choices for A. Column 1 says if it is odd or even."),
                Message("By column 2, A is 4, or 3 with a carry. B + B ends in A, so A is even."),
            ),
        ],
        Message("Which letter must be even? Then see which two digits it could be."),
    ),
    _technique(
        Technique.LARGEST_AND_SMALLEST,
        Message(
            "Ask how large or small a column can be. Two different digits make at most 9 + 8 = 17, "
            "and at least 0 + 1 = 1. That often tells you whether the column carries."
        ),
        [
            Example(
                "2B + 4C = A9",
                "A6",
                Message("B + C ends in 9. Can it be as large as 19?"),
                Message("B + C is at most 17, so it is 9, and does not carry. Then 2 + 4 = 6."),
            ),
            Example(
                "AB + C = DEF",
                "A9",
                Message("Adding one digit makes at least 100. How small can AB be?"),
                Message("C is at most 9, so AB is at least 91 to reach 100. So A is 9."),
            ),
            Example(
                "TO + GO = OUT",
                "O1 T2 U0 G8",
                Message("Find O and then T. How large can T + G be?"),
            ),
        ],
        Message("How large or small can column 1 be? So does it carry?"),
    ),
    _technique(
        Technique.TIMES_0_OR_1,
        Message(
            "Each row of a long multiplication is the top number times one digit. A row that "
            "copies the top number comes from <strong>1</strong>. A <strong>0</strong> gets no row."
        ),
        [
            Example(
                "AB × C = AB",
                "C1",
                Message("Multiplying by C changed nothing."),
                Message("Only multiplying by 1 leaves AB as it was."),
            ),
            Example(
                "AB × CD = BAA; AB × D = EA; AB × C = AB",
                "C1",
                Message("The first row is AB × D, and the second is AB × C."),
                Message("The second row, AB × C, is a copy of AB. So C is 1."),
                WHICH_LETTER.filled(word="CD"),
            ),
            Example(
                "AB × CDE = EAFE; AB × E = FE; AB × D = 0; AB × C = EA",
                "D0",
                Message("Three digits, but two rows. Each row ends under its own digit."),
                Message("No row ends under D, so AB × D is 0. So D is 0."),
                WHICH_LETTER.filled(word="CDE"),
            ),
        ],
        Message("Each row ends under its own digit. Is one a copy, or missing?"),
    ),
    _technique(
        Technique.LAST_DIGITS,
        Message(
            "A product’s last digit comes from the last digits alone: 3 × 7 = 21, so 43 × 7 ends "
            "in 1 too. Go through the times table to see which digits fit."
        ),
        [
            Example(
                "BA × 3 = CD1",
                "A7",
                Message("Which number in the 3 times table ends in 1?"),
                Message("A × 3 ends in 1, and only 7 × 3 = 21 does that."),
            ),
            Example(
                "BA × 4 = CD8; B=2",
                "A7",
                Message("Two numbers in the 4 times table end in 8. Which digit is still free?"),
                Message("2 × 4 = 8 and 7 × 4 = 28 both end in 8. But B has taken 2."),
            ),
            Example(
                "AB × 9 = CB3",
                "B7 A9 C8",
                Message("Find B first. Then do the same for A, adding what B × 9 carries."),
            ),
        ],
        Message("Look only at the last digits, and go through the times table."),
    ),
    _technique(
        Technique.DIGITS_LEFT,
        Message(
            "When a column can be made in only a few ways, list them. If two letters must be 3 and "
            "6 <strong>in some order</strong>, then no other letter can be 3 or 6."
        ),
        [
            Example(
                "CB + DB = EA; C=1; D=2; E=3",
                "A8",
                Message("Column 1 does not carry. List the ways to make B + B = A."),
            ),
            Example(
                "CAD + EAF = G77",
                "A3",
                Message("A + A is even, so column 1 carries. Which two digits must D and F be?"),
                Message(
                    "D + F = 17, so they are 8 and 9 in some order. A + A + 1 ends in 7, "
                    "so A is 3 or 8, and 8 is taken."
                ),
            ),
        ],
        Message("Does column 1 carry? Then try the digits that are free on the keypad."),
    ),
    _technique(
        Technique.COMBINING_COLUMNS,
        Message(
            "A column can link two letters, as in <strong>N = E + 1</strong>, before you know "
            "either. Use the link in another column with the same letters, and they drop out."
        ),
        [
            Example(
                "EN + A = NE",
                "A9",
                Message("By column 2, N = E + 1. So in column 1, E + 1 + A ends in E."),
                Message("N is E + 1, and adding A brings it round to E. So 1 + A = 10."),
            ),
            Example(
                "B8B + A74 = C5C",
                "A3",
                Message("Columns 1 and 3 both turn B into C, so both must add the same."),
                Message("Column 1 adds 4 to B. Column 3 adds A and a carry. So A + 1 = 4."),
            ),
            Example(
                "SEND + MORE = MONEY; S=9; M=1; O=0",
                "R8",
                Message("By column 3, N = E + 1. Use that in column 2."),
                Message(
                    "N = E + 1, so in column 2, 1 + R and any carry make 10. "
                    "R is 9 or 8, and 9 is taken."
                ),
            ),
        ],
        Message("Two columns have the same two letters. What does each add?"),
    ),
    _technique(
        Technique.SUPPOSING,
        Message(
            "When you are stuck, find a letter or a carry with only two choices. <strong>Suppose"
            "</strong> one, and follow it in your head. If it breaks a rule, the other is right."
        ),
        [
            Example(
                "2A + 2A = B8",
                "A9",
                Message("A is 4 or 9. Suppose that it is 4. What would B be?"),
                Message("If A were 4, then 24 + 24 = 48 would make B 4 too. So A is 9."),
            ),
            Example(
                "BA7 + 4A4 = 771",
                "A8",
                Message("Column 2 leaves two choices for A. Follow each into column 3."),
                Message("A is 3 or 8. If it were 3, then B + 4 = 7 would make B 3 too."),
            ),
            Example(
                "SEND + MORE = MONEY; S=9; M=1; O=0; R=8",
                "E5 N6 D7 Y2",
                Message("N = E + 1, and D + E is at least 12, so E is 5 or 6. Suppose it is 6."),
            ),
        ],
        Message("Which two digits could it be? Suppose one, and see if two letters clash."),
    ),
    Lesson(
        "long-multiplication",
        Message("Long multiplication"),
        Message(
            "Each row is the top number times one digit. Look for a <strong>copy</strong> of the "
            "top number, then at <strong>last digits</strong>, then at the rows’ "
            "<strong>lengths</strong>. Last, <strong>add</strong> the rows."
        ),
        [
            each.position(ROUTINE)
            for each in (
                Example(
                    "4B × CA = BFHE; 4B × A = DE; 4B × C = BFG",
                    "A2",
                    Message("The row for A is no copy, yet it has only two digits."),
                    Message("The row is no copy, so A is not 1. And 3 × 40 has three digits."),
                ),
                Example(
                    "B9 × CA = 6399; B9 × A = B9; B9 × C = 632",
                    "A1 C8 B7",
                    Message("Which row is a copy? Then see how the other row ends."),
                ),
            )
        ],
        partial(_long_form, "×"),
    ),
    Lesson(
        "long-division",
        Message("Long division"),
        Message(
            "Each row that is taken away is the divisor times one digit of the answer. So look for "
            "<strong>copies</strong> and <strong>last digits</strong>. Read each subtraction "
            "upwards, as a sum."
        ),
        [
            each.position(ROUTINE)
            for each in (
                Example(
                    _division("DBC", "AB", "CD", "AB", "BEC"),
                    "C1",
                    Message("The divisor is AB, on the left. Is any row a copy of it?"),
                    Message("The first row, AB × C, is a copy of AB. So C is 1."),
                    WHICH_LETTER.filled(word="CD"),
                ),
                Example(
                    _division("3477", "B7", "CA", "342", "B7"),
                    "A1 C6 B5",
                    Message("Find the copy. Then see how the other row ends."),
                ),
            )
        ],
        partial(_long_form, "÷"),
    ),
]
