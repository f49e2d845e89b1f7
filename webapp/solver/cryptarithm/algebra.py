"""Rearranges equations, weighs the letters of linear ones, and says which shortcuts are sound."""

from collections.abc import Iterable

from webapp.solver.cryptarithm.expressions import (
    Expression,
    Factorial,
    Factors,
    Function,
    Negative,
    Power,
    Root,
    Terms,
    Word,
    parts_of,
)

Sides = tuple[Expression, Expression]
Weights = dict[str, int]  # of each letter, and of "1" for the constant
ONE = "1"


def without_inverses(left: Expression, right: Expression) -> Sides:
    """Move an outermost subtraction, division or root to the other side.

    The result may also hold where the original divides by 0 or has a negative root.
    """
    for one, other in [(left, right), (right, left)]:
        if isinstance(one, Root):
            return Power((other, "2")), one.operands[0]
    left, right = _moved_across(left, right, Terms, "+-")
    return _moved_across(left, right, Factors, "*/")


def signed(
    expression: Expression, kind: type[Terms | Factors], signs: str
) -> list[list[Expression]]:
    """Return the operands under each of the two signs."""
    if not isinstance(expression, kind):
        return [[expression], []]
    pairs = [*zip(expression.signs, expression.operands, strict=True)]
    return [[operand for sign, operand in pairs if sign == each] for each in signs]


def _moved_across(
    left: Expression, right: Expression, kind: type[Terms | Factors], signs: str
) -> Sides:
    (one, from_one), (other, from_other) = (signed(side, kind, signs) for side in (left, right))
    if not from_one and not from_other:
        return left, right
    sides = from_other + one, from_one + other
    left, right = (kind(signs[0] * len(e), tuple(e)) if e[1:] else e[0] for e in sides)
    return left, right


def is_polynomial(expression: Expression) -> bool:
    """Say whether its last digits depend on the last digits of its words alone."""
    for part in parts_of(expression):
        match part:
            case Root() | Factorial() | Function():
                return False
            case Factors(signs) if "/" in signs:
                return False
            case Power([_, exponent]) if not _is_number(exponent):
                return False
    return True


def is_monotone(expression: Expression, nonzero: frozenset[str]) -> bool:
    """Say whether it never falls as a word grows. `nonzero` has the letters that cannot be 0."""
    for part in parts_of(expression):
        match part:
            case Root() | Negative() | Function():
                return False
            case Terms(signs) | Factors(signs) if "-" in signs or "/" in signs:
                return False
            case Power([base, exponent]) if not _is_number(exponent):  # 0^0 is more than 0^1
                if not (isinstance(base, str) and base[0] in {*nonzero, *"123456789"}):
                    return False
    return True


def _is_number(expression: Expression) -> bool:
    return isinstance(expression, str) and expression.isdecimal()


def weights_of_words(signed_words: Iterable[tuple[int, Word]], base: int) -> Weights:
    """Add up each letter's place values. In SEND + MORE - MONEY, E weighs 100 + 1 - 10."""
    weights: Weights = {}
    for place_value, word in signed_words:
        for symbol in reversed(word):
            weights[symbol] = weights.get(symbol, 0) + place_value
            place_value *= base
    figures = [symbol for symbol in weights if symbol <= "9"]
    weights[ONE] = sum([int(figure) * weights.pop(figure) for figure in figures])
    return weights


def multiples(expression: Expression, base: int, times: int = 1) -> list[tuple[int, Word]] | None:
    """Return the expression as a sum of multiples of words, or None if it is not one."""
    match expression:
        case str():
            return [(times, expression)]
        case Negative([operand]):
            return multiples(operand, base, -times)
        case Terms(signs, operands):
            words = []
            for sign, operand in zip(signs, operands, strict=True):
                if (more := multiples(operand, base, times if sign == "+" else -times)) is None:
                    return None
                words += more
            return words
        case Factors(signs, operands) if "/" not in signs:
            unknown: list[Expression] = []
            for operand in operands:
                if isinstance(operand, str) and operand.isdecimal():
                    times *= int(operand, base)
                else:
                    unknown.append(operand)
            if len(unknown) <= 1:
                return multiples(unknown[0] if unknown else ONE, base, times)
    return None
