"""What pages do when a lane is full, and that no search runs in the server's own process."""

import subprocess
import sys
from itertools import product

import pytest

from tests.support.pages import HTMX, STREAM, says
from webapp import limits
from webapp.solver import Budget

SEARCHES = [
    "/pegs/steps",
    "/pegs/thinking?board=wiegleb&empty=e1",
    "/pegs/thinking?board=wiegleb&empty=e1&longer=1",
    "/cryptarithm?show=solve",
    "/cryptarithm?show=play&hint=1",
    "/cryptarithm/explanation",
    "/cryptarithm/compose/thinking?words=a+b",
    "/cryptarithm/worksheet?puzzle=A%2BB%3DC",
    "/bulls?game=a&hint=1",
    "/bulls/steps?mode=computer",
    "/bulls/strategies?places=3",
]


def fill(jobs, monkeypatch, *lanes):
    for lane in lanes:
        monkeypatch.setitem(jobs._waiters, lane, lane.waiters)


@pytest.mark.parametrize(
    ("address", "headers"),
    [*product(SEARCHES, [STREAM, {}]), ("/cryptarithm/compose?words=a+b&wait=1", {})],
)
def test_past_the_cap_a_search_is_told_to_come_back(client, jobs, monkeypatch, address, headers):
    fill(jobs, monkeypatch, *limits.LANES)
    reply = client.get(address, headers=headers)
    assert (reply.status_code, reply.headers["Retry-After"]) == (503, "3")
    assert "The server is busy" in says(reply)
    assert "Retry" in says(reply)


def test_moves_go_on_while_every_other_lane_is_full(client, jobs, monkeypatch):
    fill(jobs, monkeypatch, *set(limits.LANES) - {limits.QUICK})
    for address, form in [
        ("/pegs", {"jump": "8-2"}),
        ("/pegs?board=english&coach=1", {"jump": "d2-d4"}),
        ("/cryptarithm?show=play", {"cell": "digit-M", "value": "1"}),
        ("/bulls?mode=duel&first=you&game=a", {"do": "guess", "guess": "0123"}),
    ]:
        assert client.post(address, data=form, headers=HTMX).status_code == 200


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
    assert jobs._waiters.total() == 0


@pytest.mark.parametrize(
    "address",
    [
        "/pegs?board=triangle21&show=solve",
        "/pegs/thinking?board=wiegleb&pegs=g4,b5,f5,g5,h5,a6,f7,e9,f9&finish=e3",
        "/bulls?mode=computer&places=6&replies=012345:1b2c",
        "/bulls?mode=computer&replies=0123:0b0c,4567:0b1c",
        "/bulls?mode=helper",
        *SEARCHES[3:],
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
print("Weighing" in page, {"numba", "highspy"} & {*sys.modules})
""")
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "True set()\n", "")
