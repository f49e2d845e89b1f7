"""The record that the browser keeps, in one tab and in two."""

import json
import re
from contextlib import closing
from datetime import datetime
from itertools import chain
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.controls import PATIENCE, answered, button, click_holes, link, notice, status, win
from tests.support.wins import solution_of

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TITLES = ["Peg solitaire", "Cryptarithm", "Bulls and cows"]
VERSION_1 = Path(__file__).with_name("record_version_1.json")
PREFIX = "parlour-record:"
DAY = "2026-03-14"


def stored(page):
    return page.evaluate("({ ...localStorage })")


def only_win(page):
    (found,) = [(key, text) for key, text in stored(page).items() if key.startswith(f"{PREFIX}won")]
    return found


def expect_stars(page, *totals):
    expect(page.locator("[data-stars-of]")).to_have_text([*map(str, totals)])


def expect_no_scrolling(page):
    expect(page.locator("#play")).to_be_in_viewport(ratio=1)
    expect(page.locator("main .primary:visible")).to_have_count(1)


def import_text(page, text):
    file = {"name": "record.json", "mimeType": "application/json", "buffer": text.encode()}
    page.get_by_label("Import").set_input_files(file)


def export(page, label="Export"):
    with page.expect_download() as download:
        button(page, label).click()
    return download.value.path().read_text(encoding="utf-8")


def expect_no_change_from(page, text):
    before = stored(page)
    page.locator("#imported [data-when=done]").evaluate("line => line.hidden = true")
    import_text(page, text)
    expect(page.get_by_text("has been added")).to_be_visible()
    assert stored(page) == before


def expect_unfinished(page, *moves):
    """Expect the peg games that the record lists, newest first."""
    games = page.locator("#unfinished a")
    expect(games).to_have_count(len(moves))
    for index, made in enumerate(moves):
        pattern = re.compile(f"moves={made.replace(',', '%2C')}(&|$)")
        expect(games.nth(index)).to_have_attribute("href", pattern)


def play(page, *holes):
    page.wait_for_load_state()
    click_holes(page, *holes)
    answered(page)


@pytest.fixture
def tab(page, watched):
    """Open an address in another tab of the same browser."""

    def open_at(address):
        other = watched(page.context.new_page())
        other.goto(address)
        return other

    return open_at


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
        expect(page.locator("#best li").get_by_role("img", name="3 stars")).to_have_count(12)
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


def test_tabs_that_show_the_record_write_nothing_and_follow_a_game_and_an_import(page, tab):
    page.context.add_init_script("""
        window.writes = 0;
        for (const name of ["setItem", "removeItem"]) {
            const write = Storage.prototype[name];
            Storage.prototype[name] = function (...all) { writes += 1; write.apply(this, all); };
        }""")
    shown = front, ladder, daily, record = [
        tab(address) for address in ("/", "/ladder", f"/daily?date={DAY}", "/record")
    ]
    page.goto("/pegs?level=3")
    win(page)
    expect(front.locator(".ways .button").first).to_have_text("Play level 4")
    expect(link(ladder, "Level 3 3 stars")).to_be_visible()
    expect_stars(record, 3, 0, 0)
    page.goto(f"/pegs?daily={DAY}")
    win(page)
    expect(daily.get_by_role("img", name="3 stars")).to_have_count(1)
    page.goto("/record")
    page.get_by_label("Import").set_input_files(VERSION_1)
    expect_stars(record, 8, 3, 3)
    expect(link(ladder, "Level 2 2 stars")).to_be_visible()
    assert [each.evaluate("writes") for each in shown] == [0] * 4


def test_one_level_in_two_tabs_shares_its_help_and_keeps_the_better_win(page, tab):
    page.goto("/pegs?level=2")
    other, record = tab("/pegs?level=2"), tab("/record")
    button(other, "Coach").click()
    answered(other)
    win(page)
    expect(page.locator("#stars")).to_contain_text("With help")
    expect_stars(record, 2, 0, 0)
    button(page, "Restart").click()
    answered(page)
    win(page)
    expect_stars(record, 3, 0, 0)
    win(other)
    expect(other.locator("#stars")).to_contain_text("With help")
    record.reload()
    expect_stars(record, 3, 0, 0)
    expect_unfinished(record)


def test_a_try_after_a_coached_win_is_unhelped_by_restart_or_by_back(page):
    for level, begin_again in [(2, button(page, "Restart").click), (3, page.go_back)]:
        page.goto(f"/pegs?level={level}&coach=1")
        win(page)
        expect(page.locator("#stars")).to_contain_text("With help")
        begin_again()
        expect(page.locator("#stars")).to_have_count(0)
        if begin_again == page.go_back:
            page.goto(f"/pegs?level={level}")
        win(page)
        expect(page.locator("#stars .earned")).to_have_count(3)


