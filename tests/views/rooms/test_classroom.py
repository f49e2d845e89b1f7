"""A lesson, from the host's side and from the pupils', on both databases."""

import csv
import re
from urllib.parse import urlencode

import pytest
import segno

from tests.support.pages import STREAM, words
from tests.support.visitors import CODE, STAR_IN_ONE, SUM, SUM_ENTRIES
from webapp import limits
from webapp.views.rooms.puzzles import attempted


def results(host):
    reply = host.request("GET", host.address + "/results.csv")
    assert reply.text.startswith("\ufeff")
    return list(csv.reader(reply.text[1:].splitlines()))


def test_a_pupil_plays_the_set_and_the_host_sees_it(host, ann):
    assert host.table() == {"Ann": "On puzzle 1 ● Here 0 0"}
    ann.act(hole=7)
    ann.act(hole=5)
    assert "Solved in 1 move" in ann.says
    ann.go(ann.find(r'href="([^"]*)">Next puzzle'))
    ann.act(do="hint")
    for entry in SUM_ENTRIES:
        ann.act(**entry)
    assert host.table() == {"Ann": "On puzzle 2 ✓ Solved ✓ Solved 1 hint 2 1"}
    ann.turn_to(3)
    ann.act(do="guess", guess="0123")
    ann.act(do="guess", guess="8417")
    assert "You won" in ann.says
    assert "finished the set" in ann.says
    assert host.table()["Ann"].startswith("Finished")
    header, row = results(host)
    assert header[:5] == ["Name", "Puzzles solved", "Hints", "1. Level 1: Star, 2 pegs", "1. Moves"]
    assert row[:3] == ["Ann", "3", "1"]
    made = [row[at : at + 3] for at in (3, 7, 11)]
    assert made == [["Solved", "1", "0"], ["Solved", "4", "1"], ["Solved", "2", "0"]]


def test_the_link_and_the_code_both_lead_back_to_the_same_place(host, ann):
    ann.turn_to(2)
    ann.act(**SUM_ENTRIES[0])
    digits = host.find(r'id="code"[^>]*>(.*?)<')
    for way in (host.link, "/rooms?code=" + digits.replace(" ", "+")):
        ann.go(way)
        assert "Puzzle 2 of 3" in ann.says
        assert "3 letters to go" in ann.says


def test_next_puzzle_comes_round_to_one_that_was_skipped(ann):
    ann.turn_to(3)
    ann.act(do="guess", guess="8417")
    assert ann.find(r'href="([^"]*)">Next puzzle').endswith("/1")


def test_it_all_works_as_plain_forms(host, ann):
    ann.turn_to(2)
    ann.submit(do="check", **{each["cell"]: each["value"] for each in SUM_ENTRIES})
    assert "Solved!" in ann.says
    host.submit(state="closed")
    assert "Closed" in host.says


NOT_OFFERED = {
    1: [
        {"do": "solve"},
        {"do": "coach"},
        {"do": "review"},
        {"do": "rescue"},
        {"do": "edit"},
        {"do": "finish-anywhere"},
        {"do": "paste", "text": "7-5"},
        {"do": ["undo", "solve"]},
        {"challenge": "easy"},
        {"at": 1},
    ],
    2: [{"do": "solve"}, {"do": "edit"}, {"puzzle": "A+A=8"}, {"digits": "T2,O1,G8,U0"}],
    3: [{"do": "give-up"}, {"do": "undo"}, {"do": "restart"}, {"preset": "mastermind"}],
}


def test_nothing_but_play_is_offered_or_taken(visitor):
    host = visitor().open_room(STAR_IN_ONE, SUM, CODE, hints=False, same_secret=1)
    pupil = visitor().join(host.link, "Ann")
    for number, actions in NOT_OFFERED.items():
        pupil.turn_to(number)
        assert not re.search('value="(solve|hint|coach|review|give-up)"|Copy link', pupil.page)
        for action in [*actions, {"do": "hint"}, {"solved": 1}]:
            assert pupil.act(**action).status == 422, action
            assert "not offered" in pupil.says
    assert host.table() == {"Ann": "On puzzle 3 ● Here 0 0"}


def test_a_win_is_the_servers_own_finding(host, ann):
    assert ann.act(jump="6-5").status == 422
    claim = ann.address + "?pegs=5&moves=7-5&show=solve"
    assert "Solved" not in ann.request("GET", claim).text
    ann.request("POST", claim, ann.hidden() | {"hole": 6})
    ann.turn_to(2)
    for entry in [*SUM_ENTRIES[:3], {"cell": "digit-U", "value": 3}]:
        ann.act(**entry)
    assert "Solved" not in host.table()["Ann"]


def test_a_win_cannot_be_undone(host, ann):
    ann.act(jump="7-5")
    assert ann.act(do="undo").status == 409
    assert "Solved" in host.table()["Ann"]


