"""Cleans typed or pasted text, and limits its length."""

import unicodedata
from itertools import groupby

from webapp.limits import LONGEST_TEXT
from webapp.solver.errors import PuzzleError
from webapp.solver.messages import Plural

_VARIATION_SELECTORS = range(0xFE00, 0xFE10)


def check_length(text: str) -> None:
    """Refuse text that is too long as it was typed, before any work on it."""
    if len(text) > LONGEST_TEXT:
        raise PuzzleError(
            Plural(
                "That is %(count)s character, and the limit is %(most)s.",
                "That is %(count)s characters, and the limit is %(most)s.",
                len(text),
                most=LONGEST_TEXT,
            )
        )


def check_growth(symbols: int) -> None:
    """Refuse text that has too many symbols once it is normalised, not counting spaces."""
    if symbols > LONGEST_TEXT:
        raise PuzzleError(
            Plural(
                "Written out in full, that is over the limit of %(count)s character.",
                "Written out in full, that is over the limit of %(count)s characters.",
                LONGEST_TEXT,
            )
        )


def plain(text: str) -> str:
    """Normalise text: composed, with no invisible or full-width characters, and digits 0 to 9.

    It is refused if it is too long before or after, since one character can stand for 18.
    """
    check_length(text)
    if text.isascii():
        return text
    decomposed = "".join(
        unicodedata.normalize("NFKD", char)
        for char in text
        if unicodedata.category(char) != "Cf" and ord(char) not in _VARIATION_SELECTORS
    )
    # `normalize` would put each run of accents in order itself, but in quadratic time.
    runs = groupby(decomposed, lambda char: unicodedata.combining(char) > 0)
    ordered = "".join("".join(sorted(run, key=unicodedata.combining)) for _, run in runs)
    composed = unicodedata.normalize("NFC", ordered)
    check_growth(len("".join(composed.split())))
    return "".join(str(unicodedata.decimal(char, char)) for char in composed)
