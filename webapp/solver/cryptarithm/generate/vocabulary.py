"""Common words that are fit for a classroom.

words.txt is a model-labelled selection from the lists of wonderwords (see words-LICENSE.txt).
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from webapp.solver.cryptarithm.expressions import Word

FILE = Path(__file__).with_name("words.txt")
FEWEST_TO_DRAW_FROM = 8  # with fewer, the same sums would come up again and again


@cache
def words_of_length(length: int) -> tuple[list[Word], NDArray[np.int64]]:
    """Return the words of that length, and each one's letters as a bit mask."""
    words = [word for word in FILE.read_text("ascii").upper().split() if len(word) == length]
    return words, np.array([sum({1 << ord(each) - ord("A") for each in word}) for word in words])


@cache
def profanities() -> frozenset[Word]:
    """Read wonderwords' list. Importing it would use the locale's encoding, which can fail."""
    from importlib.metadata import distribution  # which would slow every start

    file = distribution("wonderwords").locate_file("wonderwords/assets/profanitylist.txt")
    return frozenset(Path(str(file)).read_text(encoding="utf-8").upper().splitlines())


def draw_words(dice: Random, lengths: Sequence[int], most_letters: int) -> list[Word]:
    """Draw words of those lengths at random, with at most so many different letters in all."""
    drawn: list[Word] = []
    used = 0
    while len(drawn) < len(lengths):
        words, masks = words_of_length(lengths[len(drawn)])
        spare = len(drawn) and len(lengths) - len(drawn) - 1  # a letter for each word to come
        fitting = np.flatnonzero(np.bitwise_count(masks | used) <= most_letters - spare)
        if len(fitting) >= FEWEST_TO_DRAW_FROM:
            chosen = fitting[dice.randrange(len(fitting))]
            drawn, used = [*drawn, words[chosen]], used | masks[chosen]
        else:
            drawn, used = [], 0
    return drawn
