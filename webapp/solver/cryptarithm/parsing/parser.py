"""The grammar (LALR, by Lark) and its error messages. Text is parsed, never evaluated."""

import re
from typing import Any

from cachetools.func import lru_cache
from lark import Lark, Token, Transformer, UnexpectedToken

from webapp.limits import DEEPEST
from webapp.solver.cryptarithm.expressions import (
    Equation,
    Expression,
    Factors,
    Letter,
    Negative,
    Power,
    Terms,
    is_letter,
)
from webapp.solver.cryptarithm.parsing.letters import belongs_in_word, refuse_look_alikes
from webapp.solver.cryptarithm.parsing.normalising import normalise
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.errors import PuzzleError
from webapp.solver.normalising import check_length
from webapp.solver.numerals import check_base
from webapp.solver.wording import quoted

# Characters are checked before parsing, so a WORD is whatever is not punctuation.
_GRAMMAR = r"""
    start: equation (_SEPARATOR equation)*
    equation: terms ("=" terms)+
    ?terms: "+"? factors ((PLUS | MINUS) factors)*
    ?factors: factor (TIMES factor)*
    ?factor: WORD | group | (WORD | group) "^" factor -> power | "-" factor -> negative
    ?group: "(" terms ")"

    _SEPARATOR: /[;,&][;,& ]*/
    PLUS: "+"
    MINUS: "-"
    TIMES: "*" | "/"
    WORD: /[^-+*\/^=;,&() ]+/
    %ignore " "
"""
_PUNCTUATION = "-+*/^=;,&() "
_TOKEN = re.compile(f"[^{re.escape(_PUNCTUATION)}]+|[^ ]")
_NO_PUNCTUATION = str.maketrans("", "", _PUNCTUATION)
_NAMED_BASE = re.compile(r"(?<=[^-+*/^=\s,;(])[\s,;(]+(?:in )?base ([0-9]{1,2})\)?[\s.?!]*$", re.I)
_ADVICE = {
    ":": " If it means divided by, write /.",
    ".": " For times, write × or *.",
    "<": " Only equations can be solved.",
    ">": " Only equations can be solved.",
}


class Misread(PuzzleError):
    """A refusal that can point at its place in the text, as that was normalised."""

    def __init__(self, cause: str, line: str = "", start: int = 0, length: int = 1) -> None:
        super().__init__(cause)
        self.before, self.after = line[:start], line[start + length :]
        self.culprit = line[start : start + length]  # empty if something is missing at the end


def parse(text: str, base: int = 10, leading_zeros: bool = False) -> Puzzle:
    """Equations, then any givens: `DONALD + GERALD = ROBERT; D = 5`."""
    check_length(text)
    if "base " in text.lower() and (named := _NAMED_BASE.search(text)):
        if base not in (10, int(named[1])):
            raise PuzzleError(f"The text says base {named[1]}, but the base is set to {base}.")
        text, base = text[: named.start()], int(named[1])
    check_base(base)
    line = normalise(text)
    statements = _statements(line)
    pins = [*map(_as_given, statements)] if len(statements) > 1 else [None]
    if all(pins):  # with nothing else to go by, A = 5 is an equation
        pins = [None] * len(pins)
    equations = [each for each, pin in zip(statements, pins, strict=True) if not pin]
    givens = {(pin[0], _digit(*pin, base)) for pin in pins if pin}
    puzzle = Puzzle(tuple(equations), tuple(sorted(givens)), base, leading_zeros)
    if not line.isascii():
        refuse_look_alikes(puzzle.letters)
    if "^" in line:
        puzzle.check_size()
    return puzzle


def _as_given(statement: Equation) -> tuple[Letter, list[str]] | None:
    """A letter, and the numbers that add up to its digit."""
    for letter, number in (statement, statement[::-1]) if len(statement) == 2 else ():
        if isinstance(letter, str) and len(letter) == 1 and is_letter(letter):
            is_sum = isinstance(number, Terms) and number.signs == "++"
            parts = number.operands if isinstance(number, Terms) and is_sum else (number,)
            numbers = [each for each in parts if isinstance(each, str) and each.isdecimal()]
            if len(numbers) == len(parts):
                return letter, numbers
    return None


def _digit(letter: Letter, numbers: list[str], base: int) -> int:
    significant = [number.lstrip("0") or "0" for number in numbers]
    if all(len(each) == 1 for each in significant) and sum(map(int, significant)) < base:
        return sum(map(int, significant))
    advice = f" Numbers are read in base {base}: for the digit ten, write 9+1." * (base > 10)
    shown = quoted("+".join(numbers))
    raise PuzzleError(f"{letter} stands for one digit, so it cannot be {shown}.{advice}")


