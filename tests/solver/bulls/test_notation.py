import pytest

from webapp.solver import PuzzleError
from webapp.solver.bulls import CLASSIC, PRESETS, SIX_COLOURS, Rules
from webapp.solver.bulls.notation import read_code, read_turns


@pytest.mark.parametrize(
    "text",
    [
        "0123 1A2B\n4567 0A1B",
        "0123:1b2c,4567:0b1c",
        "0123 1a2b 4567 0a1b",
        "1. 0123 → 1A2B\r\n2. 4567 → 0A1B\r\n",
        "1) 0123 - 1 bull, 2 cows 2) 4567 - 0 bulls and 1 cow",
        "Guess 1: 0123  Bulls: 1, Cows: 2\nGuess 2: 4567  Bulls: 0, Cows: 1",
        "Guess\tBulls\tCows\n0123\t1\t2\n4567\t0\t1",
        "#\tGuess\tResult\n1\t0123\t1A2B\n2\t4567\t0A1B",
        "0 1 2 3 : 1B 2C; 4 5 6 7 : 1C",
        '[("0123", (1, 2)), ("4567", (0, 1))]',
        "0123 2 cows 1 bull\n4567 no bulls, 1 cow",
        "0123 +1 -2\n4567 +0 -1",
        "0123 1 2 4567 0 1",
        "Cows and Bulls\nGuess Bulls Cows\n0123 1 2\n4567 0 1",
        "Guess Cows Bulls\n0123 2 1\n4567 1 0",
        "| # | Guess | Bulls | Cows |\n|-|-|-|-|\n| 1 | 0123 | 1 | 2 |\n| 2 | 4567 | 0 | 1 |",
        "Game of 14 March 2026\n0123 1S 2B\n4567 0S 1B",
        "第1次：0123 A1B2\n第2次：4567 A0B1",
        "0123 B:1 C:2, 4567 B:0 C:1",
        "0123 BCC\n4567 C",
        "0123 ● ○ ○\n4567 ○",
        "0123 one bull, two cows\n4567 one cow",
        "0123 1 correct, 2 misplaced\n4567 0 red 1 white",
        "０１２３　１Ａ２Ｂ\n４５６７　０Ａ１Ｂ",
    ],
)
def test_every_way_of_writing_a_game_gives_the_same_turns(text):
    assert (*read_turns(CLASSIC, text),) == (("0123", (1, 2)), ("4567", (0, 1)))


def test_a_code_may_look_like_a_reply():
    assert (*read_turns(Rules(4, 16), "1A2B 1A2B"),) == (("1A2B", (1, 2)),)


@pytest.mark.parametrize("text", ["rgbk", "R G B K", "red, green, blue, black", "2g5k"])
def test_colours_by_their_initials_or_names(text):
    assert read_code(SIX_COLOURS, text, colours=True) == "2456"
    assert (*read_turns(SIX_COLOURS, f"{text}: 1 black 2 white", True),) == (("2456", (1, 2)),)


@pytest.mark.parametrize(
    "first", ["WWRR BW", "white white red red BW", "WWRR one black, one white"]
)
def test_a_first_line_with_no_digit_is_a_turn_if_it_begins_with_colours(first):
    turns = read_turns(SIX_COLOURS, f"{first}\nYYGG 0 black\n5566 nothing", True)
    assert [*turns] == [("1122", (1, 1)), ("3344", (0, 0)), ("5566", (0, 0))]


def test_the_released_colours_keep_their_figures():
    assert read_code(PRESETS["mastermind"], "WRYK", colours=True) == "0125"
    with pytest.raises(PuzzleError, match="“P” is not a colour here"):
        read_code(SIX_COLOURS, "RGBP", colours=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0123 1A2B\n456 0A1B", "Turn 2 cannot be read. A guess needs 4 digits"),
        ("0123 1A2B\n4567\n8901 0A0B", "Turn 2 cannot be read. “4567” needs a reply"),
        ("0123 2B", "“2B” could be bulls or cows"),
        ("0123 3A1B", "3 bulls and 1 cow cannot be"),
        ("0123 0A0B\n" * 101, "at most 100 guesses"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        list(read_turns(CLASSIC, text))
