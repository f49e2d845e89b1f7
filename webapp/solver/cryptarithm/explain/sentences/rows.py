"""The reasons for steps about a row of a product, or any other whole statement."""

from collections.abc import Callable

from webapp.solver.cryptarithm.explain.constraints.products import Product, product_of
from webapp.solver.cryptarithm.explain.constraints.sizes import sides_of
from webapp.solver.cryptarithm.explain.deductions import Argued
from webapp.solver.cryptarithm.explain.domains import Domains, digits_in
from webapp.solver.cryptarithm.explain.model import Ending
from webapp.solver.cryptarithm.explain.sentences.arithmetic import EndingWords, digits_of, worked
from webapp.solver.cryptarithm.explain.sentences.conclusions import (
    concluded,
    name,
    place,
    quote,
    with_ways,
    with_working,
)
from webapp.solver.cryptarithm.explain.sentences.phrases import Wording, say
from webapp.solver.cryptarithm.explain.techniques import Technique
from webapp.solver.cryptarithm.expressions import printed
from webapp.solver.english import listing
from webapp.solver.numerals import in_base


def _endings(step: Argued) -> list[Ending]:
    return [each for each in step.subjects if isinstance(each, Ending)]


def _words(step: Argued) -> EndingWords:
    return EndingWords(step, _endings(step)[0])


def _rows(step: Argued) -> list[Product]:
    rows = filter(None, (product_of(each.statement) for each in _endings(step)))
    return [Product(*(quote(step, word) for word in row)) for row in rows]


def _zero_or_one(step: Argued) -> Wording:
    rows = _rows(step)
    keys = {(0,): "zero row", (1,): "same row", (): "other rows" if rows[1:] else "other row"}
    results = listing(dict.fromkeys(row.result for row in rows))
    word, multiplier, _ = rows[0]
    reason = say(keys[step.finding.numbers], word=word, multiplier=multiplier, rows=results)
    return concluded(step, reason, failure=say("no way"))


def _rows_compared(step: Argued) -> Wording:
    small, large = _rows(step)
    most, least = (
        step.puzzle.value(word, {each: digits_of(step, each)[end] for each in word})
        for word, end in [(small.result, -1), (large.result, 0)]
    )
    reason = say(
        "longer row" if len(large.result) > len(small.result) else "larger row",
        word=small.multiplicand,
        small=small.result,
        large=large.result,
        less=small.multiplier,
        more=large.multiplier,
        most=in_base(step.puzzle.base, most),
        least=in_base(step.puzzle.base, least),
    )
    return concluded(step, reason, failure=say("no way"))


def _factors(step: Argued) -> Wording:
    words, ways = _words(step), step.finding.ways
    pairs = listing([words.worked(way).partition(" = ")[0] for way in ways] or [""], "or")
    left, total = words.filled(words.left), in_base(step.puzzle.base, *step.finding.numbers)
    return concluded(
        step, say("factors" if ways else "no factors", left=left, total=total, ways=pairs)
    )


def _working_out(step: Argued) -> Wording:
    words = _words(step)
    if not words.result:
        key, statement = "false ending" if words.places else "false", quote(step, words.statement)
        return concluded(step, say(key, statement=statement, digits=words.claim()))
    result, left = quote(step, words.result), quote(step, printed(words.left))
    key = "multiplied out" if left == words.filled(words.left) else "worked out"
    if words.places:
        key = "last digit" if words.places == 1 else "last digits"
    pattern = words.filled(words.result)
    failure = say("no fit" if pattern.isdecimal() else "no fit left", result=pattern)
    reason = say(
        key,
        statement=quote(step, words.statement),
        count=words.places,
        result=result,
        left=left,
        working=words.worked({}),
    )
    return concluded(step, reason, failure=failure)


def _last_digits(step: Argued) -> Wording:
    words = _words(step)
    reasons = [say("claim", place=place(step, step.subjects[0]), claim=words.claim())]
    reasons += [say("five or six")] if step.technique == Technique.FIVE_OR_SIX else []
    return with_ways(step, " ".join(reasons), [words.worked(way) for way in step.finding.ways])


def _multiples(step: Argued) -> Wording:
    words, names = _words(step), listing(name(step, each) for each in step.finding.about)
    lead = say("try", names=names, statement=words.claim())
    if not (ways := [words.worked(way) for way in step.finding.ways]):
        return concluded(step, lead, failure=say("none fits"))
    full, brief = say("only fits", ways=listing(ways, "or")), say("few fit", count=len(ways))
    return with_working(step, lead, full, brief, ways)


def _size(step: Argued) -> Wording:
    statement, (side,) = _words(step).statement, step.finding.numbers
    small, large = sides_of(step.model, statement, side)
    expressions = statement.sides[side], statement.sides[1 - side]
    names = dict(
        zip(("small", "large"), (quote(step, printed(e)) for e in expressions), strict=True)
    )

    def gap(domains: Domains) -> dict[str, str]:
        least = worked(step, expressions[0], small.words(domains))
        return names | {"least": least, "most": worked(step, expressions[1], large.words(domains))}

    def excess(domains: Domains) -> float:
        return float(
            min(small.value(small.words(domains)) - large.value(large.words(domains)), 1e99)
        )

    key = "under" if not small.unknowns else "gap" if large.unknowns else "over"
    misses = [] if step.news or step.finding.about else [say(key, **gap(step.before))]
    for each in step.news or step.finding.about:
        gone = digits_in(step.before[each] & ~step.found.get(each, 0))
        trials = {d: (*step.before[:each], 1 << d, *step.before[each + 1 :]) for d in gone}
        nearest = min(gone, key=lambda digit: excess(trials[digit]))
        misses.append(
            say(f"{key} with", name=name(step, each), digit=nearest, **gap(trials[nearest]))
        )
        if gone[1:] and each in small.unknowns and each in large.unknowns:
            others = listing([digit for digit in gone if digit != nearest], "or")
            misses.append(say("likewise", name=name(step, each), digits=others))
    lead = say(
        "remainder" if step.technique == Technique.REMAINDER else "needs",
        statement=quote(step, statement),
        **names,
    )
    return with_working(step, lead, " ".join(misses), misses[0], misses[1:])


REASONS: dict[Technique, Callable[[Argued], Wording]] = {
    Technique.ZERO_OR_ONE: _zero_or_one,
    Technique.ROWS_COMPARED: _rows_compared,
    Technique.FACTORS: _factors,
    Technique.WORKING_OUT: _working_out,
    Technique.LAST_DIGITS: _last_digits,
    Technique.LAST_DIGIT_TABLE: _last_digits,
    Technique.FIVE_OR_SIX: _last_digits,
    Technique.MULTIPLES: _multiples,
    Technique.TRIAL: _multiples,
    Technique.ROW_LENGTH: _size,
    Technique.ESTIMATE: _size,
    Technique.REMAINDER: _size,
}
