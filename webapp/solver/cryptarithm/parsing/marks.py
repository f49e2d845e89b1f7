"""Marks with two meanings: * and x may be times, and * ? . and _ may be blanks."""

import re

from webapp.solver.cryptarithm.expressions import BLANK
from webapp.solver.cryptarithm.parsing.choices import Choices
from webapp.solver.cryptarithm.parsing.letters import belongs_in_word, capitals, is_in_capitals
from webapp.solver.cryptarithm.parsing.normalising import SYMBOL
from webapp.solver.cryptarithm.parsing.rows import CROSSES, Line
from webapp.solver.errors import PuzzleError
from webapp.solver.wording import quoted

# In rows


def with_times_sign(rows: list[Line]) -> list[Line]:
    """A cross or a star beside one of the first two rows becomes ×, if they have no other sign."""
    top, under, *rest = rows
    if top.after in [*CROSSES, "*"] or under.after in [*CROSSES, "*"]:
        top, under = (row._replace(after="×" * bool(row.after)) for row in (top, under))
    elif under.before in [*CROSSES, "*"]:
        under = under._replace(before="×")
    elif (
        not any(row.before.strip("=") or row.after.strip("-") for row in rows[:2] + rest[:1])
        and not top.after
    ):
        others = top.word + under.word[1:] + "".join(row.word for row in rest)
        if under.word[1:] and _is_times(under.word[0], under.is_spaced(), others):
            under = under.without_first()
        elif _ends_in_times(top, rows):
            top = top.without_last(1)._replace(after="×")
        elif _ends_in_times(under, rows):
            under = under.without_last(1)._replace(after="×")
    return [top, under, *rest]


def _is_times(mark: str, is_spaced: bool, others: str) -> bool:
    if mark == "*":
        return "*" not in others and (is_spaced or any(map(str.isalpha, others)))
    is_small = (
        mark in "xх"
        and is_in_capitals(others.replace(mark, ""))
        and bool(others.strip(mark + "0123456789") or mark not in others)
    )
    return mark in CROSSES and (is_spaced or is_small)


def _ends_in_times(row: Line, rows: list[Line]) -> bool:
    others = row.word[:-1] + "".join(each.word for each in rows if each is not row)
    if not (row.word[1:] and _is_times(row.word[-1], row.is_spaced(), others)):
        return False
    if row.word[2:] and len(rows) == 3 and not _is_times(row.word[-1], False, others):
        raise PuzzleError(
            f"The X in {quoted(row.typed.strip())} may be a letter or mean times. "
            "Put a + or a × before the second row."
        )
    return (
        len(row.word) == 2
        or _is_times(row.word[-1], False, others)
        or (rows[3].before != "+" and len(rows) > 4)
    )


def with_blanks(rows: list[Line], choices: Choices | None = None) -> list[Line]:
    """In capitals, with each mark as a blank. With `choices`, a mark may be something else."""
    words = [row.word for row in rows]
    letters = {capitals(each) for each in "".join(words) if each.isalpha()}
    marks = "*?._" + "xX" * (letters == {"X"} and len(rows) > 4)
    if choices and letters - {"X"}:
        if (
            any(re.search(r"\w\*+\w", word) for word in words)
            and not any(word != word.strip("*") for word in words)
            and choices.whether("star is times", True)
        ):
            marks = marks.replace("*", "")
        rows = _without_padding(rows, choices)
    _refuse_decimals(words)
    table = dict.fromkeys(map(ord, marks), BLANK)
    rows = [row._replace(word=capitals(row.word.translate(table))) for row in rows]
    for row in rows:
        if stray := next(
            (e for e in row.word if row.kind == "row" and e != "*" and not belongs_in_word(e)), ""
        ):
            raise PuzzleError(
                f"The {stray} in the row {quoted(row.typed.strip())} is no letter, digit or blank."
            )
    return rows


