"""Proofs as lists of moves, and their minimisation by deleting moves and replaying the rest.

A replay works each move out afresh from the domains, so whatever reaches its target is a proof.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from webapp.solver.budget import Budget
from webapp.solver.cryptarithm.explain.constraints.base import Constraint
from webapp.solver.cryptarithm.explain.domains import Domains, Unknown, is_dead, is_known
from webapp.solver.cryptarithm.explain.model import Model
from webapp.solver.cryptarithm.explain.techniques import SEEN_AT_ONCE, Finding, Technique, Tier

DEAD: Domains = (0,)


@dataclass(frozen=True, eq=False)
class Propagate:
    """A move that takes a constraint's best finding, apart from news of the `ignored`."""

    constraint: Constraint
    tier: Tier  # of the hardest technique that it may use
    ignored: frozenset[Unknown] = frozenset()

    def finding(self, domains: Domains) -> Finding | None:
        best, best_share = None, 1.0
        for finding in self.constraint.findings(domains):
            if finding.technique.tier > self.tier:
                continue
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
    """A move that supposes all but one of an unknown's values. Each must be a dead end."""

    unknown: Unknown
    branches: tuple[tuple[int, "Proof"], ...]


Move = Propagate | Refute
Proof = tuple[Move, ...]
Target = Callable[[Domains], bool]
Simple = Callable[[Domains, Tier], Iterator[Propagate]]  # the moves below a tier
Test = Callable[[Propagate], bool]  # whether the proof still reaches its target with this move
Revision = Callable[[Propagate, Domains, Finding, Test], Propagate]


def length(proof: Proof) -> int:
    """Count a proof's steps. A refutation has one for each supposition, and one to conclude."""
    branches = (branch for move in proof if isinstance(move, Refute) for _, branch in move.branches)
    return len(proof) + sum(1 + length(branch) for branch in branches)


class Replayer:
    def __init__(self, model: Model, budget: Budget) -> None:
        self._model, self._budget = model, budget
        self._results: dict[tuple[Move, Domains], Domains] = {}

    def supposing(self, domains: Domains, unknown: Unknown, value: int) -> Domains:
        return self._model.narrowed(domains, {unknown: 1 << value})[0]

    def after(self, move: Move, domains: Domains) -> Domains:
        if isinstance(move, Propagate) and not move.constraint.findings(domains):
            return domains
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

    def trimmed(self, proof: Proof, domains: Domains, target: Target) -> Proof:
        """Remove every move, branch and piece of news that the target can do without."""
        while length(shorter := self.without_moves(proof, domains, target)) < length(proof):
            proof = shorter
        return self._revised(shorter, domains, target, self._without_news)

    def simplified(self, proof: Proof, domains: Domains, target: Target, simple: Simple) -> Proof:
        """Replace each move by the simplest that serves as well."""

        def simplest(move: Propagate, domains: Domains, found: Finding, serves: Test) -> Propagate:
            return next(filter(serves, simple(domains, found.technique.tier)), move)

        return self._revised(proof, domains, target, simplest)

    def _play(self, move: Move, domains: Domains) -> Domains:
        if isinstance(move, Refute):
            gone = sum(1 << value for value, _ in self.refuted(move, domains))
            left = domains[move.unknown] & ~gone
            news = {move.unknown: left} if gone and left.bit_count() <= 1 else {}
        elif finding := move.finding(domains):
            if finding.news is None:
                return DEAD
            news = finding.news
        else:
            return domains
        return self._model.narrowed(domains, news)[0]

    def without_moves(self, proof: Proof, start: Domains, target: Target) -> Proof:
        """Delete each move that the target can do without, from the last to the first."""
        played, domains = [], start
        for move in proof:
            if not is_dead(domains):
                played.append((move, domains))
                domains = self.after(move, domains)
        kept: Proof = ()
        for move, domains in reversed(played):
            self._budget.check()
            if not self._is_natural(move, domains, target) and target(self.replay(kept, domains)):
                continue
            if isinstance(move, Refute):
                move = self._within(move, domains, self.without_moves)
            kept = (move, *kept)
        return kept

    def _revised(self, proof: Proof, domains: Domains, target: Target, revise: Revision) -> Proof:
        """Revise each propagation in turn, within branches too, and drop moves that do nothing."""

        def serves(rest: Proof, start: Domains, rival: Propagate) -> bool:
            return target(self.replay((rival, *rest), start))

        kept = []
        for number, move in enumerate(proof, 1):
            self._budget.check()
            if is_dead(domains):
                break
            if isinstance(move, Refute):
                move = self._within(move, domains, partial(self._revised, revise=revise))
            elif finding := move.finding(domains):
                move = revise(move, domains, finding, partial(serves, proof[number:], domains))
            if (after := self.after(move, domains)) != domains:
                kept.append(move)
            domains = after
        return tuple(kept)

    def _is_natural(self, move: Move, domains: Domains, target: Target) -> bool:
        """Return whether a move gives a digit that anyone would write in at once."""
        finding = None if target is is_dead or isinstance(move, Refute) else move.finding(domains)
        if not (finding and finding.news and self.is_seen_at_once(finding)):
            return False
        return any(map(is_known, finding.news.values())) and not target(domains)

    def is_seen_at_once(self, finding: Finding) -> bool:
        is_of_digits = min(finding.news or [0]) < len(self._model.index)
        return finding.technique in SEEN_AT_ONCE and is_of_digits

    def _without_news(self, move: Propagate, _: Domains, found: Finding, serves: Test) -> Propagate:
        """Ignore the news that the target does not need, but never a letter's digit."""
        if found.technique in (Technique.WORKING_OUT, Technique.ZERO_OR_ONE) or not found.news:
            return move
        for unknown, mask in found.news.items():
            if unknown >= len(self._model.index) or not is_known(mask):
                quieter = replace(move, ignored=move.ignored | {unknown})
                move = quieter if serves(quieter) else move
        return move

    def _within(
        self, move: Refute, domains: Domains, cut: Callable[[Proof, Domains, Target], Proof]
    ) -> Refute:
        branches = (
            (value, cut(branch, self.supposing(domains, move.unknown, value), is_dead))
            for value, branch in self.refuted(move, domains)
        )
        return Refute(move.unknown, tuple(branches))
