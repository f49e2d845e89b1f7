"""Branch and bound for the fewest guesses in total over a set of secrets. Calls the kernel."""

import sys
from collections.abc import Callable
from concurrent import futures
from functools import partial
from typing import NamedTuple

import numpy as np

from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.bulls.codebook import Codebook, Indexes
from webapp.solver.bulls.optimal import kernel
from webapp.solver.bulls.optimal.bounds import EVERY_GUESS, least_totals, likely_totals
from webapp.solver.bulls.rules import Code, Reply, Turn
from webapp.solver.bulls.symmetry import canonical_guesses
from webapp.solver.errors import OutOfBudget
from webapp.solver.jit import compiled

NO_LIMIT = 1 << 30
LARGEST_TABLE = 26_000_000  # replies: the classic game's is the largest that is ever whole
MOST_SECRETS = 8000  # the kernel's bounds are 16-bit
WORTH_SYMMETRY = 30  # secrets
WORTH_WATCHING = 100_000  # secrets × codes: a smaller search is over in moments
WATCH_SECONDS = 0.02


class Best(NamedTuple):
    total: int
    guess: Code | None  # None if the total is only a bound, as no guess beats the limit


class BranchAndBound:
    """Searches among some secrets, with any code as a guess. Threads may share it."""

    def __init__(self, book: Codebook, secrets: Indexes, work: int = sys.maxsize) -> None:
        rules = book.rules
        if len(secrets) * rules.code_count > LARGEST_TABLE or len(secrets) > MOST_SECRETS:
            raise OutOfBudget("There are too many secrets to search them all.", limit="memory")
        self._book, self._secrets = book, secrets
        self.work = np.array([work])  # below 0, every search stops
        counts = range(rules.length, -1, -1)
        replies = [Reply(b, c) for b in counts for c in counts if b + c <= rules.length]
        replies.remove(Reply(rules.length - 1, 1))
        ranks = np.zeros(book.reply_numbers, np.uint8)
        ranks[[book.reply_number(each) for each in replies]] = range(len(replies))
        self._table = np.empty((len(secrets), rules.code_count), np.uint8)
        for row in range(0, len(secrets), 64):
            numbers = book.replies(secrets[row : row + 64], book.everything)
            self._table[row : row + 64] = ranks[numbers]

    def best(
        self,
        turns: tuple[Turn, ...],
        secrets: Indexes,
        limit: int = NO_LIMIT,
        breadth: int = EVERY_GUESS,
        must_fit: bool = False,
        budget: Budget = UNLIMITED,
    ) -> Best:
        """Find the best guess for `secrets`, which are those that fit the turns.

        With less than full breadth, the total is achievable but not proved least.
        """
        book, rules = self._book, self._book.rules
        barred = np.zeros(rules.code_count, bool)
        if must_fit:
            barred[:], barred[secrets] = True, False
        if breadth and len(secrets) > WORTH_SYMMETRY:
            barred |= np.isin(book.everything, canonical_guesses(book, turns), invert=True)
        chosen = np.array([-1])
        search = partial(
            compiled(kernel.search),
            *(self._table, self._secrets, np.ascontiguousarray(book.places)),
            *(least_totals(rules), likely_totals(rules), rules.reply_count, self.work),
            *(self._secrets.searchsorted(secrets), barred),
            *(sum(1 << digit for digit in book.fresh_digits(turns)), limit, breadth, chosen),
        )
        is_long = budget is not UNLIMITED and len(secrets) * rules.code_count > WORTH_WATCHING
        total = self._watched(search, budget) if is_long else search()
        if self.work[0] < 0:
            raise OutOfBudget("The search used up its work before it could decide.", limit="work")
        return Best(total, book.code(chosen[0]) if chosen[0] >= 0 and total < limit else None)

    def _watched(self, search: Callable[[], int], budget: Budget) -> int:
        """Run the kernel on another thread and check the budget here, since the kernel cannot."""
        with futures.ThreadPoolExecutor(1) as pool:
            running = pool.submit(search)
            try:
                while futures.wait([running], WATCH_SECONDS).not_done:
                    budget.check()
            finally:
                while futures.wait([running], WATCH_SECONDS / 10).not_done:
                    self.work[0] = -1  # again and again, as the kernel may write over it
        return running.result()
