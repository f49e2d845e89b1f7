"""A mistake as it is drawn on the board that the host sees."""

import math
import re

import pytest

from tests.support.visitors import CODE, SUM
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
