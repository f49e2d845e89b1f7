import re
from contextlib import suppress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.pages import FUZZ
from tests.support.wordsums import formulas, in_order, sums
from webapp.solver import PuzzleError
from webapp.solver.cryptarithm import parse, solutions
from webapp.solver.cryptarithm.layout import Layout
from webapp.solver.cryptarithm.parsing.drafts import draft_layout
from webapp.solver.cryptarithm.parsing.formulas import Misread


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
        "```text\n  TWO\n+ SIX\n-----\nEIGHT\n```",
        "**TWO + SIX = EIGHT**",
        "• TWO + SIX = EIGHT",
        "12. TWO + SIX = EIGHT",
        "1.\r\nTWO\r\n+ SIX\r\n---\r\nEIGHT",
        "Try this one: TWO + SIX = EIGHT",
        "Solve\n  TWO\n+ SIX\n---\nEIGHT",
        "Solve this:\nTWO\n+SIX\n---\nEIGHT",
        "If TWO + SIX = EIGHT, find T + W.",
        "\tT\tW\tO\n+\tS\tI\tX\nE\tI\tG\tH\tT",
        "EIGHT\n(-) SIX\n---\nTWO",
        "T W O + S I X ------ E I G H T",
        "```\n  TWO\n+ SIX\n-----\nEIGHT\n```",
    ],
)
def test_a_sum_as_people_write_it(typed):
    assert parse(typed).sum == parse("TWO+SIX=EIGHT").sum


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        ("ab x c = de", "AB × C = DE"),
        ("ABxC=DE", "AB × C = DE"),
        ("ABx4=DE", "AB × 4 = DE"),
        ("аб х в = гд", "АБ × В = ГД"),
        ("A X B = C", "A × B = C"),
        ("a x b x c = d", "A × B × C = D"),
        ("A x B + C = D", "A × B + C = D"),
        ("A B X C D = E F G", "AB × CD = EFG"),
        ("T W O x S I X = T E N", "TWO × SIX = TEN"),
        ("T E N * S I X = S I X T Y", "TEN × SIX = SIXTY"),
        ("A X E + S A W = L O G", "AXE + SAW = LOG"),
        ("six x x = ten", "SIX × X = TEN"),
        ("axe+ox=box", "AXE + OX = BOX"),
        ("AB ✕ C ∙ D＊E = F", "AB × C × D × E = F"),
        ("AB\nx C\n---\nDE", "AB × C = DE"),
        ("ab\nc x\n---\nde", "AB × C = DE"),
        ("AB\n×C\n=DE", "AB × C = DE"),
        ("AB\nx\nC\n---\nDE", "AB × C = DE"),
        ("A¹⁰ + B⁻² = C ** 3", "A^10 + B^-2 = C^3"),
        ("2(A+B) = [C - D]{E}", "2 × (A + B) = (C - D) × E"),
        ("(A+B)+(C) = ((D))", "(A + B) + C = D"),
        ("+A - -B = C*-D", "A - -B = C × -D"),
        ("(-A)^B = -(C*D)", "(-A)^B = -(C × D)"),
        ("A ÷ B ∕ C = D = E", "A / B / C = D = E"),
        ("A+B=C and A*B=D", "A + B = C; A × B = D"),
        ("A+B=C,\r\nA*B=D.\r\n-A=B-E", "A + B = C; A × B = D; -A = B - E"),
        ("A+B=C, where A*B=D", "A + B = C; A × B = D"),
        ("A+B\n=C+D\n=E", "A + B = C + D = E"),
        ("A*B=C (A=2)", "A × B = C; A=2"),
        ("Given A=1, AB+CD = 1,000", "AB + CD = 1000; A=1"),
        ("IF x DR = DORI", "IF × DR = DORI"),
        ("IF + A = B", "IF + A = B"),
        ("(2)A = (1) + B", "2 × A = 1 + B"),
        (" AB\nxCD\n---\n EF\nGHx\n---\nIJF", "AB × CD = IJF; AB × D = EF; AB × C = GH"),
        ("AND+A=BASE", "AND + A = BASE"),
        ("A=5; B=3", "A = 5; B = 3"),
        ("(" * 50 + "A" + ")" * 50 + "=B", "A = B"),
    ],
)
def test_other_forms_as_people_write_them(typed, read_as):
    assert str(parse(typed)) == read_as


