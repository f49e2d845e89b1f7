"""The plan of purges on the peg page, and in its hints."""

import re

import pytest

from tests.support.pages import captions, follow, pressing, says, settled, words
from webapp.solver.pegs import STAGE_TITLES
from webapp.solver.pegs.plans.kinds import KINDS

ENGLISH = "/pegs?board=english&empty=d4"
HINT = {"do": "hint"}


def status(page):
    return words(re.search(r'<div id="status".*?</div>', page.text, re.S)[0])


def parts(page):
    """Return the holes that a screen reader calls the block, and those of the catalyst."""
    names = ("in the block", "catalyst")
    return [" ".join(re.findall(rf'"Hole (\w+),[^"]*{each}"', page.text)) for each in names]


def after(client, address, action):
    address, _ = follow(client, address, action)
    return address, settled(client, address)


def test_the_plan_is_offered_with_a_solution_or_a_hint_and_not_before(client):
    for show, is_offered in [("", False), ("&show=verdict", True), ("&show=peg", True)]:
        assert ("Show me the plan" in settled(client, ENGLISH + show).text) == is_offered
    assert pressing(settled(client, "/pegs?show=solution"), "do-plan") == {"do": "plan"}


@pytest.mark.parametrize("game", ["board=hoppers", "board=english&pattern=cross", "level=1"])
def test_no_plan_is_offered_where_none_would_be_found(client, game):
    page = settled(client, f"/pegs?{game}&show=solution")
    assert ("Shortest solution" in page.text, "Show me the plan" in page.text) == (True, False)


def test_plain_forms_walk_through_the_stages_and_leave_the_game_alone(client):
    address, page = after(client, ENGLISH, {"do": "plan"})
    assert status(page) == "Stage 1 of 6. One plain jump goes from f4 over e4 to d4."
    assert len(re.findall(r'id="stage-\d"', page.text)) == 6
    page = client.post(address, data=pressing(page, "at-next"), follow_redirects=True)
    assert page.request.args.to_dict().items() >= {"show": "plan", "at": "2"}.items()
    assert "An L-purge clears the shaded L, with e4 and e6 as its catalyst." in status(page)
    assert "The block is g3, g4, d5, e5, f5 and g5." in says(page)
    assert len(captions(page)) == 8
    staged = re.search(r'class="stage".*?name="staged" value="(.*?)"', page.text, re.S)[1]
    assert ("d4" in staged, "f4" in staged) == (True, False)
    address, page = follow(client, address + "&at=2", {"hole": "e6", "staged": staged})
    assert "That was on the plan’s board" in status(page)
    assert "moves" not in address


def test_the_plan_of_a_game_in_the_middle_of_a_purge_finishes_it_first(client):
    page = settled(client, ENGLISH + "&moves=f4-d4,e6-e4&show=plan")
    assert status(page) == "Stage 1 of 5. The shaded L-purge has 5 jumps to go."
    assert captions(page)[1].startswith("Jump 2 g5")


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("/pegs?board=hoppers&show=plan", "No plan of purges was found from here."),
        ("/pegs?board=french&empty=d4&show=plan", "no plan, since this position cannot be won"),
        ("/pegs?moves=8-2,0-5,10-2,4-10,12-7&show=plan", "no plan, since this position cannot"),
        (ENGLISH + "&show=plan&at=30", "Stage 6 of 6."),
        (ENGLISH + "&show=plan&at=33", "“at” must be"),
    ],
)
def test_a_plan_s_address_says_what_there_is(client, address, said):
    assert said in says(settled(client, address))


def test_every_kind_of_purge_has_its_words(client):
    assert {kind.name for kind in KINDS} < STAGE_TITLES.keys()
    hardest = "/pegs?board=english&empty=d1&show=plan"
    told = " ".join(status(settled(client, f"{hardest}&at={at}")) for at in range(1, 10))
    assert ("A twin purge clears" in told, "A V-purge clears" in told) == (True, True)


def test_the_plan_counts_as_help_in_a_level(client):
    assert "helped=1" in follow(client, "/pegs?level=12", {"do": "plan"}, {"do": "close"})[0]


def test_a_hint_names_the_purge_before_a_jump_and_it_stays_shaded_until_it_is_done(client):
    shaded = ["g3 g4 d5 e5 f5 g5", "e4 e6"]
    address, page = after(client, ENGLISH + "&show=verdict", HINT)
    assert status(page).startswith("The shaded L-purge comes next, after 1 plain jump.")
    assert (parts(page), 'class="arrow' in page.text) == (shaded, False)
    for jump in ["f4-d4", "e6-e4", "g5-e5", "g3-g5", "d5-f5", "g5-e5"]:
        address, page = after(client, address, {"jump": jump})
        assert parts(page) == shaded
    assert status(page) == "The shaded L-purge has 1 jump to go."
    for _ in range(2):
        address, page = after(client, address, HINT)
    assert "from e4 over e5 to e6. That ends the L-purge" in status(page)
    assert "show" not in follow(client, address, {"hole": "e6"})[0]


def test_the_shading_goes_when_the_player_leaves_the_purge(client):
    address = ENGLISH + "&moves=f4-d4&show=peg"
    settled(client, address)
    assert "show" not in follow(client, address, {"jump": "e2-e4"})[0]
