"""Which codes are allowed, and how a guess is scored."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from webapp.limits import MOST_CODES, MOST_PLACES
from webapp.solver.english import count, quoted
from webapp.solver.errors import PuzzleError
from webapp.solver.numerals import DIGITS, check_base
from webapp.solver.plain_text import plain

Code = str

_NO_SEPARATORS = str.maketrans("", "", ",.-–")


class Reply(NamedTuple):
    bulls: int  # right digit, right place
    cows: int  # right digit, wrong place

    @property
    def short(self) -> str:
        return f"{self.bulls}b{self.cows}c"

    def __str__(self) -> str:
        return f"{count(self.bulls, 'bull')} and {count(self.cows, 'cow')}"


class Turn(NamedTuple):
    guess: Code
    reply: Reply


History = Sequence[tuple[Code, tuple[int, int]]]


@dataclass(frozen=True)
class Rules:
    length: int = 4
    base: int = 10
    repeats: bool = False
    leading_zero: bool = True
    lowest: int = 0  # the digits run from this one up to the base, less one

    def __post_init__(self) -> None:
        check_base(self.base)
        if self.lowest not in (0, 1):
            raise PuzzleError("The lowest digit must be 0 or 1.")
        if len(self.digits) < 2:
            raise PuzzleError("A code needs at least two digits to choose from.")
        if self.lowest:  # there is no 0 to forbid, and rules with the same codes should be equal
            object.__setattr__(self, "leading_zero", True)
        if self.length not in range(1, MOST_PLACES + 1):
            raise PuzzleError(f"A code has from 1 to {MOST_PLACES} places.")
        if not self.code_count:
            raise PuzzleError(
                f"{self.choices} digits cannot fill {self.length} places unless they may repeat."
            )
        if self.code_count > MOST_CODES:
            raise PuzzleError(
                f"These rules allow {self.code_count:,} codes, and the limit is {MOST_CODES:,}. "
                "Use fewer places or a lower base."
            )

    @property
    def digits(self) -> str:
        return DIGITS[self.lowest : self.base]

    @property
    def choices(self) -> int:
        """How many digits there are."""
        return self.base - self.lowest

    @property
    def from_zero(self) -> "Rules":
        """The same game, with its digits renamed to begin at 0."""
        return replace(self, base=self.choices, lowest=0) if self.lowest else self

    @property
    def label(self) -> str:
        """Part of the address format, since secrets are derived from it."""
        lowest = f":{self.lowest}" if self.lowest else ""
        return f"{self.length}:{self.base}:{self.repeats:d}:{self.leading_zero:d}{lowest}"

    @property
    def code_count(self) -> int:
        base, rest = self.choices, self.length - 1
        endings: int = base**rest if self.repeats else math.perm(base - 1, rest)
        return (base if self.leading_zero else base - 1) * endings

    @property
    def replies(self) -> int:
        """How many different replies there can be, at most."""
        return (self.length + 1) * (self.length + 2) // 2 - 1

    def read_code(self, text: str, role: str = "guess") -> Code:
        """A code as typed: spaces, commas, dashes and the like between digits do not matter."""
        code = "".join(plain(text).split()).translate(_NO_SEPARATORS)
        for char in dict.fromkeys(code):
            if char.upper() not in set(self.digits):
                lowest, highest = self.digits[0], self.digits[-1]
                raise PuzzleError(f"{quoted(char)} is not a digit from {lowest} to {highest}.")
        code = code.upper()
        if len(code) != self.length:
            got = f"{quoted(code)} has {len(code):,}" if code else "nothing was typed"
            raise PuzzleError(f"A {role} needs {count(self.length, 'digit')}, but {got}.")
        digit, times = Counter(code).most_common(1)[0]
        if times > 1 and not self.repeats:
            raise PuzzleError(f"The digits must all be different, but {code} repeats {digit}.")
        if code[0] == "0" and not self.leading_zero:
            raise PuzzleError(f"A {role} may not start with 0.")
        return code

    def checked_reply(self, bulls: int, cows: int) -> Reply:
        reply = Reply(bulls, cows)
        if bulls < 0 or cows < 0 or bulls + cows > self.length:
            raise PuzzleError(f"{reply} cannot be: a guess has only {self.length} digits.")
        if reply == (self.length - 1, 1):
            raise PuzzleError(
                f"{reply} cannot be: a cow belongs in another place, and bulls fill all the others."
            )
        return reply

    def checked_turns(self, history: History) -> tuple[Turn, ...]:
        return tuple(
            Turn(self.read_code(guess), self.checked_reply(*reply)) for guess, reply in history
        )


CLASSIC = Rules()
MASTERMIND = Rules(length=4, base=6, repeats=True)
PRESETS = {"classic": CLASSIC, "mastermind": MASTERMIND}
SIX_COLOURS = Rules(length=4, base=7, repeats=True, lowest=1)  # Mastermind, as Knuth numbers it


def score(secret: Code, guess: Code) -> Reply:
    if len(secret) != len(guess):
        raise PuzzleError(f"The guess has {count(len(guess), 'digit')}; it needs {len(secret)}.")
    bulls = sum(mine == theirs for mine, theirs in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(digit), guess.count(digit)) for digit in set(guess))
    return Reply(bulls, shared - bulls)
