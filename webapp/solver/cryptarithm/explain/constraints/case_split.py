"""A small case split: the few ways of meeting one constraint, each tried in a second."""

from collections.abc import Iterator

from webapp.solver.cryptarithm.explain.constraints.base import Constraint, Tabular
from webapp.solver.cryptarithm.explain.domains import Domains, Unknown, highest, is_dead, is_known
from webapp.solver.cryptarithm.explain.model import Ending, Subject
from webapp.solver.cryptarithm.explain.techniques import Finding, Technique, Tier, Way, news_of_ways

# What a pupil can be asked to check in one step.
MOST_FIRST_TRIES = 30
MOST_CASES = 8
MOST_TRIES = 40


class CaseSplit(Constraint):
    tier = Tier.EXPERT

    def __init__(self, first: Tabular, second: Tabular) -> None:
        super().__init__(first.model, first.reads + second.reads)
        self._first, self._second = first, second

    def _find(self, domains: Domains) -> Iterator[Finding]:
        if self._first.tries(domains) > MOST_FIRST_TRIES:
            return
        first, cases = self._first.table(domains)
        open_ = [each for each in self._second.reads if not is_known(domains[each])]
        if not (1 < len(cases) <= MOST_CASES and any(each in cases[0] for each in open_)):
            return
        subjects: list[Subject] = []
        ways: list[Way] = []
        tries = 0
        for case in cases:
            if is_dead(supposed := self._supposing(domains, case, open_)):
                continue
            if (tries := tries + self._second.tries(supposed)) > MOST_TRIES:
                return
            second, onward = self._second.table(supposed)
            left = {each: highest(supposed[each]) for each in open_ if is_known(supposed[each])}
            ways += filter(self.are_different, [{**case, **left, **way} for way in onward])
            subjects.append(second)
            if len(ways) > MOST_CASES:
                return
        if subjects:
            second = subjects[0]
            pair = first, Ending(second.statement) if isinstance(second, Ending) else second
            news = news_of_ways((*ways,), domains)
            yield Finding(Technique.CASE_SPLIT, news, pair, ways=(*ways,), cases=cases)

    def _supposing(self, domains: Domains, case: Way, open_: list[Unknown]) -> Domains:
        masks = list(domains)
        taken = sum(1 << digit for each, digit in case.items() if each < self.letters)
        for each in open_:
            if each in case:
                masks[each] = 1 << case[each]
            elif each < self.letters:
                masks[each] &= ~taken
        return tuple(masks)
