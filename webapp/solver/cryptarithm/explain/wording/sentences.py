"""Each deduction as one plain sentence."""

from functools import singledispatch

from webapp.solver.cryptarithm.explain.deductions import (
    Argued,
    Concluded,
    Deduction,
    Eliminated,
    LeftOver,
    Opened,
    Pruned,
    Stalled,
    Supposed,
    Test,
    Works,
)
from webapp.solver.cryptarithm.explain.domains import digits_in
from webapp.solver.cryptarithm.explain.wording.conclusions import knock_on, name, so
from webapp.solver.cryptarithm.explain.wording.reasons import because
from webapp.solver.numerals import in_base as written_in
from webapp.solver.wording import count, listing

LONGEST_QUOTE = 60  # characters of a puzzle
LARGEST_QUOTE = 10**18


def sentence(step: Deduction) -> str:
    text = _words(step) + knock_on(step) + "."
    # Only English words begin in lower case: the puzzle's own letters are as they must be.
    return text[0].upper() + text[1:] if text[0].isascii() else text


@singledispatch
def _words(step: Deduction) -> str:
    raise NotImplementedError


_words.register(Argued, because)


@_words.register
def _opened(step: Opened) -> str:
    puzzle, facts = step.puzzle, []
    if puzzle.givens:
        facts.append(listing(f"{letter} is given as {digit}" for letter, digit in puzzle.givens))
    if first := [e for e in puzzle.letters if e in puzzle.nonzero and e not in dict(puzzle.givens)]:
        verb = "begins a word" if len(first) == 1 else "begin words"
        facts.append(f"{listing(first)} {verb} and so cannot be 0")
    if step.carries and puzzle.base != 10:
        facts.append(f"a column carries 1 for every {puzzle.base} in it (the working is in tens)")
    if most := max((carries[-1] for carries in step.carries), default=0):
        facts.append(f"no column can carry more than {most}")
    return f"To start, {'; '.join(facts)}" if facts else "To start, any letter can be any digit"


@_words.register
def _left_over(step: LeftOver) -> str:
    return "Cross out the digits that are taken"


@_words.register
def _supposed(step: Supposed) -> str:
    (unknown,) = step.news
    digits = digits_in(step.found[unknown])
    return f"Suppose {name(step, unknown)} is {digits[0]}"


@_words.register
def _eliminated(step: Eliminated) -> str:
    ((unknown, mask),) = step.found.items()
    what = name(step, unknown)
    if not mask:
        return f"Every choice for {what} has failed"
    left = listing(digits_in(mask), "or")
    return f"Supposing {what} is {listing(step.values, 'or')} leads to a dead end, so it is {left}"


@_words.register
def _pruned(step: Pruned) -> str:
    sides = [
        text if len(text) <= LONGEST_QUOTE else f"the {side} side"
        for text, side in zip(step.sides, ("left", "right"), strict=True)
    ]
    has_fractions = any("/" in text or "^-" in text or "^(" in text for text in step.sides)
    if has_fractions and step.test != Test.EXACT:
        sides = ["the left side", "the right side"]
    lead = "Multiplied out, " if has_fractions else ""
    left = digits_in(step.found[step.news[0]])
    if step.test == Test.EXACT:
        equal = f"makes {sides[0]} equal {sides[1]}"
        if not left:
            return f"No digit that is left for {step.letter} {equal}"
        return f"Only {step.letter} = {listing(left, 'or')} {equal}"
    if step.test == Test.ENDING:
        ending = "digit" if step.places == 1 else f"{step.places} digits"
        reason = f"{lead}{sides[0]} and {sides[1]} must end in the same {ending}"
        if not left:
            return f"{reason}, but no digit that is left for {step.letter} can do that"
        return f"{reason}, {so(step)}"
    digit, smaller, most, least = step.miss
    gap = f"{sides[smaller]} is always less than {sides[1 - smaller]}"
    if max(abs(most), abs(least)) < LARGEST_QUOTE:
        most_, least_ = (written_in(step.puzzle.base, number) for number in (most, least))
        gap = f"{sides[smaller]} is at most {most_} but {sides[1 - smaller]} is at least {least_}"
    others = [each for each in step.ruled_out if each != digit]
    alike = f", and the same goes for {listing(others)}" if others else ""
    outcome = so(step) if left else f"so no digit is left for {step.letter}"
    return f"{lead}with {step.letter} = {digit}, {gap}{alike}, {outcome}"


@_words.register
def _stalled(step: Stalled) -> str:
    if step.several:
        return "No short argument narrows it further, so the solutions are found by trying the rest"
    return "No short argument finishes this sum, so the digits that are left must be tried in turn"


@_words.register
def _works(step: Works) -> str:
    return f"{_in_digits(step)} works"


@_words.register
def _concluded(step: Concluded) -> str:
    if step.puzzle.conflict:
        return str(step.puzzle.conflict).removesuffix(".")
    if not step.solutions:
        return "Nothing is left to try, so the puzzle has no solution"
    if not step.complete:
        return f"Those are the first {step.solutions} solutions, and there are more"
    if step.solutions == 1:
        return f"Every other choice has been ruled out, so {_in_digits(step)} is the only solution"
    return f"Every choice has been tried, and there are {count(step.solutions, 'solution')}"


def _in_digits(step: Deduction) -> str:
    solution = {letter: min(digits) for letter, digits in step.candidates.items()}
    if len(text := step.puzzle.in_digits(solution)) <= LONGEST_QUOTE:
        return text
    return ", ".join(f"{letter} = {digit}" for letter, digit in solution.items())
