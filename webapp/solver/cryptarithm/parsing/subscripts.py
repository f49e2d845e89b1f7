"""A base that is written after each number, as in AB₇ or AB_7."""

import re

from webapp.solver import Listing, Message, PuzzleError, quoted

SMALL_FIGURES = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")

_SUBSCRIPT = re.compile("₍?([₀-₉]++)₎?")
_TYPED = re.compile(r"(?<=[A-Z\d)])_(?:(\d{1,2})\b|[({](\d{1,2})[)}])")
_AFTER_BRACKET = re.compile(r"(?<=[A-Z\d]{2}\))(?=\d)")  # (2A)8 has lost its small print
_OPERAND = re.compile(r"(?<![\w□^])\(?([A-Z\d□]{2,}+)(?![\w□]|\)[₀-₉₍])")
_SIGNS = (*"+-−×*/=",)


def with_named_base(text: str) -> str:
    """Replace the subscripts by a first line that names their base."""
    typed = _AFTER_BRACKET.sub("_", text)
    if len(_TYPED.findall(typed)) == typed.count("_") > 1:
        marked = _TYPED.sub(lambda found: (found[1] or found[2]).translate(SMALL_FIGURES), typed)
        if re.search(r"[A-Z]\d*+\)?[₀-₉]", marked) and not _unmarked(marked):  # or _ is a blank
            text = marked
    if not (subscripts := sorted({*_SUBSCRIPT.findall(text)})):
        return text
    figures = [each.translate({v: k for k, v in SMALL_FIGURES.items()}) for each in subscripts]
    if figures[1:]:
        bases = Listing(figures[:3])
        cause = Message("The subscripts %(bases)s differ. A puzzle has one base.", bases=bases)
    elif word := _unmarked(text):
        cause = Message(
            "%(word)s has no subscript as the others do. A puzzle has one base.", word=quoted(word)
        )
    else:
        return f"in base {figures[0]};\n{_SUBSCRIPT.sub('', text)}"
    raise PuzzleError(cause)


def _unmarked(text: str) -> str:
    """Find a number of several digits that stands beside a sign and has no subscript."""
    for found in _OPERAND.finditer(text):
        before, after = text[max(found.start() - 3, 0) : found.start()], text[found.end() :][:3]
        if before.rstrip(" ").endswith(_SIGNS) or after.lstrip(" ").startswith(_SIGNS):
            return found[1]
    return ""
