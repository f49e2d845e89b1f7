"""Finds the moves in a text, each as the chain of hole names that it is written with."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from webapp.solver.normalising import plain
from webapp.solver.pegs.boards import Board

Chain = tuple[str, ...]

_HOLE = r"(?<![\w'’])(?:[a-z]\d|\d\d?|[a-z])(?![\w'’])"
_LINK = r"(?:[-‐-―−=]*[>→⟶⇒⟹➔➜➝➞➡↦]+|[-‐-―−×/]+|\b(?:to|into|onto|over|x)\b)"
_NUMBER = r"\d{1,3}"
_PAIR = r"[(\[] *(\d) *, *(\d) *[)\]]"


def _as_figures(found: re.Match[str]) -> str:
    """`(5, 3) -> (3, 3)` is one jump by row and column, but `(8, 2) -> (4, 6)` is two moves."""
    pairs = re.findall(_PAIR, found[0])
    steps = {abs(int(a) - int(b)) for leg in pairwise(pairs) for a, b in zip(*leg, strict=True)}
    return f" {'-'.join(map(''.join, pairs))} " if steps <= {0, 2} else found[0]


# In this order, each leaves the text a little closer to `8-2 4-10-8`.
_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"\b(?:see +)?(?:pages?|pp?\.|fig(?:ure|\.)) *\d+(?:[-‐-―]\d+)?", " "),
    (r"^(?: *[a-o]{2}\b,?){3,}[ .]*$", lambda found: re.sub(r"\B(?=\w)", "-", found[0])),
    (r"(?<=\w)([-‐-―→>]+) *\n\s*(?=\w)", r"\1"),
    (rf"{_PAIR}(?: *{_LINK} *{_PAIR})+", _as_figures),
    (
        rf"(\bto\b[a-z ]{{1,30}}{_HOLE}),? +(?:by +)?jumping(?: over)?(?: +(?:peg|hole))? +{_HOLE}",
        r"\1",
    ),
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
    (r"(?<![\w-])([a-z]?\d\d?) +(?!o[fr]|is|by)([a-z]{2}) +(?=[a-z]?\d)", r"\1-\2-"),  # a typo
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
        text = _without_counters(text.splitlines())
        for pattern, replacement in _REWRITES:
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return [
        Written(tuple(word.split("-")), number)
        for number, line in enumerate(text.split("\n"))
        for word in re.findall(r"\w+(?:-\w+)*", line)
    ]


def _without_counters(lines: list[str]) -> str:
    """In a table, a first column that counts 1, 2, 3 holds no hole."""
    row = rf"[\s|]*({_NUMBER})\s[-–—|\s]*+(?=.*?{_HOLE}.+?{_HOLE})"
    rows = {at: found for at, line in enumerate(lines) if (found := re.match(row, line))}
    if len(rows) < 2 or [int(found[1]) for found in rows.values()] != [*range(1, len(rows) + 1)]:
        return "\n".join(lines)
    return "\n".join(
        line[rows[at].end() :].replace("|", " ") if at in rows else line
        for at, line in enumerate(lines)
    )


def legs(board: Board, names: Sequence[str], chain: Chain) -> Iterator[Chain]:
    """Each jump's first and last names. A chain may also name the hole that is jumped over."""
    holes = [names.index(name) if name in names else None for name in chain]
    at = 0
    while at < len(chain) - 1:
        step = 2 if tuple(holes[at : at + 3]) in board.jumps else 1
        yield chain[at], chain[at + step]
        at += step
