"""Finds the options of a multiple choice."""

import re
from collections.abc import Iterator

from webapp.solver.cryptarithm.parsing.running.vocabulary import DECODING
from webapp.solver.cryptarithm.questions import Option

_LABELS = ["abcdefgh", "12345678", ["i", "ii", "iii", "iv", "v", "vi"]]
_VALUE = (
    r"-?\d++(?:/\d++)?(?![\w□]| *+[-+×*/^=])"
    r"|(?:none|all|cannot|cant|not|no|data|both|other)\b(?: [a-z]{2,}\b){0,4}"
)
_OPTION = re.compile(
    rf"(?<![\w)])(?:option )?\(?([a-h1-8]|[iv]{{2,3}}|i|v)"
    rf"(?:[):] *+|\.(?<=\d\.) ++|(?<!\d)\. *+)({_VALUE})[.,;]?\s*+",
    re.I,
)
_WORD_OPTION = re.compile(
    r"(?<![\w)])\(?([a-h])[.)] ++([^\W\d]++)[.,;]?(?=\s++\(?[a-h][.)] |\s*+\Z)\s*+", re.I
)
_LISTED = re.compile(
    r"\b(?:options|choices)(?: are)?[:\s]++(\d++(?:(?:[,\s]|or)++\d++(?![.)]\s*+\d)){2,})", re.I
)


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
