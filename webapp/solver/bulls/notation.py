"""Codes as people type them."""

import re

from webapp.solver.bulls.rules import Code, Rules
from webapp.solver.english import listing, quoted
from webapp.solver.errors import PuzzleError
from webapp.solver.plain_text import plain

COLOURS = {"W": "white", "R": "red", "Y": "yellow", "G": "green", "B": "blue", "K": "black"}


def read_code(rules: Rules, text: str, colours: bool, role: str = "guess") -> Code:
    """With `colours`, each digit may also be given as its colour's name or initial."""
    if not colours:
        return rules.read_code(text, role)
    text, digits = plain(text).upper(), dict(zip(COLOURS, rules.digits, strict=True))
    for initial, name in COLOURS.items():
        text = text.replace(name.upper(), initial)
    if strays := [each for each in text if each.isalpha() and each not in COLOURS]:
        known = listing((f"{initial} for {name}" for initial, name in COLOURS.items()), "or")
        raise PuzzleError(f"{quoted(strays[0])} is not a colour here. Type {known}.")
    return rules.read_code("".join(digits.get(each, each) for each in text), role)


def is_turns(text: str) -> bool:
    """Whether it looks like more than a code: a word, a gap, and then a reply's first count."""
    return bool(re.search(r"\w{3}\W+(?:[a-z]+\W+)?\d(?!\d)\W*\w", plain(text).lower()))
