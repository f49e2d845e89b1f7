"""A whole lesson in real browsers, on a real server, on each database."""

import csv
import re

import openpyxl
from playwright.sync_api import expect

from e2e.controls import (
    answered,
    button,
    click_holes,
    field,
    hole,
    join,
    link,
    notice,
    open_room,
    status,
    unfold,
)
from e2e.rooms import PHONE, follow, guess, row, write
from tests.support.visitors import CODE, STAR_IN_ONE, SUM


def press(page, name):
    with page.expect_navigation():
        button(page, name).click()


def return_code(pupil):
    return pupil.get_by_label("Your return code").inner_text()


def carry_on(pupil, code):
    field(pupil, "Return code").fill(code)
    press(pupil, "Carry on")


def sign_out(pupil):
    unfold(pupil, "Sign out")
    press(pupil, "Sign out")


def on_to_the_sum(pupil):
    click_holes(pupil, 7, 5)
    follow(pupil, "Next puzzle")


def downloaded(host, name):
    with host.expect_download() as download:
        link(host, name).click()
    return download.value.path()


def test_a_host_and_five_pupils_from_start_to_end(real, page, another_browser):
    host, address = page, open_room(page, STAR_IN_ONE, SUM, CODE, site=real.site)
    room_code = host.locator("#code").inner_text()
    ann, bob, shared = (join(another_browser(**PHONE), address, e) for e in ("Ann", "<b>Bob", "Cy"))
    laptop = another_browser()

    def type_the_room_code():
        laptop.goto(real.site + "/rooms")
        field(laptop, "Room code").fill(room_code)
        press(laptop, "Go in")

    type_the_room_code()
    field(laptop, "Your name").fill("=Di")
    press(laptop, "Join")
    button(laptop, "Hint").click()
    expect(row(host, "=Di")).to_contain_text("1 hint")
    sign_out(laptop)

    # Cy and Eve share a computer.
    click_holes(shared, 7, 5)
    answered(shared)
    cys_code = return_code(shared)
    sign_out(shared)
    field(shared, "Your name").fill("Eve")
    press(shared, "Join")
    expect(hole(shared, 7)).to_have_accessible_name("Hole 7, peg")
    expect(host.locator("tbody tr")).to_have_count(5)
    button(host, "Lock the room").click()
    expect(status(host)).to_contain_text("Locked")
    expect(host.locator("#code")).to_have_text(room_code)

    # Ann and Bob make the same mistake. What the host types outlasts the redrawing.
    field(host, "A nudge for everyone").fill("Ten minutes left")
    host.locator("h1").click()
    for pupil in (ann, bob):
        on_to_the_sum(pupil)
        write(pupil, "T5")
    group = host.locator(".group", has_text="T = 5")
    expect(group.get_by_role("link")).to_have_text(["Ann", "<b>Bob"])
    expect(field(host, "A nudge for everyone")).to_have_value("Ten minutes left")
    with host.expect_navigation():
        group.get_by_role("link", name="Ann").click()
    field(host, "A nudge").fill("Start with <O>")
    press(host, "Send to all who made this mistake")
    for pupil in (ann, bob):
        expect(pupil.get_by_text("Start with <O>")).to_be_in_viewport()
    button(ann, "Got it").click()
    expect(ann.locator(".nudge")).to_have_count(0)
    press(host, "Put on the projector")
    press(host, "Show the mistake")
    expect(host.locator("#mistake")).to_contain_text("T = 5")
    expect(host.locator("input[name=digit-T]").last).to_have_value("5")
    assert "Ann" not in host.content()
    follow(host, "Back to the table")

    # The server is killed while Eve moves.
    real.kill()
    click_holes(shared, 7, 5)
    for each in (shared, host):
        expect(notice(each).get_by_text("No connection")).to_be_visible()
    real.start()
    expect(row(host, "Eve")).to_contain_text("Solved")
    expect(notice(host)).to_be_hidden()
    expect(shared.locator(".nudge")).to_have_count(0)

    # Ann changes to the laptop, wanders off, and finishes the set.
    type_the_room_code()
    carry_on(laptop, return_code(ann))
    expect(laptop.locator("input[name=digit-T]").last).to_have_value("5")
    laptop.get_by_role("link", name="Puzzle Parlour").click()
    with laptop.expect_navigation():
        laptop.get_by_role("link", name="Back to the room").click()
    write(laptop, "T2", "O1", "G8", "U0")
    expect(link(laptop, "Next puzzle")).to_be_visible()
    expect(link(laptop, "Read the explanation")).to_have_count(0)
    unfold(host, "3 puzzles")
    button(host, "Allow explanations after solving").click()
    answered(host)
    laptop.reload()
    follow(laptop, "Read the explanation")
    expect(laptop.locator(".steps > li").first).to_be_attached()
    follow(laptop, "Next puzzle")
    guess(laptop, "8417")
    expect(row(host, "Ann")).to_contain_text(re.compile("Finished(.*Solved){3}", re.DOTALL))

    # Cy has the shared computer again, and the host follows.
    answered(shared)
    sign_out(shared)
    carry_on(shared, cys_code)
    follow(host, "Cy")
    expect(hole(host, 7)).to_have_accessible_name("Hole 7, empty")
    follow(shared, "Next puzzle")
    write(shared, "T2")
    expect(host.locator("input[name=digit-T]").last).to_have_value("2")
    field(host, "A nudge").fill("Half typed")
    with host.expect_response(lambda reply: "hx-refresh" in reply.headers):
        follow(shared, "Skip for now")
    press(host, "Send")
    expect(shared.get_by_text("Half typed")).to_be_visible()
    follow(host, "Back to the table")

    button(host, "Close the room").click()
    expect(status(bob)).to_contain_text("closed this room")
    solved = [["Ann", 3], ["<b>Bob", 1], ["Cy", 1], ["=Di", 0], ["Eve", 1]]
    with downloaded(host, "Download spreadsheet").open("rb") as file:
        rows = openpyxl.load_workbook(file).active.iter_rows(min_row=2, values_only=True)
        assert [[*each[:2]] for each in rows] == solved
    rows = csv.reader(downloaded(host, "Download CSV").read_text("utf-8-sig").splitlines()[1:])
    assert [[each[0].removeprefix("'"), int(each[1])] for each in rows] == solved
