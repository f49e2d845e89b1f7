"""Each press that tells something new counts as one hint, and no other does."""

import pytest

from tests.support.visitors import CODE, SUM
from webapp.solver.pegs import Advice
from webapp.views.pegs.hint_names import help_shown
from webapp.views.pegs.screen import read_screen

TRIANGLE = "/pegs?board=triangle15&empty=0"
LOCK = "/bulls?places=3&clues=682:1b0c,614:0b1c,206:0b2c,738:0b0c,780:0b1c&lock=easy"


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path}/rooms.sqlite3"


def action(word):
    name, _, value = word.partition("=")
    if "-" in name:
        return {"cell": name, "value": value}
    if name == "guess":
        return {"do": name, name: value}
    return {name: value} if value else {"do": name}


@pytest.mark.parametrize(
    ("game", "presses"),
    [  # a + follows each press that counts
        (TRIANGLE, "hint+ hint+ hint+ hint hole=3 hint jump=3-0 undo hint hint hint redo hint+"),
        (TRIANGLE, "jump=5-0 jump=7-2 hint+ hint hint jump=3-5 hint hint undo undo hint+"),
        ("/pegs?board=star&empty=2&finish=0", "hint hint"),  # which says that it is impossible
        (SUM, "hint+ hint+ digit-U=0 undo hint hint hint+ marks-G=8 verify+ hint hint hint"),
        (SUM, "verify digit-O=1 verify+ verify hint+ verify undo redo verify digit-T=2 verify+"),
        (SUM, "digit-T=5 verify+ digit-O=1 verify hint hint+ hint carry-1=0 hint hint"),
        (SUM, "marks-O=23 verify+ marks-G=8 verify"),
        (CODE, "hint+ hint hint+ hint mark=3 hint guess=2356 hint+ hint+ hint+ guess=6532 hint"),
        (LOCK, "hint+ guess=142 mark=3 hint+"),
    ],
)
def test_only_news_is_counted(app, visitor, game, presses):
    host = visitor().open_room(game, same_secret=1)
    ann, counted = visitor().join(host.link, "Ann"), []
    for word in presses.split():
        before = hints(app, ann)
        ann.act(**action(word := word.rstrip("+")))
        counted.append(word + "+" * (hints(app, ann) - before))
    assert " ".join(counted) == presses


def test_a_lock_has_as_many_hints_as_steps(app, visitor):
    ann = visitor().join(visitor().open_room(LOCK).link, "Ann")
    for _ in range(12):
        ann.act(do="hint")
    assert hints(app, ann) == ann.page.count('class="technique"') < 12


def hints(app, pupil):
    classrooms = app.extensions["rooms"].get().classrooms
    room, _ = classrooms.find(pupil.address.split("/")[2], "")
    return classrooms.players(room)[0].attempt(1).hints


def peg_hints(**known):
    """Name three presses, while the search has told only so much."""
    screens = [read_screen({"board": "french", "show": e}) for e in ("verdict", "peg", "hint")]
    return [help_shown(e, lambda asked: Advice(*asked.arguments, **known)) for e in screens]


def test_a_peg_hint_that_is_on_its_way_counts_once():
    first, *later = peg_hints()
    assert later == [None, None]
    assert first == peg_hints(verdict="winnable")[0] is not None
    assert len({*peg_hints(verdict="winnable")} - {None}) == 3


def test_an_undecided_position_gives_no_hint():
    assert peg_hints(is_final=True) == [None] * 3
