"""Every code of some rules in NumPy arrays, to score thousands of them at once."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from cachetools.func import lru_cache
from numpy.typing import NDArray

from webapp.solver.bulls.rules import Code, Reply, Rules, Turn

Indexes = NDArray[np.intp]  # codes, by their rank in ascending order
Split = tuple[tuple[Reply, int], ...]  # how many secrets would give each reply


class Codebook:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.reply_numbers = (rules.length + 1) ** 2
        digits = np.arange(rules.digit_count, dtype=np.uint8)
        places = digits[None, not rules.leading_zero :]
        for _ in range(rules.length - 1):
            places = np.vstack(
                [places.repeat(rules.digit_count, 1), np.tile(digits, places.shape[1])]
            )
            if not rules.repeats:
                places = places.compress((places[:-1] != places[-1]).all(axis=0), axis=1)
        self.places: NDArray[np.uint8] = places  # a row for each place, a column for each code
        self.everything: Indexes = np.arange(places.shape[1])
        self._values = np.ravel_multi_index(tuple(places), (rules.digit_count,) * rules.length)
        self._contents = self._content_bits()
        self._from_zero = str.maketrans(rules.digits, rules.from_zero.digits)

    def code(self, index: int | np.integer) -> Code:
        return "".join([self.rules.digits[digit] for digit in self.places[:, index].tolist()])

    def codes(self, indexes: Indexes) -> tuple[Code, ...]:
        digits = np.array([*self.rules.digits])[self.places[:, indexes].T]
        return (*np.ascontiguousarray(digits).view(f"U{self.rules.length}").ravel().tolist(),)

    def index(self, code: Code) -> int:
        value = int(code.translate(self._from_zero), self.rules.digit_count)
        return int(self._values.searchsorted(value))

    def indexes(self, places: Sequence[NDArray[Any]]) -> Indexes:
        """Return the indexes of codes whose digits are given as an array for each place."""
        shape = (self.rules.digit_count,) * self.rules.length
        return np.asarray(self._values.searchsorted(np.ravel_multi_index(tuple(places), shape)))

    def _content_bits(self) -> NDArray[np.uint64]:
        """Give each code a mask, with a bit for a digit's first use, second use, and so on.

        Two codes then share as many digits as bits. The limit on codes keeps this within 64 bits.
        """
        bits = np.zeros(len(self.everything), dtype=np.uint64)
        for place, digits in enumerate(self.places):
            earlier_uses = (self.places[:place] == digits).sum(axis=0)
            shifts = earlier_uses * self.rules.digit_count + digits
            bits |= np.uint64(1) << shifts.astype(np.uint64)
        return bits

    def reply_number(self, reply: Reply) -> int:
        return reply.bulls * (self.rules.length + 1) + reply.cows

    def reply(self, number: int) -> Reply:
        return Reply(*divmod(int(number), self.rules.length + 1))

    def replies(self, guesses: Indexes, secrets: Indexes) -> NDArray[np.uint8]:
        """Return the reply numbers, with a row for each guess and a column for each secret."""
        numbers: NDArray[np.uint8] = np.bitwise_count(
            self._contents[guesses, None] & self._contents[secrets]
        )
        for digits in self.places:
            numbers += (digits[guesses, None] == digits[secrets]) * np.uint8(self.rules.length)
        return numbers

    def replies_to(self, guess: Code, secrets: Indexes) -> NDArray[np.uint8]:
        return self.replies(np.array([self.index(guess)]), secrets).ravel()

    def fitting(self, turns: Sequence[Turn]) -> Indexes:
        secrets = self.everything
        for turn in dict.fromkeys(turns):
            secrets = secrets[self.replies_to(turn.guess, secrets) == self.reply_number(turn.reply)]
        return secrets

    def group_sizes(self, guesses: Indexes, secrets: Indexes) -> NDArray[np.intp]:
        """Count the secrets that give each reply number, with a row for each guess."""
        width = self.reply_numbers
        cells = self.replies(guesses, secrets) + np.arange(len(guesses))[:, None] * width
        return np.bincount(cells.ravel(), minlength=len(guesses) * width).reshape(-1, width)

    def split(self, guess: Code, secrets: Indexes) -> Split:
        sizes = np.bincount(self.replies_to(guess, secrets)).tolist()
        return tuple((self.reply(number), size) for number, size in enumerate(sizes) if size)

    def groups(self, guess: Code, secrets: Indexes) -> dict[Reply, Indexes]:
        """Group the secrets by their reply to a guess, leaving out the guess itself."""
        numbers = self.replies_to(guess, secrets)
        groups = {self.reply(each): secrets[numbers == each] for each in np.unique(numbers)}
        groups.pop(Reply(self.rules.length, 0), None)
        return groups

    def fresh_digits(self, turns: tuple[Turn, ...]) -> list[int]:
        """Return the digits that no guess and no rule has set apart from the others."""
        played = "".join(turn.guess for turn in turns) + "0" * (not self.rules.leading_zero)
        return [value for value, digit in enumerate(self.rules.digits) if digit not in played]

    def distinct_guesses(self, turns: tuple[Turn, ...]) -> Indexes:
        """Return the lowest of each set of guesses that differ only in digits not yet played.

        Such digits are interchangeable, so the others would split the secrets no differently.
        """
        fresh = self.fresh_digits(turns)
        rank = np.full(self.rules.digit_count, -1)
        rank[fresh] = range(len(fresh))
        keep = np.ones(len(self.everything), dtype=bool)
        highest = np.full(len(self.everything), -1)
        for digits in self.places:
            keep &= rank[digits] <= highest + 1
            highest = np.maximum(highest, rank[digits])
        return self.everything[keep]


codebook = lru_cache(maxsize=4)(Codebook)


@lru_cache(maxsize=32)
def example(rules: Rules) -> tuple[Code, Turn]:
    """Return a secret and a turn for the rules card, with both bulls and cows if possible."""
    book = codebook(rules)
    secret = book.code(rules.code_count * 3 // 10)
    replies = book.replies_to(secret, book.everything)
    guess = np.abs(replies.astype(int) - book.reply_number(Reply(1, 2))).argmin()
    return secret, Turn(book.code(guess), book.reply(replies[guess]))
