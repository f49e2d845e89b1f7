"""Proves the least total for some rules, and builds a strategy that reaches it.

The first two guesses are tried here, one of each symmetric kind. The kernel does the rest.
"""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from webapp.solver.bulls.codebook import Indexes, codebook
from webapp.solver.bulls.optimal.bounds import EVERY_GUESS
from webapp.solver.bulls.optimal.branch_and_bound import NO_LIMIT, BranchAndBound
from webapp.solver.bulls.optimal.trees import Node
from webapp.solver.bulls.rules import Code, Rules, Turn
from webapp.solver.bulls.symmetry import canonical_guesses

Turns = tuple[Turn, ...]
ROUGH_BREADTH = 4


class Derivation:
    def __init__(self, rules: Rules, advance: Callable[[float], object] = lambda _: None) -> None:
        """Prepare to search. `advance` is told each share of the work as it is done."""
        self._book, self._advance = codebook(rules), advance
        self._searcher = BranchAndBound(self._book, self._book.everything)

    def openings(self) -> list[Node]:
        """Return an optimal tree after each kind of first guess, the best first."""
        book = self._book
        firsts = [book.code(each) for each in canonical_guesses(book, ())]
        trees = []
        for first in firsts:
            groups = book.groups(first, book.everything)
            weight = len(firsts) * sum(len(each) ** 3 for each in groups.values())
            branches = {
                reply: self.branch((Turn(first, reply),), len(groups[reply]) ** 3 / weight)
                for reply in sorted(groups, key=lambda reply: len(groups[reply]))
            }
            total = book.rules.code_count + sum(each.total for each in branches.values())
            trees.append(Node(first, total, dict(sorted(branches.items()))))
        return sorted(trees, key=lambda tree: tree.total)

    def branch(self, turns: Turns, share: float = 0) -> Node:
        """Return the optimal tree after the turns. Rough searches rank guesses and set a limit."""
        book = self._book
        secrets = book.fitting(turns)
        guesses = [book.code(each) for each in canonical_guesses(book, turns)]
        rough = {
            guess: self._total(turns, secrets, guess, NO_LIMIT, ROUGH_BREADTH) for guess in guesses
        }
        totals: dict[Code, int] = {}

        def search(guess: Code) -> None:
            # One above the best, so that ties are found whichever thread comes first.
            limit = min([*rough.values(), *totals.values()]) + 1
            totals[guess] = self._total(turns, secrets, guess, limit, EVERY_GUESS)
            self._advance(share / len(guesses))

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            try:
                list(pool.map(search, sorted(guesses, key=rough.__getitem__)))
            except KeyboardInterrupt:
                self._searcher.work[0] = -1
                raise
        return self._tree(turns, secrets, min(guesses, key=totals.__getitem__))

    def _total(self, turns: Turns, secrets: Indexes, guess: Code, limit: int, breadth: int) -> int:
        """Return the total after a guess, or any number from `limit` up if it cannot beat that."""
        groups = sorted(self._book.groups(guess, secrets).items(), key=lambda item: len(item[1]))
        parts = [((*turns, Turn(guess, reply)), group) for reply, group in groups]
        floors = [self._searcher.best(*part, breadth=0).total for part in parts]
        total = len(secrets) + sum(floors)
        for part, floor in zip(parts, floors, strict=True):
            if total < limit:
                total += self._searcher.best(*part, floor + limit - total, breadth).total - floor
        return total

    def _tree(self, turns: Turns, secrets: Indexes, guess: Code | None = None) -> Node:
        guess = guess or self._searcher.best(turns, secrets).guess
        assert guess
        branches = {
            reply: self._tree((*turns, Turn(guess, reply)), group)
            for reply, group in self._book.groups(guess, secrets).items()
        }
        return Node(guess, len(secrets) + sum(each.total for each in branches.values()), branches)
