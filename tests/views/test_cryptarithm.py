import re
from urllib.parse import urlencode

import pytest

from tests.pages import STREAM, captions, follow, says
from webapp.solver import Budget
from webapp.views import cryptarithm
from webapp.views.cryptarithm.examples import EXAMPLES


def at(puzzle, path="", **parameters):
    return f"/cryptarithm{path}?{urlencode({'puzzle': puzzle, **parameters})}"


def grid_words(page):
    return re.findall(r'name="word" value="([^"]*)"', page.text.split('id="blank-row"')[0])


@pytest.mark.parametrize(
    ("address", "answer"),
    [
        (at("SEND+MORE=MONEY"), "Exactly one solution 9567 + 1085 = 10652"),
        (at("SEND+MORE=MONEY", zeros=1), "25 solutions 1 of 25"),
        (at("LEET+CODE=POINT"), "No solution Every way"),
        (at("ABCDE+FGHIJ=KLMNO"), "No solution It has 15 different letters"),
    ],
)
def test_the_answer_comes_with_the_page(client, address, answer):
    assert answer in says(client.get(address + "&show=solve"))


def test_paging_shows_each_solution_once(client):
    pages = [client.get(at("TWO+TWO=FOUR", show="solve", solution=n)) for n in range(1, 8)]
    sums = {re.search(r'in-digits">(\d+) \+ \1 = (\d+)', page.text).groups() for page in pages}
    assert len(sums) == 7
    assert all(2 * int(two) == int(four) for two, four in sums)


@pytest.mark.parametrize(("checks", "verdict"), [(0, "Undecided"), (20, "At least")])
def test_running_out_of_time_is_never_shown_as_no_solution(client, monkeypatch, checks, verdict):
    def short_budget(seconds):
        allowed = iter([False] * checks)
        return Budget(cancelled=lambda: next(allowed, True))

    monkeypatch.setattr(cryptarithm, "request_budget", short_budget)
    text = says(client.get(at("A+B=C", show="solve")))
    assert verdict in text
    assert "No solution" not in text


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_two_searches_agree_on_each_example(client, example):
    found = re.search(r"(one|\d+) solutions? ", says(client.get(at(example, show="solve"))))[1]
    ending = captions(client.get(at(example, "/steps"), headers=STREAM))[-1]
    assert ("this one works" if found == "one" else f"{found} of them work") in ending


def test_the_stream_says_why_a_try_failed(client):
    steps = captions(client.get(at("TO+GO=OUT", "/steps"), headers=STREAM))
    assert steps[1:3] == ["Column 1 Try O = 1.", "Column 1 1 + 1 = 2, so T = 2."]
    assert "Column 2 fails 2 + 9 = 11, so U would be 1. But 1 is taken by O." in steps
    assert (
        "Column 1 fails 5 + 5 = 10, so T would be 0. But T begins a word, so it cannot be 0."
        in (steps)
    )


def test_the_grid_writes_the_text(client):
    form = {"source": "grid", "word": ["to", "", "go", "out"], "pin-T": "2", "pin-Z": "3"}
    address, page = follow(client, "/cryptarithm", form)
    assert "TO + GO = OUT; T=2</textarea>" in page.text
    assert grid_words(client.get(address)) == ["TO", "GO", "OUT"]


def test_a_draft_keeps_its_pins_and_is_no_error_until_solved(client):
    form = {"source": "grid", "word": ["TO", "GO", ""], "pin-T": "2"}
    _, page = follow(client, "/cryptarithm", form)
    assert page.status_code == 200
    assert "<option selected>2</option>" in page.text
    assert follow(client, "/cryptarithm", {**form, "do": "solve"})[1].status_code == 400


@pytest.mark.parametrize("text", ["</textarea><script>x</script>", "A+" * 3000 + "A=B"])
def test_refused_text_is_kept_as_text(client, text):
    page = client.post("/cryptarithm", data={"puzzle": text, "do": "solve"}, follow_redirects=True)
    assert page.status_code == 400
    assert text in says(page)
    assert "<script>x" not in page.text


@pytest.mark.parametrize(("end", "cause"), [("=B", "10,000 cells"), ("=", "missing after =")])
def test_a_vast_grid_is_not_drawn(client, end, cause):
    page = client.get(at("A+" * 900 + "B" * 2000 + end))
    assert cause in says(page)
    assert grid_words(page) == ["", "", ""]


def test_the_largest_published_sums_fit_the_grid(client, collection):
    for case in sorted(collection("published.json"), key=lambda case: len(case["text"]))[-3:]:
        assert "Exactly one solution" in says(client.get(at(case["text"], show="solve")))


@pytest.mark.parametrize(("text", "told"), [("C-B=A", True), ("A\n+B\n---\nC", False)])
def test_a_rearranged_subtraction_says_so(client, text, told):
    page = client.get(at(text))
    assert grid_words(page) == ["A", "B", "C"]
    assert ("matching sum" in says(page)) == told
