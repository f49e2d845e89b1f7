"""Hosts, pupils and duellists, as browsers that keep cookies and fill in a page's own forms."""

import html
import re
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from tests.support.pages import HTMX, words

STAR_IN_ONE = "/pegs?level=1"  # won by the jump 7-5
SUM = "/cryptarithm?puzzle=TO%2BGO%3DOUT"
SUM_ENTRIES = [{"cell": f"digit-{each}", "value": at} for each, at in ["T2", "O1", "G8", "U0"]]
CODE = "/bulls?game=a"  # its secret is 8417, under the key "test key"


class Reply(NamedTuple):
    status: int
    headers: object
    text: str


def in_process(app, address="127.0.0.1"):
    client = app.test_client(use_cookies=False)

    def send(method, path, body, headers):
        environ = {"REMOTE_ADDR": address}
        reply = client.open(path, method=method, data=body, headers=headers, environ_base=environ)
        with closing(reply):
            return Reply(reply.status_code, reply.headers, reply.text)

    return send


def over_http(site):
    """Make a sender that keeps its connection alive, as a browser does."""
    connection = HTTPConnection(site.removeprefix("http://"), timeout=60)

    def send(*request):
        connection.request(*request)
        reply = connection.getresponse()
        return Reply(reply.status, reply.headers, reply.read().decode())

    return send


class Visitor:
    def __init__(self, send):
        self.send, self.cookies = send, {}
        self.address, self.page = "/rooms", ""

    def request(self, method, address, form=None, headers=None):
        """One request, which leaves the page on show as it is."""
        sent = {"Cookie": "; ".join(map("=".join, self.cookies.items())), **(headers or {})}
        if form is not None:
            sent["Content-Type"] = "application/x-www-form-urlencoded"
        body = None if form is None else urlencode(form, doseq=True)
        path = urlsplit(address)._replace(scheme="", netloc="").geturl()
        reply = self.send(method, path, body, sent)
        for cookie in reply.headers.get_all("Set-Cookie") or []:
            name, value = cookie.partition(";")[0].split("=")
            self.cookies[name] = value
            if not value:
                del self.cookies[name]
        return reply

    def go(self, address=None, form=None):
        """Follows redirects. With no address, it reloads."""
        self.address = address or self.address
        reply = self.request("GET" if form is None else "POST", self.address, form)
        self.page = reply.text
        return self.go(reply.headers["Location"]) if reply.status == 303 else reply

    def submit(self, address=None, **fields):
        """Submit a plain form, with the hidden fields of the page."""
        return self.go(address, self.hidden() | fields)

    def act(self, **fields):
        """As htmx posts it."""
        reply = self.request("POST", self.address, self.hidden() | fields, HTMX)
        if reply.status in (200, 409, 422):
            self.page = reply.text
        return reply

    def poll(self, name="poll"):
        reply = self.request("GET", self.find(rf'id="{name}"[^>]* hx-get="([^"]*)"'), None, HTMX)
        if reply.status == 200:
            self.page = reply.text
        return reply

    def hidden(self):
        fields = {}
        for name, value in re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', self.page):
            fields.setdefault(name, []).append(html.unescape(value))
        return {name: values if name == "game" else values[0] for name, values in fields.items()}

    def find(self, pattern):
        return html.unescape(re.search(pattern, self.page)[1])

    @property
    def says(self):
        return words(self.page)

    @property
    def link(self):
        return self.find(r'id="join-link" value="([^"]*)"')

    @property
    def return_code(self):
        return "".join(words(self.find(r'id="return-code"[^>]*>(.*?)</output>')).split())

    def carry_on(self, link, return_code):
        self.go(link)
        self.submit(return_code=return_code)
        return self

    def open_room(self, *games, hints=True, **fields):
        self.go("/rooms/new?" + urlencode({"game": games}, doseq=True))
        self.submit("/rooms/new", do="open", **fields, **({"hints": 1} if hints else {}))
        return self

    def join(self, link, name):
        self.go(link)
        self.submit(name=name)
        return self

    def turn_to(self, number):
        return self.go(f"{self.address.rpartition('/')[0]}/{number}")

    def table(self):
        """Of a host: each player's row as it is now, in words, by name."""
        self.go()
        rows = re.findall(r'<tr id="player.*?<bdi>(.*?)</bdi>(.*?)</tr>', self.page, re.DOTALL)
        return {html.unescape(name): words(rest.replace("<td", " <td")) for name, rest in rows}

    def duel(self, address, name, secret):
        """Open a duel, or join the one at a link."""
        self.go(address)
        self.submit(do="join", name=name, secret=secret)
        return self
