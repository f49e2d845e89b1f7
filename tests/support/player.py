"""Plays against a running server, as htmx would."""

from contextlib import closing, contextmanager, nullcontext
from http.client import HTTPConnection
from urllib.parse import urlencode

from tests.support.pages import HTMX

FORM = {**HTMX, "Content-Type": "application/x-www-form-urlencoded"}


class Player:
    """Opens a new connection for every request, unless it keeps one alive as a browser does."""

    def __init__(self, site, address="/", keep_alive=False):
        self.site = site
        self.address = address
        self.page = ""
        self._kept = (
            HTTPConnection(site.removeprefix("http://"), timeout=30) if keep_alive else None
        )

    @contextmanager
    def request(self, *request, accepting=(200,), timeout=30):
        host = self.site.removeprefix("http://")
        fresh = closing(HTTPConnection(host, timeout=timeout))
        with nullcontext(self._kept) if self._kept else fresh as connection:
            connection.request(*request)
            response = connection.getresponse()
            assert response.status in accepting, (response.status, request)
            yield response

    def visit(self):
        with self.request("GET", self.address) as response:
            self.page = response.read().decode()

    def act(self, **form):
        with self.request("POST", self.address, urlencode(form), FORM) as response:
            self.page = response.read().decode()
            self.address = response.getheader("HX-Push-Url") or response.getheader("HX-Replace-Url")
