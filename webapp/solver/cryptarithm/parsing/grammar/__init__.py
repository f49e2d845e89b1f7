"""The grammar of the English that the reader understands. docs/notation.md shows its forms."""

from functools import cache
from itertools import pairwise

from webapp.solver.cryptarithm.parsing.grammar.conditions import CONDITIONS
from webapp.solver.cryptarithm.parsing.grammar.conventions import CONVENTIONS
from webapp.solver.cryptarithm.parsing.grammar.facts import Facts, Setting, Symbolic, itself, joined
from webapp.solver.cryptarithm.parsing.grammar.matcher import Grammar, Rules
from webapp.solver.cryptarithm.parsing.grammar.quantities import QUANTITIES
from webapp.solver.cryptarithm.parsing.grammar.questions import QUESTIONS
from webapp.solver.cryptarithm.questions import Question


def _stating_the_puzzle(*parts: Facts) -> Facts | None:
    """Accept facts only if they include the puzzle. Any other "if" may be an implication."""
    facts = joined(*parts)
    return facts if any(isinstance(each, Symbolic) and each.is_core for each in facts) else None


def _sentence(facts: Facts) -> Facts | None:
    """Refuse a base after a question. In "Give FOUR in base 8" it may be only the answer's."""
    for one, other in pairwise(facts):
        if isinstance(one, Question) and isinstance(other, Setting) and other.name == "base":
            return None
    return facts


_SENTENCES: Rules = {
    "given": {"@giving {COMMA}": ()},
    "giving": {
        "given/assume/assuming/suppose/supposing/provided/note/remember/knowing that? | let": (),
        "(it is known/given | we/you know | we/you are given/told) that? | we have | also": (),
        "where/with/here/and/but | such/so that | in which | subject to": (),
    },
    "and": {
        "COMMA {COMMA} and/but/while/whereas? | and/but/while/whereas": (),
        "{COMMA} (satisfy/satisfies/satisfying | is/are such that)": (),
    },
    "if": {"{COMMA} (if/when | for which)": ()},
    "then": {"{COMMA} [then/so/hence/now/and/also/therefore/thus COMMA?]": ()},
    "clause": {
        "<condition> | <convention> | <task>": itself,
        "<introduction> <written> @correct? | <written> @correct": _stating_the_puzzle,
        "in/from <written> | make/makes <written> correct/true": _stating_the_puzzle,
        "<introduction> <convention> | in [<puzzle>] <written> <condition>": joined,
    },
    "introduction": {"in/for? <puzzle> | <task>": itself},
    "conditions": {
        "<clause> {(@and @given? | {COMMA} @given) <clause> | <convention>}": joined,
        "in/for <puzzle> <conditions_after>": joined,
    },
    "conditions_after": {"<condition> {(@and @given? | {COMMA} @given) <clause>}": joined},
    "request": {"[please | can/could you] (<question> | <unfinished> | <task>) please?": itself},
    "requests": {
        "<request> {{COMMA} [and then/hence?] (<question> | <task>) | <convention>}": joined
    },
    "premises": {"@if? @given? <conditions> {@and @if <conditions>}": joined},
    "statement": {
        "@given? <conditions>": itself,
        "@if <conditions>": _stating_the_puzzle,
        "<premises> {COMMA} then": lambda facts: (*facts, Question(kind="true")),
        "[<premises>] @then <requests> [{COMMA} (@if | @given) [<conditions>]]": joined,
        "[<premises>] @then <requests> {COMMA} in/for/from <conditions>": joined,
        "<requests> COMMA <conditions>": joined,
        "for what/which value/values of <NAME> is/does <written> true/hold?": lambda name, facts: (
            *facts,
            Question(name),
        ),
    },
    "sentence": {"{COMMA} please? <statement> {COMMA}": _sentence},
}


@cache
def grammar() -> Grammar:
    rules = {**QUANTITIES, **CONDITIONS, **CONVENTIONS, **QUESTIONS, **_SENTENCES}
    return Grammar(rules, ordered={"condition", "option"})
