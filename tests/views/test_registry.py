"""One registration gives a game every feature. The toy has no line in the application."""

import re
from dataclasses import replace

import pytest

from tests.support import toy
from tests.support.installation import PROJECT
from tests.support.pages import follow, says
from tests.support.visitors import Visitor, in_process
from webapp.solver import GAMES


@pytest.fixture
def more_games():
    return [toy.GAME]


@pytest.mark.parametrize("address", ["/", "/learn", "/ladder", "/daily", "/record", "/rooms/new"])
def test_every_list_of_games_has_it(client, address):
    main = client.get(address).text.partition("<main")[2]
    assert re.search(r">\s*(Counting|Toy)\s*<", main)


def test_it_registers_no_lab_and_so_is_not_in_it(client):
    page = client.get("/lab")
    assert (page.status_code, "game=toy" in page.text) == (200, False)
    assert client.get("/lab?game=toy").status_code == 400


@pytest.mark.parametrize(
    "more_games", [[replace(toy.GAME, about=toy.GAME.about._replace(endpoint="levels.daily"))]]
)
def test_it_can_name_the_page_that_the_top_bar_opens(client):
    assert re.search(r'href="/daily"\s*>Toy<', client.get("/").text)


def test_it_has_levels_with_stars(client):
    address, page = follow(client, "/toy?level=1", {"step": 3}, {"step": 1})
    assert address == "/toy?target=4&moves=3,1&level=1"
    assert "Level 1 par 2 steps" in says(page)
    assert "Solved No hints Par" in says(page)
    steps = [{"step": 1}, {"do": "hint"}, {"do": "undo"}, {"step": 2}, {"step": 1}, {"step": 1}]
    assert "Solved With help 1 over par" in says(follow(client, "/toy?level=1", *steps)[1])


def test_it_has_a_place_in_a_room(client):
    host = Visitor(in_process(client.application)).open_room("/toy?level=1", "/toy?target=6")
    assert "Level 1: Count to 4" in host.says
    ann = Visitor(in_process(client.application)).join(host.link, "Ann")
    assert ann.act(target=1).status == 422
    for action in [{"step": 2}, {"do": "undo"}, {"step": 3}, {"step": 1}]:
        ann.act(**action)
    assert "Next puzzle" in ann.says
    assert "Solved" in host.table()["Ann"]
    host.go(host.address + "/players/1")
    assert "Solved with 2 steps and 0 hints." in host.says


def test_nothing_outside_a_game_s_own_folders_tests_its_name():
    name = f"[\"']({'|'.join(GAMES)})[\"']"
    testing = re.compile(rf"([=!]= |\b(case|in) [(\[]?){name}|{name}( [=!]=|:)")
    files = [*PROJECT.glob("webapp/**/*.py"), *PROJECT.glob("templates/**/*.html")]
    files += PROJECT.glob("static/js/**/*.js")
    shared = [e for e in files if not {*e.relative_to(PROJECT).with_suffix("").parts} & {*GAMES}]
    shared = [e for e in shared if "migrations" not in e.parts]  # which know what was stored
    assert shared
    assert [each.name for each in shared if testing.search(each.read_text("utf-8"))] == []
