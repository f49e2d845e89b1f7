"""Proofs as lists of moves, and their minimisation by deleting moves and replaying the rest.

A replay works each move out afresh from the domains, so whatever still reaches its goal is a proof.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from webapp.solver.budget import Budget
from webapp.solver.cryptarithm.explain.domains import Domains, Unknown, is_dead, is_known, narrowed
from webapp.solver.cryptarithm.explain.techniques import Constraint, Finding, Technique

DEAD: Domains = (0,)


@dataclass(frozen=True, eq=False)
class Propagate:
    """Takes the most that a constraint has to give, apart from news of the `ignored`."""

    constraint: Constraint
    ignored: frozenset[Unknown] = frozenset()

    def finding(self, domains: Domains) -> Finding | None:
        best, best_share = None, 1.0
        for finding in self.constraint.findings(domains):
            if finding.news is None:
                return finding
            share = 1.0  # of the possibilities, that it leaves
            for unknown, mask in finding.news.items():
                if unknown not in self.ignored:
                    share *= mask.bit_count() / domains[unknown].bit_count()
            if share < best_share - 1e-9:
                best, best_share = finding, share
        if best and best.news and self.ignored:
            news = {each: mask for each, mask in best.news.items() if each not in self.ignored}
            return best._replace(news=news)
        return best


@dataclass(frozen=True, eq=False)
class Refute:
    """Supposes each of some values in turn, and crosses out those that reach a dead end."""

    unknown: Unknown
    branches: tuple[tuple[int, "Proof"], ...]


Move = Propagate | Refute
Proof = tuple[Move, ...]
Goal = Callable[[Domains], bool]


def length(proof: Proof) -> int:
    """In steps: a refutation has one for each supposition, and one to conclude."""
    branches = (branch for move in proof if isinstance(move, Refute) for _, branch in move.branches)
    return len(proof) + sum(1 + length(branch) for branch in branches)


class Replayer:
    def __init__(self, letters: int, budget: Budget) -> None:
        self._letters, self._budget = letters, budget
        self._results: dict[tuple[Move, Domains], Domains] = {}

    def supposing(self, domains: Domains, unknown: Unknown, value: int) -> Domains:
        return narrowed(domains, {unknown: 1 << value}, self._letters)[0]

    def after(self, move: Move, domains: Domains) -> Domains:
        if (result := self._results.get((move, domains))) is None:
            result = self._results[move, domains] = self._play(move, domains)
        return result

    def replay(self, proof: Proof, domains: Domains) -> Domains:
        for move in proof:
            if is_dead(domains):
                break
            domains = self.after(move, domains)
        return domains

    def refuted(self, move: Refute, domains: Domains) -> Iterator[tuple[int, Proof]]:
        for value, branch in move.branches:
            possible = domains[move.unknown] >> value & 1
            if possible and is_dead(
                self.replay(branch, self.supposing(domains, move.unknown, value))
            ):
                yield value, branch

    def trimmed(self, proof: Proof, domains: Domains, goal: Goal) -> Proof:
        """Without any move, branch or piece of news that the goal can do without."""
        while length(shorter := self.without_moves(proof, domains, goal)) < length(proof):
            proof = shorter
        return self._without_news(shorter, domains, goal)

    def _play(self, move: Move, domains: Domains) -> Domains:
        if isinstance(move, Refute):
            gone = sum(1 << value for value, _ in self.refuted(move, domains))
            news = {move.unknown: domains[move.unknown] & ~gone} if gone else {}
        elif finding := move.finding(domains):
            if finding.news is None:
                return DEAD
            news = finding.news
        else:
            return domains
        return narrowed(domains, news, self._letters)[0]

    def _states(self, proof: Proof, domains: Domains) -> list[Domains]:
        """Before each move, up to any dead end."""
        states = []
        for move in proof:
            if not is_dead(domains):
                states.append(domains)
                domains = self.after(move, domains)
        return states

    def without_moves(self, proof: Proof, start: Domains, goal: Goal) -> Proof:
        kept: Proof = ()
        for move, domains in reversed([*zip(proof, self._states(proof, start), strict=False)]):
            self._budget.check()
            if goal(self.replay(kept, domains)):
                continue
            if isinstance(move, Refute):
                branches = [*self.refuted(move, domains)]
                for branch in [*branches]:
                    others = tuple(each for each in branches if each is not branch)
                    if goal(self.replay((Refute(move.unknown, others), *kept), domains)):
                        branches.remove(branch)
                move = self._within(
                    Refute(move.unknown, tuple(branches)), domains, self.without_moves
                )
            kept = (move, *kept)
        return kept

    def _without_news(self, proof: Proof, domains: Domains, goal: Goal) -> Proof:
        kept = []
        for number, move in enumerate(proof, 1):
            self._budget.check()
            if is_dead(domains):
                break
            if isinstance(move, Refute):
                move = Refute(move.unknown, (*self.refuted(move, domains),))
                move = self._within(move, domains, self._without_news)
            elif finding := move.finding(domains):
                for unknown in self._incidental(finding):
                    quieter = replace(move, ignored=move.ignored | {unknown})
                    if goal(self.replay((quieter, *proof[number:]), domains)):
                        move = quieter
            if (after := self.after(move, domains)) != domains:
                kept.append(move)
            domains = after
        return tuple(kept)

    def _incidental(self, finding: Finding) -> list[Unknown]:
        """A teacher would not pass over a letter's digit, or half of a column that is added up."""
        if finding.technique == Technique.ADDED or not finding.news:
            return []
        news = finding.news.items()
        return [each for each, mask in news if each >= self._letters or not is_known(mask)]

    def _within(
        self, move: Refute, domains: Domains, cut: Callable[[Proof, Domains, Goal], Proof]
    ) -> Refute:
        branches = (
            (value, cut(branch, self.supposing(domains, move.unknown, value), is_dead))
            for value, branch in move.branches
        )
        return Refute(move.unknown, tuple(branches))
