"""Linear expressions as a weight for each letter."""

from collections.abc import Iterable

from webapp.solver.cryptarithm.expressions import Expression, Factors, Negative, Terms, Word

Weights = dict[str, int]  # of each letter, and of "1" for the constant
ONE = "1"

Packed = int  # a solution: the digits of the puzzle's unknowns, from the lowest bits up
DIGIT_BITS = 4
DIGIT_MASK = (1 << DIGIT_BITS) - 1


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
