"""Normalises a puzzle as people type or paste it into one line for the grammar.

Every pattern in this package must take linear time, which tests/test_cost.py checks.
"""

import re

from webapp.solver.cryptarithm.parsing.letters import belongs_in_word, capitals
from webapp.solver.cryptarithm.parsing.prose import refuse_heading, without_prose
from webapp.solver.cryptarithm.parsing.stacked import one_line
from webapp.solver.errors import PuzzleError
from webapp.solver.normalising import check_growth, check_length, plain
from webapp.solver.wording import quoted

_SIGNS = str.maketrans(
    dict.fromkeys("−–—―‐‒‑─━➖‾¯", "-") | dict.fromkeys("➕", "+") | dict.fromkeys("═", "=")
    | dict.fromkeys("×·⋅∗∙•✕✖⨯・", "*") | dict.fromkeys("÷⁄∕➗", "/")
    | dict.fromkeys("[{", "(") | dict.fromkeys("]}", ")")
    | dict.fromkeys("\"'`“”„‘’«»「」", "") | {"、": ",", "。": "."}
)  # fmt: skip
_EXPONENT = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+")
_NOT_FOR_FLATTENING = re.compile("[₀-₉¼-¾⅐-⅞]")
_SIGN_IN_BRACKETS = re.compile(r"^(\s*)\(([-+*xX])\)")
_RULE_IN_LINE = re.compile(r" ?[-_]{3,} ?")
_X = "XХΧ"  # Latin, Cyrillic and Greek
_SMALL_X = re.compile(r"(?<=[\w)])( *)[xх](?= *[\w(])|^( *)[xх](?= *\w)|(?<=\w)( +)[xх]$", re.M)
_LONE_X = re.compile(rf"(?<=[\w)]) [{_X}] (?=[\w(])")
_BRACKET_TIMES = re.compile(r"(?<=[\w)])(?=\()|(?<=[\d)]) (?=\()|(?<=\))(?=\w)")
_GIVEN_IN_BRACKETS = re.compile(r"\(((?:[ ,;]*(?:GIVEN |WHERE |AND )?\S ?= ?\d+)+) ?\)")
_JOINING = r"(?<=[^-+*/^=( ,;])[ ,;]+(?:WHERE|GIVEN(?: THAT)?|WITH|AND|IF):? (?=[\w(])"
_JOINING_WORDS = re.compile(rf"{_JOINING}(?=(?:(?!{_JOINING})[^=;,])*=)")  # before an equation
_SPACE_BEFORE_GIVEN = re.compile(r"(=[^=;]*[^-+*/^=;,&( ]) (?=\S ?= ?\d+(?:[ ,;]|$))")
_BETWEEN_WORDS = re.compile(r"([-+*/^=;,&()])")
_SIDE_BY_SIDE = re.compile(r"[^-+*/^=;,&( ] [^-+*/^=;,&) ]")


def normalised_lines(text: str) -> list[str]:
    """In capitals and with plain signs. Indents are kept, as they place the partial products."""
    check_length(text)
    text = without_prose(text)
    if not text.isascii():
        if small := _NOT_FOR_FLATTENING.search(text):
            raise PuzzleError(
                f"The {small[0]} cannot be read. Write a fraction with /, and a base as “(base 8)”."
            )
        # Before `plain`, which would read TWO² as TWO2.
        text = plain(_EXPONENT.sub(r"^\g<0>", text.translate(_SIGNS)))
    text = text.translate(_SIGNS).replace("\r", "\n").expandtabs()
    # Among capitals, a small x can only mean times.
    if ("x" in text or "х" in text) and text.replace("x", "").replace("х", "").isupper():
        text = _SMALL_X.sub(lambda found: found[0][:-1] + "*", text)
    lines = [line.rstrip("?!. ") for line in text.splitlines()]
    lines = [line for line in lines if line.strip()]
    if lines[1:]:
        refuse_heading(lines)
        lines = [_SIGN_IN_BRACKETS.sub(r"\1\2  ", line) for line in lines]
    return [*map(capitals, lines)]


def normalise(text: str) -> str:
    """One line, with the statements separated by semicolons."""
    lines = normalised_lines(text)
    line = " ".join((lines[0] if len(lines) == 1 else one_line(lines)).split())
    if "=" not in line:  # a stacked sum that lost its line breaks
        line = _RULE_IN_LINE.sub("=", line, count=1)
    line = line.replace("==", "=").replace("**", "^").replace("×", "*")
    if "(" in line:
        line = _GIVEN_IN_BRACKETS.sub(r"; \1", line)
    if " " in line and _SIDE_BY_SIDE.search(line):
        line = _JOINING_WORDS.sub(";", line)
        line = _SPACE_BEFORE_GIVEN.sub(r"\1;", line)
        line = _LONE_X.sub(" * ", _close_up(line))
    if "(" in line:
        line = _BRACKET_TIMES.sub("*", line)
    check_growth(len(line) - line.count(" "))
    return line.strip(" ;,&")


def _close_up(line: str) -> str:
    """S E N D is one word. An X between its letters means times if nothing else can."""
    parts = _BETWEEN_WORDS.split(line)
    spelled = {
        index: symbols
        for index, part in enumerate(parts)
        if len(symbols := part.split()) > 1
        and all(len(each) == 1 and belongs_in_word(each) for each in symbols)
    }
    has_sign = bool(set(parts) & set("+-*/^"))
    others_are_spelled = any(not set(each[1:-1]) & set(_X) for each in spelled.values())
    for index, symbols in spelled.items():
        crosses = [at for at in range(1, len(symbols) - 1) if symbols[at] in _X]
        if crosses and not others_are_spelled and len(symbols) == 2 * len(crosses) + 1:
            continue  # A X B X C
        if crosses and not has_sign:
            if len(crosses) > 1:
                raise PuzzleError(
                    f"In {quoted(parts[index].strip())} it is unclear which X means times. "
                    "Write that one as × or *."
                )
            symbols[crosses[0]], has_sign = "*", True
        parts[index] = "".join(symbols)
    return "".join(parts)