def test_each_pupil_has_a_secret_of_their_own_that_no_page_gives_away(app, visitor):
    host = visitor().open_room("/bulls")
    pupils = [visitor().join(host.link, "Ann") for _ in range(6)]
    for pupil in pupils:
        pupil.act(do="hint")
        pupil.act(do="guess", guess="0123")
    classrooms = app.extensions["rooms"].get().classrooms
    room, _ = classrooms.find(host.address.split("/")[2], "")
    ids = [re.search("game=([^&]+)", each.attempt(1).query)[1] for each in classrooms.players(room)]
    assert len(set(ids)) == 6
    for pupil, own in zip(pupils, ids, strict=True):
        replies = [pupil.go(), pupil.act(do="hint")]
        replies += [pupil.request("GET", pupil.address + "/thinking", None, STREAM)]
        assert all("Your tries" in each.text for each in replies)
        assert own not in "".join(each.text + str(each.headers) for each in replies)


def test_a_pupil_is_stuck_when_still_or_slow_and_then_away(host, ann, wait):
    wait(limits.STILL_SECONDS + 5)
    assert host.table()["Ann"].startswith("Stuck on puzzle 1, 2 min")
    ann.act(hole=7)
    assert host.table()["Ann"].startswith("On puzzle 1")
    for _ in range(2):
        wait(100)
        ann.act(hole=7)
    assert host.table()["Ann"].startswith("Stuck on puzzle 1, 5 min")
    wait(limits.AWAY_SECONDS)
    assert host.table()["Ann"].startswith("Away")
    ann.act(jump="7-5")
    assert 325 <= int(results(host)[1][6]) < limits.AWAY_SECONDS


