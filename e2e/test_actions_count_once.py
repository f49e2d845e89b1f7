"""An action counts once, and where it was aimed."""

import pytest
from playwright.sync_api import expect

from e2e.controls import answered, button, caption, click_holes, field, hole, status

COMPUTER = "/bulls?mode=computer&game=a"
SECRET = "8417"  # of game a
TOUCH = pytest.mark.browser_context_args(
    has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640}
)


def replies(page):
    return page.locator("#theirs li")


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture(params=["before the answer", "after the answer"])
def double_click(request, page, gate):
    """Try both: a quick server redraws the page between two clicks, and a slow one does not."""

    def click_twice(control):
        page.mouse.move(*middle(control))
        if request.param == "before the answer":
            gate.actions.clear()
        for count in (1, 2):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            if gate.actions.is_set():
                answered(page)
        gate.open()
        answered(page)

    return click_twice


def test_a_reply_that_is_tapped_again_does_not_spill_into_the_next_turn(page):
    page.goto(COMPUTER)
    page.context.set_offline(True)
    for name in ["0 bulls", "2 cows", "0 bulls", "2 cows", "0 bulls"]:
        button(page, name).click()
    page.context.set_offline(False)
    answered(page)
    button(page, "2 cows").click()
    expect(replies(page)).to_contain_text(["0 bulls, 2 cows"])
    expect(replies(page)).to_have_count(1)
    expect(page.locator(".taps [aria-pressed=true]")).to_have_count(0)


@pytest.mark.parametrize(
    ("address", "name", "ending"),
    [
        ("/pegs?moves=8-2,12-5", "Undo", "&moves=8-2&redo=12-5"),
        ("/pegs", "Hint", "&show=verdict"),
        ("/pegs", "Coach", "&coach=1"),
        ("/bulls?game=a", "Hint", "&hint=1"),
        ("/cryptarithm?show=play&digits=M1,S9", "Undo", "&digits=M1&redo=S9"),
    ],
)
def test_a_second_tap_before_the_answer_says_nothing_new(page, gate, address, name, ending):
    page.goto(address)
    gate.actions.clear()
    button(page, name).click()
    page.wait_for_timeout(380)  # too long for a double click
    button(page, name).click()
    gate.open()
    answered(page)
    assert page.url.endswith(ending)


@pytest.mark.parametrize(
    ("address", "name", "ending"),
    [
        (COMPUTER + "&bulls=0", "2 cows", ":0b2c"),
        (COMPUTER + "&mine=3219", "Score it for me", "c"),
        ("/pegs?coach=1", "Play 8 → 2, wins", "&moves=8-2&coach=1"),
        ("/pegs", "Coach", "&coach=1"),
        ("/pegs?moves=8-2,0-5,10-2,4-10,12-7,5-0&show=review", "Resume from here", "12-7,5-0"),
    ],
)
def test_a_double_click_is_one_click(page, double_click, address, name, ending):
    page.goto(address)
    button(page, name).click()
    answered(page)
    after_one = page.url
    page.goto(address)
    double_click(button(page, name))
    assert page.url == after_one
    assert page.url.endswith(ending)


def test_quick_clicks_on_undo_all_count_once_they_are_answered(page):
    page.goto("/pegs?moves=8-2,12-5,11-9")
    page.mouse.move(*middle(button(page, "Undo")))
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        answered(page)
    expect(page.locator("#move-list")).to_have_text("[8,2]")


def test_a_double_click_does_not_spill_onto_the_next_screen(page, double_click):
    page.goto("/bulls?game=a")
    field(page, "Your guess").fill(SECRET)
    double_click(button(page, "Guess"))
    expect(status(page)).to_contain_text("You won")
    assert page.url.endswith(f"guesses={SECRET}")


@TOUCH
def test_a_double_tap_is_one_tap(page):
    page.goto(COMPUTER + "&bulls=0")
    place = middle(button(page, "2 cows"))
    page.touchscreen.tap(*place)
    page.touchscreen.tap(*place)
    answered(page)
    expect(replies(page)).to_have_count(1)
    expect(page.locator(".taps [aria-pressed=true]")).to_have_count(0)


@pytest.mark.parametrize(("code", "told"), [(SECRET, "You won"), ("0123", "Your 0123 has")])
@pytest.mark.parametrize("is_slow", [False, True])
def test_one_more_enter_does_nothing(page, gate, code, told, is_slow):
    page.goto("/bulls?game=a")
    if is_slow:
        gate.actions.clear()
    page.keyboard.type(code + "\n")
    if not is_slow:
        answered(page)
    page.keyboard.press("Enter")
    gate.open()
    answered(page)
    expect(status(page)).to_contain_text(told)
    assert page.url.endswith(f"game=a&guesses={code}")


