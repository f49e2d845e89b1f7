"""Parts labels, numbering and trailing remarks from the statements that they stand beside."""

import re
from collections.abc import Iterator

from webapp.solver.cryptarithm.parsing.choices import Choices
from webapp.solver.cryptarithm.parsing.running.prose import differs, is_prose
from webapp.solver.cryptarithm.parsing.running.tokens import OPERATORS, RELATIONS, Run, Token
from webapp.solver.cryptarithm.parsing.running.vocabulary import KEYWORDS, LABELS

_LIST_LABEL = re.compile(
    r" *+(?:\(?(?:Q\.? ?)?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)](?= ++[\w(□*?√]| *+$)"
    r"|Q\.? ?\d{1,3}\b(?! *[-+×*/^=])[:.)]?|\*(?= [^-+×*/= ].*=))",
    re.I,
)


def without_list_labels(lines: list[str], choices: Choices) -> Iterator[str]:
    """Without each line's number or bullet. A dash could also be a minus sign."""
    dashed = [line for line in lines if re.match(r" *- +\S", line)]
    equations = [line for line in lines if "=" in line]
    is_list = len(dashed) > 1 and set(equations[1:]) <= set(dashed)
    starts = any("=" in line for line in dashed) and (is_list or dashed[0] == equations[0])
    are_bullets = starts and choices.whether("dash is a bullet", is_list)
    for line in lines:
        found = _LIST_LABEL.match(line) or (re.match(" *- ", line) if are_bullets else None)
        yield line[found.end() :] if found else line


def without_labels(runs: list[Run], choices: Choices) -> list[Run]:
    """Parts a run from a word that only a colon or a dash joins to it, at either end."""
    parted: list[Run] = []
    for at, run in enumerate(runs):
        tokens = _without_exclamation(run, choices)
        if _has_label(tokens, bool(at and runs[at - 1].words), choices):
            parted += [Run(tokens[:1]), Run((Token(":", tokens[1].typed),))]
            tokens = tokens[2:]
        if _has_remark(tokens, runs[at + 1 : at + 3], choices):
            parted += [Run(tokens[:-2]), Run((Token(",", tokens[-2].typed),)), Run(tokens[-1:])]
        else:
            parted.append(Run(tokens))
    return parted


def _without_exclamation(run: Run, choices: Choices) -> tuple[Token, ...]:
    """A last ! is a factorial where there are others, and may be one after a short word."""
    tokens = run.tokens
    while tokens[1:] and tokens[-1].is_in("!"):
        rest, before = Run(tokens[:-1]), tokens[-2]
        if before.ends_operand and not before.is_in("!"):
            is_short = len(before.symbol) <= 2 and not tokens[-1].is_spaced and run.has(RELATIONS)
            is_factorial = rest.has("!") or (is_short and choices.whether("factorial", False))
            return tokens if is_factorial else rest.tokens
        tokens = rest.tokens
    return tokens


def _is_dash(sign: Token, after: Token) -> bool:
    return sign.is_in("-") and sign.is_spaced and after.is_spaced


def _has_remark(tokens: tuple[Token, ...], following: list[Run], choices: Choices) -> bool:
    """As in “- a classic”, “- Dudeney” or “- H. Dudeney”."""
    if not (tokens[4:] and _is_dash(*tokens[-2:])):
        return False
    word, rest = tokens[-1].symbol, Run(tokens[:-2])
    if following and following[0].words:
        return is_prose(word, rest)
    names = [name for run in following[1:] for name in run.words if following[0].has(".")]
    is_initial = len(word) == len(names) == 1 and names[0].lower() not in KEYWORDS
    is_name = word.istitle() and (is_initial or differs(word, rest))
    return is_name and rest.has("=") and choices.whether("dash before a name", True)


def _has_label(tokens: tuple[Token, ...], follows_word: bool, choices: Choices) -> bool:
    if not (tokens[2:] and tokens[0].is_word):
        return False
    word, rest, is_colon = tokens[0].symbol, Run(tokens[2:]), tokens[1].is_in(":")
    is_keyword = word.lower() in KEYWORDS
    is_unlike = differs(word, rest) or (word.isdecimal() and follows_word)
    if is_colon and not tokens[1].is_spaced and tokens[2].is_spaced:
        is_division = rest.has("=") and not rest.has(OPERATORS) and len(rest.words[0]) > 1
        return not is_division or is_unlike or is_keyword
    if not (is_colon or _is_dash(*tokens[1:3])) or not rest.has(OPERATORS):
        return is_colon and (is_unlike or is_keyword)
    if is_unlike or is_keyword or (is_colon and word[2:]):
        is_likely = is_unlike and (word.lower() in LABELS or follows_word or is_colon)
        return choices.whether("label", is_likely or (is_colon and is_keyword))
    return False
