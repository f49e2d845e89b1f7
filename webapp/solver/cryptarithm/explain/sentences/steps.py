"""Each step in plain words."""

from collections.abc import Iterator, Sequence

from webapp.solver.cryptarithm.answers import written_values
from webapp.solver.cryptarithm.explain.deductions import (
    Argued,
    Concluded,
    Deduction,
    Eliminated,
    LeftOver,
    Stalled,
    Supposed,
    Works,
)
from webapp.solver.cryptarithm.explain.domains import digits_in
from webapp.solver.cryptarithm.explain.sentences import columns, rows
from webapp.solver.cryptarithm.explain.sentences.arithmetic import (
    ColumnWords,
    EndingWords,
    words_for,
)
from webapp.solver.cryptarithm.explain.sentences.conclusions import (
    LONGEST_QUOTE,
    concluded,
    knock_on,
    name,
    place,
    quote,
    with_working,
)
from webapp.solver.cryptarithm.explain.sentences.phrases import Wording, say
from webapp.solver.cryptarithm.explain.techniques import Technique
from webapp.solver.cryptarithm.expressions import printed
from webapp.solver.english import count, listing

MOST_VALUES = 10  # of an answer, that are listed
MOST_SURVIVORS = 3  # that a case split names


def sentence(step: Deduction) -> str:
    return wording(step).text


def wording(step: Deduction) -> Wording:
    if isinstance(step, Argued):
        return _REASONS[step.technique](step)
    return Wording(" ".join(filter(None, [_account(step), knock_on(step)])))


def where_to_look(step: Deduction) -> str:
    if step.subjects:
        return say("look at", places=listing(dict.fromkeys(place(step, e) for e in step.subjects)))
    names = [name(step, each) for each in step.spoken_of]
    return say("look at letters", names=listing(names)) if names else say("look at digits")


def failed_suppositions(run: Sequence[Supposed]) -> str:
    (unknown,), steps = run[0].news, count(sum(each.steps for each in run), "step")
    digits = listing([digits_in(each.found[unknown])[0] for each in run], "or")
    key = "each fails" if run[1:] else "fails"
    return say(key, name=name(run[0], unknown), digit=digits, steps=steps)


def _account(step: Deduction) -> str:
    match step:
        case LeftOver():
            return say("cross out")
        case Supposed() | Eliminated():
            ((unknown, mask),) = step.found.items()
            what, digits = name(step, unknown), listing(digits_in(mask) or [""], "or")
            if isinstance(step, Supposed):
                return say("suppose", name=what, digit=digits)
            key = "eliminated" if mask else "all eliminated"
            return say(key, name=what, tried=listing(step.values, "or"), left=digits)
        case Stalled(several=several):
            return say("several" if several else "too hard")
        case Works():
            return say("works", digits=_in_digits(step))
        case Concluded():
            return " ".join([_conclusion(step), *_answers(step)])
    return " ".join(_rules(step)) or say("anything")


def _rules(step: Deduction) -> Iterator[str]:
    puzzle, givens = step.puzzle, dict(step.puzzle.givens)
    if puzzle.sum and str(puzzle.sum) != printed(*puzzle.equations[0]):
        yield say("upwards", sum=quote(step, puzzle.sum))
    if step.model.is_division:
        yield say("each upwards")
    if given := [f"{each} = {givens[each]}" for each in puzzle.letters if each in givens]:
        yield say("given", givens=listing(given))
    if puzzle.rules:
        yield say("rules", rules=listing(puzzle.rules))
    if first := [each for each in puzzle.letters if each in puzzle.nonzero and each not in givens]:
        yield say("begin" if first[1:] else "begins", names=listing(first))
    if puzzle.blanks:
        worded = [word for word in puzzle.printed_words if {*word} & {*puzzle.blanks}]
        yield say("blanks", word=quote(step, next((e for e in worded if e[1:]), worded[0])))
    if puzzle.nonzero & {*puzzle.blanks}:
        yield say("blanks begin")
    if step.model.additions and puzzle.base != 10:
        yield say("base", base=puzzle.base)
    if most := max((carries[-1] for carries in step.carries), default=0):
        yield say("most carried", most=most)


def _conclusion(step: Concluded) -> str:
    if step.puzzle.conflict:
        return str(step.puzzle.conflict)
    if not step.solutions:
        return say("no solution")
    if step.solutions == 1:
        return say("only solution", digits=_in_digits(step))
    return say("all solutions" if step.complete else "first solutions", count=step.solutions)


def _answers(step: Concluded) -> Iterator[str]:
    for answer in step.answers:
        question, texts = answer.question, written_values(answer, step.puzzle.base, MOST_VALUES)
        if texts and not question.is_choice:
            key = "decoded" if question.kind == "decode" else "answer"
            asked = str(question.asked()).replace(" - ", " − ").replace(" / ", " ÷ ")
            yield say(key, asked=asked, values=listing(texts, "or"))
        for option in answer.marked:
            yield say("option", label=option.label)


def _in_digits(step: Deduction) -> str:
    """Write the solution in figures. A long form is known by its first equation."""
    solution = {letter: min(digits) for letter, digits in step.candidates.items()}
    text = step.puzzle.in_digits(solution)
    if len(text := text.partition(";")[0] if step.model.long_form else text) <= LONGEST_QUOTE:
        return text
    return ", ".join(f"{letter} = {digit}" for letter, digit in solution.items())


def _only_place(step: Argued) -> Wording:
    (digit,), names = step.finding.numbers, "".join(name(step, each) for each in step.news)
    return concluded(step, say("only place" if names else "no place", name=names, digit=digit))


def _shared(step: Argued) -> Wording:
    sharers, digits = step.finding.about, step.finding.numbers
    key = "shared" if step.news else "too few" if len(sharers) > len(digits) else "none over"
    names = listing(name(step, each) for each in sharers)
    return concluded(step, say(key, names=names, digits=listing(digits)))


def _claim(words: ColumnWords | EndingWords) -> str:
    if isinstance(words, ColumnWords) and words.cancels:
        return say("without", name=words.column.below, claim=words.claim())
    return words.claim()


def _case_split(step: Argued) -> Wording:
    first, second = (words_for(step, each) for each in step.subjects)
    one, other = (place(step, each) for each in step.subjects)
    table, pairs = [], []
    for case in step.finding.cases:
        ways = [second.worked(way) for way in step.finding.ways if case.items() <= way.items()]
        line = first.worked(case)
        table.append(say("case fits" if ways else "case fails", case=line, ways=" or ".join(ways)))
        pairs += [say("case with", case=line, way=way) for way in ways]
    lead = say("cases", one=one, first=_claim(first), other=other, count=len(table))
    brief = full = _survivors(step)
    if 0 < len(pairs) <= MOST_SURVIVORS:
        full = say("completed", pairs=", or ".join(pairs))
    is_column = isinstance(second, ColumnWords)
    heading = say(
        "claim" if is_column else "needs",
        place=other,
        claim=_claim(second),
        statement=second.claim(),
    )
    return Wording(with_working(step, lead, full, brief, ()).text, (heading, *table))


def _survivors(step: Argued) -> str:
    cases, ways = step.finding.cases, step.finding.ways
    alive = sum(any(case.items() <= way.items() for way in ways) for case in cases)
    key = "all cases" if alive == len(cases) else "some cases" if alive else "none fits"
    return say(key, count=alive, total=len(ways))


_REASONS = {
    **columns.REASONS,
    **rows.REASONS,
    Technique.ONLY_PLACE: _only_place,
    Technique.SHARED: _shared,
    Technique.CASE_SPLIT: _case_split,
}
