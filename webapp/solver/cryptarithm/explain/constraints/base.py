"""What every constraint has in common."""

from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from typing import Generic, TypeVar

from webapp.solver.cryptarithm.explain.domains import Domains, Unknown, is_known
from webapp.solver.cryptarithm.explain.model import Model, Subject
from webapp.solver.cryptarithm.explain.techniques import Finding, Tier, Way

Value = TypeVar("Value")


class Memo(Generic[Value]):
    """A cached function of a few masks. A proof's branches meet the same ones often."""

    def __init__(self, reads: Iterable[Unknown], work_out: Callable[[Domains], Value]) -> None:
        self._key, self._work_out = itemgetter(*reads), work_out
        self._known: dict[object, Value] = {}

    def __len__(self) -> int:
        return len(self._known)

    def __call__(self, domains: Domains) -> Value:
        if (result := self._known.get(key := self._key(domains))) is None:
            result = self._known[key] = self._work_out(domains)
        return result


class Constraint:
    tier = Tier.BASIC  # of the simplest technique that it has
    cost = 1  # of finding something afresh, for each unknown read

    def __init__(self, model: Model, reads: Iterable[Unknown]) -> None:
        self.model, self.base = model, model.puzzle.base
        self.letters = len(model.puzzle.distinct)
        self.reads = tuple(dict.fromkeys(reads)) or (0,)
        self.findings = Memo(self.reads, self._informative)

    @property
    def work(self) -> int:
        return self.cost * len(self.reads) * len(self.findings)

    def are_different(self, way: Way) -> bool:
        digits = [digit for each, digit in way.items() if each < self.letters]
        return len(set(digits)) == len(digits)

    def spells(self, way: dict[Unknown, int], word: str, number: int, domains: Domains) -> bool:
        """Return whether a word can stand for a number, and add the digits it takes to `way`."""
        for symbol in reversed(word):
            number, digit = divmod(number, self.base)
            if (unknown := self.model.index.get(symbol)) is None:
                if digit != int(symbol):
                    return False
            elif not domains[unknown] >> digit & 1 or (
                not is_known(domains[unknown]) and way.setdefault(unknown, digit) != digit
            ):
                return False
        return not number and self.are_different(way)

    def _informative(self, domains: Domains) -> list[Finding]:
        return [each for each in self._find(domains) if each.news != {}]

    def _find(self, domains: Domains) -> Iterator[Finding]:
        """Yield what each of its techniques finds, simplest first."""
        raise NotImplementedError


class Tabular(Constraint):
    """A constraint whose ways of being met can be listed, as a person would in a small table."""

    def __init__(self, model: Model, reads: Iterable[Unknown]) -> None:
        super().__init__(model, reads)
        self.tries, self.table = Memo(self.reads, self._tries), Memo(self.reads, self._table)

    def _tries(self, domains: Domains) -> int:
        """Count the lines that the table has to go through."""
        raise NotImplementedError

    def _table(self, domains: Domains) -> tuple[Subject, tuple[Way, ...]]:
        raise NotImplementedError
