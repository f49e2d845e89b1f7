"""Dropped connections and a busy server lose no move, and apply none twice."""

import re

import pytest
from playwright.sync_api import expect

from e2e.controls import (
    answered,
    button,
    click_holes,
    field,
    notice,
    status,
    steps,
    stop_the_clock,
    wait_for_stream,
)
from tests.support.waits import eventually


def test_clicks_made_while_offline_wait_for_retry(page):
    page.goto("/pegs?moves=8-2")
    page.context.set_offline(True)
    click_holes(page, 12, 5, 11, 9)
    expect(notice(page)).to_contain_text("did not answer")
    page.context.set_offline(False)
    button(page, "Retry").click()
    expect(page.locator("#move-list")).to_have_text("[8,2][12,5][11,9]")
    expect(notice(page)).to_have_count(0)


@pytest.mark.parametrize(
    ("holes", "moves"),
    [((8, 2, 0, 5, 10, 2), "[8,2][0,5][10,2]"), ((8, 8, 2, 8, 2, 12, 5, 12, 5), "[8,2][12,5]")],
)
@pytest.mark.parametrize("trouble", ["offline", "slow"])
def test_only_clicks_that_repeat_those_before_are_dropped(page, gate, trouble, holes, moves):
    page.goto("/pegs")
    page.context.set_offline(True) if trouble == "offline" else gate.actions.clear()
    click_holes(page, *holes)
    page.context.set_offline(False)
    gate.open()
    if trouble == "offline":
        button(page, "Retry").click()
    answered(page)
    expect(page.locator("#move-list")).to_have_text(moves)
    expect(page.locator(".status.warning")).to_have_count(0)


def test_repeating_the_stalled_click_does_not_apply_it_twice(page):
    page.goto("/pegs?moves=8-2")
    page.context.set_offline(True)
    click_holes(page, 12)
    expect(notice(page)).to_be_visible()
    page.context.set_offline(False)
    click_holes(page, 12, 5)
    expect(page.locator("#move-list")).to_have_text("[8,2][12,5]")


def test_a_guess_whose_answer_was_lost_counts_once(page):
    page.goto("/bulls?game=a")
    page.route(re.compile("/bulls"), lambda route: route.fetch() and route.abort(), times=1)
    field(page, "Your guess").fill("0123")
    button(page, "Guess").click()
    button(page, "Retry").click()
    expect(status(page)).to_contain_text("Your 0123 has")
    expect(page.locator("#mine li")).to_have_count(1)


def test_a_busy_server_keeps_the_puzzle_and_offers_retry(page):
    page.goto("/cryptarithm")
    page.route(re.compile("/cryptarithm"), lambda route: route.fulfill(status=503), times=1)
    button(page, "Solve").click()
    expect(notice(page).locator("p:visible")).to_contain_text("busy")
    expect(field(page, "Puzzle")).to_have_value("SEND + MORE = MONEY")
    button(page, "Retry").click()
    expect(status(page)).to_contain_text("9567")


def test_a_search_that_finds_the_server_busy_tries_again_by_itself(page):
    busy = {"status": 503, "headers": {"Retry-After": "1"}}
    page.route(re.compile("/steps"), lambda route: route.fulfill(**busy), times=1)
    stop_the_clock(page)
    page.goto("/pegs?show=solve")
    expect(notice(page)).to_be_visible()
    page.clock.run_for(2_000)
    wait_for_stream(page, "finished")
    expect(notice(page)).to_have_count(0)


def test_a_stream_that_breaks_off_can_be_retried(page):
    def first_message(route):
        whole = route.fetch()
        route.fulfill(response=whole, body=whole.text().split("\n\n")[0] + "\n\n")

    page.route(re.compile("/steps"), first_message, times=1)
    page.goto("/pegs?show=solve")
    expect(steps(page)).to_have_count(1)
    button(page, "Retry").click()
    wait_for_stream(page, "finished")


