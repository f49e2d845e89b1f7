import pytest
from playwright.sync_api import expect

from e2e.controls import button, caption, stop_the_clock, wait_for_stream

SOLVING = "/pegs?board=star&empty=2&show=solve"


def position(page):
    return page.locator(".position")


def test_stepping_and_scrubbing(page):
    page.goto(SOLVING)
    wait_for_stream(page, "finished")
    page.get_by_role("slider", name="Step").fill("30")
    expect(caption(page)).to_contain_text("Tips 1 and 12 will cost 2 more")
    expect(button(page, "Play")).to_be_visible()
    button(page, "Next step").click()
    expect(position(page)).to_have_text("Step 32 of 728.")
    button(page, "Previous step").click(click_count=2)
    expect(position(page)).to_have_text("Step 30 of 728.")


def test_it_plays_by_itself_to_the_end_and_pauses_when_told(page):
    stop_the_clock(page)
    page.goto(SOLVING)
    wait_for_stream(page, "finished")
    page.clock.run_for(5_000)
    button(page, "Pause").click()
    paused_at = position(page).inner_text()
    assert not paused_at.startswith("Step 1 of")
    page.clock.run_for(5_000)
    expect(position(page)).to_have_text(paused_at)
    button(page, "Play").click()
    page.clock.run_for(45_000)
    expect(caption(page)).to_contain_text("One peg is left.")
    button(page, "Play").click()
    expect(caption(page)).to_contain_text("Limit 6")


def test_skipping_before_the_stream_ends_still_reaches_the_end(page, gate):
    gate.streams.clear()
    page.goto("/cryptarithm?show=solve")
    wait_for_stream(page, "running")
    button(page, "Skip to the result").click()
    gate.open()
    expect(caption(page)).to_contain_text("is the only solution")


def test_with_reduced_motion_it_waits_to_be_played(page):
    page.emulate_media(reduced_motion="reduce")
    page.goto(SOLVING)
    wait_for_stream(page, "finished")
    expect(button(page, "Play")).to_be_visible()
    expect(position(page)).to_contain_text("Step 1 of")


@pytest.mark.parametrize("shortcut", ["Skip to the result", "Play the solution"])
def test_keeping_up_with_a_search_does_not_flood_a_screen_reader(page, gate, shortcut):
    stop_the_clock(page)
    gate.streams.clear()
    page.goto(SOLVING)
    wait_for_stream(page, "running")
    button(page, shortcut).click()
    expect(caption(page)).to_have_attribute("aria-live", "off")
    gate.open()
    wait_for_stream(page, "finished")
    expect(caption(page)).to_have_attribute("aria-live", "polite")
