"""Strips the prose around a pasted puzzle: numbering, headings, markup and a closing question."""

import re

from webapp.solver.errors import PuzzleError
from webapp.solver.wording import quoted

_FENCE = re.compile(r"^```[a-z]*$", re.M)
_BOLD = re.compile(r"\A\s*(\*\*|__)(?![_*])([^=\n]*=.*)\1[\s.?!]*\Z")
_NUMBERING = re.compile(
    r"\A\s*(?:[•●▪◦]|\*(?= .*=)|\(?(?:Q ?)?\d{1,3}[.)](?=\s+\w|\s*$)|Q\d+:)", re.M
)
_LABEL = re.compile(r"\A(?>[^\n=+*/^-]*[a-z]:(?=\s))(?=\s[^=]*[-+*/^×]|[ \t]*\r?\n)")
_OPENING = re.compile(r"\A\s*(?:given(?: that)?|if|solve) +(?![xX] )(?=\w)", re.I)
_QUESTION = re.compile(r"(?<=\w)[,.] +(?:then )?(?:find|what) .*", re.I | re.S)
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")


def without_prose(text: str) -> str:
    if re.search(r"[\s,]", text):
        text = _BOLD.sub(r"\2", _FENCE.sub("", text.replace("\r\n", "\n")))
        for pattern in (_NUMBERING, _LABEL, _OPENING):
            text = pattern.sub("", text)
        start, equals, end = text.rpartition("=")
        text = _THOUSANDS.sub("", start + equals + _QUESTION.sub("", end))
    return text


def refuse_heading(lines: list[str]) -> None:
    """Above a stacked sum, a heading or a row of carries would be added in with the rest."""
    first, rest = lines[0].strip(), "".join(lines[1:]).replace("x", "")
    if len(lines) < 4 or re.search(r"[-+*/=]", first + lines[1]):
        return
    other_case = first != first.upper() and rest.isupper()
    if other_case or re.fullmatch(r"Q ?\d+|[\d ]+", first):
        raise PuzzleError(
            f"The first line, {quoted(first)}, looks like a heading or a row of carries. "
            "Delete it; or, if it is to be added, put a + before the next row."
        )
