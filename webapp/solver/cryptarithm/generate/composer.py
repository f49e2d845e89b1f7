"""The composer: finds sums with one solution among some words, and givens that leave just one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, groupby, islice
from math import comb

import numpy as np

from webapp.limits import LONGEST_WORD, MOST_SOLUTIONS, MOST_WORDS
from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.cryptarithm.expressions import Word, added, letters_of
from webapp.solver.cryptarithm.parsing.letters import belongs_in_word, capitals, refuse_look_alikes
from webapp.solver.cryptarithm.puzzle import Puzzle, Solution
from webapp.solver.cryptarithm.search.solutions import batches, solutions
from webapp.solver.cryptarithm.weights import DIGIT_BITS, Packed
from webapp.solver.errors import OutOfBudget, PuzzleError
from webapp.solver.normalising import plain
from webapp.solver.steps import Milestone, Step
from webapp.solver.wording import quoted


@dataclass(frozen=True)
class Combined(Step):
    """One more set of addends has been tried with every total."""

    done: float
    sums: int  # so far


@dataclass(frozen=True)
class Composed(Milestone):
    puzzle: Puzzle


def read_words(text: str) -> list[Word]:
    """Anything but letters parts them, so a list may be numbered, bulleted or a sentence."""
    text = capitals(plain(text)).replace("'", "").replace("’", "")
    runs = groupby(text, lambda char: belongs_in_word(char) and not char.isdigit())
    words = [*dict.fromkeys("".join(chars) for is_word, chars in runs if is_word)]
    if len(words) < 2:
        raise PuzzleError("Type at least two different words.")
    if len(words) > MOST_WORDS:
        raise PuzzleError(f"That is {len(words)} words, and the limit is {MOST_WORDS}.")
    if len(longest := max(words, key=len)) > LONGEST_WORD:
        raise PuzzleError(f"{quoted(longest)} is too long: the limit is {LONGEST_WORD} letters.")
    refuse_look_alikes(letters_of(words))
    return words


def compose(
    words: Sequence[Word], addends: int = 2, base: int = 10, budget: Budget = UNLIMITED
) -> Iterator[Combined | Composed]:
    """Tries every sum of that many words, repeats included, with every other word as its total."""
    letters = {word: set(word) for word in words}
    sets, sums = comb(len(words) + addends - 1, addends), 0
    for number, chosen in enumerate(combinations_with_replacement(words, addends), 1):
        budget.check()
        used, longest = set("".join(chosen)), max(map(len, chosen))
        for total in (word for word in words if word not in chosen):
            sums += 1
            fits = longest <= len(total) and base ** (len(total) - 1) < addends * base**longest
            if fits and len(used | letters[total]) <= base:
                puzzle = Puzzle(((added(chosen), total),), base=base)
                if len([*islice(solutions(puzzle, budget), 2)]) == 1:
                    yield Composed(puzzle)
        yield Combined(number / sets, sums)


def fewest_givens(puzzle: Puzzle, budget: Budget = UNLIMITED) -> Iterator[Solution]:
    """Sets of givens that leave exactly one solution. All are of the smallest size that can."""
    found: list[Packed] = []
    for batch in batches(puzzle, budget):
        found += batch
        if len(found) > MOST_SOLUTIONS:
            raise OutOfBudget("There are too many solutions to choose givens from.", limit="memory")
    packed, digit_mask = np.array(found, np.uint64), (1 << DIGIT_BITS) - 1
    shifts = {letter: DIGIT_BITS * place for place, letter in enumerate(puzzle.letters)}
    varying = (
        [e for e, shift in shifts.items() if np.ptp(packed >> shift & digit_mask)] if found else []
    )
    for size in range(len(varying) + 1):
        enough = False
        for letters in combinations(varying, size):
            budget.check()
            shown = packed & sum(digit_mask << shifts[letter] for letter in letters)
            values, counts = np.unique(shown, return_counts=True)
            for value in values[counts == 1].tolist():
                enough = True
                yield {letter: value >> shifts[letter] & digit_mask for letter in letters}
        if enough:
            return
