import pytest
from playwright.sync_api import expect

from e2e.controls import button, click_holes, field, status


@pytest.mark.parametrize(
    "address",
    [
        "/",
        "/pegs?show=solve",
        "/cryptarithm?show=solve&puzzle=ACCURACIES%2BACCURACIES%3DMATHEMATICS",
        "/bulls?game=a&guesses=0123",
        "/bulls?mode=duel&game=a&first=computer&guesses=0123&replies=0123:0b2c",
    ],
)
def test_a_phone_needs_no_sideways_scrolling_and_no_other_host(page, server, address):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.set_viewport_size({"width": 375, "height": 667})
    page.goto(address)
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert all(url.startswith(server[1]) for url in requested)


@pytest.mark.browser_context_args(java_script_enabled=False)
def test_all_three_games_work_without_scripts(page):
    page.goto("/pegs")
    click_holes(page, 8, 2)
    button(page, "Hint").click()
    expect(status(page)).to_contain_text("from 12 over 9 to 5")
    button(page, "Solve").click()
    page.get_by_role("link", name="Read the steps").click()
    expect(page.get_by_text("One peg is left.")).to_be_visible()

    page.goto("/cryptarithm")
    field(page, "Puzzle").fill("TO+GO=OUT")
    button(page, "Solve").click()
    expect(status(page)).to_contain_text("21 + 81 = 102")

    page.goto("/bulls")
    field(page, "Your guess").fill("0123")
    field(page, "Your guess").press("Enter")
    expect(status(page)).to_contain_text("0123")


def test_a_lost_connection_is_reported_and_keeps_the_game(page):
    page.goto("/pegs?moves=8-2")
    page.context.set_offline(True)
    click_holes(page, 12)
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    page.context.set_offline(False)
    click_holes(page, 12, 5)
    expect(page.locator("#move-list")).to_have_text("[8,2][12,5]")
    expect(page.get_by_role("alert")).to_have_count(0)
