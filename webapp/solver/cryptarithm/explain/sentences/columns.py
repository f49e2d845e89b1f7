"""The reasons for steps about the columns of an addition."""

from collections.abc import Callable

from webapp.solver.cryptarithm.explain.constraints.columns import combined, digit_sum_without
from webapp.solver.cryptarithm.explain.constraints.linear import Linear
from webapp.solver.cryptarithm.explain.deductions import Argued
from webapp.solver.cryptarithm.explain.domains import Unknown, digits_in
from webapp.solver.cryptarithm.explain.model import Column
from webapp.solver.cryptarithm.explain.sentences.arithmetic import ColumnWords, digits_of, times
from webapp.solver.cryptarithm.explain.sentences.conclusions import (
    assignments,
    concluded,
    knock_on,
    name,
    place,
    quote,
    with_ways,
    with_working,
)
from webapp.solver.cryptarithm.explain.sentences.phrases import Wording, say
from webapp.solver.cryptarithm.explain.techniques import Technique
from webapp.solver.english import listing

_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905


def _columns(step: Argued) -> list[Column]:
    return [each for each in step.subjects if isinstance(each, Column)]


def _words(step: Argued) -> ColumnWords:
    return ColumnWords(step, _columns(step)[0])


def _claim(step: Argued, words: ColumnWords) -> str:
    where, key = place(step, words.column), "cancels" if words.cancels else "claim"
    return say(key, place=where, name=words.column.below, claim=words.claim())


def _term(step: Argued, unknown: Unknown) -> str:
    return "the carry" if unknown == _columns(step)[0].carry_in else name(step, unknown)


def _gone(step: Argued, unknown: Unknown) -> tuple[int, ...]:
    return digits_in(step.before[unknown] & ~step.found[unknown])


def _leading_digit(step: Argued) -> Wording:
    words = _words(step)
    addends, length, below = words.column.sum.addends, words.column.number, words.column.below
    digits = digits_in(step.found.get(step.model.index.get(below, -1), 0))
    is_loosest = step.puzzle.base == 10 and digits == tuple(range(1, len(addends)))
    if digits and is_loosest and step.puzzle.sum and max(length, len(addends)) < len(_NUMBERS):
        text = say(
            "leading" if {*map(len, addends)} == {length} or length == 1 else "leading unequal",
            count=_NUMBERS[len(addends)].capitalize(),
            length=_NUMBERS[length],
            limit=f"{len(addends) * 10**length:,}",
            name=below,
            digits=listing(digits, "or"),
        )
        return Wording(f"{text} {knock_on(step)}".strip())
    known = words.below[0] if len(words.below) == 1 else below
    reason = say("only carry", place=place(step, words.column), below=known)
    return concluded(step, reason, failure=say("no way"))


def _carry(step: Argued) -> Wording:
    words = ColumnWords(step, _columns(step)[0], cancel=False)
    column, where = words.column, place(step, words.column)
    is_known = len(words.carries_in) == 1 and not any(digits_of(step, e)[1:] for e in words.above)
    if column.above == column.below and len(words.below) > 1:
        reason = say("unchanged", place=where, name=column.below)
    elif len(column.above) == 1 and words.carries_in == (0,) and column.below:
        reason = say("nothing added", place=where, above=words.added)
    elif is_known:
        working = say("equals", left=words.added, right=words.total({}))
        reason = say("added", place=where, working=working)
    else:
        reason = _claim(step, words)
    return concluded(step, reason, failure=_misfit(step, words) if is_known else say("no way"))


def _misfit(step: Argued, words: ColumnWords) -> str:
    """Say why a column that is added up is wrong."""
    column, (carry, digit) = words.column, divmod(words.total({}), step.puzzle.base)
    if not column.below and (carry or digit):
        return say("no digit below")
    if digit in words.below:
        if column.number + 1 == column.sum.width:
            return say("no column left")
        return say("ruled out", name=name(step, column.carry_out), digit=carry)
    if len(words.below) == 1:
        return say("other below", digit=words.below[0])
    rivals = step.puzzle.distinct if column.below in step.puzzle.distinct else ()
    holder = next((each for each in rivals if digits_of(step, each) == (digit,)), None)
    return say("taken" if holder else "ruled out", name=column.below, digit=digit, holder=holder)


def _bringing_down(step: Argued) -> Wording:
    (column,) = _columns(step)
    above, below = quote(step, column.above), quote(step, column.below)
    reason = say("brought down", place=place(step, column), above=above, below=below)
    return concluded(step, reason, failure=say("no way"))


def _zero_or_nine(step: Argued) -> Wording:
    words = _words(step)
    where, totals = place(step, words.column), listing(words.totals, "or")
    reason = say(
        "zero or nine", place=where, name=words.column.below, rest=words.added, totals=totals
    )
    if len(words.carries_in) == 1:
        return concluded(step, reason, failure=say("no way"))
    return with_ways(step, reason, [words.worked(way) for way in step.finding.ways])


