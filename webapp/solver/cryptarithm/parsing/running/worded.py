"""Rewrites arithmetic and conditions that are put in words, where no single sign will do."""

import re
from functools import partial

_NAME = r"(?<![\w□])([A-Z]++)(?![\w□])"  # among prose, only capitals can be told from it
_NUMBERS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
_NUMBER = rf"(\d++|{'|'.join(_NUMBERS)})\b"

_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in {
        rf"{_NAME} is {_NUMBER} (?:more|greater|larger) than {_NAME}": r"\1 = \3 + \2",
        rf"{_NAME} is {_NUMBER} (?:less|smaller) than {_NAME}": r"\1 = \3 - \2",
        rf"{_NAME} is {_NUMBER} times {_NAME}": r"\1 = \2 × \3",
        rf"{_NAME} is twice {_NAME}": r"\1 = 2 × \2",
        rf"{_NAME} and {_NAME} are (?:both )?(odd|even)\b": r"\1 is \3, \2 is \3",
        rf"{_NAME} (is divisible by) (?:both )?{_NUMBER} and {_NUMBER}": r"\1 \2 \3, \1 \2 \4",
        rf"(?<!\d)(\d++) (?:divides|\|) {_NAME}(?! *+\|)": r"\2 is divisible by \1",
        rf"\b[Tt]ake {_NAME} (?:as|to be) {_NUMBER}": r"\1 = \2",
        rf"\b[Tt]he square root of {_NAME} is {_NAME}": r"√\1 = \2",
        rf"\b[Tt]he square of {_NAME} is {_NAME}": r"\1^2 = \2",
        rf"\b(?:[Tt]he )?square root of {_NAME}": r"√\1",
        rf"\b(?:[Tt]he )?square of {_NAME}": r"\1^2",
        rf"\b(?:[Tt]he )?cube of {_NAME}": r"\1^3",
        rf"\btwice {_NAME}(?! *+[-+])": r"2 × \1",
    }.items()
]
_SPELT_NUMBER = re.compile(rf"\b({'|'.join(_NUMBERS)})\b")
_NO_ZEROS = re.compile(
    r"\bnon-? ?zero digit|\b(?:digits|letters) are non-? ?zero|\bno (?:letter|digit) (?:is|can be) "
    r"(?:zero|0)\b|\bdigits?(?: from| between)? \(?1 ?(?:to|through|and|-) ?9\b",
    re.I,
)
_ABOUT_LEADING = re.compile(r"\b(?:lead|first|start|begin|left)", re.I)


def in_symbols(text: str) -> str:
    for pattern, replacement in _REWRITES:
        text = pattern.sub(partial(_rewritten, replacement), text)
    return text


def _rewritten(replacement: str, found: re.Match[str]) -> str:
    return _SPELT_NUMBER.sub(lambda word: str(_NUMBERS.index(word[0])), found.expand(replacement))


def forbids_zero(text: str) -> bool:
    """For every letter, and not only at the start of a word."""
    sentences = re.split(r"[.;\n]", text)
    return any(_NO_ZEROS.search(each) and not _ABOUT_LEADING.search(each) for each in sentences)
