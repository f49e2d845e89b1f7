"""An HTTP proxy in front of the test server, which delays, drops and repeats actions by chance."""

import threading
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

FATES = ["passed", "delayed", "request lost", "answer lost", "busy", "repeated", "repeated late"]


class Proxy(ThreadingHTTPServer):
    def __init__(self, site, dice):
        super().__init__(("127.0.0.1", 0), Relay)
        self.origin, self.dice = urlsplit(site).netloc, dice
        self.site = f"http://127.0.0.1:{self.server_port}"
        self.is_faulty = False
        self.fates = Counter()
        self.late = []  # actions to send once more, after the next one
        self._deck = []

    def next_fate(self):
        """Deal from a shuffled deck, so that even a short game meets every fate."""
        self._deck = self._deck or self.dice.sample(FATES, len(FATES))
        self.fates[self._deck[-1]] += 1
        return self._deck.pop()

    @contextmanager
    def forwarded(self, method, path, body, headers):
        with closing(HTTPConnection(self.origin)) as connection:
            connection.request(method, path, body, headers)
            yield connection.getresponse()

    def forward_unheard(self, request):
        with self.forwarded(*request) as response:
            response.read()


class Relay(BaseHTTPRequestHandler):
    """Returning with nothing written closes the connection."""

    def do_GET(self):
        self._relay(("GET", self.path, None, dict(self.headers)))

    def do_POST(self):
        proxy, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        request = ("POST", self.path, body, dict(self.headers))
        fate = proxy.next_fate() if proxy.is_faulty else "passed"
        late, proxy.late = proxy.late, [request] * (fate == "repeated late")
        if fate == "delayed":
            time.sleep(0.25)
        if fate in ("answer lost", "repeated"):
            proxy.forward_unheard(request)
        if fate == "busy":
            self.send_error(503)
        elif fate not in ("request lost", "answer lost"):
            self._relay(request)
        for each in late:
            proxy.forward_unheard(each)

    def _relay(self, request):
        with self.server.forwarded(*request) as response, suppress(ConnectionError):
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                if name.lower() not in ("connection", "transfer-encoding"):
                    self.send_header(name, value)
            self.end_headers()
            while chunk := response.read1():
                self.wfile.write(chunk)

    def log_message(self, *_):
        pass


@contextmanager
def proxied(site, dice):
    with Proxy(site, dice) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.02], daemon=True).start()
        yield proxy
        proxy.shutdown()
