"""The page mechanics, alike for the three games and for a toy that has no line for any of them."""

import re
from html import unescape
from typing import NamedTuple
from urllib.parse import urlencode

import pytest

from tests.support import toy
from tests.support.pages import HTMX, STREAM, events, follow, own_address, says, turn_of


class Sample(NamedTuple):
    start: str
    moves: list  # two, and then another in place of the second
    illegal: dict
    aside: dict  # an action that leaves the position as it is
    damage: str  # an illegal third move, to append to the address


def digit(letter, value):
    return {"cell": f"digit-{letter}", "value": value}


def guess(code):
    return {"do": "guess", "guess": code}


HINT = {"do": "hint"}
SAMPLES = {
    "toy": Sample("/toy?target=10", [{"step": n} for n in (1, 2, 3)], {"step": 4}, HINT, ",9"),
    "pegs": Sample(
        "/pegs?board=star&empty=2",
        [{"jump": each} for each in ("8-2", "12-5", "0-5")],
        {"jump": "0-12"},
        HINT,
        ",0-1",
    ),
    "cryptarithm": Sample(
        "/cryptarithm?puzzle=TO%2BGO%3DOUT&show=play",
        [digit("T", 2), digit("O", 1), digit("G", 8)],
        digit("T", "x"),
        HINT,
        ",Q4",
    ),
    "bulls": Sample(
        "/bulls?mode=you&game=a", [*map(guess, ["0123", "4567", "8901"])], guess("11"), HINT, ",1"
    ),
}
UNDO, REDO = {"do": "undo"}, {"do": "redo"}


@pytest.fixture
def more_games():
    return [toy.GAME]


@pytest.fixture(params=SAMPLES)
def game(request):
    return SAMPLES[request.param]


def test_one_address_gives_the_page_or_its_fragment(client, game):
    page, fragment = client.get(game.start), client.get(game.start, headers=HTMX)
    assert page.text.lstrip().startswith("<!doctype html>")
    assert fragment.text.lstrip().startswith("<main")
    assert fragment.text.strip() in page.text
    assert "HX-Request" in page.vary


def test_a_plain_form_is_redirected_to_where_htmx_is_sent(client, game):
    reply = client.post(game.start, data=game.moves[0])
    assert (reply.status_code, reply.location) == (
        303,
        follow(client, game.start, game.moves[0])[0],
    )


def test_only_a_new_position_is_a_stop_for_back(client, game):
    assert "HX-Push-Url" in follow(client, game.start, game.moves[0])[1].headers
    assert "HX-Replace-Url" in follow(client, game.start, game.aside)[1].headers


@pytest.mark.parametrize("headers", [HTMX, {}])
def test_a_refusal_is_a_422_that_changes_nothing(client, game, headers):
    page = client.post(game.start, data=game.illegal, headers=headers)
    assert (page.status_code, own_address(page)) == (422, own_address(client.get(game.start)))
    assert 'class="status warning"' in page.text


def test_undo_redo_and_restart(client, game):
    one, _ = follow(client, game.start, game.moves[0])
    two, _ = follow(client, one, game.moves[1])
    undone, page = follow(client, two, UNDO)
    assert undone.startswith(one + "&redo=")
    assert not re.search(r'id="do-redo"[^>]*aria-disabled', page.text)
    assert follow(client, undone, game.aside, REDO, REDO)[0] == two
    assert follow(client, two, {"do": "restart"}, game.moves[0], REDO)[0] == two
    assert follow(client, undone, {"do": "restart"}, game.aside, UNDO)[0] == undone
    assert "redo" not in follow(client, undone, game.moves[2])[0]


def test_a_slash_after_the_game_s_name_leads_to_the_game(client, game):
    reply = client.get(game.start.replace("?", "/?"), follow_redirects=True)
    assert own_address(reply) == own_address(client.get(game.start))


@pytest.mark.parametrize("was", ["", "%%", "was=was", "moves=9&digits=9&guesses=9&redo=9"])
def test_a_damaged_record_of_what_undo_brings_back_loses_no_game(client, game, was):
    address = f"{game.start}&{urlencode({'was': was})}"
    assert client.get(address).status_code == 200
    assert follow(client, address, UNDO)[1].status_code in (200, 422)


def test_a_bad_link_offers_the_game_so_far(client, game):
    address, _ = follow(client, game.start, *game.moves[:2])
    for damaged in (address + game.damage, address + "&redo=" + game.damage[1:]):
        page = client.get(damaged)
        offer = unescape(re.search(r'href="([^"]*)">Open the game so far', page.text)[1])
        assert (page.status_code, offer) == (400, address)


@pytest.mark.parametrize("late", [0, 1, None])
def test_an_action_that_comes_twice_or_late_changes_nothing(client, game, late):
    turn = {"turn": turn_of(client.get(game.start))}
    address, page = follow(client, game.start, game.moves[0] | turn)
    assert page.status_code == 200
    after, stale = follow(client, address, (UNDO if late is None else game.moves[late]) | turn)
    assert (stale.status_code, after, own_address(stale)) == (409, address, address)
    assert turn_of(stale) == turn_of(page) != turn["turn"]


def test_a_question_is_answered_in_the_page_and_in_its_stream(client):
    assert "There are 7 ways" in says(client.get("/toy?target=4&hint=1"))
    stream = client.get("/toy/thinking?target=5&hint=1", headers=STREAM)
    assert "There are 13 ways" in events(stream)[-1]


def test_stop_starts_no_search_and_retry_does(client, jobs):
    address, page = follow(client, "/toy?target=6&hint=1", {"do": "stop"})
    assert "The search was stopped. Retry" in says(page)
    assert "ways" not in says(client.get(address))
    assert "There are 24 ways" in says(follow(client, address, {"do": "retry"})[1])
