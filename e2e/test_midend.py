"""Stale actions, failed jobs and the toy game, in a browser."""

import psutil
from playwright.sync_api import expect

from e2e.controls import answered, button, status, wait_for_stream
from tests.support.waits import workers_of


def test_the_toy_game_has_undo_redo_and_back(page, site_with_toy):
    page.goto(f"{site_with_toy}/toy?target=5")
    for name, total in [("Add 3", 3), ("Add 1", 4), ("Undo", 3), ("Redo", 4)]:
        button(page, name).click()
        expect(page.locator("#total")).to_have_text(f"The count is {total}.")
    button(page, "Add 2").click()
    expect(status(page)).to_have_text("That would pass 5.")
    page.go_back()
    expect(page.locator("#total")).to_have_text("The count is 3.")


def test_the_record_keeps_a_win_of_the_toy_game(page, site_with_toy):
    page.goto(site_with_toy)
    page.get_by_role("link", name="Counting", exact=True).click()
    for name in ("Add 3", "Add 1"):
        button(page, name).click()
    expect(page.locator("#stars .earned")).to_have_count(3)
    page.goto(f"{site_with_toy}/record")
    expect(page.locator("#best li")).to_have_text("Count to 4Counting, level 1 2 steps")


def test_a_second_tap_does_not_answer_the_next_guess(page, gate):
    page.goto("/bulls?mode=computer&game=a")
    gate.actions.clear()
    for name in ["0 bulls", "2 cows"] * 2:
        button(page, name).click()
    gate.open()
    answered(page)
    expect(page.locator("#theirs li")).to_have_count(1)
    expect(page.locator(".taps [aria-pressed=true]")).to_have_count(0)


def test_a_dead_worker_is_reported_and_retry_searches_again(page):
    page.goto("/pegs?board=wiegleb&empty=e1&show=verdict&longer=2")
    expect(page.locator(".thinking")).to_contain_text("positions")
    for each in workers_of(psutil.Process()):
        each.kill()
    expect(page.get_by_role("alert")).to_have_text("The search broke down. Your game is safe.")
    button(page, "Retry").click()
    expect(page.locator(".thinking")).to_contain_text("positions")


def test_retry_starts_a_failed_stream_of_steps_again(page):
    def broken(route):
        failure = """<button form="play" name="do" value="retry">Retry</button>"""
        tally = (
            f"<hx-partial hx-target='find .tally'><i data-state=failed>{failure}</i></hx-partial>"
        )
        route.fulfill(content_type="text/event-stream", body=f"data: {tally}\n\n")

    page.route("**/bulls/steps*", broken, times=1)
    page.goto("/bulls?mode=computer&game=a")
    button(page, "Retry").click()
    wait_for_stream(page, "finished")