class _Builder(Transformer[Token, list[Equation]]):
    def start(self, equations: list[Equation]) -> list[Equation]:
        return equations

    def equation(self, sides: list[Expression]) -> Equation:
        return tuple(sides)

    def terms(self, parts: list[Any]) -> Expression:
        return Terms("+" + "".join(parts[1::2]), tuple(parts[::2]))

    def factors(self, parts: list[Any]) -> Expression:
        return Factors("*" + "".join(parts[1::2]), tuple(parts[::2]))

    def power(self, operands: list[Expression]) -> Expression:
        return Power((operands[0], operands[1]))

    def negative(self, operands: list[Expression]) -> Expression:
        return Negative((operands[0],))

    def WORD(self, token: Token) -> str:  # noqa: N802 (Lark finds it by its terminal's name)
        return str(token)


@lru_cache(maxsize=1)
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", transformer=_Builder())


def _statements(line: str) -> list[Equation]:
    if not line:
        raise PuzzleError("Type a puzzle first, such as SEND + MORE = MONEY.")
    if strays := [c for c in set(line.translate(_NO_PUNCTUATION)) if not belongs_in_word(c)]:
        raise _stray(line, min(map(line.index, strays)))
    if "(" in line or ")" in line:
        _check_brackets(line)
    try:
        statements: list[Equation] = _parser().parse(line)  # type: ignore[assignment]
    except UnexpectedToken as error:
        raise _misplaced(line, error.token) from None
    if line.count("^") + line.count("-") > DEEPEST:
        _check_nesting(statements)
    return statements


def _check_brackets(line: str) -> None:
    opened = []
    for at, char in enumerate(line):
        if char == "(":
            opened.append(at)
            if len(opened) > DEEPEST:
                raise Misread(f"Brackets may go {DEEPEST} deep, and no deeper.", line, at)
        elif char == ")":
            if not opened:
                raise Misread(f"The bracket {_near(line, at)} was never opened.", line, at)
            opened.pop()
    if opened:
        raise Misread(f"The bracket {_near(line, opened[-1])} is not closed.", line, opened[-1])


def _check_nesting(statements: list[Equation]) -> None:
    """Powers and minus signs nest without brackets, as in A^B^C and --A."""
    layer = [(side, 0) for equation in statements for side in equation]
    while layer:
        expression, depth = layer.pop()
        if depth > DEEPEST:
            raise PuzzleError(f"Powers and minus signs may go {DEEPEST} deep, and no deeper.")
        if not isinstance(expression, str):
            deeper = depth + isinstance(expression, Power | Negative)
            layer += [(operand, deeper) for operand in expression.operands]


def _near(line: str, at: int) -> str:
    return f"before {quoted(line[at + 1 :])}" if line[at] == "(" else f"after {_ending(line[:at])}"


def _ending(text: str) -> str:
    words = _TOKEN.findall(text)
    return quoted(words[-1]) if words else "the start"


def _stray(line: str, at: int) -> Misread:
    char = line[at]
    word = next(each[0] for each in _TOKEN.finditer(line) if each.end() > at)
    shown = char if char.isprintable() else f"U+{ord(char):04X}"
    place = f" in {quoted(word)}" if word != char and word.isprintable() else ""
    cause = f"The {shown}{place} is not a letter, a digit or a sign.{_ADVICE.get(char, '')}"
    return Misread(cause, line, at)


def _misplaced(line: str, token: Token) -> Misread:
    at = len(line) if token.type == "$END" else token.start_pos or 0
    *earlier, previous = ["", *_TOKEN.findall(line[:at])]
    if previous in ("", ";", ",", "&"):
        cause = f"A word is missing before {token[:1]}."
    elif previous in "+-*/^=(":
        place = f" that follows {quoted(earlier[-1])}" if earlier[-1].isalnum() else ""
        cause = f"A word is missing after the {previous}{place}."
    elif token.type == "WORD" or token == "(":
        cause = f"No sign stands between {quoted(previous)} and {quoted(token)}."
    elif line.count("(", 0, at) > line.count(")", 0, at):
        cause = f"The {token[0]} after {quoted(previous)} cannot stand inside brackets."
    else:
        cause = f"There is no = and no total after {quoted(previous)}."
    return Misread(cause, line, at, len(token))
