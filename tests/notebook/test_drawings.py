"""What the API's values show in a notebook."""

import re
import subprocess
import sys
from dataclasses import replace
from html import unescape
from xml.etree import ElementTree

from webapp import limits
from webapp.solver import bulls, cryptarithm, pegs
from webapp.solver.cryptarithm.questions import Option, Question
from webapp.views.midend.steps import macros_of, unworded

STAR = pegs.Problem(pegs.board("star"), frozenset(range(13)) - {2}, finish=2)
SUM = cryptarithm.parse("SEND + MORE = MONEY")
THREE = bulls.Rules(length=3)


def words(value):
    """Return what is left to read when the styles and pictures are stripped."""
    html = re.sub(r"<(style|svg)\b.*?</\1>", "", value._repr_html_())
    html = re.sub(r"</(td|th|p|div)>", " ", html)
    return " ".join(unescape(re.sub("<.*?>", "", html)).split())


def rows(value):
    """Return the rows of a grid, with a dot for an empty cell and dashes for a rule."""
    table = re.search(r'<table class="columns".*?</table>', value._repr_html_())[0]
    return [
        "--" if "<hr>" in row else " ".join(re.sub("<.*?>", "", e) or "." for e in cells)
        for row in re.findall("<tr>.*?</tr>", table)
        for cells in [re.findall("<td.*?</td>", row)]
    ]


def shapes(svg, name):
    return [*ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}" + name)]


def marked(svg, shape):
    """Return the labels of the holes that have a shape on them."""
    places = [e.get("transform") for e in shapes(svg, "g") if e[:1] and e[0].tag.endswith(shape)]
    return [each.text for each in shapes(svg, "text") if each.get("transform", "") in places]


def test_a_problem_has_the_apis_numbers_the_players_coordinates_and_a_key():
    problem = pegs.Problem(pegs.board("english"), {4, 9, 10}, finish={16, 30}, moving=9)
    svg = problem._repr_svg_()
    texts = [each.text for each in shapes(svg, "text")]
    assert texts[:33] == [*map(str, range(33))]
    assert sorted(texts[33:-2]) == [*"1234567abcdefg"]
    assert texts[-2:] == ["Finish", "Moving peg"]
    assert (marked(svg, "circle"), marked(svg, "rect")) == (["16", "30"], ["9"])
    assert "Pegs: 4, 9, 10. Finish: 16, 30. The peg in 9 is moving." in svg


def test_a_board_has_only_its_holes():
    assert [e.text for e in shapes(STAR.board._repr_svg_(), "text")] == [*map(str, range(13))]


def test_a_page_can_draw_a_problem_with_players_names_and_no_styles():
    problem = pegs.Problem(pegs.board("english"), {0, 9}, finish=16, moving=0)
    svg = str(unworded(lambda: macros_of("pegs/diagram.html")["diagram"](problem)))
    assert (marked(svg, "circle"), marked(svg, "rect")) == (["d4"], ["c1"])
    assert not re.search(r"style|\b(id|class)=", svg)


def test_a_peg_solution_has_a_board_for_each_move_and_the_end():
    moves = pegs.shortest(STAR)
    assert words(moves).startswith("1. 8→2 2. 12→5 3. 11→9 4. 4→10→8 ")
    assert words(moves).endswith(" 7. 8→10→4→2 Solved")
    assert moves._repr_html_().count("<svg") == 8
    assert words(pegs.short_solution(STAR)) == words(moves)
    assert words(pegs.solve(STAR)).count("→") == 11


def test_a_plan_names_its_stages():
    problem = pegs.Problem(pegs.board("english"), {15, 16, 17, 8}, finish=8)
    assert words(pegs.purges(problem)) == "1. 3-purge 8→22, 17→15, 22→8 Solved"


def test_a_changed_solution_is_not_shown_as_one():
    moves, digits = pegs.shortest(STAR), next(cryptarithm.solutions(SUM))
    moves.pop()
    assert words(moves).endswith("Pegs: 3, 7, 8, 9. Finish: 2.")
    moves.reverse()
    del digits["S"]
    assert (moves._repr_html_(), digits._repr_html_()) == (None, None)


