"""A server that can be killed, and the controls of rooms."""

from contextlib import ExitStack
from urllib.parse import urlsplit

from playwright.sync_api import expect

from e2e.controls import button, field, link
from tests.support.installation import PARLOUR, launched

PHONE = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}


class Server:
    """It comes back at the same address."""

    def __init__(self, folder, database):
        self._place, self._running, self.site = (folder, database), ExitStack(), ""
        self.start()

    def start(self):
        command = [PARLOUR, "--no-browser", "--port", str(urlsplit(self.site).port or 0)]
        self.site, _ = self._running.enter_context(launched(command, *self._place))

    def kill(self):
        self._running.close()


def follow(page, name):
    with page.expect_navigation():
        link(page, name).click()


def row(host, name):
    return host.get_by_role("row").filter(has=host.get_by_role("link", name=name, exact=True))


def write(page, *entries):
    for letter, digit in entries:
        page.locator(f"input[name=digit-{letter}]").last.fill(digit)


def guess(page, code):
    expect(button(page, "Guess")).to_be_enabled()
    field(page, "Your guess").fill(code)
    button(page, "Guess").click()
