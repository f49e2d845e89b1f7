"""The second half of a deduction's sentence: what follows."""

from collections.abc import Sequence

from webapp.solver.cryptarithm.explain.deductions import Argued, Deduction, Pruned
from webapp.solver.cryptarithm.explain.domains import Unknown, digits_in
from webapp.solver.cryptarithm.explain.techniques import Technique
from webapp.solver.wording import listing

FEW = 3


def name(step: Deduction, unknown: Unknown) -> str:
    letters = step.puzzle.letters
    if unknown < len(letters):
        return letters[unknown]
    return f"the carry into column {unknown - len(letters) + 1}"


def so(step: Argued | Pruned, news: Sequence[Unknown] = ()) -> str:
    facts = [f"{name(step, each)} {_state(step, each)}" for each in news or step.news]
    if len(facts) > 1 and any("," in fact for fact in facts):
        return f"so {'; '.join(facts[:-1])}; and {facts[-1]}"
    return f"so {listing(facts)}"


def knock_on(step: Deduction) -> str:
    """Digits that are taken can leave other letters with one digit, or none."""
    left = [(name(step, each), digits_in(step.domains[each])) for each in step.knock_on]
    parts = [f"only {digits[0]} for {letter}" for letter, digits in left if digits]
    parts += {f"no digit for {letter}" for letter, digits in left if not digits}
    return f", which leaves {', then '.join(parts)}" if parts else ""


def _state(step: Argued | Pruned, unknown: Unknown) -> str:
    digits = digits_in(step.found[unknown])
    if len(digits) <= FEW:
        return f"is {listing(digits, 'or')}"
    if isinstance(step, Argued) and step.technique == Technique.PARITY:
        return "is odd" if digits[0] % 2 else "is even"
    gone = digits_in(step.before[unknown] & ~step.found[unknown])
    if len(gone) > 1 and gone[0] > digits[-1]:
        return f"is at most {digits[-1]}"
    if len(gone) > 1 and gone[-1] < digits[0]:
        return f"is at least {digits[0]}"
    if len(gone) < len(digits):
        return f"is not {listing(gone, 'or')}"
    return f"is {listing(digits, 'or')}"