def _extremes(step: Argued) -> Wording:
    words, signs = _words(step), step.finding.numbers
    lead = [_claim(step, words)]
    if len(signs) == 2:
        reach = say("between", least=words.worked({}), most=words.worked({}, -1))
        return concluded(step, *lead, reach, failure=say("no way"))
    bound, end = ("max", -1) if signs == (1,) else ("min", 0)
    blanks = {"needed": words.needed(~end), "working": words.worked({}, end)}
    added = [e for e in step.news if e == words.column.carry_in or name(step, e) in words.above]
    if not added:
        lead.append(say(f"{bound} sum" if step.found else f"{bound} fails", **blanks))
        if (out := words.column.carry_out) in step.found and words.below[1:]:
            carry, below = _gone(step, out)[~end], words.column.below
            limit = carry * step.puzzle.base + words.below[~end]
            lead.append(say(f"{bound} carry", below=below, carry=carry, limit=limit))
        return concluded(step, *lead)
    if {*step.news} - {*added} and words.total({}, end) != words.needed(~end):
        lead.append(say(f"{bound} sum", **blanks))
    if words.below[1:] and 0 < (digit := words.below[~end]) < step.puzzle.base - 1:
        lead.append(say(f"{bound} below", name=words.column.below, digit=digit, **blanks))
    elif words.carries_out[1:]:
        lead.append(say(f"{bound} needed", **blanks))
    if words.total({}, end) == words.needed(~end):
        return concluded(step, *lead, say(f"{bound} tight", **blanks))
    misses = []
    for each in added:
        digit = _gone(step, each)[end]
        working = words.worked({each: digit}, end)
        misses.append(say(f"{bound} with", name=_term(step, each), digit=digit, working=working))
    return with_working(step, " ".join(lead), " ".join(misses), "", misses)


def _unequal(step: Argued) -> Wording:
    one, other = (name(step, each) for each in step.finding.about)
    reasons = [_claim(step, _words(step))]
    for each in step.news:
        digits = listing(_gone(step, each), "or")
        reasons.append(
            say("same digit if", name=_term(step, each), digits=digits, one=one, other=other)
        )
    return concluded(step, *reasons, failure=say("same digit", one=one, other=other))


def _parity(step: Argued) -> Wording:
    words, facts = _words(step), []
    for each in step.finding.about:
        count = words.above.get(term := _term(step, each), 1)
        is_odd = count * digits_in(step.before[each])[0] % 2
        facts.append(say("odd" if is_odd else "even", terms=times(count, term)))
    known = say("parities", facts=listing(facts)) if facts else ""
    return concluded(step, _claim(step, words), known, failure=say("odd and even"))


def _column_table(step: Argued) -> Wording:
    words = _words(step)
    return with_ways(step, _claim(step, words), [words.worked(way) for way in step.finding.ways])


def _equation(step: Argued, equation: Linear, carry: str = "") -> str:
    weights, constant = equation.substituted(step.before)
    sign = 1 if max(weights.values(), default=1) > 0 else -1
    sides: tuple[list[str], list[str]] = [], []
    for each, weight in sorted(weights.items()):
        term = carry if carry and each >= len(step.model.index) else name(step, each)
        sides[sign * weight < 0].append(times(abs(weight), term))
    if constant:
        sides[sign * constant < 0].append(str(abs(constant)))
    return " = ".join(" + ".join(side) or "0" for side in sides)


def _two_columns(step: Argued) -> Wording:
    columns, dropped = _columns(step), [name(step, each) for each in step.finding.about]
    one, other = (place(step, each) for each in columns)
    first, second = (ColumnWords(step, e, cancel=False).claim(as_equation=True) for e in columns)
    equation = _equation(step, combined(step.model, columns, *step.finding.numbers), "carry")
    return concluded(
        step,
        say("two columns", one=one, first=first, other=other, second=second),
        say("drop out" if dropped[1:] else "drops out", names=listing(dropped), equation=equation),
        failure=say("no way"),
    )


def _digit_sum(step: Argued) -> Wording:
    columns = _columns(step)
    reason = say(
        "digit sum",
        total=sum(range(step.puzzle.base)),
        places=listing(place(step, each) for each in columns),
        equation=_equation(step, digit_sum_without(step.model, columns)),
    )
    wording = with_ways(step, reason, [assignments(step, way) for way in step.finding.ways])
    claims = [_claim(step, ColumnWords(step, each)) for each in columns]
    return wording._replace(working=(*claims, *wording.working))


REASONS: dict[Technique, Callable[[Argued], Wording]] = {
    Technique.LEADING_DIGIT: _leading_digit,
    Technique.CARRY: _carry,
    Technique.BRINGING_DOWN: _bringing_down,
    Technique.ZERO_OR_NINE: _zero_or_nine,
    Technique.EXTREMES: _extremes,
    Technique.UNEQUAL: _unequal,
    Technique.PARITY: _parity,
    Technique.COLUMN_TABLE: _column_table,
    Technique.TWO_COLUMNS: _two_columns,
    Technique.DIGIT_SUM: _digit_sum,
}
