"""Real servers and their workers: `parlour`, and the application under another WSGI server."""

import os
import signal
import socket
import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support.installation import PARLOUR, launched
from tests.support.pages import STREAM, words
from tests.support.player import Player
from tests.support.waits import busy, eventually, is_running, workers_of

LONG_SEARCH = "/pegs/thinking?board=wiegleb&empty=e1&show=verdict&longer=2"
# It cannot say that a client has gone, and it is a program with no main guard.
WERKZEUG = """
import werkzeug.serving, webapp
server = werkzeug.serving.make_server("127.0.0.1", 0, webapp.create_app(), threaded=True)
print(f"http://127.0.0.1:{server.port}", flush=True)
server.serve_forever()
"""
# In a process group of its own, and with few open files: half of what macOS allows at first.
IN_A_TERMINAL = """
import os, resource, sys
os.setpgrp()
resource.setrlimit(resource.RLIMIT_NOFILE, (128, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
os.execv(sys.argv[1], sys.argv[1:])
"""


@pytest.fixture(params=["parlour", "werkzeug"])
def server(request, tmp_path):
    (tmp_path / "server.py").write_text(WERKZEUG)
    parlour = [PARLOUR, "--port", "0", "--no-browser"]
    with launched(
        parlour if request.param == "parlour" else [sys.executable, "server.py"], tmp_path
    ) as (site, process):
        yield site, psutil.Process(process.pid)


def searcher(process):
    """Return the worker that is at work, once no other is starting."""
    at_work = busy(workers_of(process))
    return at_work[0] if len(at_work) == 1 else None


@contextmanager
def searching(site, process):
    """Yield the stream of a search that is under way, and its worker."""
    with Player(site).request("GET", LONG_SEARCH, None, STREAM, timeout=120) as stream:
        next(line for line in stream if b"positions" in line)
        yield stream, eventually(lambda: searcher(process))


def test_work_stops_when_the_client_hangs_up(server):
    with searching(*server) as (stream, worker):
        stream.close()
    eventually(lambda: not busy([worker]), seconds=10)  # the search itself would take minutes


def test_the_page_of_a_dead_worker_says_so_and_retry_starts_another(server):
    with searching(*server) as (stream, _):
        for worker in (killed := workers_of(server[1])):
            worker.kill()
        assert "The search broke down. Your game is safe. Retry" in words(
            stream.read().decode().replace("data:", "")
        )
    # Until the server has reaped them, it could give the search to one that is dying.
    eventually(lambda: not any(each.is_running() for each in killed))
    with searching(*server) as (_, another):
        assert another not in killed


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM", "SIGINT"])
@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
def test_workers_end_with_the_server(server, ending):
    with searching(*server):
        family = [server[1], *server[1].children()]
        server[1].send_signal(getattr(signal, ending))
        eventually(lambda: not any(is_running(each.pid) for each in family), seconds=30)


@pytest.fixture
def in_a_terminal(tmp_path):
    if sys.platform == "win32":
        pytest.skip("needs process groups")
    command = [sys.executable, "-c", IN_A_TERMINAL, PARLOUR, "--port", "0", "--no-browser"]
    return lambda *flags: launched([*command, *flags], tmp_path)


def press_ctrl_c(process):
    family = psutil.Process(process.pid).children()
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait(60) == 0
    eventually(lambda: not any(is_running(each.pid) for each in family), seconds=30)


def test_ctrl_c_does_not_wait_for_a_stream(capfd, in_a_terminal):
    with in_a_terminal() as (site, process), searching(site, psutil.Process(process.pid)):
        press_ctrl_c(process)
    assert capfd.readouterr().err == ""  # waitress says so when it has waited in vain


def test_ctrl_c_is_quiet_while_a_worker_is_starting(capfd, in_a_terminal):
    with in_a_terminal() as (_, process):
        server = psutil.Process(process.pid)
        first = set(server.children())
        eventually(lambda: busy(set(server.children()) - first, seconds=0.1))
        press_ctrl_c(process)
    assert capfd.readouterr().err == ""


def test_the_server_makes_room_for_its_connections(in_a_terminal):
    with in_a_terminal() as (site, _), ExitStack() as still_open:
        for _ in range(150):
            connection = HTTPConnection(urlsplit(site).netloc, timeout=20)
            still_open.enter_context(closing(connection)).request("GET", "/healthz")
            assert connection.getresponse().status == 200


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="no IPv6")
def test_every_address_means_both_versions_of_ip(in_a_terminal):
    with in_a_terminal("--host", "::") as (site, _):
        for host in (urlsplit(site).hostname, "::1"):
            with closing(HTTPConnection(host, urlsplit(site).port, timeout=20)) as connection:
                connection.request("GET", "/pegs")
                assert connection.getresponse().status == 200
