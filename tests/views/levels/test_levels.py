"""Levels and daily puzzles, as the pages give them."""

import html
import json
import re
from datetime import date
from urllib.parse import urlencode

import pytest

from tests.support.pages import follow, own_address, says
from tests.support.wins import winning_actions
from webapp import create_app, levels
from webapp.solver import GAMES

DAY = "2026-03-14"


def standing(page):
    return json.loads(html.unescape(re.search(r'data-standing="([^"]*)"', page.text)[1]))


def next_puzzle(page):
    return html.unescape(re.search(r'id="next-puzzle"[^>]* href="([^"]*)"', page.text)[1])


def links(page):
    return [*map(html.unescape, re.findall(r'<li data-level.*?href="([^"]*)"', page.text, re.S))]


def opened(client, address):
    return own_address(client.get(address, follow_redirects=True))


def fifth(game):
    return {**levels.ladder(game)[4].setup, "level": 5, "game": "a"}


def won(client, address, *first):
    address = opened(client, address)
    return follow(client, address, *first, *winning_actions(address))


@pytest.mark.parametrize("game", GAMES)
def test_every_link_of_a_ladder_opens_its_level(client, game):
    addresses = links(client.get(f"/ladder?game={game}"))
    names = [standing(client.get(each, follow_redirects=True))["name"] for each in addresses]
    assert names == [f"{game}/level/{number}" for number in range(1, 41)]


@pytest.mark.parametrize("game", GAMES)
def test_a_clean_win_gets_three_stars_and_leads_to_the_next_level(client, game):
    _, page = won(client, f"/{game}?level=5")
    assert "Solved No hints Par" in says(page)
    assert standing(page)["stars"] == 3
    assert "Level 6" in says(client.get(next_puzzle(page), follow_redirects=True))


@pytest.mark.parametrize(
    ("game", "help_had"),
    [
        ("pegs", [{"do": "hint"}]),
        ("pegs", [{"do": "coach"}, {"do": "coach"}]),
        ("pegs", [{"do": "solve"}, {"do": "close"}, {"do": "restart"}]),
        ("cryptarithm", [{"do": "hint"}]),
        (
            "cryptarithm",
            [{"do": "solve"}, {"do": "play", "puzzle": fifth("cryptarithm")["puzzle"]}],
        ),
        ("bulls", [{"do": "hint"}]),
        ("bulls", [{"do": "guess", "guess": "123"}, {"do": "undo"}]),
    ],
)
def test_help_costs_a_star_even_after_it_is_put_away(client, game, help_had):
    _, page = won(client, f"/{game}?{urlencode(fifth(game))}", *help_had)
    assert "Solved With help Par" in says(page)
    assert standing(page)["stars"] == 2


def test_extra_moves_cost_a_star_and_a_restart_after_a_win_is_a_new_try(client):
    _, page = won(client, f"/bulls?{urlencode(fifth('bulls'))}", {"do": "guess", "guess": "123"})
    assert "No hints 1 over par" in says(page)

    address, _ = won(client, "/pegs?level=5", {"do": "hint"})
    assert standing(won(client, address.replace("&moves=", "&redo="))[1])["stars"] == 2
    assert standing(won(client, follow(client, address, {"do": "restart"})[0])[1])["stars"] == 3


def test_help_at_a_daily_puzzle_outlasts_a_restart(client):
    address, _ = won(client, f"/pegs?daily={DAY}", {"do": "hint"})
    assert standing(won(client, follow(client, address, {"do": "restart"})[0])[1])["stars"] == 2


def test_a_levels_solution_leads_back_or_on_and_a_win_stands_meanwhile(client):
    _, page = follow(client, won(client, "/cryptarithm?level=3")[0], {"do": "solve"})
    assert "Back to my game Next puzzle" in says(page)
    assert (standing(page)["won"], standing(page)["stars"]) == (True, 3)


def test_another_puzzle_under_a_levels_name_is_no_level(client):
    page = client.get("/pegs?board=star&pegs=8,5&finish=2&moves=8-2&level=40")
    assert "Solved" in says(page)
    assert (standing(page)["name"], standing(page)["stars"]) == ("pegs/free", 0)


@pytest.mark.parametrize(
    "address",
    [
        "/pegs?board=star&pegs=8,5&finish=2",
        "/pegs?level=40",
        "/cryptarithm?puzzle=I%2BBB%3DILL&show=play",
        "/cryptarithm?puzzle=A%2BB%3DC&show=play",
        "/bulls?game=a",
        "/bulls?level=40",
        f"/bulls?daily={DAY}",
    ],
)
def test_every_win_leads_to_a_puzzle_that_is_not_yet_begun(client, address):
    following = client.get(next_puzzle(won(client, address)[1]), follow_redirects=True)
    assert (standing(following)["moves"], standing(following)["over"]) == (0, False)


def test_a_days_puzzles_are_the_same_on_every_server_and_lead_one_to_the_next(client, monkeypatch):
    monkeypatch.setenv("PARLOUR_SECRET_KEY", "another key")
    elsewhere = create_app().test_client()
    addresses = links(client.get(f"/daily?date={DAY}"))
    assert addresses == links(elsewhere.get(f"/daily?date={DAY}"))
    pages = [won(elsewhere, address)[1] for address in addresses]
    assert [standing(page)["name"] for page in pages] == [f"{e}/daily/{DAY}" for e in GAMES]
    assert [standing(page)["stars"] for page in pages] == [3, 3, 3]
    assert [*map(next_puzzle, pages)] == addresses[1:] + addresses[:1]


def test_the_daily_page_is_todays_and_leads_back_but_not_ahead(client):
    page = client.get("/daily")
    assert f'data-day="{date.today()}"' in page.text
    assert "The day before" in page.text
    assert re.search('"The day after" hidden', page.text)
    assert re.search('id="today".* hidden', page.text)
    dated = client.get(f"/daily?date={DAY}").text
    assert 'aria-label="The day after">' in dated
    assert 'id="today" class="button slim" href="/daily">' in dated
    assert "The day after" not in client.get("/daily?date=2999-12-31").text
    assert "The day before" not in client.get("/daily?date=1900-01-01").text


@pytest.mark.parametrize("address", [f"/bulls?daily={DAY}", f"/bulls?{urlencode(fifth('bulls'))}"])
def test_a_levels_page_does_not_hold_its_secret(client, address):
    address = opened(client, address)
    (action,) = winning_actions(address)
    assert action["guess"] not in re.findall(r"\w+", client.get(address).text)


def test_playing_sets_no_cookie_and_the_manifest_has_its_icons(client):
    for address in ("/", "/ladder", "/daily", "/record", "/pegs?level=1"):
        assert "Set-Cookie" not in client.get(address).headers
    manifest = re.search(r'rel="manifest" href="([^"]*)"', client.get("/").text)[1]
    with client.get(manifest) as reply:
        icons = json.loads(reply.text)["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        with client.get(f"/static/{icon['src']}") as reply:
            assert reply.mimetype == icon["type"]
