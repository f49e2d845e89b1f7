"""Arithmetic on words. In a word, 0 to 9 stand for themselves and all else is unknown."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from string import digits as figures
from typing import Any, Literal, NamedTuple

Letter = str  # or the name of a blank
Word = str

BLANK = "□"  # as every blank is printed


@dataclass(frozen=True)
class Terms:
    signs: str  # + or - for each operand, and + for the first
    operands: tuple["Expression", ...]


@dataclass(frozen=True)
class Factors:
    signs: str  # * or / for each operand, and * for the first
    operands: tuple["Expression", ...]


@dataclass(frozen=True)
class Negative:
    operands: tuple["Expression"]


@dataclass(frozen=True)
class Power:
    operands: tuple["Expression", "Expression"]


@dataclass(frozen=True)
class Root:
    """A square root, which must come out exactly."""

    operands: tuple["Expression"]


@dataclass(frozen=True)
class Factorial:
    operands: tuple["Expression"]


Expression = Word | Terms | Factors | Negative | Power | Root | Factorial
Equation = tuple[Expression, ...]  # two or more sides, all equal
Relation = Literal["=", "≠", "<", "≤", ">", "≥", "divisible by", "not divisible by"]


class Comparison(NamedTuple):
    left: Expression
    relation: Relation
    right: Expression

    @property
    def sides(self) -> tuple[Expression, Expression]:
        return self.left, self.right

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(words_in(self.sides))

    def translated(self, symbols: Mapping[int, str]) -> str:
        """As text, with those symbols replaced in its words."""
        left, right = (printed(side).translate(symbols) for side in self.sides)
        return f"{left} {self.relation} {right}"

    def __str__(self) -> str:
        return self.translated({})


_TIGHTNESS = {Terms: 0, Factors: 1, Negative: 2, Power: 3, Root: 4, Factorial: 4, str: 5}
_NO_FIGURES = str.maketrans("", "", figures)


def is_letter(symbol: str) -> bool:
    return symbol not in figures


def letters_of(words: Iterable[Word]) -> tuple[Letter, ...]:
    """In the order of their first appearance."""
    return tuple(dict.fromkeys("".join(words).translate(_NO_FIGURES)))


def words_in(expressions: Iterable[Expression]) -> list[Word]:
    words = []
    for each in expressions:
        if isinstance(each, str):
            words.append(each)
        else:
            words += words_in(each.operands)
    return words


def added(words: Iterable[Word], sign: str = "+") -> Expression:
    """The first word, with each of the others added or taken away."""
    first, *rest = words
    return Terms("+" + sign * len(rest), (first, *rest)) if rest else first


def times(one: Expression, other: Expression) -> Expression:
    return Factors("**", (one, other))


def parts_of(expression: Expression) -> Iterator[Expression]:
    """Itself, and all that is inside it."""
    yield expression
    for operand in () if isinstance(expression, str) else expression.operands:
        yield from parts_of(operand)


def rewritten(expression: Expression, word_for: Callable[[Word], Expression]) -> Expression:
    if isinstance(expression, str):
        return word_for(expression)
    operands: Any = tuple(rewritten(each, word_for) for each in expression.operands)
    return replace(expression, operands=operands)


def tokens(expression: Expression, least_tightness: int = 0) -> Iterator[str]:
    """Words and signs as they are printed, with only the brackets that its shape needs."""
    tightness = _TIGHTNESS[type(expression)]
    if tightness < least_tightness:
        yield "("
        yield from tokens(expression)
        yield ")"
        return
    match expression:
        case str():
            yield expression
        case Negative([operand]):
            yield "-"
            yield from tokens(operand, tightness)
        case Power([base, exponent]):
            yield from tokens(base, tightness + 1)
            yield "^"
            yield from tokens(exponent, _TIGHTNESS[Negative])
        case Root([operand]):
            yield "√"
            yield from tokens(operand, tightness + 1)
        case Factorial([operand]):
            yield from tokens(operand, tightness + 1)
            yield "!"
        case Terms(signs, operands) | Factors(signs, operands):
            for index, operand in enumerate(operands):
                if index:
                    yield f" {signs[index]} ".replace("*", "×")
                yield from tokens(operand, tightness + 1)


def printed(*sides: Expression) -> str:
    return " = ".join("".join(tokens(side)) for side in sides)
