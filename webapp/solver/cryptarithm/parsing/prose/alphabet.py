"""Tells a puzzle's own words from prose, by their case, their script and their letters."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from webapp.solver.cryptarithm.expressions import BLANK
from webapp.solver.cryptarithm.parsing.letters import capitals, is_in_capitals

# Beside one of these in small letters, an x or a bracket is no multiplication.
GLUE = frozenset(
    "and are be by do does find for if is of or out that then what when where which with".split()  # noqa: SIM905
)


class Alphabet(NamedTuple):
    """What the words of a puzzle in symbols look like. It is empty for one in prose."""

    words: frozenset[str]
    letters: frozenset[str]
    scripts: set[str]
    in_capitals: bool

    @classmethod
    def of(cls, words: list[str]) -> "Alphabet":
        text, own = "".join(words), frozenset(map(capitals, words))
        return cls(own, frozenset(capitals(text)), _scripts(text), is_in_capitals(text))

    def has(self, word: str) -> bool:
        """Say whether it is one of the puzzle's words or letters."""
        return capitals(word) in (self.words if word[1:] else self.letters)

    def admits(self, word: str) -> bool:
        return is_in_capitals(word) or self.has(word)

    def spells(self, word: str) -> bool:
        return all(e in self.letters or e.isdecimal() or e == BLANK for e in capitals(word))

    def is_foreign(self, word: str) -> bool:
        """Say whether the word is in none of the puzzle's scripts."""
        return bool(self.scripts) and not self.scripts & _scripts(word) and not self.spells(word)


def differs(word: str, others: Iterable[str]) -> bool:
    """Say whether the word is unlike all the others, in its case or its script."""
    text = "".join(others)
    if is_in_capitals(text) and not is_in_capitals(word):
        return True
    if word.istitle() and word[1:] and text.islower():
        return True
    return bool(scripts := _scripts(text)) and not scripts & _scripts(word) and not word.isdecimal()


def _scripts(text: str) -> set[str]:
    return {unicodedata.name(char, "?").split()[0] for char in set(text) if char.isalpha()}