def _without_padding(rows: list[Line], choices: Choices) -> list[Line]:
    """Among letters, dots around a word may only line it up, and a ? may end a sentence."""
    bare = [row.word.lstrip(".").rstrip(".?") for row in rows]
    if bare == [row.word for row in rows] or not all(bare) or re.search("[.?]", "".join(bare)):
        return rows
    is_even = len({row.columns[-1:] for row in rows}) == 1 and all(
        e.word[0] == "." for e in rows[:1]
    )
    is_likely = is_even or not any(row.word[0] == "." for row in rows)
    if not choices.whether("dots are padding", is_likely):
        return rows
    trimmed = [row.without_last(len(row.word) - len(row.word.rstrip(".?"))) for row in rows]
    return [row._replace(word=word) for row, word in zip(trimmed, bare, strict=True)]


def _refuse_decimals(words: list[str]) -> None:
    if all(re.fullmatch(r"\w+\.\w+", word) for word in words):
        raise PuzzleError(
            f"The dot in {quoted(words[0])} looks like a decimal point. Leave the points out, "
            "or write a blank as ?."
        )


# In running text

_CHUNK = re.compile(rf"(?:{SYMBOL}|[*?.])+|\S")
_SIGNS = [*"+-×/^=:", *CROSSES]
_UNANSWERED = re.compile(r"= *+(?:\?++|_{2,}+|\.{3,}+)(?![\w□])(?! *[-+×*/])")


def line_with_blanks(line: str, is_alone: bool) -> str:
    """Marks are blanks in the words beside a sign, if one stands where it can be nothing else.

    `is_alone` says that the text has no other equation, so this one cannot be a question.
    """
    if not re.search(r"[*?._]", line):
        return line
    chunks = [*_CHUNK.finditer(line)]
    texts = ["", *(chunk[0] for chunk in chunks), ""]
    is_sign = [e in _SIGNS or (e == "*" and "=" in line) for e in texts]
    beside = [
        at
        for at in range(1, len(chunks) + 1)
        if (is_sign[at - 1] or is_sign[at + 1] or _is_product(texts[at], line))
        and texts[at] not in _SIGNS
    ]
    beside = [
        at
        for at in beside
        if not (texts[at + 1] == ":" and texts[at].isalpha())
        and not (texts[at - 1] == ":" and not is_sign[at + 1] and texts[at].isalpha())
    ]
    words = [texts[at] for at in beside]
    is_numeric = (
        is_alone and "=" in line and not any(map(str.isalpha, "".join(words).replace("x", "")))
    )
    marks = ""
    for mark in "?.":
        inner = [texts[at] for at in beside if is_sign[at + 1] and texts[at + 1] != "-"]
        is_plain = any(word[-1] == mark or mark * 2 in word for word in inner)
        leads = any(word[0] == mark and word.strip(mark) for word in words)
        within = mark == "?" and any(re.search(r"\w\?+\w", word) for word in words)
        marks += mark * (is_plain or leads or within or (is_numeric and mark == "?"))
    if "=" in line and "*" in line and _stars_are_blanks(line, is_numeric):
        marks += "*"
    table, pieces, end, after_word = dict.fromkeys(map(ord, marks), BLANK), [], 0, False
    for at, chunk in enumerate(chunks, 1):
        text = chunk[0]
        is_times = text == "*" and after_word and texts[at + 1] not in ["", *_SIGNS]
        if not is_times and (at in beside or "*" in text):
            text = text.translate(table)
        after_word = not is_times and text not in _SIGNS and bool(re.match(SYMBOL, text))
        pieces += [line[end : chunk.start()], text]
        end = chunk.end()
    line = "".join(pieces)
    return (line if is_alone else _UNANSWERED.sub("?", line)).replace("_", BLANK)


def _is_product(chunk: str, line: str) -> bool:
    return "*" in chunk and "=" in line


def _stars_are_blanks(line: str, is_numeric: bool) -> bool:
    """So they are if one has no word on one side, or there is nothing else to find."""
    text = re.sub(rf"(?<=[\w*]) [{CROSSES}] (?=[\w*])", " × ", line)
    dangles = re.search(r"(?:^|[-+×/=(:]) *+\*|\*(?: *+(?:$|[+×/=)])| - )|\*{3}|\* +\*", text)
    return bool(dangles) or (is_numeric and not re.search("[?._□]", line))
