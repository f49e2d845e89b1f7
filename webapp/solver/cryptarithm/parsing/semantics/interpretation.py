"""Makes a puzzle of a text's sentences. One whose meaning is unclear there becomes unread."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import chain

from webapp.solver.cryptarithm.expressions import (
    BLANK,
    Comparison,
    Word,
    is_worded,
    letters_of,
)
from webapp.solver.cryptarithm.parsing.choices import Choices
from webapp.solver.cryptarithm.parsing.formulas import statement_in
from webapp.solver.cryptarithm.parsing.grammar.facts import (
    DIFFERENT,
    UNKNOWNS,
    Each,
    Fact,
    Operation,
    Setting,
    UsedOnce,
    Written,
)
from webapp.solver.cryptarithm.parsing.normalisation import SYMBOL
from webapp.solver.cryptarithm.parsing.prose.sentences import Sentence, equations_in, has_equation
from webapp.solver.cryptarithm.parsing.semantics import doubts
from webapp.solver.cryptarithm.parsing.semantics.options import with_options
from webapp.solver.cryptarithm.parsing.semantics.resolution import (
    MULTIPLE,
    Context,
    Excluded,
    Resolved,
    Unclear,
)
from webapp.solver.cryptarithm.parsing.semantics.settings import Settings, settled
from webapp.solver.cryptarithm.parsing.stacked.long_forms import Filled
from webapp.solver.cryptarithm.parsing.statements import Statements
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.cryptarithm.questions import Question
from webapp.solver.errors import PuzzleError
from webapp.solver.messages import Message

_WORD = re.compile(f"{SYMBOL}++")


def interpreted(
    sentences: list[Sentence], layouts: Sequence[Filled], settings: Settings, choices: Choices
) -> Puzzle | None:
    """None if no sentence that is read states a puzzle. Unclear ones have their facts removed."""
    doubts.refuse_several(sentences)
    doubts.leave_doubtful_unread(sentences)
    facts = [fact for each in sentences for fact in each.facts or ()]
    settings = settled(settings, [e for e in facts if isinstance(e, Setting)])
    interpreter = _Interpreter(sentences, layouts, settings.base, choices)
    said, questions = interpreter.read()
    if not said and not layouts:
        return None
    settings = settled(settings, [e for e in [*facts, *said] if isinstance(e, Setting)])
    statements = _collected(layouts, said, choices)
    if not statements.words:
        return None
    excluded = {digit for each in said if isinstance(each, Excluded) for digit in each.digits}
    if len(excluded) == settings.base:
        raise PuzzleError(Message("The conditions leave no digit to use."))
    if any(each.unread for each in sentences):  # so no option can be called right
        questions = [*map(_unjudged, questions)]
    return statements.puzzle(tuple(dict.fromkeys(questions)), *settings, tuple(sorted(excluded)))


def _collected(layouts: Sequence[Filled], said: Sequence[object], choices: Choices) -> Statements:
    statements = Statements(choices)
    for layout in layouts:
        statements.add_layout(*layout)
    for each in said:
        if isinstance(each, Written) and each.text:
            statements.add(each.text)
        elif isinstance(each, Comparison):
            statements.add_comparison(each)
    return statements


def _unjudged(question: Question) -> Question:
    return replace(question, options=tuple(e._replace(claim=None) for e in question.options))


class _Interpreter:
    def __init__(
        self, sentences: list[Sentence], layouts: Sequence[Filled], base: int, choices: Choices
    ) -> None:
        self._sentences, self._layouts, self._choices = sentences, layouts, choices
        self._context = Context(base)
        # The words of the first equation, once that has been met
        self._first = [word for layout, _ in layouts[:1] for word in layout.words]

    def read(self) -> tuple[list[Resolved | Written], list[Question]]:
        facts = [fact for each in self._sentences for fact in each.facts or ()]
        salvaged = [] if self._layouts else self._salvaged()
        if not all(isinstance(e, Written) and not MULTIPLE.search(e.text) for e in facts):
            self._context = self._puzzle_context(salvaged)
        said: list[Resolved | Written] = [*salvaged]
        questions: list[Question] = []
        for sentence, context in self._in_context():
            with _unread_if_unclear(sentence):
                stated, asked = self._meaning(sentence, questions, context)
                said += stated
                questions += asked
                sentence.has_unclear_options = any(
                    e.claim is None for q in asked for e in q.options
                )
        if not (salvaged or self._layouts):  # the puzzle's own sentence may have proved unclear
            said = [*self._salvaged(), *said]
        return said, questions

    def _salvaged(self) -> list[Written]:
        """If only unread sentences have equations, those of the first are the puzzle."""
        if any(each.states_puzzle for each in self._sentences):
            return []
        unread = (e.items for e in self._sentences if e.facts is None and has_equation(e.items))
        return [equation for _, equation in equations_in(next(unread, ()))]

    def _in_context(self) -> Iterator[tuple[Sentence, Context]]:
        """A pronoun means the one number that its sentence names, or else the last one did."""
        named: set[str] = set()
        for sentence in self._sentences:
            if sentence.facts:
                sides = (e.classes["SIDE"] for e in sentence.items if "SIDE" in e)
                own = {
                    e for side in sides for e in _WORD.findall(side) if e[1:] and letters_of([e])
                }
                named = own or named
                yield (
                    sentence,
                    replace(self._context, antecedent=min(named) if len(named) == 1 else ""),
                )

    def _puzzle_context(self, salvaged: list[Written]) -> Context:
        """The puzzle is its equations in symbols, and those in words that come before them.

        A statement in symbols may add letters, and so may one in words as a puzzle prints it.
        """
        written, worded, printed = [*salvaged], list[Resolved](), list[Word]()
        for sentence, context in self._in_context():
            for fact in sentence.facts or ():
                if isinstance(fact, Written):
                    written.append(fact)
                elif isinstance(fact, Each):
                    with suppress(Unclear):
                        said = [*context.facts(fact)]
                        worded += [] if any(each.is_core for each in written) else said
                        if sentence.opening == ";":
                            printed += (word for e in said for word in _words_if_worded(e))
        equations = [*filter(_is_equation, worded)]
        has_equations = bool(equations) or any(each.is_core for each in written)
        core = [each for each in written if each.is_core or not has_equations]
        in_order = [*(equations if has_equations else worded), *core]
        statements = _collected(self._layouts, in_order, self._choices)
        others = (_WORD.findall(e.text) for e in written if has_equations and not e.is_core)
        added = [e for e in chain(printed, *others) if BLANK not in e and not MULTIPLE.fullmatch(e)]
        return self._context.with_puzzle(statements.equations, [*statements.words, *added])

    def _meaning(
        self, sentence: Sentence, earlier: list[Question], context: Context
    ) -> tuple[list[Resolved | Written], list[Question]]:
        facts, stated = sentence.facts or (), list[Resolved | Written]()
        is_used_once = UsedOnce() in facts
        for fact in facts:
            if not (is_used_once and fact == Each(UNKNOWNS, DIFFERENT)):
                stated += self._stated(fact, context)
        if is_used_once:
            stated += context.used_once([e for e in stated if isinstance(e, Excluded)])
        self._check_statements(sentence, stated)
        if doubts.asks_for_a_numeral(sentence, context.words):
            raise Unclear
        questions = [*map(context.question, sentence.questions)]
        return stated, with_options(questions, sentence.offers, earlier, context)

    def _check_statements(self, sentence: Sentence, stated: list[Resolved | Written]) -> None:
        """After a semicolon nothing is doubted, as that is how a puzzle prints itself."""
        blanks = sum(item.typed.count(BLANK) for item in sentence.items)
        for each in stated:
            if isinstance(each, Written | Comparison):
                words = _WORD.findall(each.text) if isinstance(each, Written) else [*each.words]
                if (blanks := blanks - "".join(words).count(BLANK)) < 0:
                    raise Unclear  # one blank would be taken for two
                if not self._first:
                    self._first = words if isinstance(each, Comparison) or each.is_core else []
                elif sentence.opening != ";" and doubts.has_doubtful(words, self._first):
                    raise Unclear

    def _stated(self, fact: Fact, context: Context) -> Iterator[Resolved | Written]:
        match fact:
            case Written(text, is_core=False) if MULTIPLE.search(text) and "%" not in text:
                sides, relations = statement_in(text)
                said = Comparison(sides[0], relations[0], sides[-1])
                meant = context.comparison(said)
                yield fact if sides[2:] or meant == said else meant
            case Written():
                yield fact
            case Each():
                yield from context.facts(fact)
            case Operation(sign) if not context.has_sign(sign):
                raise Unclear


def _words_if_worded(said: Resolved) -> tuple[Word, ...]:
    if isinstance(said, Comparison) and (said.relation[1:] or any(map(is_worded, said.sides))):
        return said.words
    return ()


def _is_equation(said: Resolved) -> bool:
    """With an operation, and a word of several symbols."""
    if not (isinstance(said, Comparison) and said.relation == "="):
        return False
    has_word = any(word[1:] and letters_of([word]) for word in said.words)
    return has_word and not all(isinstance(side, str) for side in said.sides)


@contextmanager
def _unread_if_unclear(sentence: Sentence) -> Iterator[None]:
    try:
        yield
    except Unclear:
        sentence.facts = None