@pytest.mark.parametrize(
    ("code", "cause"), [(413, "too large"), (429, "busy"), (500, "could not do that")]
)
@pytest.mark.parametrize(
    ("address", "kept"),
    [
        ("/pegs?moves=8-2", "#move-list"),
        ("/cryptarithm?show=play&digits=M1", "#grid"),
        ("/bulls?game=a&guesses=0123", "#mine"),
    ],
)
def test_an_error_leaves_the_game_on_show_with_retry(page, address, kept, code, cause):
    page.goto(address)
    error = {"status": code, "body": "<h1>Error</h1>"}
    page.route(lambda url: url == page.url, lambda route: route.fulfill(**error), times=1)
    button(page, "Undo").click()
    expect(notice(page).locator("p:visible")).to_contain_text(cause)
    expect(page.locator(kept)).to_be_visible()
    button(page, "Retry").click()
    expect(button(page, "Undo")).to_be_disabled()
    expect(notice(page)).to_have_count(0)


def test_an_action_that_always_fails_does_not_block_the_game(page):
    def fail_hints(route):
        is_hint = "do=hint" in (route.request.post_data or "")
        return route.fulfill(status=500) if is_hint else route.continue_()

    page.goto("/pegs")
    page.route(re.compile("/pegs"), fail_hints)
    button(page, "Hint").click()
    expect(notice(page)).to_be_visible()
    click_holes(page, 8, 2)
    expect(page.locator("#move-list")).to_have_text("[8,2]")
    expect(notice(page)).to_have_count(0)


def test_a_text_too_large_to_send_is_kept_and_can_be_shortened(page):
    page.goto("/cryptarithm")
    field(page, "Puzzle").fill("A+" * 300_000)
    expect(notice(page).locator("p:visible")).to_contain_text("too large")
    assert len(field(page, "Puzzle").input_value()) == 600_000
    field(page, "Puzzle").fill("TO+GO=OUT")
    expect(page.locator("#reading")).to_contain_text("TO + GO = OUT")
    expect(notice(page)).to_have_count(0)


def test_a_hung_server_is_mentioned_within_seconds(page, gate):
    stop_the_clock(page)
    page.goto("/bulls?game=a")
    gate.actions.clear()
    with page.expect_request(lambda request: request.method == "POST"):
        page.keyboard.type("0123\n")
    page.clock.run_for(3_000)
    expect(notice(page).locator("p:visible")).to_contain_text("slow to answer")
    button(page, "Retry").click()
    gate.open()
    expect(page.locator("#mine li")).to_have_count(1)
    expect(notice(page)).to_have_count(0)


def test_a_stream_that_falls_silent_is_mentioned(page, gate):
    stop_the_clock(page)
    gate.streams.clear()
    page.goto("/pegs?show=solve")
    expect(steps(page)).not_to_have_count(0)
    page.clock.run_for(6_000)
    expect(notice(page).locator("p:visible")).to_contain_text("slow to answer")
    gate.open()
    expect(notice(page)).to_have_count(0)


def test_a_page_in_the_back_forward_cache_ends_its_stream(launch_browser, base_url, gate):
    # Playwright turns that cache off, and so does the headless shell.
    options = {
        "ignore_default_args": ["--disable-back-forward-cache"],
        "args": ["--enable-bfcache"],
    }
    with launch_browser(**options) as browser:
        page = browser.new_page(base_url=base_url)
        page.goto("/pegs?board=wiegleb&empty=e1&show=verdict&longer=2")
        expect(page.locator(".thinking")).to_contain_text("positions")
        page.evaluate(
            "addEventListener('pagehide', (event) => localStorage.kept = event.persisted)"
        )
        page.get_by_role("link", name="Puzzle Parlour").click()
        expect(page).to_have_url("/")
        assert page.evaluate("localStorage.kept") == "true"
        eventually(lambda: not gate.open_streams)
        page.evaluate("history.back()")
        eventually(lambda: gate.open_streams)
