"""Turns a puzzle as people type or paste it into one line for the grammar."""

import re
import unicodedata

from webapp.solver.cryptarithm.letters import belongs_in_word, capitals
from webapp.solver.errors import PuzzleError
from webapp.solver.typed import plain

ONLY_SUMS = "Only adding and subtracting can be solved here"

_SIGNS = str.maketrans(
    dict.fromkeys("−–—―‐‒─━➖", "-") | dict.fromkeys("➕", "+") | dict.fromkeys("═", "=")
    | dict.fromkeys("\"'`“”„‘’«»「」", "") | {"、": ",", "。": "."}
)  # fmt: skip
_RULE = re.compile(r"=|[-_=] ?[-_=][-_= ]*")
_GIVEN_IN_BRACKETS = re.compile(r"\(((?:[ ,;]*(?:GIVEN |WHERE |AND )?\S ?= ?\d+)+) ?\)")
_WORDS_BEFORE_GIVEN = re.compile(
    r"(?<=[^-+= ])[ ,;]+(?:WHERE|GIVEN(?: THAT)?|WITH|AND|IF):? (?=\S ?= ?\d)"
)
_SPACE_BEFORE_GIVEN = re.compile(r"(=[^=;]*[^-+=;,& ]) (?=\S ?= ?\d+(?:[ ,;]|$))")
_ENDS_OPEN = ("+", "-", "=")


def tidy(text: str) -> str:
    """One line in capitals, with the statements separated by semicolons."""
    # Before `plain`, which would read TWO² as TWO2.
    for char in text:
        if unicodedata.decomposition(char).startswith("<super>") and char.isdigit():
            raise PuzzleError(f"{ONLY_SUMS}, and {char} is a power.")
    lines = capitals(plain(text)).translate(_SIGNS).strip().splitlines()
    lines = [" ".join(line.split()).rstrip("?!. ") for line in lines]
    lines = [line for line in lines if line]
    line = _one_line(lines).replace("==", "=")
    line = _GIVEN_IN_BRACKETS.sub(r"; \1", line)
    line = _WORDS_BEFORE_GIVEN.sub(";", line)
    line = _SPACE_BEFORE_GIVEN.sub(r"\1;", line)
    return _close_up(line).strip(" ;,")


def _one_line(lines: list[str]) -> str:
    """Reads a stacked sum, and joins a sum that was broken over several lines."""
    lines = _trim_rules(lines)
    rules = [index for index, line in enumerate(lines) if _RULE.fullmatch(line)]
    if len(rules) > 1:
        raise PuzzleError(f"{ONLY_SUMS}, and a stacked sum has just one rule of dashes.")
    # A line that starts with = does the job of a rule.
    ends = rules or [index for index, line in enumerate(lines) if index and line.startswith("=")]
    if ends:
        total, *rest = lines[ends[0] + len(rules) :]
        lines = [f"{_stacked(lines[: ends[0]])} = {total.lstrip('= ')}", *rest]
    joined = ""
    for line in lines:
        continues = not joined or joined.endswith(_ENDS_OPEN) or line.startswith(_ENDS_OPEN)
        joined += f" {line}" if continues or "=" not in joined else f"; {line}"
    return joined


def _trim_rules(lines: list[str]) -> list[str]:
    """Drops rules above the first word and below the last, which are only decoration."""
    words = [index for index, line in enumerate(lines) if not _RULE.fullmatch(line)]
    return lines[words[0] : words[-1] + 1] if words else []


def _stacked(rows: list[str]) -> str:
    """A sign stands before its row, or after it or the row above. No sign means plus."""
    expression = ""
    pending = ""
    signs = set("".join(rows)) & {"+", "-"}
    for number, row in enumerate(rows, start=1):
        # In `x SO` the x means times, but in `S I X` above `+ T W O` it is a letter.
        if not signs and (row.startswith("X ") or row.endswith(" X")):
            raise PuzzleError(f"{ONLY_SUMS}, and the X in “{row}” reads as times. Is a + missing?")
        before = row[0] if row[0] in "+-" else ""
        after = row[-1] if row[-1] in "+-" and len(row) > 1 else ""
        word = row.strip("+- ")
        if number == len(rows):
            before, after = before or after, ""
        if not word:
            pending = before
            continue
        if before and pending and before != pending:
            raise PuzzleError(f"Both + and - stand before {word}.")
        sign = before or pending or "+"
        if not expression and sign == "+":
            sign = ""
        expression += f" {sign} {word}"
        pending = after
    if len(rows) > 2 and "+" not in signs and "+" in expression and "-" in expression:
        raise PuzzleError(
            f"A subtraction of {len(rows)} rows needs a + or - before each row after the first."
        )
    return expression


def _close_up(line: str) -> str:
    """S E N D is one word. A X B is left alone, since its X may mean times."""
    parts = re.split(r"([-+=;,])", line)
    for index, part in enumerate(parts):
        symbols = part.split()
        spelled_out = all(len(each) == 1 and belongs_in_word(each) for each in symbols)
        times = "X" in symbols[1:-1] and (len(symbols) == 3 or not {"+", "-"} & set(parts))
        if spelled_out and not times:
            parts[index] = "".join(symbols)
    return "".join(parts)
