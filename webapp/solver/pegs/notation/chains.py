"""Finds the moves in a text, each as the chain of hole names that it is written with."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from webapp.solver.normalising import plain
from webapp.solver.pegs.boards import Board

Chain = tuple[str, ...]

_HOLE = r"(?<![\w'’])(?:[a-z]\d|\d\d?|[a-z])(?![\w'’])"
_LINK = r"(?:[-‐-―−=]*[>→⟶⇒⟹➔➜➝➞➡↦]+|[-‐-―−×/]+|\b(?:to|into|onto|over|x)\b)"
_NUMBER = r"\d{1,3}"
# In this order, each leaves the text a little closer to `8-2 4-10-8`.
_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (rf"\b(?:move|jump|step|turn)[ #]*{_NUMBER} *(?:[:.)]|(?= +(?:from|[a-z]?\d)))", " "),
    (rf"\b(?:remov|captur|tak|eliminat)\w*(?: +(?:the|peg|hole|in|at|on))* +{_HOLE}", " "),
    (rf"\( *(?:over|jumping(?: over)?)(?: +(?:peg|hole))? +{_HOLE} *\)", " "),
    (r"\b(?:and +)?land(?:s|ing)? +(?:in|on|at)\b", " to "),
    (rf"({_HOLE}) +jump(?:s|ed)? +(?=(?:peg +)?{_HOLE} +(?:in)?to\b)", r"\1 over "),
    (r"\b(?:jump(?:s|ed)?|moves?|from|pegs?|holes?|positions?|the|in|at|and|then)\b", " "),
    (r"(?<=\d)x(?=[a-z]?\d)|(?<=[a-z]\d)(?=[a-z]\d)", "-"),
    (r"""["'#*`]""", ""),
    (
        rf"[\[({{<]\s*({_HOLE}(?:[\s,;]+{_HOLE})+)\s*[\])}}>]",
        lambda found: " " + re.sub(r"[\s,;]+", "-", found[1]) + " ",
    ),
    (rf"(?<=\w)[ \t,:]*{_LINK}(?:[ \t:]*{_LINK})?[ \t:]*(?=\w)", "-"),
    (rf"(?<![\w-])\(?{_NUMBER}[.):](?!\d+\b(?!-))|^[ \t]*{_NUMBER}[ \t]+(?=\w+-)", " "),
    (
        rf"^[ \t]*({_HOLE}(?:[ \t,]+{_HOLE})+)[ \t,;.]*$",
        lambda found: re.sub(r"[ \t,]+", "-", found[1]),
    ),
]


class Written(NamedTuple):
    """A move, or a word that is none."""

    chain: Chain
    line: int

    def __str__(self) -> str:
        return "-".join(self.chain)

    @property
    def is_holes(self) -> bool:
        return all(re.fullmatch(_HOLE, name) for name in self.chain)


def words_in(text: str) -> list[Written]:
    """In order. Move numbers, brackets and words such as "from" are left out."""
    text = plain(text).lower()
    if not re.fullmatch(r"(?:[a-i]?\d+(?:-[a-i]?\d+)+(?:,|$))*", text):  # as the site writes them
        text = "\n".join(text.splitlines())
        for pattern, replacement in _REWRITES:
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return [
        Written(tuple(word.split("-")), number)
        for number, line in enumerate(text.split("\n"))
        for word in re.findall(r"\w+(?:-\w+)*", line)
    ]


def legs(board: Board, names: Sequence[str], chain: Chain) -> Iterator[Chain]:
    """Each jump's first and last names. A chain may also name the hole that is jumped over."""
    holes = [names.index(name) if name in names else None for name in chain]
    at = 0
    while at < len(chain) - 1:
        step = 2 if tuple(holes[at : at + 3]) in board.jumps else 1
        yield chain[at], chain[at + step]
        at += step
