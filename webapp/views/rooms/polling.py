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
    def is_answered(self) -> bool:
        """The browser that is asking has this version already."""
        return from_htmx() and request.args.get("has") == self.version


def poll_of(page: str, *shown: object) -> Poll:
    """The version is sent to the browser, so nothing secret may be among what is `shown`."""
    return Poll(page, checksum(shown))
