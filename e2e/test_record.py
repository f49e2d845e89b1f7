"""The ladder, the daily puzzles, and the record that the browser keeps of them."""

import json
import re
from contextlib import closing
from datetime import datetime
from itertools import chain
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.controls import PATIENCE, button, click_holes, field, link, notice, status, win
from tests.support.wins import solution_of

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TITLES = ["Peg solitaire", "Cryptarithm", "Bulls and cows"]
VERSION_1 = Path(__file__).with_name("record_version_1.json")
PREFIX = "parlour-record:"
DAY = "2026-03-14"


def stored(page):
    return page.evaluate("({ ...localStorage })")


def expect_stars(page, *totals):
    expect(page.locator("[data-stars-of]")).to_have_text([*map(str, totals)])


def expect_no_scrolling(page):
    expect(page.locator("#play")).to_be_in_viewport(ratio=1)
    expect(page.locator("main .primary:visible")).to_have_count(1)


def import_text(page, text):
    file = {"name": "record.json", "mimeType": "application/json", "buffer": text.encode()}
    page.get_by_label("Import").set_input_files(file)


def test_from_a_first_visit_to_the_second(
    browser_type, browser_type_launch_args, base_url, tmp_path
):
    def visit():
        options = {**browser_type_launch_args, **PHONE, "permissions": ["clipboard-read"]}
        browser = browser_type.launch_persistent_context(tmp_path, base_url=base_url, **options)
        browser.set_default_timeout(PATIENCE)
        return closing(browser)

    with visit() as browser:
        page = browser.new_page()
        for title in TITLES:
            page.goto("/")
            link(page, title).tap()
            for number in (1, 2, 3):
                expect(link(page, f"Level {number}")).to_be_visible()
                win(page)
                expect(page.locator("#stars .earned")).to_have_count(3)
                expect_no_scrolling(page)
                link(page, "Next puzzle").tap()
            expect(link(page, "Level 4")).to_be_visible()
        page.goto("/")
        link(page, "Today’s puzzles").tap()
        link(page, TITLES[0]).tap()
        for title in TITLES:
            expect(page.locator("h1")).to_contain_text(title)
            win(page)
            expect_no_scrolling(page)
            button(page, "Copy result").tap()
            result = page.evaluate("navigator.clipboard.readText()")
            link(page, "Next puzzle").tap()
        expect(link(page, "Mastermind").or_(link(page, "Digits"))).to_be_visible()
        heading, *lines, address = result.splitlines()
        assert heading.startswith("Puzzle Parlour, ")
        assert [re.fullmatch(r"★★★ (.*): \d+ \w+", line)[1] for line in lines] == TITLES
        assert address.startswith(f"{base_url}/daily?date=")
        page.goto("/pegs")
        click_holes(page, 8, 2)
        expect(page.locator("#move-list")).to_have_text("[8,2]")

    with visit() as browser:
        page = browser.new_page()
        page.goto("/")
        expect(page.locator(".ways .button")).to_have_text(["Continue", *["Play level 4"] * 2])
        link(page, "Your record").tap()
        expect_stars(page, 9, 9, 9)
        expect(page.locator("[data-streak]")).to_have_text("1")
        expect(page.locator("#best li")).to_have_count(12)
        expect(page.locator(".distribution")).to_have_count(1)
        page.locator("#unfinished a").tap()
        expect(page.locator("#move-list")).to_have_text("[8,2]")
        assert not browser.cookies()


def test_a_hint_is_not_undone_by_back_and_a_won_link_is_no_win(page):
    page.goto("/pegs?level=2")
    start = page.url
    button(page, "Hint").click()
    expect(page).to_have_url(re.compile("helped=1"))
    page.goto(start)
    win(page)
    expect(page.locator("#stars")).to_contain_text("With help")
    page.goto(page.url.replace("&helped=1", ""))
    expect(page.locator("#stars .earned")).to_have_count(3)
    page.goto("/ladder")
    expect(page.get_by_role("link", name="Level 2 2 stars")).to_be_visible()


def test_back_after_a_restart_is_no_help(page):
    page.goto("/pegs?level=10")
    first, *rest = solution_of(page.locator("#play").get_attribute("action"))
    click_holes(page, *first)
    button(page, "Restart").click()
    expect(page.locator("#jumps")).to_have_text("0")
    page.go_back()
    expect(page.locator("#moves")).to_have_text("1")
    click_holes(page, *chain(*rest))
    expect(page.locator("#stars .earned")).to_have_count(3)


def test_the_last_move_of_somebody_elses_game_is_a_win_with_help(page):
    page.goto("/pegs?level=10")
    *earlier, last = solution_of(page.locator("#play").get_attribute("action"))
    page.goto("/pegs?level=10&moves=" + ",".join(map("-".join, earlier)))
    click_holes(page, *last)
    expect(page.locator("#stars")).to_contain_text("With help")


