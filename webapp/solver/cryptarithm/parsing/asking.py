"""Finds what the prose around a puzzle asks, and the options that it offers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from webapp.solver.cryptarithm.expressions import Expression, Factors, Terms
from webapp.solver.cryptarithm.parsing.grammar import expression_in
from webapp.solver.cryptarithm.parsing.letters import capitals, is_in_capitals
from webapp.solver.cryptarithm.parsing.prose import Alphabet
from webapp.solver.cryptarithm.parsing.tokens import OPERATORS, Run
from webapp.solver.cryptarithm.parsing.vocabulary import (
    ASKING,
    CONNECTIVES,
    CUES,
    DECODING,
    EXTREMES,
    KEYWORDS,
)
from webapp.solver.cryptarithm.questions import Option, Question

_LABELS = ["abcdefgh", "12345678", ["i", "ii", "iii", "iv", "v", "vi"]]
_VALUE = (
    r"-?\d++(?:/\d++)?(?![\w□]| *+[-+×*/^=])"
    r"|(?:none|all|cannot|cant|not|no|data|both|other)\b(?: [a-z]{2,}\b){0,4}"
)
_OPTION = re.compile(
    rf"(?<![\w)])(?:option )?\(?([a-h1-8]|[iv]{{2,3}}|i|v)(?:[):] *+|\.(?<=\d\.) ++|(?<!\d)\. *+)({_VALUE})[.,;]?\s*+",
    re.I,
)
_WORD_OPTION = re.compile(
    r"(?<![\w)])\(?([a-h])[.)] ++([^\W\d]++)[.,;]?(?=\s++\(?[a-h][.)] |\s*+\Z)\s*+", re.I
)
_LISTED = re.compile(
    r"\b(?:options|choices)(?: are)?[:\s]++(\d++(?:(?:[,\s]|or)++\d++(?![.)]\s*+\d)){2,})", re.I
)
_MULTIPLE = re.compile(r"(?<![\w□])(\d+)([^\W\d])(?![\w□])")
_COMBINED = re.compile(r"\b(sum|product) of\b(.*\b(?:digits|letters)\b)?")


def split_at_options(text: str) -> Iterator[tuple[str, tuple[Option, ...]]]:
    """Stretches of text, each with the multiple choice that follows it."""
    end = 0
    for start, stop, options in sorted(_multiple_choices(text)):
        if start >= end:
            yield text[end:start], options
            end = stop
    yield text[end:], ()


def _multiple_choices(text: str) -> Iterator[tuple[int, int, tuple[Option, ...]]]:
    """Short values, one straight after another, with labels that count up."""
    asks_for_letters = re.search(rf"\b(?:{'|'.join(DECODING)}|which letter)\b", text, re.I)
    for pattern in (_OPTION, _WORD_OPTION) if asks_for_letters else (_OPTION,):
        chains: list[list[re.Match[str]]] = []
        for found in pattern.finditer(text):
            goes_on = chains and chains[-1][-1].end() == found.start()
            if goes_on and _counts_up([each[1].lower() for each in [*chains[-1], found]]):
                chains[-1].append(found)
            else:
                chains.append([found])
        for chain in chains:
            if chain[1:]:
                yield chain[0].start(), chain[-1].end(), tuple(Option(*e.groups()) for e in chain)
    for found in _LISTED.finditer(text):
        values = re.findall(r"\d+", found[1])
        yield *found.span(), tuple(map(Option, _LABELS[0], values))


def _counts_up(labels: list[str]) -> bool:
    return any(labels == [*each[: len(labels)]] for each in _LABELS)


def questions_in(runs: list[Run], taken: set[int], alphabet: Alphabet) -> dict[int, Question]:
    """By their places among the runs. Those that they are made of are added to `taken`."""
    questions: dict[int, Question] = {}
    is_decoding = is_asking = False
    for sentence in _sentences(runs):
        prose, last = "", None  # since the last thing that was asked for
        ends = runs[sentence[-1]]
        has_prose = any(alphabet.contrasts_with(word) for at in sentence for word in runs[at].words)
        is_asking |= ends.has("?")
        for at in sentence:
            run, word = runs[at], "".join(runs[at].words).lower()
            if at in taken or not word:
                continue
            if is_decoding and word.isdecimal() and len(run.tokens) == 1:
                groups = [questions.pop(at - 1).asked] if at - 1 in questions else []
                questions[at] = Question(" ".join([*groups, word]), decode=True)
            elif _is_asked(runs, at, alphabet, is_asking, has_prose):
                combined = _COMBINED.search(prose)
                if last is not None and not prose.replace("and", "").strip():
                    questions[last] = _joined(questions[last], _subject(run))
                else:
                    extreme = next((EXTREMES[e] for e in prose.split() if e in EXTREMES), None)
                    subject = _combination(run, combined) if combined else _subject(run)
                    questions[at] = Question(subject, extreme=extreme)
                    last = at if combined and not run.has(OPERATORS) else None
                prose = ""
            else:
                prose = f"{prose[-80:]} {word}"
                is_asking |= word in ASKING
                is_decoding |= word in DECODING or prose.endswith(("which letter", "what word"))
                continue
            taken.add(at)
        # A line that ends in a colon goes on in the next.
        if not (ends.has("\n") and (runs[sentence[-2:][0]].has(":") or _awaits(prose))):
            is_decoding = is_asking = False
    return {at: replace(each, subject=_unwrapped(each.subject)) for at, each in questions.items()}


def _awaits(prose: str) -> bool:
    return bool(prose) and prose.split()[-1] in DECODING | {"find", "of"}


def _sentences(runs: list[Run]) -> Iterator[list[int]]:
    ends = [0]
    for run in runs:
        ends.append(ends[-1] + run.has(".?;\n"))
    return ([*places] for _, places in groupby(range(len(runs)), ends.__getitem__))


def _is_asked(
    runs: list[Run], at: int, alphabet: Alphabet, is_asking: bool, has_prose: bool
) -> bool:
    run = runs[at]
    if not alphabet.spells(run):
        return False
    if run.has(OPERATORS + "√!"):
        is_hyphenated = not run.has("+×^√") and any(
            word[1:] and word.islower() for word in run.words
        )
        return not is_hyphenated or all(capitals(word) in alphabet.words for word in run.words)
    word = run.words[0]
    before, after = (
        "".join(runs[e].words).lower() if 0 <= e < len(runs) else "" for e in (at - 1, at + 1)
    )
    is_last = not after or after in CONNECTIVES
    if has_prose and is_in_capitals(word):
        return is_asking and (is_last or word not in ("A", "I"))
    is_own = len(word) == 1 or capitals(word) in alphabet.words
    is_prose = not is_own and (word.lower() in KEYWORDS or alphabet.contrasts_with(word))
    return is_asking and is_last and (not before or before in CUES) and not is_prose


def _subject(run: Run) -> Expression:
    """In a question, 3A is 3 × A."""
    return expression_in(_MULTIPLE.sub(r"(\1×\2)", capitals(run.text)))


def _combination(run: Run, combined: re.Match[str]) -> Expression:
    """The sum or product of a word's digits, or the start of that of a list."""
    subject = _subject(run)
    if not isinstance(subject, str):
        return subject
    parts = tuple(subject) if combined[2] else (subject,)
    return (
        Terms("+" * len(parts), parts) if combined[1] == "sum" else Factors("*" * len(parts), parts)
    )


def _joined(question: Question, more: Expression) -> Question:
    whole = question.subject
    if not isinstance(whole, Terms | Factors):
        return question
    longer = replace(whole, signs=whole.signs + whole.signs[0], operands=(*whole.operands, more))
    return replace(question, subject=longer)


def _unwrapped(subject: Expression) -> Expression:
    is_single = isinstance(subject, Terms | Factors) and len(subject.operands) == 1
    return subject.operands[0] if is_single and not isinstance(subject, str) else subject
