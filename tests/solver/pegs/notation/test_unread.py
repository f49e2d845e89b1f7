"""Every word of a pasted peg game is read, set aside or unread."""

import random
import re

import pytest

from webapp.solver import PuzzleError, Unread, pegs
from webapp.solver.pegs import Game, starts

STAR = Game(starts.from_the_menu(pegs.board("star")))
SOLUTION = "[8,2] [12,5] [11,9] [4,10,8] [1,9] [0,5,7] [8,10,4,2]"
PICTURE = "x\nx x\n. . x\n. . . .\n. . . . ."
TEXTS = [
    SOLUTION,
    "Move 1: 8 to 2\nMove 2: 12 to 5\nMove 3: 11 to 9",
    "1. 46 * 44\n2. 65 * 45\n3. 57 * 55",
    r"$ 8 \to 2 , 12 \to 5 $",
    "| Move | From | Over | To |\n| 1 | 8 | 5 | 2 |\n| 2 | 12 | 9 | 5 |",
    "Triangle board, holes numbered 1 to 15. Hole 1 is empty. Jump 4 over 2 to 1, then 6 to 4.",
    f"x = peg\n{PICTURE}\nFinish in hole 3.",
    "  a b c d e f g\n1 # # o o o # #\n2 # # o o o # #\n3 o o o o o o o\n4 o o o . o o o\n"
    "5 o o o o o o o\n6 # # o o o # #\n7 # # o o o # #",
    "Game: 7x7:OOPPPOOOOPPPOOPPPPPPPPPPHPPPPPPPPPPOOPPPOOOOPPPOO then d2-d4",
]
UNKNOWN = ["frumious", "Frumious", "NOT", "never", "hope", "twice", "не", "斜め", "4th", "it's"]


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_an_unknown_word_is_refused_unless_it_is_shown_as_a_title(text):
    assert not pegs.readings(text, STAR)[0].fault
    dice = random.Random(23)
    gaps = [found.start() for found in re.finditer(r"^|\s|$", text)]
    for _ in range(40):
        at, word = dice.choice(gaps), dice.choice(UNKNOWN)
        left, right = dice.choices([" ", " ", "\n"], k=2)
        spoilt = f"{text[:at]}{left}{word}{right}{text[at:]}"
        try:
            reading = pegs.readings(spoilt, STAR)[0]
        except PuzzleError:
            continue
        assert reading.fault or not reading.unread, spoilt
        assert word in " ".join(reading.aside + reading.unread), spoilt


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("8-2, 12_5, 11-9", "12_5"),
        ("8-2, 12 ot 5, 11-9", "12 ot 5"),
        ("8-2, 12, 11-9", "12"),
        ("8-2 or 10-2", "or"),
        (f"Diagonal jumps are allowed. {SOLUTION}", "Diagonal jumps are allowed."),
        (f"diagonals allowed:\n{PICTURE}", "diagonals allowed:"),
        (f"{PICTURE}\nDo not finish in 3", "Do not finish in 3"),
        (f"{PICTURE}\nLeave 2 pegs.", "Leave 2 pegs."),
        (f"{PICTURE}\nPegs may jump over holes.", "Pegs may jump over holes."),
        ("Pegs: 8 9 10", "Pegs: 8 9 10"),
    ],
)
def test_the_unread_part_is_named(text, unread):
    with pytest.raises(Unread) as refusal:
        pegs.readings(text, STAR)
    assert refusal.value.sentences == (unread,)


@pytest.mark.parametrize(
    "title",
    ["Hiroi's solution (7 moves):", "Lösung:", "Розв’язок", "Found in 0.02 seconds", "board ="],
)
def test_a_title_is_set_aside(title):
    assert pegs.readings(f"{title}\n{PICTURE}", STAR)[0].aside == (title,)


def test_any_heading_is_set_aside_above_a_whole_solution_only():
    heading = "How to beat the star in 7 moves"
    assert pegs.readings(f"{heading}\n{SOLUTION}", STAR)[0].aside == (heading,)
    assert str(pegs.readings(f"{heading}\n8-2, 12-6", STAR)[0].fault).startswith("Move 2")
    with pytest.raises(Unread):
        pegs.readings(f"{heading}\n8-2, 12-5", STAR)
