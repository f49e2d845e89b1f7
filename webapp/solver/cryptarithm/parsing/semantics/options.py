"""Gives a question its options, each with what it claims."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from webapp.solver.cryptarithm.expressions import BLANK, Comparison, Function, letters_of
from webapp.solver.cryptarithm.parsing.formulas import statement_in
from webapp.solver.cryptarithm.parsing.grammar.facts import Each, Facts, Symbolic
from webapp.solver.cryptarithm.parsing.letters import capitals
from webapp.solver.cryptarithm.parsing.prose.sentences import RawOption
from webapp.solver.cryptarithm.parsing.semantics.resolution import Context, Unclear
from webapp.solver.cryptarithm.questions import ANSWER, Claim, Option, Question


def with_options(
    questions: list[Question], offers: list[RawOption], earlier: list[Question], context: Context
) -> list[Question]:
    """Give the options to the last of a sentence's questions. If unclear, they claim nothing."""
    if not offers:
        if any(each.is_choice and each.kind != "possible" for each in questions):
            raise Unclear
        return [replace(e, kind="value") if e.kind == "possible" else e for e in questions]
    # An option such as "2, 8" answers that many questions.
    size = max(len(e.meaning.operands) if isinstance(e.meaning, Function) else 0 for e in offers)
    answered = [*earlier, *questions][-max(size, len(questions)) :]
    options = [Option(each.label, each.text) for each in offers]
    with suppress(Unclear):
        options = [Option(e.label, e.text, _claim(e, offers, answered, context)) for e in offers]
    return [*questions[:-1], replace(questions[-1], options=tuple(options))]


def _claim(
    offer: RawOption, offers: list[RawOption], questions: list[Question], context: Context
) -> Claim:
    question, meaning = questions[-1], offer.meaning
    if isinstance(meaning, str):
        return meaning  # type: ignore[return-value]
    if question.kind == "decode" and (offer.text.isupper() or " " not in offer.text):
        return (Comparison(ANSWER, "=", capitals(offer.text).replace(" ", "")),)
    if isinstance(meaning, frozenset) and meaning <= {each.label.lower() for each in offers}:
        return meaning
    decimal = replace(context, base=10) if question.is_count else context
    if isinstance(meaning, Function) and len(meaning.operands) == len(questions):
        values = map(decimal.expression, meaning.operands)
        claim = [Comparison(e.subject, "=", v) for e, v in zip(questions, values, strict=True)]
    elif isinstance(meaning, tuple) and question.kind != "decode":
        claim = [*_comparisons(meaning, decimal)]
    else:
        raise Unclear
    if not questions[:-1]:
        claim = [e._replace(left=ANSWER) if e.left == question.subject else e for e in claim]
    words = {word for each in claim for word in each.words}
    has_subject = not questions[:-1] and question.kind not in ("true", "false", "consistent")
    has_solution = all(each.kind == "value" or each.is_choice for each in questions)
    if not claim or (ANSWER in words and not has_subject):
        raise Unclear
    if letters_of(words - {ANSWER}) and not has_solution:
        raise Unclear
    # In another base, nothing says in which one the options are written.
    if decimal.base != 10 and any(word[1:] and word.isdecimal() for word in words):
        raise Unclear
    return tuple(claim)


def _comparisons(facts: Facts, context: Context) -> Iterator[Comparison]:
    for fact in facts:
        if isinstance(fact, Symbolic) and "%" not in fact.text and BLANK not in fact.text:
            sides, relations = statement_in(fact.text)
            pairs = pairwise(map(context.subject, sides))
            for (left, right), relation in zip(pairs, relations, strict=True):
                yield Comparison(left, relation, right)
        elif isinstance(fact, Each) and fact.group.name == "list":
            relation, right = fact.property
            if relation == "are":
                yield Comparison(context.subject(fact.group), relation, context.subject(right))
                continue
            for member in map(context.subject, fact.group.operands):
                if relation == "=":
                    yield Comparison(member, relation, context.subject(right))
                else:
                    yield from context.comparisons(member, fact)
        else:
            raise Unclear
