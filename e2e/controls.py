"""The pages' controls, by the names that a player or a screen reader knows them by."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=10_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def hole(page, name):
    return page.get_by_role("button", name=re.compile(f"^Hole {name},"))


def click_holes(page, *names):
    for name in names:
        hole(page, name).click()


def status(page):
    return page.get_by_role("status")


def caption(page):
    return page.locator(".caption")


def steps(page):
    return page.locator(".steps > li")


def wait_for_stream(page, state):
    expect(page.locator(f".tally [data-state={state}]")).to_be_visible()
