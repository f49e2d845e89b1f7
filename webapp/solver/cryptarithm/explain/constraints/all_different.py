"""Different letters are different digits."""

from collections.abc import Iterator

from webapp.solver.cryptarithm.explain.constraints.base import Constraint
from webapp.solver.cryptarithm.explain.domains import Domains, digits_in, is_known, mask_of
from webapp.solver.cryptarithm.explain.model import Model
from webapp.solver.cryptarithm.explain.techniques import Finding, Technique, Tier, news_of

MOST_SHARERS = 4  # letters that a pupil can be asked to check in one step


class AllDifferent(Constraint):
    tier = Tier.ADVANCED

    def __init__(self, model: Model) -> None:
        super().__init__(model, range(len(model.puzzle.distinct)))

    def _find(self, domains: Domains) -> Iterator[Finding]:
        open_ = [letter for letter in range(self.letters) if not is_known(domains[letter])]
        if self.letters == self.base:
            seen = twice = 0
            for letter in self.reads:
                seen, twice = seen | domains[letter], twice | seen & domains[letter]
            if unused := digits_in((1 << self.base) - 1 ^ seen):
                yield Finding(Technique.ONLY_PLACE, None, numbers=unused[:1])
            for letter in open_:
                if alone := digits_in(domains[letter] & ~twice)[:1]:
                    yield Finding(Technique.ONLY_PLACE, {letter: mask_of(alone)}, numbers=alone)
        for shared in {domains[e] for e in open_ if domains[e].bit_count() <= MOST_SHARERS}:
            sharers = tuple(letter for letter in open_ if not domains[letter] & ~shared)
            others = {each: domains[each] & ~shared for each in open_ if each not in sharers}
            if len(sharers) >= shared.bit_count():
                news = news_of(others, domains) if len(sharers) == shared.bit_count() else None
                yield Finding(Technique.SHARED, news, about=sharers, numbers=digits_in(shared))
