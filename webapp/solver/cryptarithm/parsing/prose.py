"""Tells the statements in running text from the prose around them."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from webapp.solver.cryptarithm.expressions import BLANK
from webapp.solver.cryptarithm.parsing.choices import Choices
from webapp.solver.cryptarithm.parsing.letters import capitals, is_in_capitals
from webapp.solver.cryptarithm.parsing.tokens import OPERATORS, RELATIONS, Run, Token
from webapp.solver.cryptarithm.parsing.vocabulary import KEYWORDS, LABELS

_LIST_LABEL = re.compile(
    r" *+(?:\(?(?:Q\.? ?)?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)](?= ++[\w(□*?√]| *+$)"
    r"|Q\.? ?\d{1,3}\b(?! *[-+×*/^=])[:.)]?|\*(?= [^-+×*/= ].*=))",
    re.I,
)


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

    def spells(self, run: Run) -> bool:
        text = capitals("".join(run.words))
        return set(text) <= self.letters and BLANK not in text and not text.isdecimal()

    def contrasts_with(self, word: str) -> bool:
        return self.in_capitals and not is_in_capitals(word)


def without_list_labels(lines: list[str], choices: Choices) -> Iterator[tuple[str, str]]:
    """Each line's number or bullet, and the rest of it. A dash could also be a minus sign."""
    dashed = [line for line in lines if re.match(r" *- +\S", line)]
    equations = [line for line in lines if "=" in line]
    is_list = len(dashed) > 1 and set(equations[1:]) <= set(dashed)
    starts = any("=" in line for line in dashed) and (is_list or dashed[0] == equations[0])
    are_bullets = starts and choices.whether("dash is a bullet", is_list)
    for line in lines:
        found = _LIST_LABEL.match(line) or (re.match(" *- ", line) if are_bullets else None)
        yield (found[0], line[found.end() :]) if found else ("", line)


def without_labels(runs: list[Run], choices: Choices) -> list[Run]:
    """Parts a run from a word that only a colon or a dash joins to it, at either end."""
    parted: list[Run] = []
    for at, run in enumerate(runs):
        tokens = _without_exclamation(run, choices)
        follows_word = bool(at and runs[at - 1].words)
        if _has_label(tokens, follows_word, choices):
            parted += [Run(tokens[:1]), Run((Token(":", tokens[1].typed),))]
            tokens = tokens[2:]
        remark = tokens[-2:] if runs[at + 1 :] and runs[at + 1].words and tokens[4:] else ()
        if remark and _is_dash(*remark) and _is_prose(remark[1].symbol, Run(tokens[:-2])):
            parted += [Run(tokens[:-2]), Run((Token(",", remark[0].typed),)), Run(remark[1:])]
        else:
            parted.append(Run(tokens))
    return parted


def _without_exclamation(run: Run, choices: Choices) -> tuple[Token, ...]:
    """A last ! is a factorial where there are others, and may be one after a short word."""
    tokens = run.tokens
    while (
        tokens[1:] and tokens[-1].is_in("!") and not tokens[-2].ends_operand | tokens[-2].is_in("!")
    ) or (tokens[2:] and tokens[-1].is_in("!") and tokens[-2].is_in("!")):
        tokens = tokens[:-1]
    if not (tokens[1:] and tokens[-1].is_in("!")) or Run(tokens[:-1]).has("!"):
        return tokens
    is_short = len(tokens[-2].symbol) <= 2 and not tokens[-1].is_spaced
    is_factorial = is_short and run.has(RELATIONS) and choices.whether("factorial", False)
    return tokens if is_factorial else tokens[:-1]


def _is_dash(sign: Token, after: Token) -> bool:
    return sign.is_in("-") and sign.is_spaced and after.is_spaced


def _has_label(tokens: tuple[Token, ...], follows_word: bool, choices: Choices) -> bool:
    if not (tokens[2:] and tokens[0].is_word):
        return False
    word, rest = tokens[0].symbol, Run(tokens[2:])
    is_colon, is_label = tokens[1].is_in(":"), word.lower() in LABELS
    differs = _differs(word, rest) or (word.isdecimal() and follows_word)
    if is_colon and not tokens[1].is_spaced and tokens[2].is_spaced:
        is_division = rest.has("=") and not rest.has(OPERATORS) and len(rest.words[0]) > 1
        return not is_division or differs or word.lower() in KEYWORDS
    if not (is_colon or _is_dash(*tokens[1:3])) or not rest.has(OPERATORS):
        return is_colon and (differs or word.lower() in KEYWORDS)
    if differs or word.lower() in KEYWORDS or (is_colon and word[2:]):
        is_likely = differs and (is_label or follows_word or is_colon)
        return choices.whether("label", is_likely or (is_colon and word.lower() in KEYWORDS))
    return False


def _differs(word: str, run: Run) -> bool:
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


def _is_prose(word: str, beside: Run) -> bool:
    return word.lower() in KEYWORDS or _differs(word, beside)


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
    if (
        statement.has(OPERATORS)
        or statement.tokens[-1].symbol.isdecimal()
        or not statement.has("=")
    ):
        return len(beside) > 1 or any(_is_prose(word, statement) for word in words)
    return any(_differs(word, statement) for word in words)


def _is_condition(run: Run, is_in_prose: bool, alphabet: Alphabet) -> bool:
    """As D = 5 and TWO > 800 are, and “each letter is less than 10” is not."""
    words = [word for word in run.words if not word.isdecimal()]
    is_own = [len(word) == 1 or capitals(word) in alphabet.words for word in words]
    if any(
        alphabet.contrasts_with(word) for word, own in zip(words, is_own, strict=True) if not own
    ):
        return False
    is_worded = any(token.typed.strip()[:1].isalpha() for token in run.tokens if not token.is_word)
    is_known = all(
        own or word.lower() not in KEYWORDS for word, own in zip(words, is_own, strict=True)
    )
    if alphabet.spells(run):
        return is_known
    return not is_worded and (
        not is_in_prose or (bool(words) and all(is_own) and BLANK not in run.text)
    )
