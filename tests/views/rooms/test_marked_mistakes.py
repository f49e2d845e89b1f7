"""A mistake as it is drawn on the board that the host sees."""

import math
import re
from types import SimpleNamespace

import pytest

from tests.support.visitors import CODE, SUM
from webapp.views.registry import Mistake
from webapp.views.rooms import mistakes

LOCK = "/bulls?places=3&clues=682:1b0c,614:0b1c,206:0b2c,738:0b0c,780:0b1c&lock=easy"


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path}/rooms.sqlite3"


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(mistakes, "deadline", lambda: math.inf)


@pytest.mark.parametrize(
    ("game", "actions", "mark", "marked"),
    [
        (
            "/pegs?board=star&pegs=0,1,2,3,10&finish=any",
            [{"jump": "0-5"}, {"jump": "1-9"}],
            r'class="badge (\w+)|ring at-(3) circled',
            ["3", "lost", "winnable"],
        ),
        (
            SUM,
            [{"cell": "digit-O", "value": 1}, {"cell": "digit-G", "value": 7}],
            r'class="cell [^"]*(clash)|class="cell [^"]*lit"><span class="letter">(\w)',
            ["T", "clash", "U"],
        ),
        (
            CODE,
            [{"do": "guess", "guess": each} for each in ("2356", "1290", "4871")],
            r'id="(mine-\d)" class="suspect|class="tag">(.*?)<',
            ["mine-1", "Ignored", "mine-2", "Does not fit"],
        ),
        (
            LOCK,
            [{"do": "guess", "guess": "047"}],
            r'id="(\w+-\d)" class="suspect|class="tag">(.*?)<',
            ["clue-4", "Ignored", "answer-1", "Does not fit"],
        ),
        (
            "/learn/cryptarithm/odd-and-even?exercise=1",
            [{"cell": "digit-A", "value": 2}],
            r'class="cell [^"]*(clash)',
            ["clash", "clash"],
        ),
        (
            "/learn/bulls/choosing?exercise=3&seed=1",
            [{"do": "guess", "guess": "127"}],
            r'<li class="(suspect)',
            ["suspect", "suspect"],
        ),
        (
            "/learn/pegs/stranded?exercise=2",
            [{"jump": "12-5"}],
            r"ring at-\d+ (circled)",
            ["circled"],
        ),
    ],
)
@pytest.mark.usefixtures("patient")
def test_the_host_sees_it_and_the_projector_only_when_told(visitor, game, actions, mark, marked):
    def marks():
        return [*map("".join, re.findall(mark, host.page))]

    host = visitor().open_room(game, same_secret=1)
    ann = visitor().join(host.link, "Ann")
    for action in actions:
        ann.act(**action)
    host.go(host.address + "/players/1")
    assert marks() == marked
    host.submit(project=1)
    assert marks() == []
    host.submit(do="reveal")
    assert marks() == marked


@pytest.mark.parametrize(
    ("game", "action", "shown", "reason"),
    [
        (
            "/learn/bulls/replies?exercise=1",
            {"answer": "0b2c"},
            "Chosen 0 bulls and 2 cows 1 bull and 1 cow 2 bulls and 0 cows",
            "They answered: 0 bulls and 2 cows",
        ),
        (
            "/learn/pegs/colours?exercise=2",
            {"hole": "2"},
            "Colour A Colour B Chosen Colour C None: it cannot be done",
            "They answered: Colour C",
        ),
        (LOCK, {"do": "guess", "guess": "047"}, "047 The latest answer", "the answer 047"),
    ],
)
def test_an_answer_is_shown_before_its_mistake(visitor, game, action, shown, reason):
    host = visitor().open_room(game)
    visitor().join(host.link, "Ann").act(**action)
    host.go()
    assert reason in host.says
    host.go(host.address + "/players/1")
    host.submit(project=1)
    assert shown.replace(" ", "") in host.says.replace(" ", "")
    assert reason not in host.says


@pytest.mark.parametrize(
    ("told", "expected"),
    [
        (["Why:Here"], "Why Here"),
        (["Why:Here", "Why:Here"], "Why Here"),
        (["Why:Here", "Why:There"], "Why"),
        (["Why:Here", "Mirrored:Here"], "Why Varies"),
    ],
)
def test_a_group_says_only_what_is_true_of_its_members(told, expected):
    found = [
        Mistake(1, e, None, detail, None, "Varies") for e, detail in (e.split(":") for e in told)
    ]
    diagnoses = {n: mistakes.Diagnosis(1, each, 0) for n, each in enumerate(found)}
    rows = [SimpleNamespace(number=n, current=1) for n in diagnoses]
    assert [str(each.reason) for each in mistakes.grouped(rows, diagnoses)] == [expected]
