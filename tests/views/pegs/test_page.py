import pytest

from tests.support.pages import STREAM, captions, follow, says

START = "/pegs?board=star&empty=2"
WON = START + "&moves=8-2,12-5,11-9,4-10-8,1-9,0-5-7,8-10-4-2"
ELSEWHERE = START + "&moves=4-2,10-4,1-3,8-2,3-1,9-3,0-7,4-10,11-9,12-5,1-9"
LOST = START + "&moves=8-2,7-5,12-7,5-12,0-5"


def clicks(*holes):
    return [{"hole": hole} for hole in holes]


def test_clicks_build_a_readable_address(client):
    address, page = follow(client, START, *clicks(8, 2, 12, 5, 11, 9, 4, 10, 10, 8))
    assert address == START + "&moves=8-2,12-5,11-9,4-10-8"
    assert "Jumps5 Moves4 Par fewest possible7" in says(page)
    assert "[8,2][12,5][11,9][4,10,8]" in says(page)


def test_the_moving_peg_goes_on_with_one_click(client):
    address, _ = follow(client, START + "&moves=8-2,12-5,11-9,4-10", *clicks(8))
    assert address.endswith("4-10-8")


def test_a_hinted_jump_takes_one_click(client):
    assert follow(client, START, *[{"do": "hint"}] * 3, *clicks(2))[0] == START + "&moves=8-2"


def test_only_a_change_of_position_is_a_stop_for_back(client):
    assert "HX-Replace-Url" in follow(client, START, *clicks(8))[1].headers
    assert "HX-Push-Url" in follow(client, START, *clicks(8, 2))[1].headers


def test_restart_can_be_redone_to_the_end(client):
    address, _ = follow(client, WON, {"do": "restart"}, {"do": "undo"}, *[{"do": "redo"}] * 12)
    assert address == WON


@pytest.mark.parametrize(
    ("address", "message"),
    [
        (WON, "Solved in 7 moves! That is the fewest possible."),
        ("/pegs?empty=6", "This start cannot be played: no peg can jump into hole 6"),
        ("/pegs?empty=choose", "Pick the peg to take out"),
        (START + "&peg=8", "Peg 8 can land in hole 2."),
        (START + "&peg=0", "Peg 0 cannot jump"),
        (START + "&show=hint", "from 8 over 5 to 2. You can still finish in 7 moves in"),
        (START + "&moves=8-2,12-5,11-9,4-10&show=hint", "same peg: jump from 10 over 9 to 8"),
        (START + "&moves=8-2,0-5,10-2,4-10,12-7,5-0", "Stuck. 6 pegs are left"),
    ],
)
def test_the_status_line(client, address, message):
    assert message in says(client.get(address))


def test_the_finish_decides_whether_one_peg_is_a_win(client):
    address, page = follow(client, ELSEWHERE, {"do": "close"})
    assert "Stuck. One peg is left, but not in hole 2." in says(page)
    assert "Solved" in says(follow(client, address, {"do": "finish-anywhere"})[1])


def test_a_lost_position_offers_the_last_winnable_one(client):
    assert "no longer be won" not in says(client.get(LOST))
    address, page = follow(client, LOST, {"do": "hint"})
    assert "can no longer be won. It was lost with jump 4." in says(page)
    address, page = follow(client, address, {"do": "rescue"}, {"do": "hint"})
    assert "This position can still be won" in says(page)
    assert "no longer be won" in says(follow(client, address, {"do": "redo"}, {"do": "hint"})[1])


@pytest.mark.parametrize(
    ("holes", "cause"), [((2,), "Pick a peg first"), ((0, 2), "no jump from 0 to 2")]
)
def test_a_refused_click_says_why(client, holes, cause):
    address, page = follow(client, START, *clicks(*holes))
    assert (page.status_code, "moves" in address) == (422, False)
    assert cause in says(page)


def test_the_stream_tells_the_reference_search(client):
    steps = captions(client.get("/pegs/steps?board=star&empty=2", headers=STREAM))
    assert steps[0].startswith("Limit 6 Can it be done in 6 moves?")
    assert any(step.startswith("Limit 6 fails") for step in steps)
    assert "Cut Jump 10 → 2 brings the moves to 1. Tips 0, 1, 4, 8, 11 and 12 will" in steps[1]
    assert steps[-1].endswith("[8,2][12,5][11,9][4,10,8][1,9][0,5,7][8,10,4,2]")


@pytest.mark.parametrize("finish", ["", "&finish=any"])
@pytest.mark.parametrize("empty", range(13))
def test_every_start_streams_its_whole_search(client, empty, finish):
    stream = client.get(f"/pegs/steps?empty={empty}{finish}", headers=STREAM)
    assert "sample" not in stream.text
    assert ("None wins" if empty == 6 else "One peg is left") in captions(stream)[-1]
