import socket
import threading
from pathlib import Path

import pytest
from werkzeug import Request, Response

from e2e.webdriver import launch
from e2e.webdriver.tab import Tab
from webapp.server.connections import HttpServer

FAULTS_SCRIPT = Path(__file__).with_name("faults.js").read_bytes()


def noting_faults(app):
    """Put faults.js into every page, since WebKit's driver reports no script errors."""

    @Request.application
    def wrapped(request):
        if request.path == "/faults.js":
            return Response(FAULTS_SCRIPT, mimetype="text/javascript")
        response = Response.from_app(app, request.environ | {"HTTP_ACCEPT_ENCODING": ""})
        if response.mimetype == "text/html":
            script = b'<script src="/faults.js"></script>'
            response.data = response.data.replace(b"<head>", b"<head>" + script)
        return response

    return wrapped


@pytest.fixture(scope="session")
def watched_url(server):
    listener = socket.create_server(("127.0.0.1", 0))
    watched = HttpServer(noting_faults(server[0]), listener)
    threading.Thread(target=watched.run, daemon=True).start()
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


@pytest.fixture(scope="module", params=[launch.firefox, launch.webkit])
def driver(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with request.param() as driver:
            driver.set_window_size(1200, 900)
            yield driver


@pytest.fixture
def tab(driver, watched_url):
    """Any script error, or anything that the Content-Security-Policy blocks, fails the test."""
    tab = Tab(driver, watched_url)
    yield tab
    faults = tab.take_faults()
    with tab.loading():
        driver.get("about:blank")
    assert not faults
