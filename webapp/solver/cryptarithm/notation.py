"""Reads and writes puzzles as text. The text is parsed, never evaluated."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from lark import Lark, Token, Transformer, Tree, UnexpectedToken

from webapp.solver.cryptarithm.letters import belongs_in_word, refuse_look_alikes
from webapp.solver.cryptarithm.puzzle import Letter, Puzzle, Sum, Word, is_letter
from webapp.solver.cryptarithm.tidying import ONLY_SUMS, tidy
from webapp.solver.errors import PuzzleError
from webapp.solver.numerals import check_base
from webapp.solver.wording import quoted

LONGEST_TEXT = 4000

# Characters are checked before parsing, so a WORD is whatever is not punctuation.
_GRAMMAR = r"""
    start: statement (SEPARATOR+ statement)*
    statement: side "=" side
    side: SIGN? WORD (SIGN WORD)*

    SEPARATOR: ";" | "," | "&"
    SIGN: "+" | "-"
    WORD: /[^-+=;,& ]+/
    %ignore " "
"""
_PUNCTUATION = "-+=;,& "
_OTHER_OPERATORS = (
    dict.fromkeys("*×·⋅∗✕✖", "times") | dict.fromkeys("/÷⁄", "divided by") | {"^": "a power"}
)


class _Side(NamedTuple):
    added: list[Word]
    subtracted: list[Word]


class _Statement(NamedTuple):
    """An equation with its subtracted words moved across, so that both sides only add."""

    left: list[Word]
    right: list[Word]

    def as_given(self) -> tuple[Letter, str] | None:
        match sorted([self.left, self.right], key=lambda side: "".join(side).isdecimal()):
            case [[letter], [number]] if (
                len(letter) == 1 and is_letter(letter) and number.isdecimal()
            ):
                return letter, number
        return None

    def as_sum(self) -> Sum:
        for addends, totals in [(self.left, self.right), (self.right, self.left)]:
            if addends and len(totals) == 1:
                return Sum(tuple(addends), totals[0])
        raise PuzzleError("The words must add up to one total, as in SEND + MORE = MONEY.")


class _Reader(Transformer[Token, list[_Statement]]):
    def side(self, tokens: list[Token]) -> _Side:
        signed = ["+", *tokens] if tokens[0].type == "WORD" else tokens
        side = _Side([], [])
        for sign, word in zip(signed[::2], signed[1::2], strict=True):
            (side.added if sign == "+" else side.subtracted).append(str(word))
        return side

    def statement(self, sides: list[_Side]) -> _Statement:
        left, right = sides
        return _Statement(left.added + right.subtracted, right.added + left.subtracted)

    def start(self, children: list[_Statement | Token]) -> list[_Statement]:
        return [child for child in children if isinstance(child, _Statement)]


def parse(text: str, base: int = 10, leading_zeros: bool = False) -> Puzzle:
    """A sum, then any givens: `DONALD + GERALD = ROBERT; D = 5`."""
    check_base(base)
    if len(text) > LONGEST_TEXT:
        raise PuzzleError(f"That is {len(text):,} characters, and the limit is {LONGEST_TEXT:,}.")
    statements = _Reader().transform(_tree(tidy(text)))
    # With nothing else to go by, a lone A = 5 is the sum.
    sums = [each for each in statements if not each.as_given()] or statements[:1]
    if len(sums) > 1:
        raise PuzzleError("Only one sum can be solved at a time. After it, pin digits as in D = 5.")
    givens = [given for each in statements if each is not sums[0] and (given := each.as_given())]
    puzzle = Puzzle(
        sums[0].as_sum(),
        tuple(sorted({(letter, _digit(letter, number, base)) for letter, number in givens})),
        base,
        leading_zeros,
    )
    refuse_look_alikes(puzzle.letters)
    return puzzle


def write(words: Sequence[Word], givens: Iterable[tuple[Letter, object]] = ()) -> str:
    """The text of a sum whose last word is its total. Empty addends are left out."""
    *addends, total = words
    equation = f"{' + '.join(filter(None, addends))} = {total}" if any(words) else ""
    return "; ".join([equation.strip(), *(f"{letter}={digit}" for letter, digit in givens)])


def draft_words(text: str) -> list[Word]:
    """The words of a sum that is still being typed, total last. Empty if it is no such thing."""
    try:
        line = tidy(text[:LONGEST_TEXT])
    except PuzzleError:
        return []
    addends, _, total = re.split("[;,&]", line)[0].partition("=")
    words = [word.strip() for word in [*addends.split("+"), total]]
    return words if all(map(belongs_in_word, "".join(words))) else []


def draft_givens(text: str) -> list[tuple[Letter, int]]:
    """The givens that `write` put after a sum that is not finished."""
    return [(letter, int(digit)) for letter, digit in re.findall("; (.)=([0-9])", text)]


def _digit(letter: Letter, number: str, base: int) -> int:
    significant = number.lstrip("0") or "0"
    if len(significant) > 1 or int(significant) >= base:
        raise PuzzleError(f"{letter} stands for one digit, so it cannot be {quoted(number)}.")
    return int(significant)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic")


def _tree(line: str) -> Tree[Token]:
    if not line:
        raise PuzzleError("Type a sum first, such as SEND + MORE = MONEY.")
    for char in line:
        if char not in _PUNCTUATION and not belongs_in_word(char):
            raise PuzzleError(_stray(char, line))
    try:
        return _parser().parse(line)
    except UnexpectedToken as error:
        raise PuzzleError(_misplaced(error, line)) from None


def _stray(char: str, line: str) -> str:
    if char in _OTHER_OPERATORS:
        return f"{ONLY_SUMS}, and {char} means {_OTHER_OPERATORS[char]}."
    if char in "()":
        if line.count("(") != line.count(")"):
            return (
                f"A bracket is not {'closed' if line.count('(') > line.count(')') else 'opened'}."
            )
        return "Write the sum without brackets."
    word = next(word for word in re.split(f"[{_PUNCTUATION}]", line) if char in word)
    shown = char if char.isprintable() else f"U+{ord(char):04X}"
    place = f" in {quoted(word)}" if word != char and char.isprintable() else ""
    return f"The {shown}{place} is not a letter, a digit or a sign."


def _misplaced(error: UnexpectedToken, line: str) -> str:
    token = error.token
    before = line if token.type == "$END" else line[: token.start_pos]
    previous = re.findall(f"[^{_PUNCTUATION}]+|[^ ]", before)[-1:]
    if not previous or previous[0] in ";,&":
        return f"A word is missing before {token}."
    if previous[0] in "+-=":
        return f"A word is missing after {previous[0]}."
    if token.type == "WORD":
        if token == "X":
            return f"{ONLY_SUMS}, and the X after {quoted(previous[0])} reads as times."
        return f"No + or = stands between {quoted(previous[0])} and {quoted(token)}."
    if token == "=":
        return "There is more than one = in the sum."
    return f"There is no = and no total after {quoted(previous[0])}."
