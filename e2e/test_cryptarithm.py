import re

import pytest
from playwright.sync_api import expect

from e2e.controls import button, caption, field, status, steps, wait_for_stream

SEND = "/cryptarithm?puzzle=SEND%2BMORE%3DMONEY"


def expect_rows(page, *rows, part=".letter"):
    for index, row in enumerate(rows):
        expect(page.locator("#grid .row").nth(index).locator(f".tile {part}")).to_have_text(
            list(row)
        )
    expect(page.locator("#grid .row")).to_have_count(len(rows))


def click_cell(page, row, index):
    box = page.locator("#grid .row").nth(row).locator(".tile").nth(index).bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def solve(page, text):
    field(page, "Puzzle").fill(text)
    button(page, "Solve").click()


def test_the_answer_does_not_wait_for_the_steps(page, gate):
    page.goto("/cryptarithm")
    gate.streams.clear()
    solve(page, "donald + gerald = robert, d = 5")
    expect(status(page)).to_contain_text("Exactly one solution")
    expect(status(page)).to_contain_text("526485 + 197485 = 723970")
    wait_for_stream(page, "running")
    expect(caption(page)).to_contain_text("Work from the right")
    gate.open()
    wait_for_stream(page, "finished")
    page.get_by_role("slider").fill("1")
    expect(caption(page)).to_contain_text("5 + 5 = 10, so T = 0. Carry 1.")
    expect(page.locator(".carries i")).to_have_text(["", "1"])
    expect(page.locator("#free i")).to_have_text(list("12346789"))
    button(page, "Skip to the result").click()
    expect_rows(page, "526485", "197485", "723970", part=".digit")


def test_the_text_fills_the_grid(page):
    page.goto(SEND)
    field(page, "Puzzle").fill("  кока\n+ кола\n------\n  вода")
    expect_rows(page, "КОКА", "КОЛА", "ВОДА")
    field(page, "Puzzle").fill("")
    field(page, "Puzzle").press_sequentially("to+go+a=ou", delay=70)
    expect_rows(page, "TO", "GO", "A", "OU")
    expect(field(page, "Puzzle")).to_have_value("to+go+a=ou")


@pytest.mark.parametrize("delay", [0, 130])
def test_a_sum_typed_into_the_grid(page, delay):
    page.goto(SEND)
    button(page, "Clear").click()
    expect_rows(page, "", "", "")
    field(page, "Word 1").click()
    page.keyboard.type("forty+ten+ten=sixty", delay=delay)
    page.keyboard.press("Enter")
    expect(status(page)).to_contain_text("29786 + 850 + 850 = 31486")
    expect(field(page, "Puzzle")).to_have_value("FORTY + TEN + TEN = SIXTY")
    expect_rows(page, "FORTY", "TEN", "TEN", "SIXTY")


@pytest.mark.parametrize(
    ("keys", "rows"),
    [
        ("x", "SXND MORE MONEY"),
        ("x y z w", "SXYZW MORE MONEY"),
        ("Backspace", "SND MORE MONEY"),
        ("Backspace Backspace", "ND MORE MONEY"),
        ("Backspace x", "SXND MORE MONEY"),
        ("Delete x", "SXND MORE MONEY"),
        ("Backspace ArrowRight x", "SXD MORE MONEY"),
        ("End Backspace x", "SENX MORE MONEY"),
        ("ArrowRight ArrowDown x", "SEND MOXE MONEY"),
        ("ArrowDown ArrowDown x ArrowUp y", "SEND MOYE MOXEY"),
        ("ArrowLeft ArrowLeft x y", "XYSEND MORE MONEY"),
        ("Enter x", "SEND XORE MONEY"),
        ("? Space x", "SXND MORE MONEY"),
    ],
)
def test_keys_in_the_grid(page, keys, rows):
    page.goto(SEND)
    click_cell(page, row=0, index=1)
    for key in keys.split():
        page.keyboard.press(key)
    expect(field(page, "Puzzle")).to_have_value("{} + {} = {}".format(*rows.split()))
    expect_rows(page, *rows.split())


