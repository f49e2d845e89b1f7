from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.solver import PuzzleError
from webapp.solver.cryptarithm import parse
from webapp.solver.cryptarithm.notation import draft_words, write


@pytest.mark.parametrize(
    "typed",
    [
        "two+Six  =  eight",
        "\ufeffTWO\u200b + SIX = EIGHT\r\n",
        "“TWO + SIX == EIGHT”!",
        "ｔｗｏ＋ｓｉｘ＝ｅｉｇｈｔ",
        "TWO ➕\ufe0f SIX = EIGHT;",
        "T W O + S I X = E I G H T",
        "EIGHT = TWO + SIX",
        "EIGHT – SIX = TWO",
        "-TWO - SIX = -EIGHT",
        "TWO +\nSIX =\nEIGHT",
        "TWO\n+\nSIX\n=\nEIGHT",
        "TWO\n+ SIX = EIGHT",
        "   TWO\r\n+  SIX\r\n──────\r\n EIGHT\r\n",
        "TWO +\nSIX\n- - - -\nEIGHT",
        "T\tW\tO\nS\tI\tX\t+\n___\nE\tI\tG\tH\tT",
        "T W O\n+ S I X\n=====\nE I G H T\n=====",
        "EIGHT\nSIX -\n-----\nTWO",
        "EIGHT -\nSIX\n-----\nTWO",
        "```\n  TWO\n+ SIX\n-----\nEIGHT\n```",
    ],
)
def test_a_sum_as_people_write_it(typed):
    assert parse(typed) == parse("TWO+SIX=EIGHT")


@pytest.mark.parametrize(
    "givens",
    [
        "; O=1; T=2",
        ", t = 2, o = 1",
        "\nT=2\nO=1\n",
        " (T = 2, O = 1)",
        " where T=2 and O=1.",
        " given that T = 2",
        "; 2 = T",
        " T=2 O=1",
        " && T==2 && O==1 && O==1",
    ],
)
def test_givens_as_people_write_them(givens):
    expected = {"T": 2, "O": 1} if "1" in givens else {"T": 2}
    puzzle = parse("TO+GO=OUT" + givens)
    assert (str(puzzle.equation), dict(puzzle.givens)) == ("TO + GO = OUT", expected)


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("é+e\u0301=E", "ÉE"),
        ("й+и=Й", "ЙИ"),
        ("ı+i=I", "ıI"),
        ("ß+ẞ=s", "ßS"),
        ("ς+σ=Σ", "Σ"),
        ("कि+क=ख", "किख"),
        ("ﾊﾞ+バ=ハ", "バハ"),
        ("A+٣=B", "AB"),
        ("IF+AND=WITH", "IFANDWTH"),
    ],
)
def test_which_letters_are_the_same(text, letters):
    assert "".join(parse(text).letters) == letters


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "Type a sum"),
        ("TO+GO", "no = and no total after “GO”"),
        ("TO\n+GO\n---", "no = and no total"),
        ("TO GO=OUT", "between “TO” and “GO”"),
        ("TO++GO=OUT", r"missing after \+"),
        ("TO+GO=", "missing after ="),
        ("=OUT", "missing before ="),
        ("TO+GO=OUT=IN", "more than one ="),
        ("TO+G<O=OUT", "The < in “G<O”"),
        ("TO+G\x00O=OUT", r"U\+0000"),
        ("(TO+GO=OUT", "not closed"),
        ("(TO+GO)=OUT", "without brackets"),
        ("TO*GO=OUT", "means times"),
        ("TO x GO=OUT", "reads as times"),
        ("A x B + C = D", "reads as times"),
        ("TO\nx GO\n---\nOUT", "reads as times"),
        ("TO²+GO=OUT", "² is a power"),
        ("AB\nC\n-D\n---\nE", r"needs a \+ or - before each row"),
        ("A+B=C+D", "one total"),
        ("A+B=C;A+C=D", "Only one sum"),
        ("1+1=2", "no letter"),
        ("TO+GO=OUT;Z=1", "Z is given a digit, but is not in the sum"),
        ("TO+GO=OUT;T=12", "one digit"),
        ("TO+GO=OUT;T=1;T=2", "both 1 and 2"),
        ("TO+GО=OUT", "Latin O and the Cyrillic О look alike"),
        ("A+" * 2000 + "A=B", "limit is 4,000"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text)


@pytest.mark.parametrize(("text", "base"), [("A+B=C", 1), ("A+B=C", 17), ("A+7=C", 7)])
def test_bad_bases_are_refused(text, base):
    with pytest.raises(PuzzleError, match="base"):
        parse(text, base=base)


@given(st.lists(st.text("AXÉßЖバ7", min_size=1, max_size=4), min_size=2, max_size=5))
def test_what_is_written_reads_back(words):
    words = ["Q" + words[0], *words[1:], "Z"]
    puzzle = parse(write(words, [("Q", 3)]))
    assert (list(puzzle.equation.words), puzzle.givens) == (words, (("Q", 3),))


@given(st.text() | st.lists(st.sampled_from([*"AX5+-=;( \n", "---", "\n---\n"])).map("".join))
def test_any_text_is_read_or_refused(text):
    assert all(isinstance(word, str) for word in draft_words(text))
    with suppress(PuzzleError):
        assert parse(text).letters


@pytest.mark.parametrize(
    ("text", "words"),
    [("send+mo", ["SEND", "MO", ""]), ("A++B=C; A=1", ["A", "", "B", "C"]), ("A*B=C", [])],
)
def test_a_draft_fills_the_grid_as_far_as_it_goes(text, words):
    assert draft_words(text) == words


def test_collected_ways_of_typing(collection):
    for case in collection("typed.json"):
        if "*" in case.get("same_as", "*"):
            with pytest.raises(PuzzleError):
                parse(case["typed"])
        else:
            assert parse(case["typed"]) == parse(case["same_as"]), case