def test_a_skipped_puzzle_keeps_its_time_and_is_not_begun(host, ann, wait):
    wait(400)
    ann.turn_to(2)
    assert host.table() == {"Ann": "On puzzle 2 ● Here 0 0"}
    wait(30)
    ann.turn_to(1)
    assert host.table()["Ann"].startswith("Stuck on puzzle 1, 6 min")
    assert [int(each) // 30 for each in results(host)[1][6:11:4]] == [13, 1]


def test_neither_a_closed_room_nor_a_sleeping_phone_leaves_a_pupil_stuck(host, ann, wait):
    host.act(state="closed")
    wait(900)
    host.act(state="open")
    assert host.table()["Ann"].startswith("Away")
    ann.go()
    assert host.table()["Ann"].startswith("On puzzle 1")
    wait(limits.AWAY_SECONDS)
    ann.go()
    assert host.table()["Ann"].startswith("On puzzle 1")
    ann.act(jump="7-5")
    assert int(results(host)[1][6]) < 60


def test_a_question_for_the_largest_value_is_won_by_that_alone(visitor):
    text = "AB + BA = 88. Find the largest value of AB."
    host = visitor().open_room("/cryptarithm?" + urlencode({"puzzle": text}))
    ann = visitor().join(host.link, "Ann")
    ann.act(cell="digit-A", value=5)
    ann.act(cell="digit-B", value=3)
    assert "with AB as 53. But that is not the largest value of AB." in ann.says
    assert "Solved" not in host.table()["Ann"]
    ann.act(cell="digit-A", value=7)
    ann.act(cell="digit-B", value=1)
    assert "Solved" in host.table()["Ann"]


@pytest.mark.parametrize("entries", [[], ["T5"], ["T2", "O1", "G8"]])
def test_a_hint_counts_only_if_it_tells_something_new(host, ann, entries):
    ann.turn_to(2)
    for letter, digit in entries:
        ann.act(cell=f"digit-{letter}", value=digit)
    told = set()
    for _ in range(20):
        ann.act(do="hint")
        told.add(ann.says)
    assert 0 < int(results(host)[1][2]) == len(told) < 20


def secrets_in(app, visitor, host):
    """Return the secrets that six new pupils get for the room's first puzzle."""
    for _ in range(6):
        visitor().join(host.link, "Ann")
    classrooms = app.extensions["rooms"].get().classrooms
    room, _ = classrooms.find(host.address.split("/")[2], "")
    with app.test_request_context():
        return {attempted(room, e, 1).page.state.game.secret for e in classrooms.players(room)}


@pytest.mark.parametrize("game", [CODE, "/bulls?daily=2026-03-14", "/bulls"])
def test_pupils_share_a_secret_only_if_the_host_asks(app, visitor, game):
    assert len(secrets_in(app, visitor, visitor().open_room(game))) > 2
    host = visitor().open_room(game, same_secret=1)
    (shared,) = secrets_in(app, visitor, host)
    assert shared == "8417" or game != CODE
    host.go(host.find(r'href="(/rooms/new[^"]*)"'))
    assert 'name="same_secret" value="1" checked' in host.page


def test_only_a_set_with_a_secret_offers_to_share_it(visitor):
    assert "same secret" not in words(visitor().go("/rooms/new?game=/pegs").text)
    assert "same secret" in words(visitor().go("/rooms/new?game=/bulls").text)


def test_a_pupil_is_told_the_base(visitor):
    host = visitor().open_room("/cryptarithm?puzzle=AB%2BB%3DBA&base=6")
    assert "in base 6" in visitor().join(host.link, "Ann").find(r'(?s)class="strip">(.*?)</div>')


def test_an_action_from_an_old_tab_is_explained(ann):
    ann.turn_to(2)
    old = ann.hidden()
    ann.act(**SUM_ENTRIES[0])
    assert ann.act(**old, **SUM_ENTRIES[1]).status == 409
    assert "had moved on" in ann.says
    ann.act(**SUM_ENTRIES[1])
    assert "had moved on" not in ann.says


def test_a_poll_is_empty_until_the_table_changes(host, ann):
    assert [host.poll().status, host.poll().status] == [200, 204]
    ann.act(jump="7-5")
    assert host.poll().status == 200
    assert "Solved" in host.says


def test_the_host_watches_a_pupil_from_puzzle_to_puzzle(host, ann):
    ann.act(hole=7)
    host.go()
    host.go(host.find(r'<th scope="row"><a href="([^"]*)"'))
    assert re.search(r'id="hole-7"[^>]* aria-pressed="true"', host.page)
    assert host.poll().status == 204
    ann.turn_to(3)
    ann.act(do="guess", guess="0123")
    assert host.poll().headers["HX-Refresh"] == "true"
    assert "0123" in host.go().text
    assert "Hole 7, peg" in host.go(host.address + "/1").text
    assert host.go(host.address[:-1] + "4").status == 404


def test_hidden_names_are_on_no_page_of_the_hosts(host, ann):
    host.act(names="hidden")
    assert list(host.table()) == ["Player 1"]
    assert "Ann" not in host.page + host.request("GET", host.address + "/players/1").text
    assert "You are player 1" in ann.says
    assert results(host)[1][0] == "Ann"
    host.act(names="shown")
    assert list(host.table()) == ["Ann"]


def test_a_removed_player_is_told_and_the_number_is_not_used_again(host, ann, visitor):
    host.submit(remove=1)
    visitor().join(host.link, "Bob")
    host.submit(remove=1)
    assert list(host.table()) == ["Bob"]
    assert ann.act(hole=7).headers["HX-Refresh"] == "true"
    assert ann.go().status == 403
    assert "removed you" in ann.says


def test_a_locked_room_plays_on_and_a_closed_one_stops(host, ann, visitor):
    late, link = visitor(), host.link
    late.go(link)
    host.act(state="locked")
    assert late.submit(name="Bob").status == 422
    assert "locked" in late.says
    assert ann.act(hole=7).status == 200
    host.act(state="closed")
    assert ann.act(hole=5).status == 403
    ann.go(link)
    assert "closed this room" in ann.says
    assert host.table() == {"Ann": "Stopped on puzzle 1 ● Here 0 0"}
    host.act(state="open")
    ann.go(link)
    assert ann.act(hole=5).status == 200
    assert "Solved" in ann.says


def test_the_same_set_is_run_again_in_a_new_room(visitor):
    host = visitor().open_room(STAR_IN_ONE, SUM, hints=False, title="7B")
    first = host.address
    visitor().join(host.link, "Ann")
    host.go(host.find(r'href="([^"]*)">Run this set again'))
    assert 'value="1" checked' not in host.page
    host.submit("/rooms/new", do="open", title=host.find('name="title" value="(.*?)"'))
    assert host.address != first
    assert host.table() == {}
    assert re.search(r"with no hints.*Level 1: Star, 2 pegs.*TO \+ GO = OUT", host.says)
    host.go("/rooms")
    assert host.says.count("7B") == 2


def test_the_private_link_makes_a_host_and_leaves_the_address_bar(host, ann, visitor):
    tablet = visitor()
    tablet.go(host.find(r'id="private-link" value="([^"]*)"'))
    assert tablet.address == host.address
    assert list(tablet.table()) == ["Ann"]


def test_a_host_can_be_a_pupil_too(host):
    own = host.address
    host.join(host.link, "Miss")
    assert "Puzzle 1 of 3" in host.says
    host.go(own)
    assert list(host.table()) == ["Miss"]


def test_the_qr_code_is_of_the_join_link(host):
    drawn = host.request("GET", host.address + "/qr.svg").text
    expected = segno.make_qr(host.link).svg_inline(light="white", omitsize=True)
    assert re.findall(' d="(.*?)"', drawn) == re.findall(' d="(.*?)"', expected) != []
