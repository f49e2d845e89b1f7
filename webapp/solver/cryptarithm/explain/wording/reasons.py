"""The first half of a deduction's sentence: the reason, for each technique."""

from webapp.solver.cryptarithm.explain.deductions import Argued
from webapp.solver.cryptarithm.explain.domains import Unknown, digits_in, is_known
from webapp.solver.cryptarithm.explain.techniques import Technique
from webapp.solver.cryptarithm.explain.wording.columns import ColumnWords, times
from webapp.solver.cryptarithm.explain.wording.conclusions import name, so
from webapp.solver.wording import listing

_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
_SHORT_LIST = 2  # ways that fit into the sentence itself


def because(step: Argued) -> str:
    if not step.columns:
        return _shared(step) if step.technique == Technique.SHARED else _only_place(step)
    if len(step.columns) == 2:
        return _together(step)
    column = ColumnWords(step.puzzle, step.before, step.columns[0])
    if step.technique == Technique.ADDED:
        return _added(step, column)
    if not column.above and not column.cancels and column.symbol and step.news:
        return _leading(step, column)
    lead = f"{column.symbol} is both above and below the line, so leave it out: " * column.cancels
    if _is_direct(step, column):
        return f"{lead}{column.claim}, {so(step)}"
    words = {Technique.UNEQUAL: _unequal, Technique.PARITY: _parity, Technique.WAYS: _ways}
    return lead + words.get(step.technique, _bound)(step, column)


def working(step: Argued) -> list[str]:
    """Arithmetic that a sentence relies on but has no room for."""
    if len(step.columns) != 1:
        return []
    column = ColumnWords(step.puzzle, step.before, step.columns[0])
    if not column.above or _is_direct(step, column):
        return []
    if step.technique == Technique.WAYS and len(step.ways) > _SHORT_LIST:
        return [column.total(way)[0] for way in step.ways]
    if step.technique not in (Technique.AT_MOST, Technique.AT_LEAST):
        return []
    end, verdict = (-1, "too small") if step.technique == Technique.AT_MOST else (0, "too large")
    misses = _reminders(step, column, end)
    for each in _added_news(step, column):
        nearest = digits_in(step.before[each] & ~step.found[each])[end]
        what = "carry" if each == column.carry_in else name(step, each)
        misses.append(
            f"With {what} = {nearest}, even {column.total({each: nearest}, end)[0]} is {verdict}"
        )
    return misses


def _reminders(step: Argued, column: ColumnWords, end: int) -> list[str]:
    """What a bound takes from the domains."""
    notes, base = [], step.puzzle.base
    if len(column.below) > 1 and column.below[~end] not in (0, base - 1):
        notes.append(f"{column.symbol} is at {'least' if end else 'most'} {column.below[~end]}")
    if column.is_equation and end:
        within = range(
            column.below[0], min(column.total({}, end)[1] - column.carries_out[0] * base + 1, base)
        )
        if 0 < len(gone := [digit for digit in within if digit not in column.below]) <= _SHORT_LIST:
            notes.append(f"{column.symbol} cannot be {listing(gone, 'or')}")
    extremes = [digits[end] for digits in map(column.digits, column.above) if len(digits) > 1]
    if len(set(extremes)) < len(extremes):
        notes.append("This holds even if letters could share a digit")
    return notes


def _added_news(step: Argued, column: ColumnWords) -> list[Unknown]:
    """Those of the narrowed unknowns that are above the line."""
    return [e for e in step.news if e == column.carry_in or name(step, e) in column.above]


def _is_direct(step: Argued, column: ColumnWords) -> bool:
    """One unknown is added, and the total is as good as known: it can be read off."""
    open_ = sum(len(column.digits(each)) > 1 for each in column.above)
    open_ += len(column.carries_in) > 1
    settles = bool(step.news) and all(map(is_known, step.found.values()))
    return open_ == len(column.below) == 1 and settles and bool(_added_news(step, column))


