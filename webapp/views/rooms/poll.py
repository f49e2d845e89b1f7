"""A page that keeps itself up to date. The reply to a poll is 204 until something has changed."""

from typing import NamedTuple

from flask import request

from webapp.limits import POLL_SECONDS
from webapp.views.midend.page import checksum
from webapp.views.pages import from_htmx


class Poll(NamedTuple):
    page: str
    version: str
    seconds: int = POLL_SECONDS

    @property
    def address(self) -> str:
        return f"{self.page}{'&' if '?' in self.page else '?'}has={self.version}"

    @property
    def is_answered(self) -> bool:
        """Whether the browser that is asking has this version already."""
        return from_htmx() and request.args.get("has") == self.version


def poll_of(page: str, *shown: object) -> Poll:
    """Make a page's poll. The browser gets a checksum of `shown`, so that may hold no secret."""
    return Poll(page, checksum(shown))
