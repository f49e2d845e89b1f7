"""Text that is still being typed, as far as it fills the grid."""

import re
from collections.abc import Iterable
from contextlib import suppress

from webapp.limits import LONGEST_TEXT
from webapp.solver import PuzzleError
from webapp.solver.cryptarithm.expressions import BLANK, Letter
from webapp.solver.cryptarithm.layout import SIGNS, Layout
from webapp.solver.cryptarithm.parsing.choices import Choices
from webapp.solver.cryptarithm.parsing.letters import belongs_in_word, capitals
from webapp.solver.cryptarithm.parsing.normalisation import normalised_lines
from webapp.solver.cryptarithm.parsing.prose.tokens import tokens_in
from webapp.solver.cryptarithm.parsing.stacked.blocks import parts_in
from webapp.solver.cryptarithm.puzzle import written_given

EMPTY = Layout("+", ("", ""), "")

_CLAUSE = re.compile(r"[<>≤≥≠]|^\|\w|(?<![^\s(])[a-z]{2,}+ [\w(|]")


def with_clauses(text: str, givens: Iterable[tuple[Letter, int]], others: Iterable[str]) -> str:
    clauses = [*(written_given(*each) for each in givens), *others]
    return ("\n" if "\n" in text else "; ").join([text, *clauses])


def draft_givens(text: str) -> dict[Letter, int]:
    """Return the givens that `with_clauses` wrote."""
    found = re.findall(r"(?:; |\n)(.)=([0-9])(?:\+([0-6]))?", text)
    return {letter: int(digit) + int(more or 0) for letter, digit, more in found}


def draft_clauses(text: str) -> list[str]:
    """Return the conditions and questions that `with_clauses` wrote."""
    return [*filter(_CLAUSE.search, re.split("; |\n", text[:LONGEST_TEXT])[1:])]


def draft_layout(text: str) -> Layout:
    """Return the rows that an unfinished text fills, or `EMPTY` if it does not suit columns."""
    with suppress(PuzzleError):
        lines = normalised_lines(text, Choices())
        has_no_total = bool(lines[3:] and re.fullmatch("-{2,}", lines[-1]) and ")" not in text)
        parts = [*parts_in(lines + [BLANK] * has_no_total, Choices())]
        for part in parts:
            if not isinstance(part, str):
                layout = part[0]
                return layout.with_words([*layout.words[:-1], ""]) if has_no_total else layout
        tokens = tokens_in(" ".join(part for part in parts if isinstance(part, str)))
        line = " ".join(token.symbol for token in tokens).replace("/", "÷")
        work, _, total = re.split("[;,&]", capitals(line))[0].partition("=")
        sign = next((each for each in SIGNS if each in work), SIGNS[0])
        words = [word.strip() for word in [*work.split(sign), total]]
        *operands, total = words
        if all(map(belongs_in_word, "".join(words))) and (sign in "+-" or len(operands) == 2):
            return Layout(sign, (*operands, *[""] * (2 - len(operands))), total)
    return EMPTY
