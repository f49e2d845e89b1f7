"""Real servers and their workers: `parlour`, and the application under another WSGI server."""

import signal
import sys
from contextlib import contextmanager

import psutil
import pytest

from tests.installing import PARLOUR, launched
from tests.pages import STREAM, words
from tests.player import Player
from tests.waiting import busy, eventually, is_running

LONG_SEARCH = "/pegs/thinking?board=wiegleb&empty=e1&show=verdict&longer=2"
# It cannot say that a client has gone, and it is a program with no main guard.
WERKZEUG = """
import werkzeug.serving, webapp
server = werkzeug.serving.make_server("127.0.0.1", 0, webapp.create_app(), threaded=True)
print(f"http://127.0.0.1:{server.port}", flush=True)
server.serve_forever()
"""


@pytest.fixture(params=["parlour", "werkzeug"])
def server(request, tmp_path):
    (tmp_path / "server.py").write_text(WERKZEUG)
    parlour = [PARLOUR, "--port", "0", "--no-browser"]
    with launched(
        parlour if request.param == "parlour" else [sys.executable, "server.py"], tmp_path
    ) as (site, process):
        yield site, psutil.Process(process.pid)


@contextmanager
def searching(site, process):
    """Yields the stream of a search that is under way, and its worker."""
    with Player(site).request("GET", LONG_SEARCH, None, STREAM, timeout=120) as stream:
        next(line for line in stream if b"positions" in line)
        (worker,) = eventually(lambda: len(found := busy(process.children())) == 1 and found)
        yield stream, worker


def test_work_stops_when_the_client_hangs_up(server):
    with searching(*server) as (stream, worker):
        stream.close()
    eventually(lambda: not busy([worker]), seconds=10)  # the search itself would take minutes


def test_the_page_of_a_dead_worker_says_so_and_retry_starts_another(server):
    with searching(*server) as (stream, worker):
        worker.kill()
        assert "The search broke down. Your game is safe. Retry" in words(
            stream.read().decode().replace("data:", "")
        )
    with searching(*server) as (_, another):
        assert another != worker


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM", "SIGINT"])
@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
def test_workers_end_with_the_server(server, ending):
    with searching(*server):
        family = [server[1], *server[1].children()]
        server[1].send_signal(getattr(signal, ending))
        eventually(lambda: not any(is_running(each.pid) for each in family), seconds=30)
