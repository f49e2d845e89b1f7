"""What a puzzle is. Words are strings: 0 to 9 stand for themselves, all else is a letter."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from string import digits as figures

from webapp.solver.errors import PuzzleError
from webapp.solver.numerals import DIGITS, check_base
from webapp.solver.wording import quoted

Letter = str
Word = str
Solution = dict[Letter, int]


def is_letter(symbol: str) -> bool:
    return symbol not in figures


def letters_of(words: Iterable[Word]) -> tuple[Letter, ...]:
    """In the order of their first appearance."""
    return tuple(filter(is_letter, dict.fromkeys("".join(words))))


@dataclass(frozen=True)
class Sum:
    """An equation that can be set out in columns."""

    addends: tuple[Word, ...]
    total: Word

    @property
    def words(self) -> tuple[Word, ...]:
        return (*self.addends, self.total)

    @cached_property
    def width(self) -> int:
        return max(map(len, self.words))

    def __str__(self) -> str:
        return f"{' + '.join(self.addends)} = {self.total}"


@dataclass(frozen=True)
class Puzzle:
    equation: Sum
    givens: tuple[tuple[Letter, int], ...] = ()
    base: int = 10
    leading_zeros: bool = False

    def __post_init__(self) -> None:
        check_base(self.base)
        if not self.letters:
            raise PuzzleError("There is no letter to find a digit for.")
        for word in self.equation.words:
            if any(not is_letter(symbol) and int(symbol) >= self.base for symbol in word):
                raise PuzzleError(f"{quoted(word)} has a digit that base {self.base} does not.")
        pinned: Solution = {}
        for letter, digit in self.givens:
            if letter not in self.letters:
                raise PuzzleError(f"{letter} is given a digit, but is not in the sum.")
            if digit not in range(self.base):
                raise PuzzleError(f"{letter} must be a single digit of base {self.base}.")
            if pinned.setdefault(letter, digit) != digit:
                raise PuzzleError(f"{letter} is given as both {pinned[letter]} and {digit}.")

    @cached_property
    def letters(self) -> tuple[Letter, ...]:
        return letters_of(self.equation.words)

    @cached_property
    def nonzero(self) -> frozenset[Letter]:
        """The letters that cannot be 0 because they begin a word."""
        if self.leading_zeros:
            return frozenset()
        return frozenset(w[0] for w in self.equation.words if len(w) > 1 and is_letter(w[0]))

    def in_digits(self, solution: Mapping[Letter, int]) -> Sum:
        digit_of = {ord(letter): DIGITS[digit] for letter, digit in solution.items()}
        *addends, total = (word.translate(digit_of) for word in self.equation.words)
        return Sum(tuple(addends), total)
