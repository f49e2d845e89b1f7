"""A server that was given a student's file: what an address can choose, and what is shown."""

import html
import re

import pytest

from tests.support.pages import STREAM, follow, says
from webapp import limits

SOURCE = """
from os import system
from webapp.solver import bulls

def zero(problem): return 0
def stuck(start):
    while True: pass
def last(rules, history): return bulls.possible_secrets(rules, history)[-1]
def rude(rules, history): raise ValueError("<script>")
def helper(code): pass
"""
LATE = "moves=8-2,12-5,11-9"
PLAY = "/bulls?mode=computer&places=3&game=a&strategy=mine.py:"


@pytest.fixture(autouse=True)
def mine(client, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPERIMENTING", limits.EXPERIMENTING._replace(seconds=60))
    (path := tmp_path / "mine.py").write_text(SOURCE)
    (tmp_path / "other.py").write_text("def zero(problem): return 0")
    client.application.extensions["methods"] = (path,)
    return path


def test_the_lab_lists_the_functions_without_running_the_file(client, mine):
    mine.write_text(SOURCE + "open(__file__ + '.ran', 'w')")
    page = client.get("/lab")
    assert "mine.py:zero bound mine.py:stuck peg search mine.py:last strategy" in says(page)
    assert "Taken for helpers: helper." in says(page)
    for address in re.findall(r'href="(/lab\?[^"]*mine.py[^"]*)"', page.text):
        assert client.get(html.unescape(address)).status_code == 200
    assert not mine.with_suffix(".py.ran").exists()


@pytest.mark.parametrize(
    "name",
    ["other.py:zero", "{folder}/mine.py:zero", "mine.py:system", "mine.py:helper", "os:abort"],
)
@pytest.mark.parametrize("address", ["/lab/steps?a.bound=", "/lab/steps?a=", "/bulls?strategy="])
def test_an_address_can_only_choose_among_them(client, mine, address, name):
    refusal = client.get(address + name.format(folder=mine.parent))
    assert refusal.status_code == 400
    assert re.search("was not given the file|has no function", says(refusal))


def test_a_bound_stays_through_a_change_of_method_and_has_no_export_before_its_run(client):
    form = {"was": "a=deepening&a.bound=mine.py:zero", "a": "a-star", "a.bound": "mine.py:zero"}
    address = client.get("/lab/choose", query_string=form).location
    assert "a=a-star&a.bound=mine.py:zero" in address
    assert "counters.csv" not in client.get(address).text


def test_an_edit_is_picked_up_and_leaves_the_earlier_run_to_export(client, mine):
    address = f"/lab/steps?{LATE}&a.bound=mine.py:zero"
    before = client.get(address)
    assert "Admissible: it overestimates at none" in says(before)
    mine.write_text("def zero(problem)\n")
    after = says(client.get(address))
    assert "mine.py is not valid Python: expected ':' (mine.py, line 1)" in after
    assert "mine.py, line 1 def zero(problem)" in after
    assert "Stopped by a fault in mine.py:zero" in after
    mine.unlink()
    assert "mine.py cannot be read" in says(client.get("/lab"))
    export = client.get(html.unescape(re.search(r'href="([^"]*csv[^"]*)"', before.text)[1]))
    assert "A,deepening,bound=mine.py:zero" in export.text
    assert "undecided" not in export.text


def test_an_endless_loop_is_undecided_and_spares_the_other_side(client, monkeypatch):
    monkeypatch.setattr(limits, "EXPERIMENTING", limits.EXPERIMENTING._replace(seconds=2.5))
    stream = client.get(f"/lab/steps?{LATE}&a=mine.py:stuck&b=a-star", headers=STREAM).text
    assert "Undecided: it ran out of time." in stream
    assert "no solution is shorter" in stream
    assert "mine.py, line 7, in stuck" in stream


def test_a_strategy_is_played_against_just_as_it_is_written(client):
    assert "The computer tries 987" in says(client.get(PLAY + "last"))
    _, replied = follow(client, PLAY + "last", {"bulls": 0, "cows": 0})
    assert "654" in says(replied)


def test_a_strategys_fault_is_shown_as_text_and_loses_no_game(client):
    page = client.get(PLAY + "rude")
    assert "It raised ValueError: &lt;script&gt;" in page.text
    assert "mine.py, line 9, in rude" in page.text
    refusal = client.post(PLAY + "rude", data={"bulls": 0, "cows": 0})
    assert (refusal.status_code, "mine.py:rude has made no guess" in says(refusal)) == (422, True)
