"""Every code of some rules in NumPy arrays, to score thousands of them at once."""

from functools import lru_cache
from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from webapp.solver.bulls.rules import Code, Reply, Rules, Turn

Indexes = NDArray[np.intp]  # codes, by their place in `Codebook.codes`


class Codebook:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        digits, length = rules.digits, rules.length
        spellings = (
            product(digits, repeat=length) if rules.repeats else permutations(digits, length)
        )
        self.codes = ["".join(each) for each in spellings if rules.leading_zero or each[0] != "0"]
        self.index = {code: index for index, code in enumerate(self.codes)}
        self.everything: Indexes = np.arange(len(self.codes))
        self.places = np.array(
            [[digits.index(code[place]) for code in self.codes] for place in range(length)],
            dtype=np.uint8,
        )
        self._contents = self._content_bits()

    def _content_bits(self) -> NDArray[np.uint64]:
        """A bit for each digit's first use, one for its second, and so on.

        Two codes then share as many digits as bits. The limit on codes keeps this within 64 bits.
        """
        bits = np.zeros(len(self.codes), dtype=np.uint64)
        for place, digits in enumerate(self.places):
            earlier_uses = (self.places[:place] == digits).sum(axis=0)
            bits |= np.uint64(1) << (earlier_uses * self.rules.base + digits).astype(np.uint64)
        return bits

    def reply_number(self, reply: Reply) -> int:
        return reply.bulls * (self.rules.length + 1) + reply.cows

    def reply(self, number: int) -> Reply:
        return Reply(*divmod(int(number), self.rules.length + 1))

    def replies(self, guesses: Indexes, secrets: Indexes) -> NDArray[np.uint8]:
        """The reply numbers, with a row for each guess and a column for each secret."""
        numbers: NDArray[np.uint8] = np.bitwise_count(
            self._contents[guesses, None] & self._contents[secrets]
        )
        for digits in self.places:
            numbers += (digits[guesses, None] == digits[secrets]) * np.uint8(self.rules.length)
        return numbers

    def replies_to(self, guess: Code, secrets: Indexes) -> NDArray[np.uint8]:
        return self.replies(np.array([self.index[guess]]), secrets).ravel()

    def fitting(self, turns: tuple[Turn, ...]) -> Indexes:
        secrets = self.everything
        for turn in turns:
            secrets = secrets[self.replies_to(turn.guess, secrets) == self.reply_number(turn.reply)]
        return secrets

    def group_sizes(self, guesses: Indexes, secrets: Indexes) -> NDArray[np.intp]:
        """How many secrets give each reply number, with a row for each guess."""
        width = (self.rules.length + 1) ** 2
        cells = self.replies(guesses, secrets) + np.arange(len(guesses))[:, None] * width
        return np.bincount(cells.ravel(), minlength=len(guesses) * width).reshape(-1, width)

    def distinct_guesses(self, turns: tuple[Turn, ...]) -> Indexes:
        """The lowest of each set of guesses that differ only in digits not yet played.

        Such digits are interchangeable, so the others would split the secrets no differently.
        """
        played = set("".join(turn.guess for turn in turns))
        if not self.rules.leading_zero:
            played.add("0")
        fresh = [value for value, digit in enumerate(self.rules.digits) if digit not in played]
        rank = np.full(self.rules.base, -1)
        rank[fresh] = range(len(fresh))
        keep = np.ones(len(self.codes), dtype=bool)
        highest = np.full(len(self.codes), -1)
        for digits in self.places:
            keep &= rank[digits] <= highest + 1
            highest = np.maximum(highest, rank[digits])
        return self.everything[keep]


codebook = lru_cache(maxsize=4)(Codebook)
