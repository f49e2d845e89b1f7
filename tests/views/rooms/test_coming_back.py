"""Return codes, signing out, the host's link, and the way back to a room."""

import pytest

from tests.support.rooms import sqlite_only
from tests.support.visitors import SUM, SUM_ENTRIES
from webapp import limits

WIDE = str.maketrans("0123456789", "０１２３４５６７８９")


def sign_out(pupil):
    pupil.submit(pupil.find(r'action="([^"]*/leave)"'))


def test_a_return_code_leads_to_the_same_row_from_any_device(host, ann, visitor):
    ann.turn_to(2)
    ann.act(**SUM_ENTRIES[0])
    code = ann.return_code
    host.act(state="locked")
    assert "room-code" in host.page
    for typed in (f" {code[:3]} {code[3:]}\n", f"{code[:3]}-{code[3:]}", code.translate(WIDE)):
        tablet = visitor().carry_on(host.link, typed)
        assert (tablet.address, tablet.return_code) == (ann.address, code)
    tablet.act(**SUM_ENTRIES[1])
    ann.go()
    assert "2 letters to go" in ann.says
    assert list(host.table()) == ["Ann"]
    for _ in range(limits.MOST_BROWSERS - 3):
        visitor().carry_on(host.link, code)
    assert (ann.go().status, tablet.go().status) == (403, 200)


@sqlite_only
def test_a_wrong_return_code_is_explained_and_guessing_is_limited(host, ann, visitor, wait):
    other_room = visitor().open_room(SUM)
    assert "Nobody in this room" in visitor().carry_on(other_room.link, ann.return_code).says
    guesser = visitor("192.0.2.1").carry_on(host.link, "12")
    assert "has 6 digits" in guesser.says
    assert 'value="12"' in guesser.page
    replies = [guesser.submit(return_code="000000").status for _ in range(6)]
    assert replies == [422] * 5 + [429]
    assert guesser.submit(return_code=ann.return_code).status == 429
    assert "Too many wrong return codes" in guesser.says
    assert "Puzzle 1" in visitor("192.0.2.1").carry_on(host.link, ann.return_code).says
    for _ in range(25):
        visitor("192.0.2.1").carry_on(host.link, "000000")
    assert "Too many" in visitor("192.0.2.1").carry_on(host.link, ann.return_code).says
    assert "Puzzle 1" in visitor("192.0.2.1").join(host.link, "Bob").says
    wait(61)
    assert guesser.submit(return_code=ann.return_code).status == 200


@sqlite_only
def test_a_pupil_who_would_join_twice_is_steered_to_the_first_row(host, ann, visitor):
    both = visitor()
    both.go(host.link)
    assert "has 6 digits" in both.submit(name="Ann", return_code="", do="carry-on").text
    both.submit(name="Ann", return_code=ann.return_code)
    assert list(host.table()) == ["Ann"]
    twin = visitor().join(host.link, "ann")
    assert ("name was taken" in twin.says, "name was taken" in both.says) == (True, False)
    twin.act(hole=7)
    assert "name was taken" not in twin.says


@sqlite_only
def test_a_pupils_page_notices_that_the_room_has_reopened(host, ann):
    host.act(state="closed")
    ann.go()
    assert "HX-Refresh" not in ann.poll().headers
    host.act(state="open")
    assert ann.poll().headers["HX-Refresh"] == "true"


def test_the_host_looks_up_a_code_and_resets_it(host, ann, visitor):
    link, old = host.link, ann.return_code
    ann.act(jump="7-5")
    assert old not in host.go().text
    host.go(host.address + "/players/1")
    assert host.return_code == old
    host.submit(reset=old)
    new = host.return_code
    host.submit(reset=old)
    assert host.return_code == new != old
    assert ann.go().status == 403
    assert "Nobody in this room" in visitor().carry_on(link, old).says
    assert "Solved" in ann.carry_on(link, new).says


def test_pupils_take_turns_at_one_computer(host, ann, visitor, wait):
    code, old_tab, puzzle, copied = ann.return_code, ann.hidden(), ann.address, dict(ann.cookies)
    wait(60)
    sign_out(ann)
    assert "Back to the room" not in ann.request("GET", "/").text
    ann.submit(name="Bob")
    assert ann.request("POST", puzzle, old_tab | {"jump": "7-5"}).status == 403
    thief = visitor()
    thief.cookies = copied
    assert thief.go(puzzle).status == 403
    ann.act(jump="7-5")
    wait(200)
    assert host.table() == {
        "Ann": "Away from puzzle 1 ● Here 0 0",
        "Bob": "On puzzle 1 ✓ Solved 1 0",
    }
    host.act(state="closed")
    ann.go()
    sign_out(ann)
    assert "Bob" not in ann.says
    host.act(state="open")
    ann.carry_on(host.link, code)
    assert "· Ann" in ann.says
    assert host.table()["Ann"].startswith("On puzzle 1")


def test_a_replaced_private_link_lets_nobody_in_and_changes_nothing_else(host, ann, visitor):
    old, link, cookies = (
        host.find(r'id="private-link" value="([^"]*)"'),
        host.link,
        {**host.cookies},
    )
    spy, own = visitor(), host.address
    spy.go(old)
    host.submit(own + "/link")
    new = host.find(r'id="private-link" value="([^"]*)"')
    assert "has been replaced" in host.says
    host.cookies = cookies  # as if the reply had been lost
    host.submit(own + "/link")
    assert host.find(r'id="private-link" value="([^"]*)"') == new != old
    assert (spy.go().status, visitor().go(old).status, visitor().go(new).status) == (403, 403, 200)
    assert host.link == link
    ann.turn_to(3)
    ann.act(do="guess", guess="8417")
    assert "You won" in ann.says


@sqlite_only
def test_a_host_signs_out_and_comes_back_by_the_link(visitor):
    host = visitor()
    host.go("/rooms/new?game=/pegs")
    form = host.hidden() | {"do": "open"}
    host.go("/rooms/new", form)
    own, private = host.address, host.find(r'id="private-link" value="([^"]*)"')
    host.submit(do="sign-out")
    assert "Rooms that you host" not in host.says
    assert (host.go(own).status, host.go("/rooms/new", form).status) == (403, 403)
    assert host.go(private).status == 200


@sqlite_only
@pytest.mark.parametrize("ending", [{"state": "closed"}, {"remove": 1}, {"do": "delete"}])
def test_every_page_leads_back_to_the_room_until_it_is_over(host, ann, visitor, ending):
    puzzle = ann.address
    for page in ("/", "/pegs", "/learn", "/rooms", "/nowhere", puzzle + "9"):
        assert "Back to the room" not in visitor().go(page).text
        ann.go(page)
        ann.go(ann.find(r'href="([^"]*)">Back to the room'))
        assert ann.address == puzzle
    assert "Back to the room" not in ann.page + visitor().go("/").text
    host.submit(**ending)
    ann.go()
    assert "Back to the room" not in ann.page + ann.go("/").text
