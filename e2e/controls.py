"""The pages' controls, by the names that a player or a screen reader knows them by."""

import re
from itertools import chain
from urllib.parse import urlencode

from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.visitors import CODE
from tests.support.wins import solution_of

PATIENCE = 60_000  # ms. No test judges speed, and a search may start cold on a busy machine
expect.set_options(timeout=PATIENCE)

# Nothing, if the page is as wide as the screen.
OVERFLOWING = """() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const isPast = (each) => each.getBoundingClientRect().right > clientWidth;
    const past = [...document.querySelectorAll("body *")].filter(isPast);
    return scrollWidth > clientWidth ? [scrollWidth, past[0]?.outerHTML.slice(0, 200)] : [];
}"""
# Without the rules that passed, which take longer to fetch than to check.
VIOLATIONS = "axe.run({resultTypes: ['violations']}).then(({violations}) => ({violations}))"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def hole(page, name):
    return page.get_by_role("button", name=re.compile(f"^Hole {name},"))


def click_holes(page, *names):
    for name in names:
        hole(page, name).click()


def take_every_hint(page):
    """Each press of Hint gives away a little more."""
    for _ in range(3):
        button(page, "Hint").click()
        answered(page)


def status(page):
    return page.get_by_role("status")


def notice(page):
    return page.get_by_role("alert")


def answered(page):
    """Wait until no action is on its way, so that a test can see what did not happen."""
    page.wait_for_selector("html:not([data-pending])", state="attached")


def caption(page):
    return page.locator(".caption")


def steps(page):
    return page.locator(".steps > li")


def stop_the_clock(page):
    """From here on, the page's time passes only by `page.clock.run_for`.

    A state that a timer ends can be checked in no other way: polling may miss it.
    """
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def wait_for_stream(page, state):
    expect(page.locator(f":has(> .tally [data-state={state}])")).to_be_visible()


def link(page, name):
    return page.get_by_role("main").get_by_role("link", name=name, exact=True)


def unfold(page, summary):
    page.locator("summary", has_text=summary).click()


def fits_and_passes_axe(page):
    """With everything unfolded, on a phone and a desktop, light and dark, and with text at 200%."""
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.locator("html")).to_have_css("font-size", "32px")
    assert not (found := page.evaluate(OVERFLOWING)), found
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    page.evaluate(Axe().axe_script)
    for scheme, width in [("light", 320), ("dark", 1280)]:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 740})
        assert not (found := page.evaluate(OVERFLOWING)), found
        results = AxeResults(page.evaluate(VIOLATIONS))
        assert not results.violations_count, results.generate_report()


def open_room(page, *games, site=""):
    page.goto(f"{site}/rooms/new?{urlencode({'game': games}, doseq=True)}")
    if CODE in games:
        page.get_by_label("Give every pupil the same secret").check()
    button(page, "Open the room").click()
    return field(page, "Join link").input_value()


def join(page, address, name):
    page.goto(address)
    field(page, "Your name").fill(name)
    button(page, "Join").click()
    expect(page.get_by_text("Puzzle 1 of")).to_be_visible()
    page.wait_for_load_state()
    return page


def win(page):
    """Plays the game on show from its start, in the fewest moves."""
    page.wait_for_load_state()
    match solution_of(page.locator("#play").get_attribute("action")):
        case str(secret):
            for key in (*secret, "Guess"):
                button(page, key).click()
        case dict(digits):
            for letter, digit in digits.items():
                page.locator(f"input[name=digit-{letter}]").last.fill(str(digit))
        case moves:
            click_holes(page, *chain(*moves))
    expect(link(page, "Next puzzle")).to_be_visible()
