"""No text or address costs the server out of proportion to its length."""

import pytest

from tests.support import long_inputs
from tests.support.pages import FUZZ, follow, says
from webapp.limits import LONGEST_TEXT
from webapp.solver import bulls

# Not a speed target, which tests/benchmarks/cost.py has: only a blow-up comes near this.
PROCESSOR_SECONDS = 3
REPLY_BYTES = 3_000_000


def is_in_proportion(cost):
    return cost.seconds < PROCESSOR_SECONDS and cost.size < REPLY_BYTES and cost.status < 500


@pytest.mark.parametrize("name", long_inputs.READERS)
def test_reading_a_pumped_text(name):
    for pumped in long_inputs.texts(name, FUZZ // 4):
        cost = long_inputs.reading(long_inputs.READERS[name], pumped.text())
        assert is_in_proportion(cost), pumped
        assert cost.size < 10 * LONGEST_TEXT, pumped


def test_pumped_requests(client):
    for request in long_inputs.requests(0, FUZZ):
        cost = request.cost(client)
        assert is_in_proportion(cost), request
        assert request.form is None or cost.status != 400, request  # which would close the game


@pytest.mark.parametrize("name", long_inputs.SAMPLES)
def test_a_costly_request_is_refused_cheaply(client, name):
    cost = long_inputs.requesting(client, *long_inputs.SAMPLES[name])
    assert cost.status in (400, 422)
    assert is_in_proportion(cost)


@pytest.mark.parametrize("action", [{"do": "solve"}, {"switch": "-"}, {"source": "text"}])
def test_a_text_that_grows_too_long_is_refused_and_kept(client, action):
    text = "A=" + "㉛" * 3000
    address, page = follow(client, "/cryptarithm", {"puzzle": text, **action})
    assert (page.status_code, "over the limit" in says(page)) == (422, True)
    assert f"{text}</textarea>" in page.text
    assert follow(client, address, {"puzzle": "A+A=B"})[1].status_code == 200


def test_the_longest_guessing_games(client):
    for name, address in long_inputs.longest_games(bulls.Rules(5, 11, repeats=True)):
        cost = long_inputs.requesting(client, address)
        assert cost.status == (200 if name.endswith("legal") else 400), name
        assert is_in_proportion(cost), name
