import socket
import threading
from contextlib import ExitStack, closing

import pytest

from e2e.browsers import system_browser
from e2e.controls import PATIENCE
from e2e.rooms import Server
from tests.support import toy
from webapp.app import build_app
from webapp.server.connections import HttpServer

HELD_SECONDS = 2 * PATIENCE / 1000


class Gate:
    """Wraps the application, to hold replies back for as long as a test needs."""

    def __init__(self, app):
        self._app = app
        self.streams = threading.Event()  # while clear, a stream stops at its first step or tally
        self.actions = threading.Event()  # while clear, no action is answered
        self.open_streams = set()
        self.holding = threading.Event()  # set once a stream has stopped there
        self.open()

    def open(self):
        self.until = b"data:"
        self.holding.clear()
        self.streams.set()
        self.actions.set()

    def __call__(self, environ, start_response):
        if environ["REQUEST_METHOD"] == "POST":
            self.actions.wait(HELD_SECONDS)
        body = self._app(environ, start_response)
        until = self.until if "thinking" in environ["PATH_INFO"] else b"<li value"
        streamed = "text/event-stream" in environ.get("HTTP_ACCEPT", "")
        return self._held(body, until) if streamed and environ["REQUEST_METHOD"] == "GET" else body

    def _held(self, body, until):
        with closing(body), ExitStack() as afterwards:
            self.open_streams.add(body)
            afterwards.callback(self.open_streams.remove, body)
            for message in body:
                yield message
                if until in message and not self.streams.is_set():
                    self.holding.set()
                    self.streams.wait(HELD_SECONDS)


def serve(*more_games):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARLOUR_SECRET_KEY", "test key")
        gate = Gate(build_app(more_games))
    listener = socket.create_server(("127.0.0.1", 0))
    threading.Thread(target=HttpServer(gate, listener).run, daemon=True).start()
    return gate, f"http://127.0.0.1:{listener.getsockname()[1]}"


@pytest.fixture(scope="session")
def server():
    return serve()


@pytest.fixture(scope="session")
def site_with_toy():
    return serve(toy.GAME)[1]


@pytest.fixture
def gate(server):
    yield server[0]
    server[0].open()


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, "executable_path": system_browser()}


@pytest.fixture(scope="session")
def base_url(server):
    return server[1]


@pytest.fixture
def watched():
    """Any script error, or anything that the Content-Security-Policy blocks, fails the test."""
    faults = []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.set_default_timeout(PATIENCE)
        return page

    yield watch
    assert not faults


@pytest.fixture
def page(watched, page):
    return watched(page)


@pytest.fixture
def another_browser(watched, new_context):
    """Open a page that shares no cookie with any other."""
    return lambda **settings: watched(new_context(**settings).new_page())


@pytest.fixture
def real(tmp_path, database):
    server = Server(tmp_path, database)
    yield server
    server.kill()