def test_columns_line_up_without_styles():
    assert rows(SUM) == [". . S E N D", "+ . M O R E", "--", ". M O N E Y"]
    assert rows(next(cryptarithm.solutions(SUM)))[-1] == ". M1 O0 N6 E5 Y2"
    assert rows(cryptarithm.explain(SUM))[-1] == ". 5 4 3 2 1"
    assert rows(cryptarithm.parse("LIGHT/MEW=GO-LMNO=ENIT-HIIH=LGG"))[:4] == [
        ". . . . . . . G O",
        "--",
        "M E W ) L I G H T",
        ". . . . L M N O .",
    ]


def test_a_puzzle_shows_all_that_bears_on_its_answer():
    text = "TO+GO=OUT, without the digit 5. T < G. O = 1. Find the largest G. (a) 7 (b) 8"
    shown = words(cryptarithm.parse(text, base=12, leading_zeros=True))
    for part in ("T < G", "O = 1", "without the digit 5", "Base 12", "may start with 0"):
        assert part in shown
    assert shown.endswith("Find the largest value of G. (a) 7 (b) 8")


def test_users_text_stays_text():
    text = """<script>alert("a" & 'b')</script>"""
    question = Question(text, "decode", options=(Option(text, text),))
    lettered = replace(SUM, equations=(("<", "&"), ('"', "'")))
    assert words(asking := replace(SUM, questions=(question,))).count(text) == 3
    assert "<script" not in asking._repr_html_()
    for escaped in ("&lt;", "&amp;", "&#34;", "&#39;"):
        assert f">{escaped}<" in lettered._repr_html_()


def test_an_explanation_has_every_sentence():
    clues, puzzle = bulls.lock_puzzle(THREE, "hard", 1), cryptarithm.parse("BASE+BALL=GAMES")
    assert words(clues).startswith("735 One digit is right but wrongly placed.")
    for game, steps in (
        (bulls, bulls.explain(THREE, clues)),
        (
            cryptarithm,
            cryptarithm.explain(puzzle),
        ),
    ):
        whole, depths = words(steps), set()
        for step in steps:
            sentence, alone = " ".join(game.sentence(step).split()), words(step)
            assert sentence in whole
            assert sentence in alone
            assert ("This rests on" in alone) == bool(step.depth)
            depths.add(step.depth)
        assert depths >= {0, 1}
        assert "is cut" not in whole


def test_a_long_iterator_says_that_it_is_cut(monkeypatch):
    assert "cut after the first 20." in words(cryptarithm.solutions(cryptarithm.parse("A+B=C")))
    monkeypatch.setattr(limits, "NOTEBOOK_STEPS", 2)
    steps = cryptarithm.explain(SUM)
    assert steps._repr_html_().count("<li>") == 2
    assert "cut after the first 2." in words(steps)


def test_running_out_of_time_is_not_shown_as_having_no_solution(monkeypatch):
    assert words(cryptarithm.solutions(cryptarithm.parse("AB+AB=A"))) == "There is no solution."
    monkeypatch.setattr(limits, "NOTEBOOK_SECONDS", 0)
    assert words(cryptarithm.solutions(SUM)).startswith("This is cut, since there was no time")


def test_styles_reach_nothing_outside_a_drawing():
    styles = re.search("<style>(.*)</style>", SUM._repr_html_())[1]
    selectors = re.sub(r"\([^{]*\)", "", styles).split("}")[:-1]
    assert selectors
    assert [e for e in selectors if not re.match(r" ?div\.puzzle-parlour [^,{]*\{", e)] == []


PROGRAM = """
import sys
from webapp.solver import bulls, cryptarithm, pegs

problem = pegs.Problem(pegs.board("star"), {5, 8})
puzzle, rules = cryptarithm.parse("TO + GO = OUT"), bulls.Rules(length=3)
clues = bulls.lock_puzzle(rules, "easy")
lazy = [cryptarithm.solutions(puzzle), cryptarithm.explain(puzzle), bulls.explain(rules, clues)]
values = [puzzle, clues, pegs.solve(problem), pegs.purges(problem), *lazy, *map(next, lazy)]
print("jinja2" in sys.modules)
assert problem._repr_svg_() and all(each._repr_html_() for each in values)
print("jinja2" in sys.modules, "flask" in sys.modules)
"""


def test_jinja_is_loaded_only_to_draw_and_flask_never():
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True)
    assert printed.split() == ["False", "True", "False"]
