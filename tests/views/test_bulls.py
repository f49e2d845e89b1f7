import re

import pytest

from tests.pages import STREAM, captions, follow, says
from webapp.solver import bulls
from webapp.solver.bulls.secret import derive_secret

GAME = "/bulls?mode=you&game=a"
COMPUTER = "/bulls?mode=computer"
SECRET = derive_secret(b"test key", "a", bulls.Rules())


def guess(text):
    return {"do": "guess", "guess": text}


def own_address(page):
    return re.search(r'action="([^"]*)"', page.text)[1].replace("&amp;", "&")


def test_each_new_game_has_its_own_address(client):
    assert len({own_address(client.get("/bulls")) for _ in range(5)}) == 5


def test_the_lot_falls_both_ways(client):
    addresses = [own_address(client.get("/bulls?mode=duel")) for _ in range(40)]
    assert {address.split("first=")[1] for address in addresses} == {"you", "computer"}


@pytest.mark.parametrize("start", [GAME, "/bulls?mode=duel&game=a&first=you"])
def test_the_secret_is_sent_only_at_the_end(client, start):
    address, fragment = follow(client, start, guess("0123"))
    for reply in (client.get(start), fragment, client.get(address)):
        assert SECRET not in says(reply) + reply.text + str(reply.headers)
        assert "Set-Cookie" not in reply.headers
    assert f"The secret was {SECRET}." in says(follow(client, address, {"do": "give-up"})[1])


def test_winning(client):
    address, page = follow(client, GAME, guess("0123"), guess(SECRET))
    assert address == f"{GAME}&guesses=0123,{SECRET}"
    assert f"You won! You found {SECRET} in 2 guesses." in says(page)


def test_a_refused_guess_keeps_what_was_typed_and_costs_no_turn(client):
    page = client.post(GAME, data=guess('11"<'))
    assert page.status_code == 422
    assert 'value="11&#34;&lt;"' in page.text
    assert own_address(page) == GAME


@pytest.mark.parametrize(
    "taps",
    [
        [{"bulls": 1}, {"cows": 2}],
        [{"cows": 2}, {"bulls": 1}],
        [{"bulls": 0}, {"bulls": 1}, {"cows": 2}],
        [{"key": 1}, {"key": 2}],
    ],
)
def test_a_reply_is_two_taps(client, taps):
    assert follow(client, COMPUTER, *taps)[0] == COMPUTER + "&replies=0123:1b2c"


def test_a_tap_can_be_taken_back(client):
    address, page = follow(client, COMPUTER, {"key": 1}, {"do": "cancel"})
    assert address == COMPUTER
    assert "four different digits. The computer tries 0123." in says(page)


def test_four_bulls_is_one_tap(client):
    assert "found your 0123 in 1 guess" in says(follow(client, COMPUTER, {"bulls": 4})[1])


def test_a_contradiction_is_explained_and_corrected(client):
    address = COMPUTER + "&replies=0123:0b0c,4567:0b1c"
    assert "Replies 1 and 2 cannot both be true." in says(client.get(address))
    address, page = follow(client, address, {"fix": 1}, {"bulls": 1}, {"cows": 1})
    assert address == COMPUTER + "&replies=0123:1b1c,4567:0b1c"
    assert "The computer tries" in says(page)


@pytest.mark.parametrize("strategy", ["best", "minimax", "entropy", "simple"])
def test_the_reasoning_ends_with_the_guess_that_is_asked(client, strategy):
    query = f"?mode=computer&strategy={strategy}&replies=0123:0b1c"
    asked = re.search(r"computer tries (\d+)", says(client.get("/bulls" + query)))[1]
    steps = captions(client.get("/bulls/steps" + query, headers=STREAM))
    assert "But reply 1 was 0 bulls and 1 cow." in steps[1]
    assert "Reply 1 It rules out 3,600 numbers (you saw a sample), and leaves 1,440." in steps
    assert steps[-1].startswith(f"Choose {asked}")
