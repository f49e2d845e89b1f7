"""What players and hosts type as names."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from webapp.limits import LONGEST_NAME, LONGEST_TITLE
from webapp.rooms.errors import Refused
from webapp.solver import plain

_JOINERS = "\u200c\u200d"  # invisible, but part of Persian and Indic spelling, and of emoji
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that print nothing


def read_name(typed: str) -> str:
    name = _cleaned(typed, LONGEST_NAME, "A name has at most {most} characters. That has {length}.")
    if not any(unicodedata.category(char)[0] in "LNSP" for char in name):
        raise Refused("Type your name first.")
    return name


def read_title(typed: str) -> str:
    cause = "A room’s name has at most {most} characters. That has {length}."
    return _cleaned(typed, LONGEST_TITLE, cause)


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The second Ann is "Ann (2)", however she spells it: ANN, or with wide letters."""
    used = {*map(_key, taken)}
    candidates = chain([name], (f"{name} ({number})" for number in count(2)))
    return next(each for each in candidates if _key(each) not in used)


def _cleaned(typed: str, most: int, too_long: str) -> str:
    """On one line, and with nothing that could turn the text around it back to front."""
    text = " ".join(typed.split())
    if len(text) <= 4 * most:  # a longer one is refused without reading it
        shown = "".join(filter(_is_shown, unicodedata.normalize("NFC", text)))
        text = " ".join(shown.split())
    if len(text) > most:
        raise Refused(too_long.format(most=most, length=f"{len(text):,}"))
    return text


def _is_shown(char: str) -> bool:
    is_control = unicodedata.category(char) in ("Cc", "Cf", "Cs")
    return char in _JOINERS or not (is_control or char in _BLANKS)


def _key(name: str) -> str:
    return plain(name).casefold()