def test_next_puzzle_takes_up_a_daily_where_it_was_left_and_passes_over_those_that_are_over(page):
    page.goto(f"/bulls?daily={DAY}")
    field(page, "Your guess").press_sequentially("0123\n")
    expect(page.locator("#mine li")).to_have_count(1)
    page.goto(f"/cryptarithm?daily={DAY}")
    win(page)
    link(page, "Next puzzle").click()
    expect(page.locator("#mine li")).to_contain_text("0123")
    page.wait_for_load_state()
    button(page, "Give up").click()
    link(page, "Next puzzle").click()
    expect(page.locator("h1")).to_contain_text("Peg solitaire")
    win(page)
    expect(link(page, "Next puzzle")).to_have_attribute("href", re.compile("/pegs/another"))
    page.goto(f"/daily?date={DAY}")
    expect(page.locator("#day-result")).to_contain_text("Bulls and cows: gave up")
    link(page, "Bulls and cows").click()
    expect(status(page)).to_contain_text("The secret was")


def test_two_tabs_keep_their_own_games_of_one_puzzle(page):
    other = page.context.new_page()
    for tab, holes in [(page, (8, 2, 12, 5)), (other, (10, 2))]:
        tab.goto("/pegs")
        click_holes(tab, *holes)
        expect(tab.locator("#jumps")).to_have_text(str(len(holes) // 2))
    page.reload()
    click_holes(page, 11, 9)
    expect(page.locator("#jumps")).to_have_text("3")
    queries = {json.loads(each)["query"].rpartition("=")[2] for each in stored(page).values()}
    assert queries == {"8-2%2C12-5%2C11-9", "10-2"}


def test_two_tabs_keep_each_others_results(page):
    other, record = page.context.new_page(), page.context.new_page()
    record.goto("/record")
    page.goto("/pegs?level=1")
    other.goto("/pegs?level=2")
    win(page)
    win(other)
    expect_stars(record, 6, 0, 0)


@pytest.mark.browser_context_args(timezone_id="UTC")
def test_a_record_of_version_1_opens_whole_and_is_exported_as_it_came(page):
    record = json.loads(VERSION_1.read_bytes())
    page.clock.set_fixed_time(datetime.fromisoformat("2026-03-16T12:00Z"))
    page.goto("/record")
    page.evaluate(
        "entries => entries.forEach(([key, text]) => localStorage.setItem(key, text))",
        [[PREFIX + key, json.dumps(value)] for key, value in record["entries"].items()],
    )
    for is_imported in (False, True):
        page.reload()
        if is_imported:
            expect_stars(page, 0, 0, 0)
            page.get_by_label("Import").set_input_files(VERSION_1)
        expect_stars(page, 5, 3, 3)
        expect(page.locator(".figures > :last-child dd")).to_have_text("2 now, 3 at best")
        expect(page.locator("#unfinished li")).to_have_count(3)
        expect(notice(page).locator("p:visible")).to_have_count(0)
        with page.expect_download() as download:
            button(page, "Export").click()
        assert json.loads(download.value.path().read_bytes()) == record
        for address in page.locator(".results a").evaluate_all("all => all.map(a => a.href)"):
            assert page.request.get(address).ok
        page.evaluate("localStorage.clear()")


def test_a_bad_import_says_why_and_changes_nothing(page):
    sound = VERSION_1.read_text(encoding="utf-8")
    page.goto("/record")
    import_text(page, "\ufeff" + sound.replace("\n", "\r\n"))
    expect_stars(page, 5, 3, 3)
    before = stored(page)
    for text, told in [
        ("[1, 2]", "not a Puzzle Parlour record"),
        (sound[:500], "is damaged"),
        (sound.replace('"version": 1', '"version": 2'), "newer version"),
        (sound.replace("level/1/", "level/9/").replace('"stars": 2', '"stars": 7'), "is damaged"),
        ("", "not a Puzzle Parlour record"),
        (sound.replace('"stars": 3', '"stars": 1'), "has been added"),
    ]:
        import_text(page, text)
        expect(status(page).locator("p:visible")).to_contain_text(told)
        assert stored(page) == before


def test_a_damaged_entry_is_told_of_and_kept(page):
    page.goto("/pegs?level=1")
    win(page)
    (key,) = stored(page)
    page.evaluate('key => localStorage.setItem(key, \'{"v": 1, "tit\')', key)
    page.goto("/")
    expect(notice(page).filter(has_text="your record")).to_contain_text("could not be read")
    link(page, TITLES[0]).click()
    win(page)
    page.goto("/record")
    expect_stars(page, 3, 0, 0)
    assert '{"v": 1, "tit' in stored(page).values()
    button(page, "Delete the part that cannot be read").click()
    assert [*stored(page)] == [key]


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })",
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
    ],
    ids=["off", "full"],
)
def test_without_storage_the_games_still_play(page, fault):
    page.add_init_script(fault)
    for title in TITLES:
        page.goto("/")
        expect(page.get_by_text("not letting the parlour keep a record")).to_be_visible()
        link(page, title).click()
        expect(link(page, "Level 1")).to_be_visible()
        win(page)
        expect(page.get_by_text("could not save your record")).to_be_visible()


@pytest.mark.browser_context_args(timezone_id="Pacific/Auckland")
def test_the_day_is_the_players_own(page):
    page.clock.set_fixed_time(datetime.fromisoformat("2026-03-13T12:00Z"))
    page.goto("/daily")
    expect(page.locator("h1")).to_contain_text("Saturday, 14 Mar 2026")
