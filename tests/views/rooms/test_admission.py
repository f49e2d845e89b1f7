"""Only a few room requests work at once, and each gives its place back."""

from threading import Semaphore
from urllib.parse import urlencode

import pytest

from webapp.jobs import Job
from webapp.views import admission
from webapp.views.midend import wait


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path}/rooms.sqlite3"


@pytest.fixture
def place(monkeypatch):
    """Leave one request slot, and return it."""
    monkeypatch.setattr(admission.ROOMS, "slots", only := Semaphore(1))
    monkeypatch.setattr(admission, "ADMISSION_SECONDS", 0.05)
    return only


def test_with_no_place_rooms_are_busy_and_playing_alone_goes_on(ann, place):
    with place:
        assert ann.act(hole=7).status == 503
        assert ann.request("GET", "/pegs").status == 200
    assert [ann.act(hole=hole).status for hole in (7, 5)] == [200, 200]
    assert "Solved" in ann.says


def test_a_refused_request_gives_its_place_back(ann, place):
    assert ann.request("GET", "/rooms/10000000").status == 404
    assert ann.act(hole=7, csrf="").status == 403
    assert ann.act(hole=7, turn="9").status == 409
    assert [place.acquire(blocking=False) for _ in range(2)] == [True, False]


def test_a_request_that_waits_for_a_search_leaves_its_place_once(app, place):
    with app.test_request_context("/rooms"):
        admission.admit()
        assert next(wait.following(Job(), pause=0)).state == "running"
        assert place.acquire(blocking=False)
    assert not place.acquire(blocking=False)


LONG_SUM = "/cryptarithm?puzzle=" + "%2B".join(["AB"] * 500) + "%3DCDEFG"
LONG_FORM = "/rooms/new?" + urlencode({"game": LONG_SUM})


def test_bulky_requests_wait_only_for_each_other(ann, place):
    with place:
        assert ann.request("GET", LONG_FORM).status == 200
    with admission.BULKY.slots:
        assert [ann.request("GET", each).status for each in (LONG_FORM, LONG_SUM)] == [503, 503]
        assert ann.act(hole=7).status == 200
    assert ann.request("GET", LONG_SUM).status == 200


def test_a_bulky_request_has_its_slot_before_and_after_a_search_but_not_during(app):
    def is_free():
        return admission.BULKY.slots._value == 1

    with app.test_request_context(LONG_SUM):
        admission.admit()
        assert not is_free()
        with admission.resuming():
            next(wait.following(Job(), pause=0))
            assert is_free()
        assert not is_free()
    assert is_free()
