"""What follows from a step's reason, and the fitting of both into a few lines."""

from collections.abc import Sequence

from webapp.solver import DIGITS, listing
from webapp.solver.cryptarithm.explain.deductions import Argued, Deduction
from webapp.solver.cryptarithm.explain.domains import Unknown, digits_in, highest, is_known
from webapp.solver.cryptarithm.explain.model import Column, Subject
from webapp.solver.cryptarithm.explain.sentences.phrases import LONGEST_STEP, Wording, say
from webapp.solver.cryptarithm.explain.techniques import Technique, Way
from webapp.solver.cryptarithm.expressions import Comparison

FEW = 3
LONGEST_QUOTE = 60  # characters of a puzzle


def quote(step: Deduction, text: object) -> str:
    """Write words as the grid shows them: letters by name, and blanks filled in where known."""
    masks = {ord(blank): step.before[step.model.index[blank]] for blank in step.puzzle.blanks}
    known = {code: DIGITS[highest(mask)] for code, mask in masks.items() if is_known(mask)}
    shown = text.translated(known) if isinstance(text, Comparison) else str(text).translate(known)
    shown = shown.replace("-", "−").replace("/", "÷")
    return shown if len(shown) <= LONGEST_QUOTE else shown[:LONGEST_QUOTE] + "…"


def place(step: Deduction, subject: Subject) -> str:
    if not isinstance(subject, Column):
        statement = quote(step, subject.statement)
        if subject.places in (None, 1):
            return statement
        return say("end of", count=subject.places, statement=statement)
    if subject not in step.model.main_columns:
        return say("column of", number=subject.number + 1, sum=quote(step, subject.sum))
    return say("column" if step.puzzle.sum else "column of rows", number=subject.number + 1)


def name(step: Deduction, unknown: Unknown) -> str:
    if unknown < len(step.model.index):
        return step.puzzle.unknowns[unknown]
    column = step.model.column_into(unknown)
    sums = {each.sum for each in step.subjects if isinstance(each, Column)}
    is_plain = isinstance(step, Argued) and sums == {column.sum}
    where = say("column", number=column.number + 1) if is_plain else place(step, column)
    return say("carry into", column=where)


def assignments(step: Deduction, way: Way) -> str:
    parts = [f"{name(step, each)} = {digit}" for each, digit in way.items()]
    return f"({', '.join(parts)})" if parts[1:] else "".join(parts)


def concluded(step: Argued, *reasons: str, failure: str = "") -> Wording:
    """Word the reasons and what follows: the news or, at a dead end, the `failure`."""
    parts = [*reasons, _so(step) if step.found else failure, knock_on(step)]
    return Wording(" ".join(filter(None, parts)))


def with_working(step: Argued, lead: str, full: str, brief: str, rows: Sequence[str]) -> Wording:
    """Word a step with its `full` arithmetic or, if that is too long, `brief` and the `rows`."""
    if len((wording := concluded(step, lead, full)).text) <= LONGEST_STEP:
        return wording
    return Wording(concluded(step, lead, brief).text, tuple(rows))


def with_ways(step: Argued, lead: str, ways: Sequence[str]) -> Wording:
    if not ways:
        return concluded(step, lead, failure=say("no way"))
    full, brief = say("only", ways=listing(ways, "or")), say("few ways", count=len(ways))
    return with_working(step, lead, full, brief, ways)


def knock_on(step: Deduction) -> str:
    """Say which other letters the digits that are taken leave with one digit, or none."""
    left = {name(step, each): digits_in(step.domains[each]) for each in step.knock_on}
    placed = [f"{letter} = {digits[0]}" for letter, digits in left.items() if digits]
    parts = [say("leaves", digits=listing(placed))] if placed else []
    return " ".join(parts + [say("leaves none", name=each) for each in left if not left[each]])


def _so(step: Argued) -> str:
    alike: dict[tuple[str, str, object], list[str]] = {}
    for each in step.news:
        is_alone = each >= len(step.model.index) or step.found[each].bit_count() == 1
        alike.setdefault((*_state(step, each), is_alone and each + 1), []).append(name(step, each))
    *facts, last = [
        say("are" if names[1:] and verb == "is" else verb, names=listing(names), digits=digits)
        for (verb, digits, _), names in alike.items()
    ]
    if not facts or not any(" or " in each or " and " in each for each in facts):
        return say("so", facts=listing([*facts, last]))
    comma = "; " if facts[1:] and any("," in each for each in facts) else ", "
    return say("so", facts=comma.join([*facts, f"and {last}"]))


def _state(step: Argued, unknown: Unknown) -> tuple[str, str]:
    """Return the key of the phrase that states an unknown's news, and the digits for it."""
    digits = digits_in(step.found[unknown])
    gone = digits_in(step.before[unknown] & ~step.found[unknown])
    if len(digits) <= FEW:
        return "is", listing(digits, "or")
    if step.technique == Technique.PARITY:
        return "is", "odd" if digits[0] % 2 else "even"
    if step.technique == Technique.ZERO_OR_ONE:
        return "is not", "0 or 1"
    if len(gone) > 1 and gone[0] > digits[-1]:
        return "is", say("at most", digit=digits[-1])
    if len(gone) > 1 and gone[-1] < digits[0]:
        return "is", say("at least", digit=digits[0])
    if len(gone) < len(digits):
        return "is not", listing(gone, "or")
    return "is", listing(digits, "or")
