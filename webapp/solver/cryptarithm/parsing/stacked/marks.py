"""Marks in rows that have two meanings: * and x may be times, and * ? . and _ may be blanks."""

import re

from webapp.solver.cryptarithm.expressions import BLANK
from webapp.solver.cryptarithm.parsing.choices import Choices
from webapp.solver.cryptarithm.parsing.letters import (
    CROSSES,
    belongs_in_word,
    capitals,
    is_in_capitals,
)
from webapp.solver.cryptarithm.parsing.stacked.rows import Line, end_together
from webapp.solver.english import quoted
from webapp.solver.errors import PuzzleError
from webapp.solver.messages import Message

_TIMES = [*CROSSES, "*"]


def with_times_sign(rows: list[Line]) -> list[Line]:
    """Read a cross or a star beside one of the first two rows as ×, if they have no other sign."""
    top, under, *rest = rows
    is_signed = top.after or any(row.before.strip("=") or row.after.strip("-") for row in rows[:3])
    if top.after in _TIMES or under.after in _TIMES:
        top, under = (row._replace(after="×" * bool(row.after)) for row in (top, under))
    elif under.before in _TIMES:
        under = under._replace(before="×")
    elif not is_signed:
        others = top.word + under.word[1:] + "".join(row.word for row in rest)
        if under.word[1:] and _is_times(under.word[0], under.is_spaced(), others):
            under = under._replace(before="×", word=under.word[1:], columns=under.columns[1:])
        elif _ends_in_times(top, rows):
            top = top.without_last(1)._replace(after="×")
        elif _ends_in_times(under, rows):
            under = under.without_last(1)._replace(after="×")
    return [top, under, *rest]


def _is_times(mark: str, is_spaced: bool, others: str) -> bool:
    """Say whether a mark means times. `others` has all the other symbols of the rows."""
    if mark == "*":
        return "*" not in others and (is_spaced or any(map(str.isalpha, others)))
    is_a_blank = mark in others and not others.strip(mark + "0123456789")
    is_small = mark in "xх" and is_in_capitals(others.replace(mark, "")) and not is_a_blank
    return mark in CROSSES and (is_spaced or is_small)


def _ends_in_times(row: Line, rows: list[Line]) -> bool:
    others = row.word[:-1] + "".join(each.word for each in rows if each is not row)
    if not (row.word[1:] and _is_times(row.word[-1], row.is_spaced(), others)):
        return False
    if len(row.word) == 2 or _is_times(row.word[-1], False, others):
        return True
    if len(rows) == 3:
        raise PuzzleError(
            Message(
                "The X in %(row)s may be a letter or mean times. "
                "Put a + or a × before the second row.",
                row=quoted(row.typed.strip()),
            )
        )
    return len(rows) > 4 and rows[3].before != "+"


def with_blanks(rows: list[Line], choices: Choices | None = None) -> list[Line]:
    """Put the rows in capitals, with each mark as a blank. `choices` allows other meanings."""
    words = [row.word for row in rows]
    letters = {capitals(each) for each in "".join(words) if each.isalpha()}
    marks = "*?._" + "xX" * (letters == {"X"} and len(rows) > 4)
    if choices and letters - {"X"}:
        starred = [word for word in words if "*" in word]
        is_inside = starred and all(word == word.strip("*") for word in starred)
        if is_inside and choices.whether("star is times", True):
            marks = marks.replace("*", "")
        rows = _without_padding(rows, choices)
    if all(re.fullmatch(r"\w+\.\w+", word) for word in words):
        raise PuzzleError(
            Message(
                "The dot in %(word)s looks like a decimal point. "
                "Leave the points out, or write a blank as ?.",
                word=quoted(words[0]),
            )
        )
    table = dict.fromkeys(map(ord, marks), BLANK)
    rows = [row._replace(word=capitals(row.word.translate(table))) for row in rows]
    for row in (each for each in rows if each.kind == "row"):
        if stray := next((e for e in row.word if e != "*" and not belongs_in_word(e)), ""):
            blanks = {"mark": stray, "row": quoted(row.typed.strip())}
            cause = Message(
                "The %(mark)s in the row %(row)s is no letter, digit or blank.", **blanks
            )
            raise PuzzleError(cause)
    return rows


def _without_padding(rows: list[Line], choices: Choices) -> list[Line]:
    """Among letters, remove dots that only line a word up, and a ? that ends a sentence."""
    bare = [row.word.lstrip(".").rstrip(".?") for row in rows]
    if bare == [row.word for row in rows] or not all(bare) or re.search("[.?]", "".join(bare)):
        return rows
    is_even = end_together(*rows) and rows[0].word[0] == "."
    is_likely = is_even or not any(row.word[0] == "." for row in rows)
    if not choices.whether("dots are padding", is_likely and not _asks_for_a_digit(rows)):
        return rows
    trimmed = [row.without_last(len(row.word) - len(row.word.rstrip(".?"))) for row in rows]
    return [row._replace(word=word) for row, word in zip(trimmed, bare, strict=True)]


def _asks_for_a_digit(rows: list[Line]) -> bool:
    """Say whether a ? is a blank. One that ends a sentence stands out beyond the last row."""
    is_in_line = end_together(*rows[:2], rows[-1])
    return any("?" in row.word for row in (rows if is_in_line else rows[:-1]))
