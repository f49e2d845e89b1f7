"""The form for a set keeps its draft, with the back-forward cache and without."""

import pytest
from playwright.sync_api import expect

from e2e.controls import PATIENCE, button, field

TYPED = "I + BB = ILL"
CACHED = {"ignore_default_args": ["--disable-back-forward-cache"], "args": ["--enable-bfcache"]}


@pytest.fixture(params=["reloaded", "cached"])
def page(request, browser, launch_browser, base_url, watched):
    owner = launch_browser(**CACHED) if request.param == "cached" else browser.new_context()
    with owner:
        page = watched(owner.new_page())
        page.goto(base_url + "/rooms/new?game=/pegs?level=1")
        yield page


def back(page, path="/rooms/new"):
    """Playwright's own waits for a load, which a cached page does not have."""
    page.evaluate("history.back()")
    page.wait_for_function(
        "path => location.pathname === path && document.readyState === 'complete'",
        arg=path,
        timeout=PATIENCE,
    )


def test_back_keeps_the_draft_and_returns_to_the_same_room(page):
    def expect_the_draft(puzzles=1):
        expect(page.locator(".set li")).to_have_count(puzzles)
        expect(page.get_by_label("A name for the room")).to_have_value("7B")
        expect(page.get_by_label("Allow hints")).not_to_be_checked()
        expect(page.get_by_label("Let pupils read")).to_be_checked()
        expect(page.get_by_label("Grade")).to_be_visible()
        expect(page.get_by_label("Grade")).to_have_value("hard")
        expect(page.get_by_label("Word sums or")).to_have_value(TYPED)

    def join_link_after(name):
        button(page, name).click()
        link = field(page, "Join link").input_value()
        back(page)
        expect_the_draft()
        return link

    page.get_by_label("A name for the room").fill("7B")
    page.get_by_label("Allow hints").uncheck()
    page.get_by_label("Let pupils read").check()
    page.get_by_text("Fresh", exact=True).click()
    page.get_by_label("Grade").select_option("hard")
    page.get_by_label("Word sums or").fill(TYPED)
    page.locator(".set a").click()
    page.get_by_role("link", name="Add to a room").click()
    expect_the_draft(2)
    back(page, "/pegs")
    back(page)
    expect_the_draft()
    button(page, "Print").click()
    expect(page.locator(".task")).to_have_count(2)
    back(page)
    expect_the_draft()
    expect(button(page, "Open a second room")).to_be_hidden()
    first = join_link_after("Open the room")
    assert join_link_after("Open the room") == first
    assert join_link_after("Open a second room") != first


@pytest.mark.parametrize("page", ["reloaded"], indirect=True)
def test_back_returns_to_a_refusal_without_posting_it_again(page):
    page.get_by_label("Word sums or").fill("A+@")
    button(page, "Add these").click()
    expect(page.get_by_role("status")).to_contain_text("was not added")
    page.locator(".set a").click()
    expect(button(page, "Hint")).to_be_visible()
    back(page)
    expect(page.get_by_label("Word sums or")).to_have_value("A+@")
