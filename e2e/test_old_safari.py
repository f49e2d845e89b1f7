"""Safari 15.4, imitated by taking from Chromium what came later."""

import re

import pytest
from playwright.sync_api import expect

from e2e.controls import click_holes, hole

LATER_SCRIPT = """
for (const [owner, names] of [
  [HTMLFormElement.prototype, "requestSubmit"],
  [HTMLElement.prototype, "inert showPopover"],
  [Element.prototype, "moveBefore checkVisibility"],
  [Document.prototype, "adoptedStyleSheets startViewTransition"],
  [Document, "parseHTMLUnsafe"],
  [AbortSignal, "timeout any"],
  [URL, "parse canParse"],
  [URLSearchParams.prototype, "size"],
  [Array.prototype, "toSorted toReversed toSpliced with"],
  [Set.prototype, "union intersection difference"],
  [Iterator.prototype, "map filter find some every reduce flatMap forEach toArray"],
  [Object, "groupBy"],
  [Promise, "withResolvers"],
  [ReadableStream.prototype, "values"],
  [window, "navigation requestIdleCallback"],
]) for (const name of names.split(" ")) delete owner[name];
"""
LATER_STYLE = r"container|(?<=\d)cq|color-mix|subgrid|scripting|text-wrap|field-sizing"


def misspell(page, pattern):
    """Make the browser drop whatever matches in a stylesheet, as one that lacks it would."""

    def answer(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=re.sub(pattern, "unknown", reply.text()))

    page.route("**/static/**/*.css", answer)


def as_safari_15(page):
    page.add_init_script(LATER_SCRIPT)
    misspell(page, LATER_STYLE)
    page.set_viewport_size({"width": 375, "height": 667})
    return page


@pytest.fixture
def safari(page):
    return as_safari_15(page)


def test_the_games_and_the_lab_work_and_fit(safari):
    safari.goto("/pegs")
    click_holes(safari, 8, 2)
    expect(safari).to_have_url(re.compile("moves=8-2"))
    assert hole(safari, 2).evaluate("hole => getComputedStyle(hole).fontWeight") == "600"

    for address in "/cryptarithm?show=play", "/bulls?game=a&guesses=0123":
        safari.goto(address)
        box = safari.locator("#grid .tile, #record .tile").first.bounding_box()
        assert 16 < box["width"] == pytest.approx(box["height"], abs=1)

    safari.goto("/lab")
    safari.get_by_label("Lower bound").last.select_option("tips")
    expect(safari).to_have_url(re.compile("b=deepening$"))


def test_an_older_browser_is_told_so(page):
    notice = page.get_by_text("This browser is too old")
    page.goto("/")
    expect(notice).to_be_hidden()
    misspell(page, r"(?<=:)has(?=\()")
    page.reload()
    expect(notice).to_be_visible()
