"""The helper shows how a pasted game was read, and loses nothing when it refuses one."""

from tests.support.pages import follow, pressing, says

HELPER = "/bulls?mode=helper&stopped=1"
CLUES = "Crack the code\n682: One digit is right and well placed\n738: Nothing is right"
WON = "123 1A1B\n123 1A1B\n142 3A0B"  # which spares the test the coach's search


def paste(client, address, text):
    return follow(client, address, {"do": "paste", "text": text})


def test_a_lock_puzzle_sets_the_places_and_its_address_shows_the_reading(client):
    address, _ = paste(client, HELPER, CLUES)
    assert "places=3&replies=682:1b0c,738:0b0c" in address
    page = says(client.get(f"{address}&stopped=1"))
    assert "The rules: 3 digits from 0 to 9, all different." in page
    assert "682 has 1 bull and 0 cows. 682: One digit is right and well placed" in page
    assert "Set aside: “Crack the code”" in page
    assert "pasted" not in follow(client, address, {"do": "undo"})[0]


def test_a_reading_is_not_shown_beside_other_turns(client):
    page = client.get(f"{HELPER}&places=3&replies=123:1b0c&pasted=456+1A0B")
    assert "How it was read" not in says(page)


def test_a_repeated_turn_is_kept(client):
    address, page = paste(client, f"{HELPER}&places=3", WON)
    assert "replies=123:1b1c,123:1b1c" in address
    assert "Turn 2 repeats turn 1" in says(page)


def test_an_unread_line_leaves_the_game_and_the_text_as_they_were(client):
    text = f"{CLUES}\nThe code is even."
    address, refusal = paste(client, f"{HELPER}&replies=0123:1b2c", text)
    assert refusal.status_code == 422
    assert "replies=0123:1b2c&" in address
    for page in (refusal, client.get(address)):
        assert "Line 4 cannot be read: “The code is even.”" in says(page)
        assert f"{text}</textarea>" in page.text


def test_an_answer_without_an_unread_line_says_so(client):
    text = f"{CLUES}\nThe code is <even>."
    refused, page = paste(client, HELPER, text)
    action = pressing(page, "do-paste-without")
    address, page = follow(client, refused, {**action, "text": text})
    assert "replies=682:1b0c,738:0b0c" in address
    assert "Part of the text was left out." in says(page)
    assert "Left out: “The code is &lt;even&gt;.”" in page.text
    edited = follow(client, refused, {**action, "text": f"{text}\nIt is large."})[1]
    assert edited.status_code == 422


def test_a_text_that_contradicts_the_chosen_rules_can_be_read_by_its_own(client):
    address, page = paste(client, f"{HELPER}&places=5", WON)
    assert "“123” has 3 digits, but the choice of rules gives a code 5 places." in says(page)
    action = {**pressing(page, "do-paste-afresh"), "text": WON}
    assert "places=3&replies=123:1b1c" in follow(client, address, action)[0]


def test_turns_typed_as_a_code_cannot_change_the_rules_of_those_before(client):
    action = {"do": "ask", "asked": "123 1A0B"}
    address, page = follow(client, f"{HELPER}&replies=0123:1b2c", action)
    assert "other rules than the turns so far" in says(page)
    assert "replies=0123:1b2c&" in address
