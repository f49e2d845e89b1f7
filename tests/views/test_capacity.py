"""What pages do when the server is crowded, and that no search runs in the server's own process."""

import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.support.pages import STREAM, says
from webapp import limits
from webapp.solver import Budget
from webapp.views.midend import wait

LONG_SEARCH = "/pegs/thinking?board=wiegleb&empty=e1&show=verdict&longer=2"
SEARCHES = [
    "/cryptarithm?show=solve",
    "/cryptarithm?show=play&hint=1",
    "/cryptarithm/explanation",
    "/cryptarithm/compose/thinking?words=a+b",
    "/cryptarithm/worksheet?puzzle=A%2BB%3DC",
    "/bulls?game=a&hint=1",
    "/bulls/steps?mode=computer",
    "/bulls/strategies?places=3",
]


@pytest.fixture
def waiters(monkeypatch):
    """Allow three waiting requests, of which the oldest is kept, and return a way to add one."""
    monkeypatch.setattr(wait, "WAITERS", 3)
    monkeypatch.setattr(wait, "KEPT_WAITERS", 1)
    with ExitStack() as held:
        yield lambda: held.enter_context(wait._counted_as_waiter())


@pytest.fixture
def crowded(monkeypatch):
    """Displace every request as soon as it waits."""
    monkeypatch.setattr(wait, "WAITERS", 0)
    monkeypatch.setattr(wait, "KEPT_WAITERS", 0)


def test_a_cheap_question_is_answered_however_many_wait(client, jobs, waiters):
    held = [waiters() for _ in range(5)]
    assert client.get("/cryptarithm?show=solve").status_code == 200
    assert [each.is_set() for each in held] == [False, True, True, True, False]


def test_a_displaced_page_is_told_to_come_back(client, jobs, crowded):
    reply = client.get(LONG_SEARCH)
    assert (reply.status_code, reply.headers["Retry-After"]) == (503, "3")
    assert "The server is busy" in says(reply)
    assert "Retry" in says(reply)


def test_a_displaced_stream_offers_retry(client, jobs, crowded):
    events = client.get(LONG_SEARCH, headers=STREAM).text
    assert 'data-state="failed"' in events
    assert "Retry" in events


def test_a_page_does_not_wait_for_ever(client, jobs, monkeypatch):
    monkeypatch.setattr(wait, "OVERDUE_SECONDS", -limits.PEG_SEARCHES[2].seconds)
    assert client.get(LONG_SEARCH).status_code == 503


@pytest.mark.parametrize(
    ("method", "address"), [("POST", "/bulls?mode=computer&bulls=0"), ("GET", "/pegs/steps")]
)
def test_a_client_that_leaves_while_it_waits_is_no_server_error(
    client, cold_cache, method, address
):
    gone = {"waitress.client_disconnected": lambda: True}
    reply = client.open(address, method=method, data={"cows": 1}, environ_overrides=gone)
    assert reply.status_code == 400


def test_a_stream_stops_waiting_however_it_ends(client, jobs):
    assert "finished" in client.get("/pegs/steps", headers=STREAM).text
    client.get("/pegs/steps?empty=0", headers=STREAM).close()
    assert client.head("/pegs/steps?empty=1", headers=STREAM, buffered=True).status_code == 200
    assert client.get("/cryptarithm?show=solve&solution=2").status_code == 400
    assert (wait._waiters, jobs._awaited) == ([], {})


@pytest.mark.parametrize(
    "address",
    [
        "/pegs?board=triangle21&show=solve",
        "/pegs/thinking?board=wiegleb&pegs=g4,b5,f5,g5,h5,a6,f7,e9,f9&finish=e3",
        "/bulls?mode=computer&places=6&replies=012345:1b2c",
        "/bulls?mode=computer&replies=0123:0b0c,4567:0b1c",
        "/bulls?mode=helper",
        *SEARCHES,
    ],
)
def test_no_search_runs_in_the_server(client, jobs, monkeypatch, address):
    monkeypatch.setattr(Budget, "check", lambda _: pytest.fail("A search ran on a request thread."))
    assert client.get(address, follow_redirects=True).status_code == 200


def test_the_server_loads_no_compiler_and_needs_no_main_guard(tmp_path):
    (tmp_path / "script.py").write_text("""
import os, sys, webapp
os.environ["PARLOUR_SECRET_KEY"] = "test key"
client = webapp.create_app().test_client()
page = client.get("/pegs?board=hoppers&empty=3").text
print("Weighing" in page, {"llvmlite", "highspy"} & {*sys.modules})
""")
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "True set()\n", "")
