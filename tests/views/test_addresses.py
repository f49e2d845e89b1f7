from urllib.parse import urlencode

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.pages import HTMX, says


@pytest.mark.parametrize("address", ["/", "/pegs", "/cryptarithm", "/bulls"])
def test_one_address_gives_the_page_or_its_fragment(client, address):
    page, fragment = client.get(address), client.get(address, headers=HTMX)
    assert (page.status_code, fragment.status_code) == (200, 200)
    assert page.text.lstrip().startswith("<!doctype html>")
    assert fragment.text.lstrip().startswith("<main")
    assert "HX-Request" in page.vary
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]


def test_health(client):
    assert client.get("/healthz").status_code == 200


def test_a_plain_form_is_redirected_to_the_next_address(client):
    reply = client.post("/pegs?board=star&empty=2&peg=8", data={"hole": "2"})
    assert (reply.status_code, reply.location) == (303, "/pegs?board=star&empty=2&moves=8-2")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("/nowhere", "Not Found"),
        ("/pegs?board=<b>", "no board called “<b>”"),
        ("/pegs/moon.css", "no board called"),
        ("/pegs?empty=13", "no hole “13”: its holes are 0 to 12"),
        ("/pegs?finish=soon", "“finish” must be any"),
        ("/pegs?moves=8-2,8-2", "no peg in hole 8"),
        ("/pegs?redo=0-5", "hole 5: it is not empty"),
        ("/pegs?peg=2", "no peg to select"),
        ("/pegs/steps?show=all", "must be hint or solve"),
        ("/cryptarithm?puzzle=A%2B", "missing after +"),
        ("/cryptarithm/steps?puzzle=", "Type a sum"),
        ("/cryptarithm?zeros=yes", "“zeros” must be 0 or 1"),
        ("/cryptarithm?show=solve&solution=0", "number from 1"),
        ("/cryptarithm?show=solve&solution=2", "1 solution, so there is no solution 2"),
        ("/bulls?mode=team", "must be you, computer or duel"),
        ("/bulls?game=a/b", "not a game's id"),
        ("/bulls?guesses=0123", "no “game”"),
        ("/bulls?game=a&guesses=0120", "repeats 0"),
        ("/bulls?game=a&guesses=" + ",".join(["0123"] * 101), "at most 100"),
        ("/bulls?game=a&replies=0123:0b0c", "does not guess"),
        ("/bulls?mode=computer&guesses=0123", "Only the computer"),
        ("/bulls?mode=computer&replies=0123", "not a guess with its reply"),
        ("/bulls?mode=computer&replies=0123:3b1c", "belongs in another place"),
        ("/bulls?mode=computer&replies=0123:4b0c,4567:0b0c", "goes on after"),
        ("/bulls?mode=computer&fix=1", "nothing for “fix”"),
        ("/bulls?mode=computer&bulls=5", "from 0 to 4"),
        ("/bulls?mode=computer&strategy=psychic", "no strategy"),
        ("/bulls?mode=duel&game=a&guesses=0123", "no “first”"),
        ("/bulls?mode=duel&game=a&first=computer&guesses=0123", "must alternate"),
        ("/bulls/steps?game=a", "no guess to choose"),
    ],
)
def test_a_bad_address_names_the_cause(client, address, cause):
    page = client.get(address)
    assert page.status_code in (400, 404)
    assert cause in says(page)
    assert "<b>" not in page.text


FIELDS = {
    "/pegs": "empty finish moves redo peg show hole do",
    "/cryptarithm": "puzzle zeros show solution do source word pin-A",
    "/bulls": "mode game first guesses replies gaveup fix bulls cows key do guess strategy",
}
VALUES = (
    "0 1 2 4 6 8 8-2 any choose hint solve undo rescue finish-anywhere A+B=C A grid clear "
    "you computer duel 0123 0123:0b0c 0123:4b0c guess give-up strategy simple"
)


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(path=st.sampled_from(list(FIELDS)), data=st.data())
def test_no_request_is_a_server_error(client, path, data):
    values = st.sampled_from(VALUES.split()) | st.text(max_size=5)
    fields = st.dictionaries(st.sampled_from(FIELDS[path].split()), values, max_size=3)
    query = urlencode(data.draw(fields))
    assert client.get(f"{path}?{query}").status_code < 500
    assert client.post(f"{path}?{query}", data=data.draw(fields), headers=HTMX).status_code < 500
