"""The manual's links lead somewhere, and its limits are the program's."""

import re
from pathlib import Path

import pytest

from webapp import limits

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", PROJECT / "CHANGELOG.md", *sorted(PROJECT.glob("docs/*.md"))]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    links = re.findall(r"\]\((?!https?:)(.*?)\)", prose(page))
    assert [link for link in links if not resolves(link, page)] == []


def figures(text):
    return [int(each.replace(",", "")) for each in re.findall(r"\d[\d,]*", text)]


def rates(text):
    """Read rates such as "10 a minute per browser; 100 in 10 minutes and 400 a day per address"."""
    seconds = {"minute": 60, "hour": 3600, "day": 86_400}
    per = [re.findall(r"(\d+) (?:an?|in (\d+)) (minute|hour|day)", e) for e in text.split(";")]
    return (*((*((int(n), int(of or 1) * seconds[unit]) for n, of, unit in e),) for e in per),)


def test_each_figure_in_the_tables_of_limits_equals_its_constant():
    section = prose(PROJECT / "docs" / "running.md").partition("\n## Limits\n")[2]
    rows = dict(re.findall(r"^\| (.*) \| (.*\d.*) \|$", section, re.M))
    assert rates(rows.pop("Wrong codes")) == limits.WRONG_CODES
    assert rates(rows.pop("Wrong return codes")) == limits.WRONG_RETURNS
    assert rates(rows.pop("New rooms and duels")) == limits.NEW_ROOMS
    assert {name: figures(text) for name, text in rows.items()} == {
        "Pegs, then with Search longer": [each.seconds for each in limits.PEG_SEARCHES],
        "A peg board": [limits.MOST_HOLES],
        "A proof of fewest moves: Solve, Search longer, and again": [
            each.proof_width * limits.PROOF_LAYERS // 10**6
            for each in (*limits.PEG_EFFORTS, limits.UTMOST)
        ],
        "Counting a cryptarithm's solutions": [limits.COUNTING_SECONDS],
        "Explaining one": [limits.EXPLAINING.seconds],
        "Generating one": [limits.GENERATING.seconds],
        "Make your own": [limits.COMPOSING.seconds],
        "Advice in bulls and cows": [limits.COACHING.seconds],
        "Finding a pupil's mistake": [limits.DIAGNOSING.seconds],
        "A watched search": [limits.WATCHING.seconds],
        "A lab experiment, or `--method`": [limits.EXPERIMENTING.seconds],
        "`parlour-solve`": [limits.COMMAND_SECONDS],
        "The Python API": [limits.DEFAULT_SECONDS],
        "A request": [limits.LONGEST_HEADER / 1024, limits.LARGEST_REQUEST / 10**6],
        "A cryptarithm's text": [limits.LONGEST_TEXT, limits.MOST_SENTENCES],
        "A power or factorial": [limits.MOST_DIGITS],
        "Your own words": [limits.MOST_WORDS, limits.LONGEST_WORD],
        "A worksheet": [limits.MOST_ON_A_SHEET, limits.MOST_IN_A_SET, limits.MOST_VERSIONS],
        "Solutions that `parlour-solve` lists": [limits.MOST_LISTED_SOLUTIONS],
        "Bulls and cows": [limits.MOST_PLACES, limits.MOST_CODES, limits.MOST_TURNS],
        "A search in the lab": [limits.MOST_STORED, limits.WIDEST_BEAM, limits.MOST_UNKNOWNS],
        "A student's function": [
            limits.LARGEST_FILE / 10**6,
            limits.MOST_WORKER_BYTES / 10**6,
            limits.MOST_CHECKED,
        ],
        "A room": [limits.MOST_PLAYERS, limits.MOST_IN_A_SET],
        "A player's name": [limits.LONGEST_NAME],
        "A nudge": [limits.LONGEST_NUDGE],
        "Devices signed in as one pupil": [limits.MOST_BROWSERS],
        "A database": [limits.MOST_ROOMS, limits.MOST_DUELS],
        "Deletion": [limits.KEPT_DAYS],
        "A pupil is stuck": [limits.STILL_SECONDS / 60, limits.STUCK_SECONDS / 60],
        "A pupil is away": [limits.AWAY_SECONDS / 60],
    }
