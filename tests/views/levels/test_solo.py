"""Whether a game was helped, which the server alone decides."""

from dataclasses import FrozenInstanceError

import pytest
from werkzeug.datastructures import MultiDict

from webapp.views.levels.solo import read_solo
from webapp.views.parameters import read_query
from webapp.views.registry import games

GUESS, UNDO, RESTART = {"do": "guess", "guess": "123"}, {"do": "undo"}, {"do": "restart"}
BULLS = "bulls?level=4&game=a&places=3&base=5&lowest=1"
JUMP, WON = {"jump": "7-5"}, "pegs?level=1&moves=7-5&helped=1"


@pytest.fixture
def scene(client):
    def read(address):
        name, _, query = address.partition("?")
        return read_solo(games()[name], read_query(query))

    with client.application.test_request_context():
        yield read


@pytest.mark.parametrize(
    ("address", "form", "helped"),
    [
        ("pegs?level=1", JUMP, False),
        ("pegs?level=1", {"do": "hint"}, True),
        ("pegs?level=1&show=verdict", JUMP, True),
        ("pegs?level=1", {**JUMP, "helped": 1}, True),
        ("pegs?level=1", {**JUMP, "unplayed": 1}, False),
        ("pegs?level=1", {**JUMP, "furthest": 3}, False),
        ("pegs?level=1&helped=1", {"do": "choose"}, False),  # no longer the level
        (WON, RESTART, False),  # a new try
        (WON, UNDO, True),
        ("pegs?board=star&empty=2&show=verdict", {"jump": "8-2"}, True),
        ("pegs?board=star&empty=2", {"jump": "8-2", "helped": 1}, True),
        ("pegs?board=star&empty=2", {"jump": "8-2", "lost": 1}, False),
        (BULLS + "&guesses=124", GUESS, False),
        (BULLS + "&guesses=124", UNDO, True),
        (BULLS + "&guesses=124", {**GUESS, "furthest": 1}, False),
        (BULLS + "&guesses=124", {**GUESS, "furthest": 2}, True),  # reached by Back
        (BULLS + "&guesses=124", {**GUESS, "unplayed": 1}, True),  # somebody else's link
        (BULLS, {**GUESS, "lost": 1}, True),
    ],
)
def test_whether_an_action_leaves_a_game_helped(scene, address, form, helped):
    after = scene(address).after(MultiDict({name: str(each) for name, each in form.items()}))
    assert (after.page.refusal, after.helped) == (None, helped)


@pytest.mark.parametrize("puzzle", ["level=1", "board=star&pegs=6,7&finish=5"])
def test_restart_after_a_coached_win_is_a_try_without_the_coach(scene, puzzle):
    won = scene(f"pegs?{puzzle}&coach=1&names=1").after(MultiDict(JUMP))
    again = won.after(MultiDict(RESTART))
    assert (won.helped, again.helped) == (True, False)
    assert (again.state.coach, again.state.names, again.page.redo) == (False, True, ())
    assert not again.after(MultiDict(JUMP)).helped
    assert again.after(MultiDict(UNDO)).stars == won.stars


def test_a_refused_restart_is_no_new_try(scene):
    won = scene(f"{BULLS}&guesses={scene(BULLS).state.game.secret}&helped=1")
    after = won.after(MultiDict(RESTART))
    assert (bool(after.page.refusal), after.stars) == (True, (True, False, True))


def test_a_page_is_a_value_that_no_action_changes(scene):
    page = scene("pegs?level=1").page
    assert page.after(MultiDict(JUMP)).moves == ["7-5"]
    assert page == scene("pegs?level=1").page
    with pytest.raises(FrozenInstanceError):
        page.stopped = True
