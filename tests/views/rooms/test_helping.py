"""What the host sees of mistakes, and does about them: nudges and the projector."""

import re
import time
from dataclasses import replace

import pytest

from tests.support import works
from tests.support.pages import words
from tests.support.rooms import sqlite_only
from tests.support.visitors import SUM
from tests.support.waits import eventually
from webapp import limits
from webapp.jobs import Question, runner
from webapp.views.registry import Mistake

T_IS_5, G_IS_3 = {"cell": "digit-T", "value": 5}, {"cell": "digit-G", "value": 3}


@pytest.fixture
def host(visitor):
    return visitor().open_room(SUM, "/pegs?board=star&empty=2")


@pytest.fixture
def pupils(host, visitor):
    """Bob and Cy make one mistake, Ann another, and Di none."""
    joined = {name: visitor().join(host.link, name) for name in ("Ann", "Bob", "Cy", "Di")}
    for name, entry in [("Ann", G_IS_3), ("Bob", T_IS_5), ("Cy", T_IS_5)]:
        joined[name].act(**entry)
    eventually(lambda: host.go() and len(groups(host)) == 2)
    return joined


def groups(host):
    found = re.findall(r'<div class="group">.*?</h3>(.*?)<ul(.*?)</ul>', host.page, re.DOTALL)
    return [(re.findall("<bdi>(.*?)<", names), words(reason)) for reason, names in found]


def nudge_of(pupil):
    reply = pupil.request("GET", pupil.address)
    found = re.search(r'(?s)<form class="nudge".*?<bdi>(.*?)</bdi>', reply.text)
    return found and found[1]


@sqlite_only
def test_pupils_with_the_same_mistake_are_grouped_until_they_mend_it(host, pupils, wait):
    (pair, first), (alone, second) = groups(host)
    assert (pair, alone) == (["Bob", "Cy"], ["Ann"])
    assert re.search("T.*5", first)
    assert re.search("G.*3", second)
    pupils["Bob"].act(do="undo")
    pupils["Ann"].turn_to(2)
    host.go()
    assert groups(host) == [(["Cy"], first)]
    wait(limits.STILL_SECONDS + 1)
    host.act(names="hidden")
    assert [names for names, _ in groups(host)] == [
        ["Player 3"],
        ["Player 2", "Player 4"],
        ["Player 1"],
    ]
    assert groups(host)[1][1].startswith("No mistake was found")


@sqlite_only
def test_a_slow_diagnosis_goes_on_between_polls(app, host, ann, tmp_path):
    question = Question(works.until_file, (tmp_path / "answered",), limits.HINTING)
    game = app.extensions["games"]["cryptarithm"]
    rules = replace(game.room, mistake=lambda _, ask: Mistake(ask(question), "Found at last"))
    app.extensions["games"]["cryptarithm"] = replace(game, room=rules)
    ann.act(**T_IS_5)
    assert host.poll().status == 200
    assert (list(host.table()), groups(host)) == (["Ann"], [])
    time.sleep(3 * limits.LINGER_SECONDS)  # after which a job that nobody waits for is stopped
    (tmp_path / "answered").touch()
    eventually(lambda: getattr(runner().known(question), "state", "") == "finished")
    host.poll()
    assert groups(host) == [(["Ann"], "Found at last")]


def test_a_nudge_reaches_one_a_group_or_all(host, pupils):
    table, bob = host.address, pupils["Bob"]
    assert bob.poll("nudge").status == 204
    host.go(table + "/players/2")
    host.submit(nudge="Look at <b>the units</b>")
    assert [bool(nudge_of(each)) for each in pupils.values()] == [False, True, False, False]
    assert "not read yet: Look at <b>the units</b>" in host.says
    assert bob.act(**G_IS_3).status == 200
    assert "From your host Look at <b>the units</b>" in bob.says
    bob.act(do="undo")
    host.submit(nudge="Both", to=host.find(r'name="to" value="([^"]*)"'))
    assert [*map(nudge_of, pupils.values())] == [None, "Both", "Both", None]

    def dismiss():
        seen = bob.find(r'name="seen" value="(\w+)"')
        bob.submit(bob.find(r'class="nudge" method="post" action="([^"]*)"'), seen=seen)

    dismiss()  # the one on Bob's screen, which is not the latest
    assert nudge_of(bob) == "Both"
    dismiss()
    assert nudge_of(bob) is None
    host.go(table)
    assert "1 player has a nudge to read" in host.says
    host.submit(nudge="Two minutes left")
    assert {*map(nudge_of, pupils.values())} == {"Two minutes left"}
    assert (bob.poll("nudge").status, bob.poll("nudge").status) == (200, 204)
    host.submit(state="closed")
    assert bob.poll("nudge").headers["HX-Refresh"] == "true"


@sqlite_only
def test_a_refused_nudge_keeps_its_text(host, ann):
    for page in (host.address, host.address + "/players/1"):
        host.go(page)
        assert host.submit(nudge="x" * 201).status == 422
        assert "at most 200" in host.says
        assert "x" * 201 in host.page
        assert "Type the nudge first" in host.submit(nudge=" \u200b").text
    assert nudge_of(ann) is None


def test_the_projector_shows_a_position_as_it_was_with_no_name(host, pupils, visitor):
    screen, table, reason = visitor(), host.address, groups(host)[0][1]
    screen.go(host.find(r'id="private-link" value="([^"]*)"'))
    screen.go(table + "/projector")
    assert (screen.link, screen.poll().status) == (host.link, 204)
    host.go(table + "/players/2")
    assert reason in host.says
    host.submit(project=1)
    assert host.address == screen.address
    assert screen.poll().headers["HX-Refresh"] == "true"
    pupils["Bob"].act(do="undo")
    screen.go()
    assert re.search(r'name="digit-T"[^>]* value="5"', screen.page)
    assert reason not in screen.says
    host.submit(do="reveal")
    assert screen.poll().status == 200
    assert reason in screen.says
    assert not re.search(r"Bob|Player \d|/players/", host.page + screen.page)
    host.submit(do="clear")
    assert screen.poll().headers["HX-Refresh"] == "true"
