"""Collects statements into a puzzle, and names its blanks on the way."""

import re
from collections.abc import Iterable
from itertools import pairwise

from webapp.solver import Message, PuzzleError, Sentences, quoted
from webapp.solver.cryptarithm.expressions import (
    BLANK,
    Comparison,
    Equation,
    Letter,
    Terms,
    Word,
    is_worded,
    letters_of,
    printed,
    rewritten,
    words_in,
)
from webapp.solver.cryptarithm.layout import Layout, with_remainder
from webapp.solver.cryptarithm.parsing.choices import Choices
from webapp.solver.cryptarithm.parsing.formulas import statement_in
from webapp.solver.cryptarithm.parsing.letters import BLANK_NAMES, refuse_look_alikes
from webapp.solver.cryptarithm.parsing.normalisation import SYMBOL
from webapp.solver.cryptarithm.parsing.semantics.settings import Settings
from webapp.solver.cryptarithm.parsing.stacked.long_forms import contest_forms
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.cryptarithm.questions import Question
from webapp.solver.plain_text import check_growth

_WITH_REMAINDER = re.compile(rf"({SYMBOL}+) ?[/:] ?({SYMBOL}+) ?= ?({SYMBOL}+) ?% ?({SYMBOL}+)")


class PuzzleBuilder:
    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self.equations: list[Equation] = []
        self._comparisons: list[Comparison] = []
        self._zeros: list[tuple[Letter, int]] = []
        self._blanks = ""
        self._may_be_large = False

    def add(self, line: str) -> None:
        """Add one statement, which must be in capitals."""
        forms = contest_forms(line.replace("*", "×")) if line.count("=") > 1 else []
        if forms and (form := self._choices.pick("contest form", [*forms, None])):
            self.add_layout(*form)
            return
        if "%" in line and (found := _WITH_REMAINDER.fullmatch(line)):
            statement_in("=".join(found.groups()))  # which checks the characters
            dividend, divisor, quotient, remainder = map(self._named, found.groups())
            self.equations.append(with_remainder(dividend, divisor, quotient, remainder))
            self._comparisons.append(Comparison(remainder, "<", divisor))
            return
        sides, relations = statement_in(line)
        self._may_be_large |= "^" in line or "!" in line or "√" in line
        if BLANK in line:
            sides = [rewritten(side, self._named) for side in sides]
        if set(relations) == {"="}:
            self.equations.append(tuple(sides))
            return
        for (left, right), relation in zip(pairwise(sides), relations, strict=True):
            self.add_comparison(Comparison(left, relation, right))

    def add_comparison(self, comparison: Comparison) -> None:
        left, right = (rewritten(side, self._named) for side in comparison.sides)
        self._may_be_large |= not (isinstance(left, str) and isinstance(right, str))
        if comparison.relation == "=" and not (is_worded(left) or is_worded(right)):
            self.equations.append((left, right))
        else:
            self._comparisons.append(Comparison(left, comparison.relation, right))

    @property
    def words(self) -> list[Word]:
        groups = [*self.equations, *(each.sides for each in self._comparisons)]
        return words_in(side for sides in groups for side in sides)

    def add_layout(self, layout: Layout, zero: Letter) -> None:
        """Add a layout's equations. `zero` is a letter that fills empty places, and so is 0."""
        check_growth(len(layout.multiplicand) * len(layout.partials))  # each row repeats it
        sides, _ = statement_in("0=" + "=".join(filter(None, layout.words)))
        if formula := next((side for side in sides if not isinstance(side, str)), None):
            row = quoted(printed(formula))
            raise PuzzleError(Message("The row %(row)s must be a single word.", row=row))
        layout = layout.with_words(map(self._named, layout.words))
        self.equations += layout.equations
        self._comparisons += layout.comparisons
        if zero and zero in "".join(layout.words):
            self._zeros.append((zero, 0))
        elif zero:
            self._comparisons.append(Comparison(zero, "≤", "0"))

    def puzzle(
        self, settings: Settings, questions: Iterable[Question] = (), excluded: Iterable[int] = ()
    ) -> Puzzle:
        pins = [*map(self._as_given, self.equations)]
        if all(pins):  # with nothing else to go by, A = 5 is an equation
            pins = [None] * len(pins)
        equations = [each for each, pin in zip(self.equations, pins, strict=True) if not pin]
        givens = {*self._zeros, *((pin[0], _digit(*pin, settings.base)) for pin in pins if pin)}
        puzzle = Puzzle(
            tuple(equations),
            tuple(sorted(givens)),
            blanks=self._blanks,
            comparisons=tuple(self._comparisons),
            questions=tuple(dict.fromkeys(questions)),
            excluded=tuple(sorted(excluded)),
            **settings._asdict(),
        )
        if not "".join(puzzle.letters).isascii():
            refuse_look_alikes(puzzle.letters)
        if self._may_be_large or puzzle.questions:
            puzzle.check_size()
        return puzzle

    def _named(self, word: Word) -> Word:
        known = len(self._blanks)
        if known + word.count(BLANK) > len(BLANK_NAMES):
            cause = Message("A puzzle may have up to %(most)s blanks.", most=len(BLANK_NAMES))
            raise PuzzleError(cause)
        self._blanks = BLANK_NAMES[: known + word.count(BLANK)]
        names = iter(self._blanks[known:])
        return "".join(next(names) if symbol == BLANK else symbol for symbol in word)

    def _as_given(self, equation: Equation) -> tuple[Letter, list[str]] | None:
        """Read A = 5 or A = 9 + 1 as a letter and the numbers that add up to its digit."""
        for sides in (equation, equation[::-1]):
            match sides:
                case (str(letter), Terms("++", [str(one), str(other)])):
                    numbers = [one, other]
                case (str(letter), str(one)):
                    numbers = [one]
                case _:
                    continue
            is_letter = letter in letters_of([letter]) and letter not in self._blanks
            if is_letter and "".join(numbers).isdecimal():
                return letter, numbers
        return None


def _digit(letter: Letter, numbers: list[str], base: int) -> int:
    significant = [number.lstrip("0") or "0" for number in numbers]
    if all(len(e) == 1 for e in significant) and (digit := sum(map(int, significant))) < base:
        return digit
    blanks = {"letter": letter, "value": quoted("+".join(numbers))}
    cause = Message("%(letter)s stands for one digit, so it cannot be %(value)s.", **blanks)
    advice = Message("Numbers are read in base %(base)s: for the digit ten, write 9+1.", base=base)
    raise PuzzleError(Sentences(cause, advice) if base > 10 else cause)
