"""What a puzzle is: equations between words, in a base, with some digits given."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from string import digits as figures

from propcache import cached_property

from webapp.limits import LONGEST_TEXT
from webapp.solver.cryptarithm.arithmetic import size_of
from webapp.solver.cryptarithm.conflicts import Conflict
from webapp.solver.cryptarithm.expressions import (
    Equation,
    Letter,
    Word,
    is_letter,
    letters_of,
    printed,
    words_in,
)
from webapp.solver.cryptarithm.weights import multiples
from webapp.solver.errors import PuzzleError
from webapp.solver.numerals import DIGITS, check_base
from webapp.solver.wording import quoted

Solution = dict[Letter, int]


@dataclass(frozen=True)
class Sum:
    """An equation as an addition in columns."""

    addends: tuple[Word, ...]
    total: Word

    @property
    def words(self) -> tuple[Word, ...]:
        return (*self.addends, self.total)

    @cached_property
    def width(self) -> int:
        return max(map(len, self.words))

    @cached_property
    def columns(self) -> list[tuple[str, str]]:
        """From the right: the symbols above the line, and the one below it if there is one."""
        above = [""] * self.width
        for word in self.addends:
            for column, symbol in enumerate(reversed(word)):
                above[column] += symbol
        return [*zip_longest(above, reversed(self.total), fillvalue="")]

    def most_carried(self, base: int) -> list[int]:
        """Into each column and out of the last, were every digit the highest."""
        most = [0]
        for above, _ in self.columns[:-1]:
            most.append((len(above) * (base - 1) + most[-1]) // base)
        return [*most, 0]

    def __str__(self) -> str:
        return f"{' + '.join(self.addends)} = {self.total}"


@dataclass(frozen=True)
class Puzzle:
    equations: tuple[Equation, ...]
    givens: tuple[tuple[Letter, int], ...] = ()
    base: int = 10
    leading_zeros: bool = False

    def __post_init__(self) -> None:
        check_base(self.base)
        if not self.letters:
            raise PuzzleError("There is no letter to find a digit for.")
        for figure in figures[self.base :]:
            if word := next((word for word in self.words if figure in word), None):
                raise PuzzleError(f"{quoted(word)} has a {figure}, but base {self.base} does not.")
        pinned: Solution = {}
        for letter, digit in self.givens:
            if letter not in self.letters:
                raise PuzzleError(f"{letter} is given a digit, but is not in the puzzle.")
            if digit not in range(self.base):
                raise PuzzleError(f"{letter} must be a single digit of base {self.base}.")
            if pinned.setdefault(letter, digit) != digit:
                raise PuzzleError(f"{letter} is given as both {pinned[letter]} and {digit}.")

    @cached_property
    def words(self) -> list[Word]:
        return words_in(side for equation in self.equations for side in equation)

    @cached_property
    def letters(self) -> tuple[Letter, ...]:
        return letters_of(self.words)

    @cached_property
    def nonzero(self) -> frozenset[Letter]:
        """The letters that cannot be 0 because they begin a word."""
        if self.leading_zeros:
            return frozenset()
        return frozenset({word[0] for word in self.words if len(word) > 1}.difference(figures))

    @property
    def balance(self) -> list[tuple[int, Word]] | None:
        """Multiples of words that must add up to 0; None unless it is one linear equation."""
        match self.equations:
            case [[left, right]]:
                one, other = multiples(left, self.base), multiples(right, self.base, -1)
                return one + other if one and other else None
        return None

    @cached_property
    def sum(self) -> Sum | None:
        """The puzzle as one addition, if it is that or a subtraction that can be turned round."""
        words = self.balance or []
        if len(words) == len(self.words) and all(abs(times) == 1 for times, _ in words):
            # A word that is moved across comes last, as when a subtraction is read upwards.
            left = len(words_in(self.equations[0][:1]))
            ups = [word for times, word in words if times > 0]
            downs = [word for times, word in words[left:] + words[:left] if times < 0]
            for addends, totals in [(ups, downs), (downs, ups)]:
                if addends and len(totals) == 1:
                    return Sum(tuple(addends), totals[0])
        return None

    @property
    def conflict(self) -> Conflict | None:
        """Why there can be no solution, if that is plain before any search."""
        if len(self.letters) > self.base:
            return Conflict("too many letters", self.letters, self.base)
        holders: dict[int, Letter] = {}
        for letter, digit in self.givens:
            if (holder := holders.setdefault(digit, letter)) != letter:
                return Conflict("shared digit", (holder, letter), digit)
            if digit == 0 and letter in self.nonzero:
                return Conflict("leading zero", (letter,), digit)
        return None

    @property
    def obstacle(self) -> str | None:
        """The conflict, in words."""
        return None if self.conflict is None else str(self.conflict)

    def allowed(self, letter: Letter) -> range:
        """The letter's digits before any reasoning."""
        for given, digit in self.givens:
            if given == letter:
                return range(digit, digit + 1)
        return range(letter in self.nonzero, self.base)

    def allowed_mask(self, letter: Letter) -> int:
        """The same, as a bit for each digit."""
        digits = self.allowed(letter)
        return (1 << digits.stop) - (1 << digits.start)

    def given(self, digits: Mapping[Letter, int]) -> "Puzzle":
        """The same puzzle with more givens."""
        return replace(self, givens=tuple(sorted({*self.givens, *digits.items()})))

    def value(self, word: Word, digits: Mapping[Letter, int]) -> int:
        number = 0
        for symbol in word:
            number = number * self.base + (digits[symbol] if is_letter(symbol) else int(symbol))
        return number

    def carries(self, solution: Mapping[Letter, int]) -> list[int]:
        """Into each column of a sum, from the right."""
        carries = [0]
        for above, _ in self.sum.columns[:-1] if self.sum else ():
            total = carries[-1] + sum(self.value(symbol, solution) for symbol in above)
            carries.append(total // self.base)
        return carries

    def check_size(self) -> None:
        """Refuses powers that cannot be computed."""
        largest = dict.fromkeys(self.letters, self.base - 1) | dict(self.givens)
        for equation in self.equations:
            for left, right in pairwise(equation):
                size_of(left, right, lambda word: self.value(word, largest))

    def in_digits(self, solution: Mapping[Letter, int]) -> str:
        digit_of = {ord(letter): DIGITS[digit] for letter, digit in solution.items()}
        return "; ".join(printed(*equation) for equation in self.equations).translate(digit_of)

    def __str__(self) -> str:
        """Text that `parse` reads back, under the same base and rule for zeros."""
        equations = [printed(*equation) for equation in self.equations]
        text = "; ".join(equations + [written_given(*given) for given in self.givens])
        return text if len(text) <= LONGEST_TEXT else text.replace(" ", "")


def written_given(letter: Letter, digit: int) -> str:
    """A to F would be read as letters, so the digits above 9 are written as sums."""
    return f"{letter}={digit}" if digit < 10 else f"{letter}=9+{digit - 9}"
