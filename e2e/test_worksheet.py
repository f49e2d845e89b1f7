"""Worksheets in a browser, and as the PDFs that it prints."""

import io
import re
from unicodedata import normalize
from urllib.parse import urlencode

import pdfplumber
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from e2e.controls import button, field

MARGIN = 41  # points: 15 mm, less a glyph's overhang
SEND = "SEND+MORE=MONEY"
MOST_BOXES = "+".join(["W" * 19] * 8) + "=" + "M" * 20
AWKWARD = [
    "INTERESTED+SISTER=INTENTIONS",
    MOST_BOXES,
    f"{'W' * 21}+B={'W' * 20}M",
    "+".join(["AB"] * 40) + "=CDEF",
    "SEE*SO=MIMEO; SEE*O=EMOO; SEE*S=MESS",
    "PI*R^2=AREA",
    "UNITED+STATES=AMERICA; U=9+4 (base 16)",
    "КОКА+КОЛА=ВОДА",
    "TWO+TWO=FOUR",
    "ABCDEFGHIJKLM+NOPQRSTUVWXYZ=A",
    "; ".join(["A+A=B"] * 30),
    f"{'Ж' * 1998}+Б={'Ж' * 1998}Ю",
]


def address(*puzzles, **options):
    return "/cryptarithm/worksheet?" + urlencode({"puzzle": puzzles, **options}, doseq=True)


def printed(page):
    """Return the text of each page, on A4 and then on Letter. All of it must be fit to read."""
    for paper in ("A4", "Letter"):
        with pdfplumber.open(io.BytesIO(page.pdf(format=paper, print_background=True))) as pdf:
            for leaf in pdf.pages:
                glyphs = [each for each in leaf.chars if each["text"].strip()]
                assert min(each["size"] for each in glyphs) >= 11.99
                assert {max(each["non_stroking_color"]) for each in glyphs} == {0}
                for each in glyphs:
                    assert MARGIN <= each["x0"] <= each["x1"] <= leaf.width - MARGIN
                    assert MARGIN <= each["top"] <= each["bottom"] <= leaf.height - MARGIN
            texts = [" ".join(leaf.extract_text_simple().split()) for leaf in pdf.pages]
            yield [normalize("NFKC", text) for text in texts]  # some fonts join "fi"


@pytest.mark.parametrize(
    ("puzzle", "options", "heading", "answer"),
    [
        ("INTERESTED+SISTER=INTENTIONS", {}, "Answer key", "9678184783 + 494781 = 9678679564"),
        ("CARLA+HANNAH=OLIVER", {"answers": "worked"}, "Worked", "18308 + 584485 = 602793"),
        (MOST_BOXES, {}, "Answer key", "Warning. Puzzle 1 has"),
    ],
)
def test_one_puzzle_takes_a_page_and_its_answer_another(page, puzzle, options, heading, answer):
    page.goto(address(puzzle, title="Year 6: sums in disguise", **options))
    for questions, key in printed(page):
        assert questions.startswith("Year 6: sums in disguise Name:")
        assert "Working" in questions
        assert answer not in questions
        assert key.startswith(heading)
        assert answer in key


def test_questions_alone_print_whole_and_without_the_teachers_warnings(page):
    page.goto(address(*AWKWARD, answers="none", title="W" * 80))
    expect(page.locator("#warnings")).to_contain_text("Puzzle 9 has 7 solutions.")
    on_screen = re.sub(r"\s", "", page.locator("#questions").inner_text())
    for leaves in printed(page):
        assert sorted("".join(leaves).replace(" ", "")) == sorted(on_screen)
        assert "Puzzle 1" in leaves[0]
        for leaf in leaves[: next(at for at, each in enumerate(leaves) if "Puzzle 12" in each)]:
            assert leaf.count("Puzzle") == leaf.count("Working")


def test_no_worked_solution_runs_over_a_page(page):
    page.goto(address(*AWKWARD[5:], *AWKWARD[1:5], answers="worked", title="W" * 80))
    solutions = [re.sub(r"\s", "", each) for each in page.locator(".solved").all_inner_texts()]
    assert len(solutions) == 11
    for leaves in printed(page):
        start = [each.startswith("Worked solutions") for each in leaves].index(True)
        leaves = [each.replace(" ", "") for each in leaves[start:]]
        assert len(leaves) <= len(solutions)
        assert solutions[0][:12] in leaves[0]
        for each in solutions:
            assert any(each[:12] in leaf and each[-20:] in leaf for leaf in leaves), each


def test_dark_mode_prints_black_on_white(page):
    page.emulate_media(color_scheme="dark")
    page.goto(address(SEND, "TWO+TWO=FOUR"))
    assert [len(leaves) for leaves in printed(page)] == [2, 2]
    with pdfplumber.open(io.BytesIO(page.pdf(print_background=True))) as pdf:
        for leaf in pdf.pages:
            pixels = leaf.to_image(resolution=30).original.convert("L")
            assert pixels.histogram()[255] > 0.7 * pixels.width * pixels.height


def test_the_screen_fits_a_small_phone_and_passes_axe(page):
    page.goto(address(*AWKWARD[1:3], *AWKWARD[6:9], answers="worked", title="W" * 80))
    for scheme, width in [("light", 320), ("dark", 1200)]:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 740})
        assert page.locator("main").evaluate("main => main.scrollWidth") <= width
        results = Axe().run(page)
        assert not results.violations_count, results.generate_report()


def test_a_typed_title_is_printed_and_survives_a_reload(page):
    page.goto(address(SEND))
    page.evaluate(
        "() => { window.print = () => (window.heading = document.querySelector('h1').innerText) }"
    )
    field(page, "Title").fill("<b>Friday</b>")
    button(page, "Print").click()
    assert page.evaluate("heading") == "<b>Friday</b>"
    page.reload()
    expect(page.locator("[data-title]")).to_have_text(["<b>Friday</b>"] * 2)


@pytest.mark.browser_context_args(java_script_enabled=False)
def test_the_options_work_without_scripts_and_keep_each_other(page):
    page.goto(address("  TO\n+ GO\n----\n OUT", "A+A=B", base=8, zeros=1))
    field(page, "Title").fill("Friday")
    page.get_by_role("button", name="Questions only").click()
    expect(page.locator("h1")).to_have_text("Friday")
    field(page, "Title").fill("Monday")
    field(page, "Title").press("Enter")
    expect(page.locator("h1")).to_have_text("Monday")
    expect(page.locator("#answers")).to_have_count(0)
    page.get_by_role("button", name="Worked solutions").click()
    expect(page.locator("#answers")).to_contain_text("1. TO + GO = OUT (base 8)")
    expect(page.locator("#questions")).to_contain_text("may start with")
    expect(page.locator("h1")).to_have_text("Monday")