@pytest.mark.parametrize(
    "rows",
    [
        "  SEE|×  SO|-----| EMOO|MESS|-----|MIMEO",
        "see|x so|___|emoo|mess|___|mimeo",
        "SEE x|SO|===|EMOO|+MESS|===|=MIMEO",
        "    S E E|  X   S O|---------|  E M O O|M E S S|---------|M I M E O|=========",
        "  SEE|  *SO|-----| EMOO|MESS0|-----|MIMEO",
        "  SEE|  *SO|-----| EMOO|MESS.|-----|MIMEO",
        "  SEE|x  SO|-----| EMOO|MESS_|-----|MIMEO",
        "  SEE|x  SO|-----| EMOO|MESSx|-----|MIMEO",
        "  SEE|x  SO|-----|MESS| EMOO|-----|MIMEO",
        "\tS\tE\tE|×\t\tS\tO|---|E\tM\tO\tO|M\tE\tS\tS|---|M\tI\tM\tE\tO",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_long_multiplication_as_people_set_it_out(rows, line_end):
    puzzle = parse(rows.replace("|", line_end))
    assert puzzle == parse("SEE*SO=MIMEO; SEE*O=EMOO; SEE*S=MESS")
    assert puzzle.layout == Layout("×", ("SEE", "SO"), "MIMEO", ("EMOO", "MESS"))


@pytest.mark.parametrize(
    "paper",
    [
        Layout("+", ("A", "B", "C"), "DE"),
        Layout("-", ("AB", "C", "D"), "E"),
        Layout("×", ("AB", "C"), "DE"),
        Layout("×", ("AB", "CD"), "FGH", ("EF", "GA0")),
        Layout("×", ("AB", "C0D"), "EFGH", ("EF", "GA")),
    ],
)
def test_what_is_on_paper_reads_back(paper):
    assert parse(str(paper)).layout == paper


def test_the_text_can_name_its_base():
    assert parse("UNITED + STATES = AMERICA (base 11)").base == 11
    assert parse("A+B=C; A=9+3 in base 16").givens == (("A", 12),)
    with pytest.raises(PuzzleError, match="says base 11, but the base is set to 12"):
        parse("A+B=C, base 11", base=12)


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
    assert (str(puzzle.sum), dict(puzzle.givens)) == ("TO + GO = OUT", expected)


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
        (" \n", "Type a puzzle"),
        ("A\r\x1f", "no = and no total"),
        ("TO+GO", "no = and no total after “GO”"),
        ("TO\n+GO\n---", "no = and no total"),
        ("TO GO=OUT", "between “TO” and “GO”"),
        ("TO++GO=OUT", r"missing after the \+ that follows “TO”"),
        ("TO+GO=", "missing after the ="),
        ("=OUT", "missing before ="),
        ("TO+G~O=OUT", "The ~ in “G~O”"),
        ("TO+G\x00O=OUT", r"U\+0000"),
        ("(TO+GO=OUT", "not closed"),
        ("TO+GO=OUT*(", "bracket at the end is not closed"),
        ("TO+GO)=OUT", "bracket after “GO” was never opened"),
        ("(TO=GO)=OUT", "cannot stand inside brackets"),
        ("1 1\n  TO\n+ GO\n---\nOUT", "row of carries"),
        ("TO₈+GO₈=OUT₉", "subscripts 8 and 9 differ"),
        ("TO₈+GO=OUT₈", "“GO” has no subscript"),
        ("(i) 3A + 25 = B2\n(ii) 1A × A = 9A", "several puzzles"),
        ("A+B=C in base 100", "base must be from 2 to 16"),
        (
            "A+B=C. Digits may repeat. Each letter is a different digit.",
            "and also that the letters",
        ),
        ("A+B=C. " + "A is odd. " * 101, "up to 100 sentences"),
        ("AB x 1½ = BA", "The ½ cannot be read"),
        ("TO.GO=OUT", "For times, write ×"),
        (r"$A + \gamma = B$", r"LaTeX command “\\gamma”"),
        ("AB\nC\n-D\n---\nE", "each after the first needs its sign"),
        ("S I X\nT E N\n---\nA B", "may be a letter or mean times"),
        ("AB\nxCD\n--\nEF\n--\nGH", "has 2 digits, but there is 1 partial product"),
        ("A.B\n+C.D\n---\nE.F", "looks like a decimal point"),
        ("AB\nxCD\n--\nE@\nGH\n--\nIJK", "The @ in the row “E@”"),
        ("□" * 200 + "=A", r"up to \d+ blanks"),
        ("ABCD!+A!=B", "too large to compute"),
        ("√(A/B)=C", "could be a fraction"),
        ("A\n+B\n--\nC\n--\nD", "one rule of dashes"),
        ("(" * 51 + "A" + ")" * 51 + "=B", "50 deep"),
        ("-" * 3000 + "A=B", "50 deep"),
        ("A^" * 1900 + "A=B", "50 deep"),
        ("9^9^9^9=A", "too large to compute"),
        ("ABC^DEFGH=A", "The power “ABC\\^DEFGH” is too large"),
        ("A^9999*" * 500 + "A=B", "too large to compute"),
        ("A^(B/C)=D", "could be a fraction"),
        ("1+1=2", "no letter"),
        ("TO+GO=OUT;Z=1", "Z is given a digit, but is not in the puzzle"),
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


@settings(max_examples=300)
@given(sums(bases=range(2, 17)) | formulas())
def test_printing_then_parsing_gives_the_same_puzzle(puzzle):
    # A = 1 beside another equation is read as a given, which means the same.
    assume(not any(re.fullmatch(r"\D = [\d +]+|[\d +]+ = \D", e) for e in str(puzzle).split("; ")))
    assert parse(str(puzzle), puzzle.base, puzzle.leading_zeros) == puzzle


def test_a_puzzle_at_the_limit_prints_within_it():
    puzzle = parse("A+" * 1998 + "A=BC")
    assert parse(str(puzzle)) == puzzle


PIECES = [*"AXx50+-*/^=;,() \n²", "---", "\n---\n", "A\nx B\n--\n", " AND "]


@settings(max_examples=FUZZ)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_read_or_refused(text):
    assert draft_layout(text).width >= 0
    with suppress(PuzzleError):
        assert parse(text).unknowns


@pytest.mark.parametrize(
    ("text", "before", "culprit"),
    [
        ("A + B@ = C", "A + B", "@"),
        ("A+(B*(C)=D", "A+", "("),
        ("AB CD=E", "AB ", "CD"),
        ("A+B", "A+B", ""),
    ],
)
def test_a_refusal_points_at_its_place(text, before, culprit):
    with pytest.raises(Misread) as refusal:
        parse(text)
    assert (refusal.value.before, refusal.value.culprit) == (before, culprit)


@pytest.mark.parametrize(
    ("text", "sign", "words"),
    [
        ("send+mo", "+", ("SEND", "MO", "")),
        ("A++B=C; A=1", "+", ("A", "", "B", "C")),
        ("AB - =", "-", ("AB", "", "")),
        ("AB\nx CD\n--\nEF\n--", "×", ("AB", "CD", "EF", "")),
        ("A*B+C=", "+", ("", "", "")),
    ],
)
def test_a_draft_fills_the_grid_as_far_as_it_goes(text, sign, words):
    assert (draft_layout(text).sign, draft_layout(text).words) == (sign, words)


def test_collected_ways_of_typing(collection):
    for case in collection("typed.json"):
        if "same_as" in case:
            typed, clean = parse(case["typed"]), parse(case["same_as"])
            assert set(typed.letters) == set(clean.letters), case
            assert in_order(solutions(typed)) == in_order(solutions(clean)), case
        else:
            with pytest.raises(PuzzleError):
                parse(case["typed"])
