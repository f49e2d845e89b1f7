"""Reads puzzles that are set out on several lines."""

import re

from webapp.solver.cryptarithm.layout import Layout
from webapp.solver.cryptarithm.parsing.letters import belongs_in_word
from webapp.solver.errors import PuzzleError
from webapp.solver.normalising import check_growth
from webapp.solver.wording import quoted

_RULE = re.compile(r"\s*(?:=|[-_=] ?[-_=][-_= ]*+)\s*")
_OPEN_ENDS = tuple("+-*/^=")
_TIMES_BESIDE = re.compile(r"^\s*[*XХΧ]\s|\s[*XХΧ]\s*$|^\s*\*|\*\s*$")


def one_line(lines: list[str]) -> str:
    """Each line holds an equation, part of one, or a row of a stacked one."""
    lines = _trim_rules(lines)
    if multiplication := long_multiplication(lines):
        layout, rest = multiplication
        check_growth(len(layout.operands[0]) * len(layout.partials))  # each row repeats the top
        lines = [layout.in_one_line(), *rest]
    rules = _rules(lines)
    if len(rules) > 1:
        raise PuzzleError(
            "A stacked sum has one rule of dashes. Two suit a long multiplication, which needs a × "
            "before its second row. Write anything else as equations, one to a line."
        )
    lines = [" ".join(line.split()) for line in lines]
    # A line that starts with = does the job of a rule.
    ends = [at for at, line in enumerate(lines) if at and line[0] == "=" and "=" not in lines[0]]
    # In a table the rule is a border, which is not copied.
    if len(lines) > 2 and "=" not in "".join(lines) and lines[-2][0] in "+-*":
        ends += [len(lines) - 1] * (lines[-1][0] not in "+-*")
    if ends := rules or ends:
        total, *rest = lines[ends[0] + len(rules) :]
        lines = [f"{_column(lines[: ends[0]])} = {total.lstrip('= ')}", *rest]
    joined, whole = "", False  # whether its last statement has an =
    for line in lines:
        # After a whole equation, -A = B is the next one.
        goes_on = line.startswith(_OPEN_ENDS) and not (line[0] == "-" and "=" in line)
        continues = goes_on or joined.endswith(_OPEN_ENDS) or not whole
        joined += f" {line}" if continues else f"; {line}"
        whole = "=" in line.rpartition(";")[2] or (whole and continues and ";" not in line)
    return joined


def long_multiplication(lines: list[str]) -> tuple[Layout, list[str]] | None:
    """One with partial products between two rules, and the lines that follow it."""
    rules = _rules(lines)
    if len(rules) != 2 or rules[0] != 2 or not any(map(_TIMES_BESIDE.search, lines[:2])):
        return None
    top, under = (" " + line for line in lines[:2])
    if _TIMES_BESIDE.search(under) and (under.strip()[0] in "*XХΧ" or "*" not in top):
        under = _TIMES_BESIDE.sub(" ", under, count=1)
    else:
        top = _TIMES_BESIDE.sub(" ", top, count=1)
    rows = lines[rules[0] + 1 : rules[1]]
    total, *rest = lines[rules[1] + 1 :] or [""]
    operands = _word(top), _word(under)
    spare_x = not set("".join([*operands, total, *rows[:1]])) & set("XХ")
    partials = _from_the_right(rows, operands[0], len(total), len(lines[0]), spare_x)
    return Layout("×", operands, _word(total), partials), rest


def _from_the_right(
    rows: list[str], multiplicand: str, total_end: int, top_end: int, spare_x: bool
) -> tuple[str, ...]:
    """Partial products in the order of the multiplier's digits, without their placeholders."""
    ends = [len(row) for row in rows]
    aligned = len(rows) > 1 and top_end == total_end
    if aligned and ends[0] < ends[-1] == total_end:
        rows, ends = rows[::-1], ends[::-1]
    words = [_word(row.rstrip("._ ")) for row in rows]
    staggered = aligned and ends[-1] < ends[0] == total_end
    for filler in "0XХ" if spare_x else "0":
        if not staggered and all(word.endswith(filler * by) for by, word in enumerate(words)):
            bare = [word[: len(word) - by] for by, word in enumerate(words)]
            # Too short without it, the row ends in a real digit. Too long with it, it cannot.
            could_be = all(len(word) >= len(multiplicand) for word in bare)
            must_be = any(len(word) > len(multiplicand) + 1 for word in words)
            if could_be and (must_be or aligned):
                return tuple(bare)
            if could_be and len(words) > 1:
                raise PuzzleError(
                    f"The last {filler} of {quoted(words[1])} may be a digit or only fill a place. "
                    "Line up the rows as on paper, or leave out what only fills a place."
                )
    return tuple(words)


def _word(row: str) -> str:
    word = "".join(row.split()).strip("+=")
    if stray := next((char for char in word if not belongs_in_word(char)), None):
        raise PuzzleError(f"The {stray} in the row {quoted(row.strip())} is no letter or digit.")
    return word


def _rules(lines: list[str]) -> list[int]:
    return [index for index, line in enumerate(lines) if _RULE.fullmatch(line)]


def _trim_rules(lines: list[str]) -> list[str]:
    """Drops rules above the first word and below the last, which are only decoration."""
    words = [index for index, line in enumerate(lines) if not _RULE.fullmatch(line)]
    return lines[words[0] : words[-1] + 1] if words else []


def _column(rows: list[str]) -> str:
    """A sign stands before its row, or after it or the row above. No sign means plus."""
    if not set("".join(rows)) & set("+-*/"):
        rows = _times_for_x(rows)
    signs = set("".join(rows)) & set("+-*/")
    expression = pending = ""
    for number, row in enumerate(rows, start=1):
        before = row[0] if row[0] in signs else ""
        after = row[-1] if row[-1] in signs and len(row) > 1 else ""
        word = row.strip("+-*/ ")
        if number == len(rows):
            before, after = before or after, ""
        if not word:
            pending = before
            continue
        if before and pending and before != pending:
            raise PuzzleError(f"Both {pending} and {before} stand before {quoted(word)}.")
        sign = before or pending or ("+" if expression else "")
        expression += f" {sign} {word}"
        pending = after
    if signs and "+" not in signs and "+" in expression:
        raise PuzzleError(
            f"With {len(rows)} rows that are not all added, each after the first needs its sign."
        )
    return expression


def _times_for_x(rows: list[str]) -> list[str]:
    """In `X SO` the X means times. In `S I X`, with no other sign to go by, it may not."""
    for index, row in enumerate(rows):
        symbols = row.split()
        if len(rows) == 2 and _TIMES_BESIDE.search(row):
            spelled_out = len(symbols) > 2 and all(len(each) == 1 for each in symbols)
            if spelled_out and not (index and symbols[0] in "XХΧ"):
                raise PuzzleError(
                    f"The X in {quoted(row)} may be a letter or mean times. "
                    "Put a + or a × before the second row."
                )
            return [*rows[:index], _TIMES_BESIDE.sub("*", row, count=1), *rows[index + 1 :]]
    return ["*" if row in "XХΧ" and 0 < at < len(rows) - 1 else row for at, row in enumerate(rows)]
