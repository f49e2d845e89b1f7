"""The rules of a game, as an address spells them."""

from webapp.limits import MOST_PLACES
from webapp.solver import BASES
from webapp.solver.bulls import CLASSIC, PRESETS, Rules
from webapp.views.parameters import Parameters, flag, one_of

PLACES = range(3, MOST_PLACES + 1)


def read_rules(given: Parameters) -> tuple[Rules, bool]:
    """The rules, and whether digits are shown as colours."""
    if preset := one_of(given, "preset", PRESETS):
        return PRESETS[preset], preset == "mastermind"
    places = one_of(given, "places", PLACES) or CLASSIC.length
    base = one_of(given, "base", BASES) or CLASSIC.base
    return Rules(places, base, flag(given, "repeats"), one_of(given, "zero", [0, 1]) != 0), False


def rule_parameters(rules: Rules, colours: bool) -> dict[str, str | int | None]:
    if colours:
        return {"preset": "mastermind"}
    return {
        "places": rules.length != CLASSIC.length and rules.length,
        "base": rules.base != CLASSIC.base and rules.base,
        "repeats": rules.repeats,
        "zero": None if rules.leading_zero else 0,
    }
