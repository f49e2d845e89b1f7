"""The daily puzzles, which go by the player's own date."""

import re
from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from e2e.controls import answered, button, field, link, status, win

DAY = "2026-03-14"
BULLS = f"/bulls?daily={DAY}"


def set_clock(page, time):
    page.clock.set_fixed_time(datetime.fromisoformat(time))


def guess(page, code):
    page.wait_for_load_state()
    field(page, "Your guess").press_sequentially(code + "\n")
    expect(page.locator("#mine li").last).to_contain_text(code)
    answered(page)


@pytest.mark.browser_context_args(timezone_id="Pacific/Auckland")
def test_the_daily_page_keeps_its_address_and_turns_at_the_players_midnight(page, base_url):
    def expect_today(heading, day):
        expect(page.locator("h1")).to_contain_text(heading)
        expect(link(page, "Cryptarithm")).to_have_attribute("href", re.compile(f"daily={day}"))
        expect(link(page, "The day after").or_(link(page, "Today"))).to_have_count(0)
        assert page.url == f"{base_url}/daily"

    set_clock(page, "2026-03-13T12:00Z")
    page.goto("/daily")
    expect_today("Saturday, 14 Mar 2026", DAY)
    link(page, "Bulls and cows").click()
    expect(field(page, "Your guess")).to_be_visible()
    win(page)
    page.goto("/daily")
    expect(page.locator("#day-result")).to_contain_text("★★★ Bulls and cows")

    set_clock(page, "2026-03-14T11:00:01Z")
    expect_today("Sunday, 15 Mar", "2026-03-15")
    expect(page.locator("#sharing")).to_be_hidden()
    expect(page.locator("[data-streak]")).to_have_text("1")
    link(page, "The day before").click()
    expect(page.locator("h1")).to_contain_text("Saturday")
    expect(link(page, "The day after")).to_be_visible()
    link(page, "Today").click()
    expect_today("Sunday, 15 Mar", "2026-03-15")

    page.route("**/daily?date=*", lambda route: route.abort())
    set_clock(page, "2026-03-15T11:00:01Z")
    expect(page.locator("[data-streak]")).to_have_text("0")
    expect(link(page, "Today")).to_be_visible()
    page.unroute_all()
    expect_today("Monday, 16 Mar", "2026-03-16")


@pytest.mark.browser_context_args(java_script_enabled=False)
def test_without_scripts_today_is_the_servers(page):
    page.goto(f"/daily?date={DAY}")
    link(page, "Today").click()
    expect(link(page, "Cryptarithm")).to_have_attribute("href", re.compile(str(date.today())))
    expect(link(page, "The day after")).to_have_count(0)


@pytest.mark.browser_context_args(timezone_id="UTC")
def test_next_puzzle_goes_through_what_is_left_of_the_day_and_then_to_today(page):
    set_clock(page, f"{DAY}T12:00Z")
    page.goto(BULLS)
    guess(page, "0123")
    page.goto(f"/cryptarithm?daily={DAY}")
    win(page)
    link(page, "Next puzzle").click()
    expect(page.locator("#mine li")).to_contain_text("0123")
    page.wait_for_load_state()
    button(page, "Give up").click()
    link(page, "Next puzzle").click()
    expect(page.locator("h1")).to_contain_text("Peg solitaire")
    win(page)
    expect(link(page, "Next puzzle")).to_have_attribute("href", re.compile("/pegs/another"))
    set_clock(page, "2026-03-15T00:00:01Z")
    expect(link(page, "Next puzzle")).to_have_attribute("href", re.compile("daily=2026-03-15"))
    page.goto(f"/daily?date={DAY}")
    expect(page.locator("#day-result")).to_contain_text("Bulls and cows: gave up")
    link(page, "Bulls and cows").click()
    expect(status(page)).to_contain_text("The secret was")


def test_a_won_daily_of_bulls_and_cows_reopens_as_won_by_any_way(page):
    page.goto(BULLS)
    button(page, "Hint").click()
    guess(page, "0123")
    midway = page.url
    win(page)
    page.go_back()
    expect(page.locator("#mine li")).to_have_count(1)
    page.goto("/record")
    expect(page.locator("#best li")).to_have_count(1)
    expect(page.locator("#unfinished li")).to_have_count(0)
    for address in (BULLS, midway):
        page.goto(address)
        expect(status(page)).to_contain_text("You won")


@pytest.mark.browser_context_args(timezone_id="UTC")
def test_a_binned_daily_of_bulls_and_cows_keeps_its_guesses_and_its_stars(page):
    set_clock(page, f"{DAY}T23:59Z")
    page.goto(BULLS)
    guess(page, "0123")
    page.goto("/")
    expect(page.locator(".ways .button").last).to_have_text("Continue the daily")
    set_clock(page, "2026-03-15T00:01Z")
    expect(page.locator(".ways .button").last).to_have_text("Continue Mar 14")
    page.goto("/record")
    button(page, "Forget this game").click()
    page.goto(BULLS)
    expect(page.locator("#mine li")).to_contain_text("0123")
    win(page)
    expect(page.locator("#stars .earned")).to_have_count(3)
