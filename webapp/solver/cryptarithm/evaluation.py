"""Works out an expression exactly, for one choice of digits."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import factorial, isqrt
from typing import Any

from webapp.solver.cryptarithm.expressions import (
    Comparison,
    Expression,
    Factorial,
    Factors,
    Function,
    Negative,
    Power,
    Root,
    Terms,
    Word,
)
from webapp.solver.cryptarithm.functions import FUNCTIONS, ON_DIGITS, digits_of, whole

Values = Mapping[Word, int]
Evaluator = Callable[[Values], int | Fraction]  # raises ArithmeticError where there is no value

_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
}
_RELATIONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    "≤": operator.le,
    ">": operator.gt,
    "≥": operator.ge,
    "divisible by": lambda number, divisor: number % divisor == 0,
    "not divisible by": lambda number, divisor: number % divisor != 0,
    "is": lambda number, test: test(number),
    "is not": lambda number, test: not test(number),
    "are": lambda group, test: test(group),
}


def evaluator(expression: Expression) -> Evaluator:
    """Compile an expression to a function of its words' values."""
    if isinstance(expression, str):
        return operator.itemgetter(expression)
    if isinstance(expression, Function):
        return _function(expression)
    first, *rest = map(evaluator, expression.operands)
    match expression:
        case Negative():
            return lambda values: -first(values)
        case Root():
            return lambda values: _root(whole(first(values)))
        case Factorial():
            return lambda values: factorial(whole(first(values)))
        case Power():
            return lambda values: _power(first(values), rest[0](values))
    assert isinstance(expression, Terms | Factors)
    steps = [*zip(map(_OPERATIONS.__getitem__, expression.signs[1:]), rest, strict=True)]

    def chain(values: Values) -> int | Fraction:
        result = first(values)
        for operation, operand in steps:
            result = operation(result, operand(values))
        return result

    return chain


def checker(comparison: Comparison) -> Callable[[Values], bool]:
    left, right = map(evaluator, comparison.sides)
    related = _RELATIONS[comparison.relation]

    def holds(values: Values) -> bool:
        try:
            return related(left(values), right(values))
        except ArithmeticError:
            return False

    return holds


def _function(function: Function) -> Evaluator:
    name, base, apply = function.name, function.base, FUNCTIONS[function.name].apply
    operands = [*map(evaluator, function.operands)]
    if name not in ON_DIGITS and name != "reverse":
        return lambda values: apply(*[operand(values) for operand in operands])
    # A word has a digit for each of its symbols, even where it starts with 0.
    widths = [len(each) if isinstance(each, str) else 1 for each in function.operands]
    pairs, more = [*zip(operands, widths, strict=True)], [base] * (name == "reverse")
    return lambda values: apply(*[digits_of(e(values), base, width) for e, width in pairs], *more)


def _root(number: int) -> int:
    if (root := isqrt(number)) ** 2 != number:
        raise ArithmeticError
    return root


def _power(base: int | Fraction, exponent: int | Fraction) -> int | Fraction:
    result: int | Fraction = base ** whole(max(exponent, -exponent))
    return result if exponent >= 0 else Fraction(1, result)