def test_an_impossible_reply_leaves_no_half_behind(page):
    page.goto(COMPUTER)
    page.keyboard.type("31")
    expect(status(page)).to_contain_text("belongs in another place")
    page.keyboard.type("03")
    expect(replies(page)).to_contain_text("0 bulls, 3 cows")


@pytest.mark.parametrize("focus", ["box", "page"])
def test_the_helper_takes_digits_as_the_code_until_enter(page, focus):
    page.goto("/bulls?mode=helper")
    if focus == "page":
        page.get_by_role("heading", level=1).click()
    page.keyboard.type("4567\n")
    expect(status(page)).to_contain_text("You played 4567.")
    page.keyboard.type("12")
    expect(replies(page)).to_contain_text("4567 1 bull, 2 cows")
    page.keyboard.type("4019\n")
    expect(status(page)).to_contain_text("You played 4019.")


def test_a_stray_key_does_not_end_a_duel(page):
    page.goto("/bulls?mode=duel&game=a&first=computer")
    page.keyboard.type("4")
    expect(status(page)).to_contain_text("4 bulls would end the game")
    page.keyboard.type("01")
    expect(replies(page)).to_contain_text("0 bulls, 1 cow")
    assert SECRET not in page.content()


def test_a_slip_that_loses_a_duel_can_be_undone_until_the_secret_is_asked_for(page):
    page.goto("/bulls?mode=duel&game=a&first=computer")
    button(page, "4 bulls").click()
    expect(status(page)).to_contain_text("It wins the duel")
    assert SECRET not in page.content()
    button(page, "Undo").click()
    for name in ["0 bulls", "1 cow", *SECRET, "Guess"]:
        button(page, name).click()
    expect(status(page)).to_contain_text("You won")
    page.goto("/bulls?mode=duel&game=a&first=computer&replies=0123:4b0c")
    button(page, "Show it").click()
    expect(status(page)).to_contain_text(SECRET)
    button(page, "Undo").click()
    expect(page.get_by_text("so finding it is no win")).to_be_visible()


def test_a_guess_typed_out_of_turn_does_not_end_a_duel(page):
    page.goto("/bulls?mode=duel&game=a&first=computer")
    page.keyboard.type("4567\n")
    answered(page)
    expect(status(page)).to_contain_text("How many bulls and cows?")


def test_enter_confirms_a_typed_reply_that_ends_the_game(page):
    page.goto(COMPUTER)
    page.keyboard.type("4")
    expect(status(page)).to_contain_text("Press Enter")
    page.keyboard.press("Enter")
    expect(status(page)).to_contain_text("The computer found your")
    button(page, "Undo").click()
    expect(status(page)).to_contain_text("The computer tries")


@pytest.mark.parametrize("way_back", ["Back", "link"])
def test_a_secret_that_was_shown_wins_nothing(page, way_back):
    page.goto("/bulls?game=a")
    button(page, "Give up").click()
    expect(status(page)).to_contain_text(SECRET)
    page.go_back() if way_back == "Back" else page.goto("/bulls?game=a")
    expect(page.get_by_text("so finding it is no win")).to_be_visible()
    field(page, "Your guess").fill(SECRET)
    button(page, "Guess").click()
    expect(status(page)).to_contain_text("this is no win")
    page.reload()
    expect(status(page)).to_contain_text("this is no win")


def test_drags_made_ahead_of_the_server_all_count(page, gate):
    page.goto("/pegs")
    gate.actions.clear()
    for start, end in [(8, 2), (12, 5), (11, 9)]:
        hole(page, start).drag_to(hole(page, end))
    gate.open()
    expect(page.locator("#move-list")).to_have_text("[8,2][12,5][11,9]")
    expect(page.locator(".carried, [data-drag]")).to_have_count(0)


@pytest.mark.parametrize("gesture", ["click", "drag"])
def test_a_move_on_a_search_s_board_is_not_played_behind_it(page, gesture):
    page.goto("/pegs?moves=8-2,12-5,11-9,4-10")
    button(page, "Solve").click()
    button(page, "Play the solution").click()
    expect(caption(page)).to_contain_text("One peg is left.")
    click_holes(page, 8) if gesture == "click" else hole(page, 10).drag_to(hole(page, 8))
    expect(status(page)).to_contain_text("it was not played")
    expect(page.locator("#move-list")).to_have_text("[8,2][12,5][11,9][4,10]")
    click_holes(page, 10, 8)
    expect(page.locator("#move-list")).to_have_text("[8,2][12,5][11,9][4,10,8]")
