"""The main flows, in Firefox and in WebKit. One file, so that each starts only once."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from webapp.solver import bulls
from webapp.solver.english import count

# Selenium's own WebKit class calls a deprecated part of Selenium.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

STAR = "/pegs?board=star&empty=2"
LINE = "[8,2][12,5][11,9][4,10,8][1,9][0,5,7][8,10,4,2]"
STATUS = "[role=status]"
MY_SECRET = "3219"


def expect_moves(tab, moves):
    tab.wait(lambda: tab.texts("#move-list") == [moves], f"the moves {moves}")


def expect_rows(tab, *rows):
    tab.wait(lambda: tab.texts("#grid .tile .letter") == list("".join(rows)), f"the rows {rows}")


def test_pegs_are_clicked_to_a_win(tab):
    tab.open(STAR)
    tab.click_holes(8, 2, 12, 5, 11, 9, 4, 10, 8, 1, 9, 0, 5, 7, 8, 10, 4, 2)
    tab.expect(STATUS, "Solved in 7 moves!")
    expect_moves(tab, LINE)


def test_a_level_is_won_and_recorded(tab):
    tab.open("/pegs?level=1")
    tab.click_holes(7, 5)
    tab.expect(STATUS, "Solved in 1 move!")
    tab.open("/record")
    tab.expect("[data-stars-of=pegs]", "3")


def test_a_drag_undo_back_and_a_hint(tab):
    tab.open(STAR)
    ActionChains(tab.driver).drag_and_drop(tab.hole(8), tab.hole(2)).perform()
    expect_moves(tab, "[8,2]")
    tab.click_holes(12, 5)
    expect_moves(tab, "[8,2][12,5]")
    tab.button("Undo").click()
    expect_moves(tab, "[8,2]")
    tab.driver.back()
    expect_moves(tab, "[8,2][12,5]")
    tab.button("Hint").click()
    tab.expect(STATUS, "This position can still be won.")


def test_a_peg_search_streams_and_its_solution_plays(tab, gate):
    tab.open(STAR)
    gate.streams.clear()
    tab.button("Solve").click()
    tab.expect("#result", LINE)
    tab.find(".steps > li")
    tab.find(".tally [data-state=running]")
    gate.open()
    tab.find(".tally [data-state=finished]")
    Select(tab.find("[aria-label=Speed]")).select_by_value("4")
    tab.button("Play the solution").click()
    tab.expect(".caption", "One peg is left.")
    assert len(tab.texts(".stage .peg:not(.taken)")) == 1


def test_a_held_key_leaves_the_game_and_its_address_right(tab):
    """WebKit throws after 100 changes of address in 10 s. A mark goes round three states."""
    game = "/bulls?mode=you&game=a"
    tab.open(game + "&in=1")
    tab.find("#mark-7").send_keys(Keys.ENTER * 151)
    tab.field("Your guess").send_keys("0123" + Keys.ENTER)
    tab.expect(STATUS, "Your 0123 has")
    tab.wait(lambda: tab.address() == game + "&guesses=0123&in=1&out=7", "that guess's address")


def test_a_typed_puzzle_is_solved_and_its_explanation_streams(tab, gate):
    tab.open("/cryptarithm")
    tab.field("Puzzle").clear()
    tab.field("Puzzle").send_keys("base+ball=games")
    expect_rows(tab, "BASE", "BALL", "GAMES")
    gate.streams.clear()
    tab.button("Solve").click()
    tab.expect(STATUS, "7483 + 7455 = 14938")
    tab.find(".steps > li")
    tab.find(".tally [data-state=running]")
    gate.open()
    tab.expect(".steps > li", "so G is 1.")
    tab.button("Skip to the result").click()
    tab.expect(".caption", "is the only solution")
    assert tab.texts("#grid .digit") == list("7483745514938")


def test_a_sum_is_typed_into_the_grid(tab):
    tab.open("/cryptarithm?puzzle=%2B%3D")
    tab.field("Word 1").click()
    tab.type("forty+tan" + Keys.ARROW_LEFT * 2 + "e+ten=sixty" + Keys.ENTER)
    tab.expect(STATUS, "29786 + 850 + 850 = 31486")
    expect_rows(tab, "FORTY", "TEN", "TEN", "SIXTY")
    assert tab.field("Puzzle").get_property("value") == "FORTY + TEN + TEN = SIXTY"


def test_a_sum_is_solved_by_hand(tab):
    tab.open("/cryptarithm?puzzle=TO%2BGO%3DOUT")
    tab.button("Try it myself").click()
    for letter, digit in ["T5", "T2", "O1", "G8", "U0"]:
        tab.field(f"Digit for {letter}").click()
        tab.type(digit)
    tab.expect(STATUS, "Solved! 21 + 81 = 102")


def test_a_secret_is_guessed_by_keyboard_and_keypad(tab):
    tab.open("/bulls?game=a")
    tab.field("Your guess").send_keys("0123" + Keys.ENTER)
    tab.expect(STATUS, "Your 0123 has")
    for key in (*"8417", "Guess"):
        tab.button(key).click()
    tab.expect(STATUS, "You won")


def test_the_computer_is_answered_by_taps_and_by_keys(tab):
    tab.open("/bulls?mode=computer")
    for turn in range(1, 8):
        guess = tab.find("#asked").get_property("textContent")
        bull_count, cow_count = bulls.score(MY_SECRET, guess)
        if bull_count == 4:
            break
        if turn % 2:
            tab.button(count(bull_count, "bull")).click()
            tab.button(count(cow_count, "cow")).click()
        else:
            tab.type(f"{bull_count}{cow_count}")
        tab.expect(f"#theirs-{turn}", f"{count(bull_count, 'bull')}, {count(cow_count, 'cow')}")
    tab.button("4 bulls").click()
    tab.expect(STATUS, f"The computer found your {MY_SECRET}")


def test_an_experiment_runs_and_its_tree_is_walked(tab):
    tab.open("/lab")
    tab.find(".tally [data-state=finished]")
    tab.button("Skip to the result").click()
    tab.wait(lambda: tab.texts("[data-counter=tried]") == ["130", "12,974"], "both counts")
    tab.find("#plot rect")
    tab.find("#way-a .tree").send_keys(Keys.HOME)
    tab.expect("#way-a .account", "A round begins")


def test_a_room_is_opened_played_and_watched(tab):
    tab.open("/rooms/new?game=/pegs?level=1")
    with tab.loading():
        tab.button("Open the room").click()
    link, host = tab.field("Join link").get_property("value"), tab.address()
    tab.open(link[link.index("/rooms") :])
    with tab.loading():
        tab.find("[name=name]").send_keys("Ann" + Keys.ENTER)
    tab.expect(".strip", "Puzzle 1 of 1")
    tab.click_holes(7, 5)
    tab.expect(STATUS, "Solved")
    tab.open(host)
    tab.expect("tbody tr", "Solved")
    tab.button("Hide names").click()
    tab.expect("tbody tr", "Player 1")
