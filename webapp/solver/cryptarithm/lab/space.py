"""The states that the lab's cryptarithm methods search, and how they are made and tested.

Each state has `candidates`, the digits that it allows each unknown that it knows anything of, and
`guessed`, the unknown that its node tried a digit for.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from operator import mul

from webapp.solver.cryptarithm.algebra import weights_of_words
from webapp.solver.cryptarithm.explain.constraints.selection import constraints_of
from webapp.solver.cryptarithm.explain.domains import (
    Domains,
    Narrowing,
    Unknown,
    digits_in,
    highest,
    is_dead,
    is_known,
)
from webapp.solver.cryptarithm.explain.model import Model
from webapp.solver.cryptarithm.explain.techniques import BASIC
from webapp.solver.cryptarithm.expressions import Letter
from webapp.solver.cryptarithm.puzzle import Puzzle

Digits = tuple[int, ...]
Open = dict[Letter, Digits]  # what each unknown that has more than one candidate can be


@dataclass(slots=True)
class Deal:
    """One permutation of the digits."""

    names: tuple[Letter, ...]
    digits: Digits  # of the first names, or of all
    guessed = None

    @property
    def candidates(self) -> dict[Letter, Digits]:
        return {name: (digit,) for name, digit in zip(self.names, self.digits, strict=False)}


@dataclass(slots=True)
class Candidates:
    names: tuple[Letter, ...]
    domains: Domains  # if it has failed, as they stood before that
    guessed: Letter | None
    failed: bool

    @property
    def candidates(self) -> dict[Letter, Digits]:
        return dict(zip(self.names, map(digits_in, self.domains), strict=False))


def letter_order(puzzle: Puzzle, order: str) -> list[Letter]:
    """Order the unknowns by their columns from the "right" or the "left", or else as written."""
    places = [(at, symbol) for word in puzzle.words for at, symbol in enumerate(word[::-1])]
    if order not in ("right", "left"):
        return [*puzzle.unknowns]
    places.sort(key=lambda place: place[0], reverse=order == "left")
    return [*dict.fromkeys(symbol for _, symbol in places if symbol in puzzle.unknowns)]


def tester(puzzle: Puzzle, names: Sequence[Letter]) -> Callable[[Digits], bool]:
    """Return a test of whether digits for `names` are a solution. It assumes that they differ."""
    is_true = puzzle.checker(puzzle.statements)

    def holds(digits: Digits) -> bool:
        solution = dict(zip(names, digits, strict=True))
        return all(map(solution.get, puzzle.nonzero)) and is_true(solution)

    if not (balance := puzzle.balance):
        return holds
    # A sum is one weight for each letter, which is ten times quicker to test.
    by_name = weights_of_words(balance, puzzle.base)
    weights = [by_name.get(name, 0) for name in names]
    wanted = -sum(times * puzzle.value(word, dict.fromkeys(names, 0)) for times, word in balance)
    return lambda digits: sum(map(mul, weights, digits)) == wanted and holds(digits)


class Propagator:
    """Applies the explainer's basic constraints until none of them crosses out another digit."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._model = Model(puzzle)
        self._constraints = [] if puzzle.conflict else constraints_of(self._model, BASIC)
        self._names, self._holds = puzzle.unknowns, tester(puzzle, puzzle.unknowns)

    def start(self) -> Candidates:
        domains = self._model.initial_domains({})
        if self._model.puzzle.conflict:
            return Candidates(self._names, domains, None, failed=True)
        known = {unknown: mask for unknown, mask in enumerate(domains) if is_known(mask)}
        return self._settled(domains, known, None)

    def supposing(self, domains: Domains, unknown: Unknown, digit: int) -> Candidates:
        guess = {unknown: 1 << digit}
        domains = (*domains[:unknown], guess[unknown], *domains[unknown + 1 :])
        return self._settled(domains, guess, self._names[unknown])

    def _settled(
        self, domains: Domains, news: Narrowing | None, guess: Letter | None
    ) -> Candidates:
        """Cross out all that follows from `news`, which is None for a contradiction."""
        turns = cycle(self._constraints)
        while news is not None:
            if is_dead(narrowed := self._model.narrowed(domains, news)[0]):
                return Candidates(self._names, domains, guess, failed=True)
            domains = narrowed
            findings = (e.findings(domains) for e in islice(turns, len(self._constraints)))
            if (news := next((each[0].news for each in findings if each), {})) == {}:
                break
        digits = tuple(map(highest, domains[: len(self._names)]))
        is_wrong = self._model.is_filled(domains) and not self._holds(digits)
        return Candidates(self._names, domains, guess, failed=news is None or is_wrong)
