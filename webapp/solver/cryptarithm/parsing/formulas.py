"""The grammar of formulas (LALR, by Lark), and its error messages. Text is never evaluated."""

import re
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedToken

from webapp.limits import DEEPEST
from webapp.solver import Message, PuzzleError, Sentences, Text, quoted
from webapp.solver.cryptarithm.expressions import (
    Expression,
    Factorial,
    Factors,
    Negative,
    Power,
    Relation,
    Root,
    Terms,
)
from webapp.solver.cryptarithm.parsing.letters import belongs_in_word

# Characters are checked before parsing, so a WORD is whatever is not punctuation.
_GRAMMAR = r"""
    statement: terms (RELATION terms)+
    ?terms: "+"? factors ((PLUS | MINUS) factors)*
    ?factors: factor (TIMES factor)*
    ?factor: base | base "^" factor -> power | "-" factor -> negative
    ?base: WORD | "(" terms ")"
         | (WORD | "(" terms ")") "!" -> factorial
         | "√" (WORD | "(" terms ")") -> root

    RELATION: /[=<>≤≥≠]/
    PLUS: "+"
    MINUS: "-"
    TIMES: /[×*\/:]/
    WORD: /[^-+×*\/:^√!=<>≤≥≠() ]+/
    %ignore " "
"""
_PUNCTUATION = "-+×*/:^√!=<>≤≥≠() "
_TOKEN = re.compile(f"[^{re.escape(_PUNCTUATION)}]+|[^ ]")
_NO_PUNCTUATION = str.maketrans("", "", _PUNCTUATION)
_SIGNS = str.maketrans("×:", "*/")
_ADVICE = {
    ".": Message("For times, write × or *; for a blank, write ?."),
    "%": Message("A remainder follows a division of one word by another."),
}

Statement = tuple[list[Expression], list[Relation]]  # sides, and what stands between them


class Misread(PuzzleError):
    """An error that points at its place in the normalised text."""

    def __init__(self, cause: Text, line: str = "", start: int = 0, length: int = 1) -> None:
        super().__init__(cause)
        self.before, self.after = line[:start], line[start + length :]
        self.culprit = line[start : start + length]  # empty if something is missing at the end


class _Builder(Transformer[Token, Statement]):
    def statement(self, parts: list[Any]) -> Statement:
        return parts[::2], [each.value for each in parts[1::2]]

    def terms(self, parts: list[Any]) -> Expression:
        return Terms("+" + "".join(parts[1::2]), tuple(parts[::2]))

    def factors(self, parts: list[Any]) -> Expression:
        return Factors("*" + "".join(parts[1::2]).translate(_SIGNS), tuple(parts[::2]))

    def power(self, operands: list[Expression]) -> Expression:
        return Power((operands[0], operands[1]))

    def negative(self, operands: list[Expression]) -> Expression:
        return Negative((operands[0],))

    def factorial(self, operands: list[Expression]) -> Expression:
        return Factorial((operands[0],))

    def root(self, operands: list[Expression]) -> Expression:
        return Root((operands[0],))

    def WORD(self, token: Token) -> str:  # noqa: N802 (Lark finds it by its terminal's name)
        return str(token)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", transformer=_Builder(), start="statement")


def statement_in(line: str) -> Statement:
    if strays := [c for c in set(line.translate(_NO_PUNCTUATION)) if not belongs_in_word(c)]:
        raise _stray(line, min(map(line.index, strays)))
    if "(" in line or ")" in line:
        _check_brackets(line)
    try:
        statement: Statement = _parser().parse(line)  # type: ignore[assignment]
    except UnexpectedToken as error:
        raise _misplaced(line, error.token) from None
    if line.count("^") + line.count("-") > DEEPEST:
        _check_nesting(statement[0])
    return statement


def _check_brackets(line: str) -> None:
    opened = []
    for at, char in enumerate(line):
        if char == "(":
            opened.append(at)
            if len(opened) > DEEPEST:
                cause = Message("Brackets may go %(most)s deep, and no deeper.", most=DEEPEST)
                raise Misread(cause, line, at)
        elif char == ")" and opened:
            opened.pop()
        elif char == ")":
            cause = Message("The bracket after the start was never opened.")
            if words := _TOKEN.findall(line[:at]):
                word = quoted(words[-1])
                cause = Message("The bracket after %(word)s was never opened.", word=word)
            raise Misread(cause, line, at)
    if opened:
        cause = Message("The bracket at the end is not closed.")
        if (rest := line[opened[-1] + 1 :]).strip():
            cause = Message("The bracket before %(text)s is not closed.", text=quoted(rest))
        raise Misread(cause, line, opened[-1])


def _check_nesting(sides: list[Expression]) -> None:
    """Limit the depth of powers and minus signs, which nest without brackets: A^B^C, --A."""
    layer = [(side, 0) for side in sides]
    while layer:
        expression, depth = layer.pop()
        if depth > DEEPEST:
            cause = Message(
                "Powers and minus signs may go %(most)s deep, and no deeper.", most=DEEPEST
            )
            raise PuzzleError(cause)
        if not isinstance(expression, str):
            deeper = depth + isinstance(expression, Power | Negative)
            layer += [(operand, deeper) for operand in expression.operands]


def _stray(line: str, at: int) -> Misread:
    char = line[at]
    word = next(each[0] for each in _TOKEN.finditer(line) if each.end() > at)
    blanks = {"mark": char if char.isprintable() else f"U+{ord(char):04X}", "word": quoted(word)}
    if word != char and word.isprintable():
        cause = Message(
            "The %(mark)s in %(word)s is not a letter, a digit, a blank or a sign.", **blanks
        )
    else:
        cause = Message("The %(mark)s is not a letter, a digit, a blank or a sign.", **blanks)
    return Misread(Sentences(cause, _ADVICE.get(char)), line, at)


def _misplaced(line: str, token: Token) -> Misread:
    at = len(line) if token.type == "$END" else token.start_pos or 0
    *_, earlier, previous = ["", "", *_TOKEN.findall(line[:at])]
    follows_sign, word = previous in "+-×*/:^√=<>≤≥≠(", quoted(previous)
    if not previous:
        cause = Message("A word is missing before %(sign)s.", sign=token[:1])
    elif follows_sign and earlier.isalnum():
        blanks = {"sign": previous, "word": quoted(earlier)}
        cause = Message("A word is missing after the %(sign)s that follows %(word)s.", **blanks)
    elif follows_sign:
        cause = Message("A word is missing after the %(sign)s.", sign=previous)
    elif token.type == "WORD" or token == "(":
        blanks = {"word": word, "next": quoted(token)}
        cause = Message("No sign stands between %(word)s and %(next)s.", **blanks)
    elif token == "!":
        cause = Message("A factorial of a factorial or a root needs brackets.")
    elif line.count("(", 0, at) > line.count(")", 0, at):
        blanks = {"sign": token[0], "word": word}
        cause = Message("The %(sign)s after %(word)s cannot stand inside brackets.", **blanks)
    else:
        cause = Message("There is no = and no total after %(word)s.", word=word)
    return Misread(cause, line, at, len(token))