@pytest.mark.parametrize(("help_taken", "stars"), [("", 3), ("&show=verdict", 2)])
def test_binning_a_game_neither_costs_a_star_nor_hides_help(page, tab, help_taken, stars):
    page.goto(f"/pegs?level=4{help_taken}")
    first, *rest = solution_of(page.locator("#play").get_attribute("action"))
    play(page, *first)
    record = tab("/record")
    button(record, "Forget this game").click()
    expect_unfinished(record)
    page.goto(page.url.replace("&helped=1", ""))
    play(page, *chain(*rest))
    expect_stars(record, stars, 0, 0)


def test_an_import_brings_back_no_game_that_was_played_on_binned_or_won(page, tab):
    page.goto("/pegs")
    play(page, 8, 2)
    record = tab("/record")
    early = export(record)
    expect_no_change_from(record, early)

    page.reload()
    play(page, 12, 5)
    expect_no_change_from(record, early)
    expect_unfinished(record, "8-2,12-5")

    # Earlier releases gave a game another key on each page that played it.
    copy = re.sub(r'(open/[^"]*-)\w+', r"\g<1>abc", early)
    import_text(record, copy)
    expect(record.get_by_text("has been added")).to_be_visible()
    expect_no_change_from(record, copy)
    expect_unfinished(record, "8-2,12-5")

    later = export(record)
    button(record, "Forget this game").click()
    expect_no_change_from(record, later)
    expect_unfinished(record)

    page.goto("/pegs?board=triangle15&pegs=4,9,14")
    play(page, 14, 5)
    expect_unfinished(record, "14-5")
    unwon = export(record)
    play(page, 3)
    expect_no_change_from(record, unwon)
    expect_unfinished(record)


def test_a_game_played_on_in_another_browser_comes_back_as_one_game(page, another_browser):
    page.goto("/pegs")
    play(page, 8, 2)
    page.goto("/record")
    elsewhere = another_browser()
    elsewhere.goto("/record")
    import_text(elsewhere, export(page))
    elsewhere.locator("#unfinished a").click()
    play(elsewhere, 12, 5)
    elsewhere.goto("/record")
    button(page, "Forget this game").click()
    import_text(page, export(elsewhere))
    expect_unfinished(page, "8-2,12-5")


def test_a_backup_is_offered_when_there_is_something_to_lose_and_then_more(page, tab):
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked")
    page.goto("/pegs?level=1")
    assert page.evaluate("asked") == 0
    win(page)
    assert page.evaluate("asked") == 1
    key, value = only_win(page)
    ladder = tab("/ladder")

    def expect_offer(wins, is_made):
        keys = [key.replace("level/1/", f"level/{number + 1}/") for number in range(wins)]
        page.evaluate("([keys, v]) => keys.forEach(k => localStorage.setItem(k, v))", [keys, value])
        expect(ladder.get_by_role("img", name="3 stars")).to_have_count(wins)
        expect(button(ladder, "Save a backup")).to_be_visible(visible=is_made)

    expect_offer(2, False)
    expect_offer(3, True)
    button(ladder, "Not now").click()
    expect_offer(12, False)
    expect_offer(13, True)
    assert export(ladder, "Save a backup").count('"won/') == 13
    ladder.reload()
    expect_offer(22, False)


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
        expect(page.locator("#best").get_by_role("img", name="2 stars")).to_have_count(1)
        assert json.loads(export(page)) == record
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
    key, _ = only_win(page)
    page.evaluate('key => localStorage.setItem(key, \'{"v": 1, "tit\')', key)
    page.goto("/")
    expect(notice(page).filter(has_text="your record")).to_contain_text("could not be read")
    link(page, TITLES[0]).click()
    win(page)
    page.goto("/record")
    expect_stars(page, 3, 0, 0)
    assert '{"v": 1, "tit' in stored(page).values()
    button(page, "Delete the part that cannot be read").click()
    assert '{"v": 1, "tit' not in stored(page).values()
    assert only_win(page)[0] == key


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })",
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
    ],
    ids=["off", "full"],
)
def test_without_storage_the_games_still_play(page, fault):
    page.add_init_script(f"{fault}; delete Navigator.prototype.storage")  # as on plain http
    page.goto("/")
    # Only a write can find storage full, and showing the record makes none.
    expect(page.get_by_text("not letting the parlour")).to_be_visible(visible="denied" in fault)
    for address in ("/pegs?level=2", "/cryptarithm?level=1", "/bulls?level=1"):
        page.goto(address)
        win(page)
        expect(page.get_by_text("could not save your record")).to_be_visible()
        expect(page.locator("#stars .earned")).to_have_count(3)
