"""A duel on a real server that is killed in the middle, and the rooms' pages in a browser."""

from playwright.sync_api import expect

from e2e.controls import (
    button,
    click_holes,
    field,
    fits_and_passes_axe,
    join,
    link,
    notice,
    open_room,
    status,
    unfold,
)
from e2e.rooms import PHONE, follow, guess, row
from tests.support.rooms import sqlite_only
from tests.support.visitors import CODE, STAR_IN_ONE, SUM


def take_a_seat(page, name, secret):
    field(page, "Your name").fill(name)
    page.get_by_label("Your secret").fill(secret)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def begin_duel(ann, bob, site=""):
    """Return the starter and the other, each with the code that they must find."""
    ann.goto(site + "/bulls")
    follow(ann, "Duel a friend")
    unfold(ann, "Change the rules")
    ann.get_by_label("Last turn to draw").select_option("Yes")
    expect(ann.locator("summary")).to_contain_text("with a last turn")
    take_a_seat(ann, "Ann", "7351")
    bob.goto(field(ann, "Join link").input_value())
    take_a_seat(bob, "Bob", "9468")
    expect(status(ann)).to_contain_text("The lot is drawn")
    return [(ann, "9468"), (bob, "7351")][:: 1 if button(ann, "Guess").is_enabled() else -1]


@sqlite_only
def test_a_whole_duel_outlasts_a_killed_server(real, page, another_browser):
    (first, target), (second, other_target) = begin_duel(page, another_browser(**PHONE), real.site)
    third = another_browser()
    third.goto(page.url)
    expect(third.get_by_role("heading", name="This duel is full")).to_be_visible()

    field(second, "Your guess").press_sequentially("4\n5")  # it stays, out of turn and redrawn
    guess(first, "0123")
    expect(status(second)).to_contain_text("tried 0123")
    expect(field(second, "Your guess")).to_have_value("45")

    real.kill()
    guess(second, "4567")
    for each in (first, second):
        expect(notice(each).get_by_text("No connection")).to_be_visible()
    real.start()
    guess(first, target)
    expect(status(second)).to_contain_text("one last turn")
    assert other_target not in second.locator("main").inner_text().replace("\n", "")
    guess(second, "8901")
    expect(status(first)).to_contain_text("You won!")
    expect(second.get_by_role("img", name=other_target)).to_be_visible()

    expect(page.locator(".review")).to_have_count(2)
    mine, theirs = (each.bounding_box() for each in page.locator(".review").all())
    assert mine["y"] == theirs["y"]
    for each in (second, first):
        each.get_by_label("Your next secret").fill("1234")
        button(each, "Rematch").click()
    for each in (first, second):
        expect(status(each)).to_contain_text("The lot is drawn")
        expect(each.locator(".turns li")).to_have_count(0)


def test_changing_a_duels_rules_keeps_what_was_typed(page):
    page.goto("/rooms/duel")
    field(page, "Your name").fill("Ann")
    unfold(page, "Change the rules")
    page.get_by_label("Base").select_option("3")
    expect(status(page)).to_be_visible()
    page.get_by_label("Repeats").select_option("Yes")
    expect(page.locator("summary")).to_contain_text("4 digits from 0 to 2")
    expect(status(page)).to_have_count(0)
    page.get_by_label("Pieces").select_option("Mastermind")
    page.get_by_label("Your secret: four colours").fill("red red blue green")
    button(page, "Open the duel").click()
    expect(page.get_by_role("img", name="2254")).to_be_visible()


def test_add_to_a_room_gathers_a_set_from_page_to_page(page):
    for address in (STAR_IN_ONE, SUM, "/bulls?places=3"):
        page.goto(address)
        follow(page, "Add to a room")
    for name in ("Add levels", "Remove puzzle 1"):
        with page.expect_navigation():
            button(page, name).click()
    expect(page.locator(".set bdi")).to_contain_text(["TO + GO", "3 digits", "Level 1", "2", "3"])
    page.get_by_label("Allow hints").uncheck()
    page.get_by_label("A name for the room").fill("7B")
    page.locator(".set a").first.click()
    follow(page, "Add to a room")
    expect(page.get_by_label("A name for the room")).to_have_value("7B")
    for _ in range(2):
        page.go_back()
    expect(page.get_by_label("A name for the room")).to_have_value("7B")
    button(page, "Open the room").click()
    join(page, field(page, "Join link").input_value(), "Ann")
    expect(button(page, "Hint")).to_have_count(0)
    page.goto(SUM)
    follow(page, "Add to a room")
    expect(page.locator(".set li")).to_have_count(1)


def test_an_action_whose_reply_is_lost_counts_once(page, another_browser):
    pupil = join(another_browser(), open_room(page, CODE), "Ann")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    pupil.route(pupil.url, lose_the_reply, times=1)
    button(pupil, "Hint").click()
    expect(status(pupil)).to_contain_text("5,040 secrets")
    guess(pupil, "8417")
    expect(row(page, "Ann")).to_contain_text("Solved 1 hint")


def test_the_hosts_page_keeps_what_is_open_and_copies_its_links(page, another_browser):
    address = open_room(page, SUM)
    page.context.grant_permissions(["clipboard-read"])
    unfold(page, "Private link")
    button(page, "Copy").first.click()
    join(another_browser(), address, "Ann")
    expect(row(page, "Ann")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == address
    expect(button(page, "Copy").first).to_be_focused()
    expect(field(page, "Private link")).to_be_visible()
    assert page.get_by_role("img", name="QR code").bounding_box()["width"] > 350


def test_every_page_of_a_room_fits_a_phone_and_passes_axe(page, another_browser):
    address = open_room(page, "/pegs?board=english", SUM, CODE, *[STAR_IN_ONE] * 17)
    pupil = another_browser(**PHONE)
    pupil.goto(address)
    fits_and_passes_axe(pupil)
    pupil.set_viewport_size(PHONE["viewport"])
    join(pupil, address, "W" * 30)
    for _ in range(3):
        expect(link(pupil, "Skip for now")).to_be_in_viewport(ratio=1)
        fits_and_passes_axe(pupil)
        pupil.set_viewport_size(PHONE["viewport"])  # a page that opens wide unfolds its scratch pad
        follow(pupil, "Skip for now")
    click_holes(pupil, 7, 5)
    expect(row(page, "W" * 30)).to_contain_text("Solved")
    fits_and_passes_axe(page)
    follow(page, "W" * 30)
    fits_and_passes_axe(page)

    (first, target), (second, _) = begin_duel(page, pupil)
    first.emulate_media(reduced_motion="reduce")
    guess(first, target)
    expect(status(second)).to_contain_text("one last turn")
    second.set_viewport_size(PHONE["viewport"])
    expect(second.locator(".keypad")).to_be_in_viewport(ratio=1)
    fits_and_passes_axe(second)
    guess(second, "0123")
    expect(first.locator(".review")).to_have_count(2)
    fits_and_passes_axe(first)
