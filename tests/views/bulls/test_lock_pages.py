"""Lock puzzles, to play and to print."""

from itertools import cycle
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.pages import follow, says
from tests.support.visitors import Visitor, in_process
from webapp.solver import bulls
from webapp.views.bulls import locks

CLUES = "682:1b0c,614:0b1c,206:0b2c,738:0b0c,780:0b1c"
LOCK = f"/bulls?mode=you&places=3&clues={CLUES}&lock=easy"
HINT = {"do": "hint"}


def answer(code):
    return {"do": "guess", "guess": code}


def test_a_seed_leads_to_the_address_of_its_clues(client):
    address = client.get("/bulls/lock?grade=medium&seed=7").location
    clues = bulls.lock_puzzle(bulls.Rules(3), "medium", 7)
    assert address == f"/bulls?places=3&clues={bulls.write_turns(clues)}&lock=medium"
    assert f"{clues[0].guess} {bulls.clue_in_words(clues[0].reply)}" in says(client.get(address))


def test_a_wrong_answer_gets_its_reason_and_keeps_the_hints(client):
    address, page = follow(client, LOCK, HINT, answer("142"))
    assert (address, page.status_code) == (LOCK + "&guesses=142&hint=1", 422)
    assert "Not 142. The clue for 614 would then be: Two digits are right but" in says(page)


def test_each_hint_is_one_more_step(client):
    _, page = follow(client, LOCK, HINT, HINT)
    assert page.text.count('class="technique"') == 2
    assert "The secret is" not in says(page)
    last = client.get(LOCK + "&hint=99")
    assert "The secret is 042." in says(last)
    assert 'value="hint" class="button " aria-disabled' in last.text


def test_the_answer_wins_and_leads_on_to_the_same_grade_and_rules(client):
    _, page = follow(client, LOCK, answer("042"))
    assert "You won! 042 opens the lock." in says(page)
    assert "738 has nothing right" in says(page)
    assert 'data-otherwise="/bulls/lock?grade=easy&amp;places=3"' in page.text


def test_a_fresh_sheet_rises_in_grade_and_its_address_holds_its_clues(client):
    address = client.get("/bulls/worksheet?count=3&seed=1").location
    sheet = parse_qs(urlsplit(address).query)["clues"]
    puzzles = [bulls.read_game(each.replace(",", " "), {}) for each in sheet]
    assert [bulls.grade(each.rules, each.turns) for each in puzzles] == [*bulls.GRADES]
    assert says(client.get(address)).count("The secret is") == 3


@pytest.mark.parametrize(
    ("printed", "shown"), [("none", [False, False]), ("key", [True, False]), ("worked", [True] * 2)]
)
def test_a_sheet_prints_as_much_as_is_asked(client, printed, shown):
    told = says(client.get(f"/bulls/worksheet?clues={CLUES}&answers={printed}"))
    assert "206 Two digits are right but wrongly placed." in told
    assert ["042" in told, "738 has nothing right" in told] == shown


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("/bulls?lock=easy", "just one code fits"),
        ("/bulls?lock=easy&clues=0123:0b1c", "just one code fits"),
        ("/bulls/lock?grade=cruel", "easy, medium or hard"),
        ("/bulls/lock?seed=-1", "up to 18 digits"),
        ("/bulls/lock?base=3&grade=hard", "Try other rules"),
        ("/bulls/worksheet?clues=123:0b1c", "just one code fits"),
        ("/bulls/worksheet?clues=123", "not a guess with its reply"),
        ("/bulls/worksheet?" + "clues=x&" * 13, "at most 12 puzzles"),
    ],
)
def test_bad_input_is_refused(client, address, cause):
    page = client.get(address)
    assert (page.status_code, cause in says(page)) == (400, True)


def test_a_lock_puzzle_is_played_in_a_room(client):
    host = Visitor(in_process(client.application)).open_room(LOCK)
    pupil = Visitor(in_process(client.application)).join(host.link, "ANN")
    assert "Not 142." in pupil.act(**answer("142")).text
    assert "042 opens the lock." in pupil.act(**answer("042")).text


def test_a_sheet_has_no_lock_twice_in_disguise(client, monkeypatch):
    texts = ["231:1b2c 143:0b2c", "341:0b2c 132:1b2c", "123:3b0c"]
    made = cycle(bulls.read_game(each, {}).turns for each in texts)
    monkeypatch.setattr(locks, "_fresh_clues", lambda *_: next(made))
    address = client.get("/bulls/worksheet?count=2").location
    assert parse_qs(urlsplit(address).query)["clues"] == ["231:1b2c,143:0b2c", "123:3b0c"]
    assert "No more than 2 different" in says(client.get("/bulls/worksheet?count=3"))


def test_a_sheet_too_short_for_every_grade_says_so(client):
    assert "lacks a grade" in says(client.get(f"/bulls/worksheet?clues={CLUES}&grade=mixed"))
    assert "lacks a grade" not in says(client.get(f"/bulls/worksheet?clues={CLUES}"))
