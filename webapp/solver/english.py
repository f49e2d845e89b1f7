"""English for the messages that players read."""

from collections.abc import Iterable

LONGEST_QUOTE = 24


def count(number: int, noun: str, plural: str = "") -> str:
    """1 cow, 2 cows, 5,040 secrets."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listing(items: Iterable[object], conjunction: str = "and") -> str:
    """1, 4 and 8."""
    *rest, last = [str(item) for item in items]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def capital(text: str) -> str:
    """With a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def quoted(text: str) -> str:
    """A player's text in quotes, cut short so that a message stays readable."""
    return f"“{text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + '…'}”"
