"""Text that is still being typed, as far as it fills the grid."""

import re
from collections.abc import Iterable
from contextlib import suppress

from webapp.solver.cryptarithm.expressions import Letter
from webapp.solver.cryptarithm.layout import SIGNS, Layout
from webapp.solver.cryptarithm.parsing.letters import belongs_in_word
from webapp.solver.cryptarithm.parsing.normalising import normalise, normalised_lines
from webapp.solver.cryptarithm.parsing.stacked import long_multiplication
from webapp.solver.cryptarithm.puzzle import written_given
from webapp.solver.errors import PuzzleError

BLANK = Layout("+", ("", ""), "")


def with_givens(text: str, givens: Iterable[tuple[Letter, int]]) -> str:
    return ("\n" if "\n" in text else "; ").join([text, *(written_given(*each) for each in givens)])


def draft_givens(text: str) -> dict[Letter, int]:
    """Those that `with_givens` wrote."""
    found = re.findall(r"(?:; |\n)(.)=([0-9])(?:\+([0-6]))?", text)
    return {letter: int(digit) + int(more or 0) for letter, digit, more in found}


def draft_layout(text: str) -> Layout:
    """Blank if the text is not the beginning of anything that is set out in columns."""
    with suppress(PuzzleError):
        if multiplication := long_multiplication(normalised_lines(text)):
            return multiplication[0]
        line = re.split("[;,&]", normalise(text))[0].replace("*", "×")
        work, _, total = line.partition("=")
        sign = next((each for each in SIGNS if each in work), SIGNS[0])
        words = [word.strip() for word in [*work.split(sign), total]]
        *operands, total = words
        if all(map(belongs_in_word, "".join(words))) and (sign != "×" or len(operands) == 2):
            return Layout(sign, (*operands, *[""] * (2 - len(operands))), total)
    return BLANK