def _number(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"


def _added(step: Argued, column: ColumnWords) -> str:
    total, base = column.total({})[1], step.puzzle.base
    carry, digit = divmod(total, base)
    reason = f"{column.added} = {total}"
    if not column.above:
        reason = f"Only the carry of {total} reaches this column"
    elif column.added == str(total):
        reason = f"There is only the {total} to add"
    reason += f", which is {carry} × {base} + {digit}" if base != 10 and carry else ""
    if step.news:
        return f"{reason}, {so(step)}"
    if not column.symbol and total:
        return f"{reason}, but the total has no digit here"
    if digit not in column.below:
        if len(column.below) == 1:
            return f"{reason}, but the digit below is {column.below[0]}"
        holders = [each for each in step.puzzle.letters if column.digits(each) == (digit,)]
        taken = f"{digit} is taken by {holders[0]}" if holders else f"it cannot be {digit}"
        return f"{reason}, so {column.symbol} would be {digit}, but {taken}"
    if step.columns[0] + 1 == len(step.carries):
        return f"{reason}, but the total has no column left for the carry"
    return f"{reason}, but {name(step, column.carry_in + 1)} cannot be {carry}"


def _leading(step: Argued, column: ColumnWords) -> str:
    """The total is longer than every addend."""
    assert step.puzzle.sum
    addends, place = step.puzzle.sum.addends, step.columns[0]
    letter_only = [each for each in step.news if each != column.carry_in]
    top = step.puzzle.base == 10 and column.carries_in[-1] == len(addends) - 1
    if top and letter_only and step.technique == Technique.AT_MOST and place < len(_NUMBERS):
        numbers = f"numbers of up to {_number(place)} digit{'s' * (place > 1)}"
        if {len(word) for word in addends} == {place}:
            numbers = f"{_number(place)}-digit numbers"
        digits = listing(digits_in(step.found[letter_only[0]]), "or")
        reason = f"{_number(len(addends))} {numbers} add to less than {len(addends) * 10**place:,}"
        return f"{reason}, so {column.symbol} is {digits}"
    if column.carries_out != (0,):
        return f"This column has nothing to add: {column.claim}, {so(step)}"
    outcome = so(step, letter_only or step.news)
    return f"With nothing else to add here, {column.symbol} is just the carry, {outcome}"


def _bound(step: Argued, column: ColumnWords) -> str:
    end, most, least = -1, "at most", "at least"
    if step.technique == Technique.AT_LEAST:
        end, most, least = 0, least, most
    reach, needed = f"{most} {column.total({}, end)[0]}", f"{least} {column.needed(~end)}"
    on_the_left = _added_news(step, column)
    if not column.symbol and column.carries_out == (0,):
        reason = f"The total has no digit here, yet {column.added} is {reach}"
    elif column.is_equation:
        reason = f"In {column.claim}, the left side is {reach}"
        reason += f" and the right is {needed}" if on_the_left or not step.news else ""
    elif step.news and not on_the_left:
        reason = f"{column.added} is {reach}"
        if (out := column.carry_in + 1) in step.found:
            carry = digits_in(step.before[out] & ~step.found[out])[~end]
            limit = carry * step.puzzle.base + column.below[~end]
            ending = column.symbol if len(column.below) > 1 else column.below[0]
            reason += f", but to end in {ending} and carry {carry} it would be {least} {limit}"
        else:
            reason += f" and ends in {column.symbol}"
    else:
        exact = len(column.below) == len(column.carries_out) == 1
        must = f"{column.claim}" if exact else f"{column.added} must make {needed}"
        reason = f"{must} {'and' if step.news else 'but'} is {reach}"
    return f"{reason}, {so(step)}" if step.news else f"{reason}, which is impossible"


def _unequal(step: Argued, column: ColumnWords) -> str:
    pair = listing(name(step, each) for each in step.about)
    if step.news:
        return f"{column.claim}, and {pair} must be different digits, {so(step)}"
    return f"{column.claim}, but that would make {pair} the same digit"


def _parity(step: Argued, column: ColumnWords) -> str:
    facts = []
    for each in step.about:
        term = "the carry" if each == column.carry_in else name(step, each)
        count = column.above.get(term, 1)
        odd = count * digits_in(step.before[each])[0] % 2
        facts.append(f"{times(count, term)} is {'odd' if odd else 'even'}")
    if step.news:
        return f"{listing([column.claim, *facts])}, {so(step)}"
    return f"{column.claim}, but {listing(facts)}, so one side is odd and the other even"


def _ways(step: Argued, column: ColumnWords) -> str:
    if not step.ways and column.added.isdecimal() and len(column.below) == 1:
        return f"{column.claim}, which is impossible"
    if not step.ways:
        return f"{column.claim}, but that cannot be done with the digits that are left"
    if len(step.ways) > _SHORT_LIST:
        return (
            f"{column.claim}, and the digits left do that in only {len(step.ways)} ways, {so(step)}"
        )
    ways = listing([column.total(way)[0] for way in step.ways], "or")
    return f"{column.claim}, and the digits left allow only {ways}, {so(step)}"


def _together(step: Argued) -> str:
    claims = [
        f"column {number + 1} says {ColumnWords(step.puzzle, step.before, number, False).claim}"
        for number in step.columns
    ]
    open_ = {each: by for each, by in step.weights.items() if not is_known(step.before[each])}
    sign = 1 if max(open_.values(), default=1) > 0 else -1
    sides: tuple[list[str], list[str]] = [], []
    for each, weight in sorted(open_.items()):
        term = name(step, each) if each < len(step.puzzle.letters) else "carry"
        sides[sign * weight < 0].append(times(abs(weight), term))
    if constant := sign * step.figures[0]:
        sides[constant < 0].append(str(abs(constant)))
    left, right = (" + ".join(side) or "0" for side in sides)
    dropped = listing(name(step, each) for each in step.about)
    verb = "drops out, leaving" if len(step.about) == 1 else "drop out, leaving"
    outcome = so(step) if step.news else "which is impossible"
    reason = f"{listing(claims).replace('must make', '=')}; put together, {dropped} {verb}"
    return f"{reason} {left} = {right}, {outcome}"


def _only_place(step: Argued) -> str:
    base, (digit,) = step.puzzle.base, step.figures
    reason = f"The {_number(base)} letters use every digit"
    if step.news:
        return f"{reason}, and only {name(step, step.news[0])} can be {digit}, {so(step)}"
    return f"{reason}, but none of them can be {digit}"


def _shared(step: Argued) -> str:
    letters, digits = listing(name(step, each) for each in step.about), listing(step.figures)
    if step.news:
        return f"{letters} need {digits} between them, {so(step)}"
    if len(step.about) > len(step.figures):
        return f"{letters} have only {digits} between them, which is too few"
    return f"{letters} need {digits} between them, which leaves another letter with nothing"