def test_an_input_method_types_into_the_grid(page):
    page.goto(SEND)
    click_cell(page, row=0, index=3)
    browser = page.context.new_cdp_session(page)
    for text in ("b", "ば", "ばn", "ばな"):
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        browser.send("Input.imeSetComposition", {"text": text, **ends})
    browser.send("Input.insertText", {"text": "バナ"})
    expect(field(page, "Puzzle")).to_have_value("SENバナ + MORE = MONEY")
    expect_rows(page, "SENバナ", "MORE", "MONEY")


def test_rows_are_added_and_removed(page):
    page.goto(SEND)
    button(page, "Add a row").click()
    expect(page).to_have_url(re.compile(r"SEND\+%2B\+MORE"))
    expect_rows(page, "SEND", "MORE", "", "MONEY")
    page.keyboard.type("me")
    button(page, "Remove word 1").click()
    expect(field(page, "Puzzle")).to_have_value("MORE + ME = MONEY")
    expect(field(page, "Word 2")).to_have_value("me")


def test_pins_leading_zeros_and_paging(page):
    page.goto(SEND)
    page.get_by_text("Pinned digits and leading zeros").click()
    page.get_by_label("Allow leading zeros").check()
    button(page, "Solve").click()
    expect(status(page)).to_contain_text("25 solutions")
    first = page.locator(".in-digits").inner_text()
    page.get_by_role("link", name="Previous solution").click()
    expect(status(page)).to_contain_text("25 of 25")
    last = page.locator(".in-digits").inner_text()
    assert last != first
    expect_rows(page, *re.findall(r"\d+", last), part=".digit")
    page.get_by_label("Pin M").select_option("1")
    expect(field(page, "Puzzle")).to_have_value("SEND + MORE = MONEY; M=1")
    expect(page.locator("#grid .pinned")).to_have_text(["1", "1"])
    button(page, "Solve").click()
    expect(status(page)).to_contain_text("Exactly one solution")
    field(page, "Puzzle").fill("SEND + MORE = MONEY; Y=2")
    expect(page.get_by_label("Pin Y")).to_have_value("2")
    expect(page.get_by_label("Pin M")).to_have_value("")


def test_a_refusal_keeps_the_text(page):
    page.goto(SEND)
    field(page, "Puzzle").fill("SEND+M@RE=MONEY")
    field(page, "Puzzle").press("Enter")
    expect(field(page, "Puzzle")).to_have_attribute("aria-invalid", "true")
    expect(status(page)).to_contain_text("The @ in “M@RE”")
    expect(field(page, "Puzzle")).to_have_value("SEND+M@RE=MONEY")


def test_a_second_solve_during_a_stream_shows_only_its_own_steps(page, gate):
    page.goto(SEND)
    gate.streams.clear()
    button(page, "Solve").click()
    wait_for_stream(page, "running")
    solve(page, "I+BB=ILL")
    expect(status(page)).to_contain_text("1 + 99 = 100")
    gate.open()
    wait_for_stream(page, "finished")
    tried = re.findall(r"Try (\w) =", " ".join(steps(page).all_text_contents()))
    assert set(tried) == {"I", "B"}


def test_examples_reload_and_back(page):
    page.goto("/cryptarithm")
    page.get_by_role("link", name="TO + GO = OUT").click()
    button(page, "Solve").click()
    expect(status(page)).to_contain_text("21 + 81 = 102")
    field(page, "Puzzle").fill("LEET+CODE=POINT")
    expect_rows(page, "LEET", "CODE", "POINT")
    page.go_back()
    expect(status(page)).to_contain_text("21 + 81 = 102")
    expect(field(page, "Puzzle")).to_have_value("TO + GO = OUT")
    page.reload()
    wait_for_stream(page, "finished")
    expect_rows(page, "TO", "GO", "OUT")
