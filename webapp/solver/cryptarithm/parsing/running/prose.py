"""Tells the statements in running text from the prose around them."""

import unicodedata
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from webapp.solver.cryptarithm.expressions import BLANK
from webapp.solver.cryptarithm.parsing.letters import capitals, is_in_capitals
from webapp.solver.cryptarithm.parsing.running.tokens import OPERATORS, RELATIONS, Run
from webapp.solver.cryptarithm.parsing.running.vocabulary import ABOUT_THE_RULES, KEYWORDS


class Alphabet(NamedTuple):
    """What the puzzle's own words look like."""

    words: frozenset[str]
    letters: frozenset[str]
    in_capitals: bool

    @classmethod
    def of(cls, words: list[str]) -> "Alphabet":
        text = "".join(words)
        letters = frozenset(capitals(text) + "0123456789")
        return cls(frozenset(map(capitals, words)), letters, is_in_capitals(text))

    def has(self, word: str) -> bool:
        """A single letter, or one of the words."""
        return len(word) == 1 or capitals(word) in self.words

    def spells(self, run: Run) -> bool:
        text = capitals("".join(run.words))
        return set(text) <= self.letters and BLANK not in text and not text.isdecimal()

    def contrasts_with(self, word: str) -> bool:
        return self.in_capitals and not is_in_capitals(word)


def differs(word: str, run: Run) -> bool:
    """In its case or its script, from all the words of the run."""
    others = "".join(run.words)
    if is_in_capitals(others) and not is_in_capitals(word):
        return True
    if word.istitle() and word[1:] and others.islower():
        return True
    return (
        bool(scripts := _scripts(others)) and not scripts & _scripts(word) and not word.isdecimal()
    )


def _scripts(text: str) -> set[str]:
    return {unicodedata.name(char, "?").split()[0] for char in set(text) if char.isalpha()}


def is_prose(word: str, beside: Run) -> bool:
    return word.lower() in KEYWORDS or differs(word, beside)


def statements_in(runs: list[Run], stacked: list[str]) -> tuple[dict[int, Run], Alphabet]:
    """By their places among the runs. `stacked` has the words that are set out in columns.

    A word that stands right beside a statement, and looks like its own, is left in it. The grammar
    then says that a sign is missing.
    """
    related = {at: run for at, run in enumerate(runs) if run.has(RELATIONS)}
    core = {at: run for at, run in related.items() if run.has("=") and run.has(OPERATORS + "√!")}
    if not core and not stacked:
        core = {at: run for at, run in related.items() if run.has("=")} or related
    alphabet = Alphabet.of(stacked + [word for run in core.values() for word in run.words])
    statements = {}
    for at, run in related.items():
        before, after = (_words_beside(runs, at, step) for step in (-1, 1))
        if at in core or _is_condition(run, bool(before or after), alphabet):
            head, tail = (
                () if _is_remark(each, run) else each[0].tokens for each in (before, after)
            )
            statements[at] = Run(head + run.tokens + tail)
    return statements, alphabet


def _words_beside(runs: list[Run], at: int, step: int) -> list[Run]:
    """Up to three runs, as far as the nearest punctuation."""
    beside: list[Run] = []
    while 0 <= (at := at + step) < len(runs) and runs[at].words and len(beside) < 3:
        beside.append(runs[at])
    return beside


def _is_remark(beside: list[Run], statement: Run) -> bool:
    if not beside or beside[0].has(RELATIONS):
        return True
    words = [word for run in beside for word in run.words]
    is_bare = statement.has("=") and not statement.has(OPERATORS)
    if not is_bare or statement.tokens[-1].symbol.isdecimal():
        return len(beside) > 1 or any(is_prose(word, statement) for word in words)
    return any(differs(word, statement) for word in words)


def _is_condition(run: Run, is_in_prose: bool, alphabet: Alphabet) -> bool:
    """As D = 5 and TWO > 800 are, and “each letter is less than 10” is not."""
    words = [word for word in run.words if not word.isdecimal()]
    foreign = [word for word in words if not alphabet.has(word)]
    if any(map(alphabet.contrasts_with, foreign)):
        return False
    if alphabet.spells(run):
        return not any(word.lower() in KEYWORDS for word in foreign)
    if any(token.typed.strip()[:1].isalpha() for token in run.tokens if not token.is_word):
        return False  # its sign is in words, and its letters are not the puzzle's
    return not is_in_prose or (bool(words) and not foreign and BLANK not in run.text)


def unread_in(runs: list[Run], taken: set[int], alphabet: Alphabet) -> Iterator[str]:
    """The sentences that speak of one of the puzzle's words or letters, and were not used."""
    for sentence in sentences_in(runs):
        left = [runs[at] for at in sentence if at not in taken]
        words = [word for run in left for word in run.words]
        has_prose = any(map(alphabet.contrasts_with, words))
        named = [e for run in left if alphabet.spells(run) for e in run.words if is_in_capitals(e)]
        named = [word for word in named if alphabet.has(word) and not word.isdecimal()]
        if has_prose and named not in ([], ["A"], ["I"]) and not ABOUT_THE_RULES & {*words}:
            yield " ".join("".join(runs[at].typed for at in sentence).split())


def sentences_in(runs: list[Run]) -> Iterator[list[int]]:
    """The places of each one's runs."""
    ends = [*accumulate((run.has(".?;\n") for run in runs), initial=0)]
    return ([*places] for _, places in groupby(range(len(runs)), ends.__getitem__))
