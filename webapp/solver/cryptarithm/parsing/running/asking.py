"""Finds what the prose around a puzzle asks."""

import re
from dataclasses import replace

from webapp.solver.cryptarithm.expressions import Expression, Factors, Terms, added
from webapp.solver.cryptarithm.parsing.grammar import expression_in
from webapp.solver.cryptarithm.parsing.letters import capitals, is_in_capitals
from webapp.solver.cryptarithm.parsing.running.prose import Alphabet, sentences_in
from webapp.solver.cryptarithm.parsing.running.tokens import OPERATORS, Run
from webapp.solver.cryptarithm.parsing.running.vocabulary import (
    ASKING,
    CONNECTIVES,
    CUES,
    DECODING,
    EXTREMES,
    KEYWORDS,
    UNKNOWN_OPERATION,
)
from webapp.solver.cryptarithm.questions import Question

_MULTIPLE = re.compile(r"(?<![\w□])(\d+)([^\W\d])(?![\w□])")
_COMBINED = re.compile(r"\b(sum|product) of\b(.*\b(?:digits|letters)\b)?")
_OF_ALL = re.compile(r"\bsum of (?:the values of )?(?:all )?(?:of )?(?:the )?letters$")


def questions_in(runs: list[Run], taken: set[int], alphabet: Alphabet) -> dict[int, Question]:
    """By their places among the runs. Those that they are made of are added to `taken`."""
    asker = _Asker(runs, taken, alphabet)
    for sentence in sentences_in(runs):
        asker.read(sentence)
    return {at: replace(e, subject=_unwrapped(e.subject)) for at, e in asker.questions.items()}


class _Asker:
    def __init__(self, runs: list[Run], taken: set[int], alphabet: Alphabet) -> None:
        self._runs, self._taken, self._alphabet = runs, taken, alphabet
        self._words = ["".join(run.words).lower() for run in runs] + [""]
        self.questions: dict[int, Question] = {}
        self._is_asking = self._is_decoding = False
        self._prose = ""  # since the last thing that was asked for
        self._listing: int | None = None  # the question that “the sum of” has begun

    def read(self, sentence: list[int]) -> None:
        runs, end = self._runs, self._runs[sentence[-1]]
        words = [word for at in sentence if at not in self._taken for word in runs[at].words]
        has_prose = any(self._alphabet.contrasts_with(e) for at in sentence for e in runs[at].words)
        lowered = {word.lower() for word in words if not self._alphabet.has(word) or word.islower()}
        self._prose, self._listing = "", None
        self._is_asking |= end.has("?") and not lowered & ASKING
        for at in (each for each in sentence if each not in self._taken and self._words[each]):
            if self._is_asking and UNKNOWN_OPERATION.search(self._prose):
                break
            if self._take(at, has_prose):
                self._taken.add(at)
        if self._is_asking and _OF_ALL.search(self._prose):
            letters = sorted(each for each in self._alphabet.letters if each.isalpha())
            self.questions |= {sentence[-1]: Question(added(letters))} if letters else {}
        # A line that ends in a colon goes on in the next.
        awaits = self._prose.rpartition(" ")[2] in DECODING | {"find", "of"}
        if not (end.has("\n") and (runs[sentence[-2:][0]].has(":") or awaits)):
            self._is_decoding = self._is_asking = False

    def _take(self, at: int, has_prose: bool) -> bool:
        """Whether the run is something that is asked for. If not, it is prose."""
        run, word, questions = self._runs[at], self._words[at], self.questions
        if self._is_decoding and word.isdecimal() and len(run.tokens) == 1:
            groups = [questions.pop(at - 1).asked] if at - 1 in questions else []
            questions[at] = Question(" ".join([*groups, word]), decode=True)
            return True
        if not self._is_asked(at, has_prose):
            self._prose = f"{self._prose[-80:]} {word}"
            self._is_asking |= word in ASKING
            is_which = self._prose.endswith(("which letter", "what letter", "what word"))
            self._is_decoding |= word in DECODING or is_which
            return False
        prose, self._prose = self._prose, ""
        if self._listing in questions and not prose.replace("and", "").strip():
            questions[self._listing] = _joined(questions[self._listing], _subject(run))
            return True
        combined = _COMBINED.search(prose)
        extreme = next((EXTREMES[each] for each in prose.split() if each in EXTREMES), None)
        subject = _combination(run, combined) if combined else _subject(run)
        questions[at] = Question(subject, extreme=extreme)
        self._listing = at if combined and not run.has(OPERATORS) else None
        return True

    def _is_asked(self, at: int, has_prose: bool) -> bool:
        run, alphabet = self._runs[at], self._alphabet
        if not alphabet.spells(run):
            return False
        if run.has(OPERATORS + "√!"):
            is_hyphenated = not run.has("+×^√") and any(e[1:] and e.islower() for e in run.words)
            return not is_hyphenated or all(capitals(e) in alphabet.words for e in run.words)
        word, before, after = run.words[0], self._words[at - 1], self._words[at + 1]
        is_last = not after or after in CONNECTIVES
        if has_prose and is_in_capitals(word):
            return self._is_asking and (is_last or word not in ("A", "I"))
        is_prose = word.lower() in KEYWORDS or alphabet.contrasts_with(word)
        is_cued = self._is_asking and is_last and (not before or before in CUES)
        return is_cued and (alphabet.has(word) or not is_prose)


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
