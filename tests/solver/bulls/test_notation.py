import pytest

from webapp.solver import PuzzleError
from webapp.solver.bulls import MASTERMIND, PRESETS, Rules, read_rules, spell_preset
from webapp.solver.bulls.notation import read_code


@pytest.mark.parametrize("text", ["rgbk", "R G B K", "red, green, blue, black", "2g5k"])
def test_colours_by_their_initials_or_names(text):
    assert read_code(MASTERMIND, text, colours=True) == "2456"


def test_the_released_colours_keep_their_figures():
    assert read_code(MASTERMIND.from_zero, "WRYK", colours=True) == "0125"
    with pytest.raises(PuzzleError, match="“P” is not a colour here"):
        read_code(MASTERMIND, "RGBP", colours=True)


def test_mastermind_is_1_to_6_by_name_and_0_to_5_in_a_saved_address():
    named = {"preset": "mastermind"}
    assert PRESETS["mastermind"] == Rules(4, 7, repeats=True, lowest=1)
    assert read_rules(spell_preset(named)) == (PRESETS["mastermind"], True)
    assert read_rules(named) == (Rules(4, 6, repeats=True), True)
    assert read_rules(spell_preset(named | {"lowest": "0"})) == read_rules(named)
