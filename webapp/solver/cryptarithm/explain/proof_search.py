"""Searches for a short proof: which constraint to propagate and, failing that, what to suppose."""

from collections.abc import Iterator
from contextlib import suppress
from math import inf, prod
from typing import NamedTuple

from webapp.limits import LONGEST_PROOF, WORK_FOR_A_SHORTER, WORK_FOR_ANY_PROOF
from webapp.solver.budget import Budget
from webapp.solver.cryptarithm.explain.constraints.selection import constraints_of
from webapp.solver.cryptarithm.explain.domains import Domains, Unknown, digits_in, is_dead
from webapp.solver.cryptarithm.explain.model import Model
from webapp.solver.cryptarithm.explain.proofs import (
    Proof,
    Propagate,
    Refute,
    Replayer,
    Target,
    length,
)
from webapp.solver.cryptarithm.explain.techniques import Tier

MOST_VALUES = 16
SHORT_REFUTATION = 12  # steps
EFFORT = {Tier.BASIC: 2, Tier.ADVANCED: 4, Tier.EXPERT: 7}  # of following a step


class TooHard(Exception):
    """The work ran out, or the proof grew too long to be read."""


class Breadth(NamedTuple):
    """How many unknowns are candidates for a supposition."""

    tried: int  # one step ahead, from among those with the fewest values
    followed: int  # to the end, from among the most promising of those


ATTEMPTS = (Breadth(8, 1), Breadth(1, 1), Breadth(8, 2), Breadth(8, 3), Breadth(8, 5))


class Plan(NamedTuple):
    proof: Proof
    steps: int
    solved: bool  # if not, it reaches a dead end


class Planner:
    def __init__(self, model: Model, budget: Budget) -> None:
        self._model, self._budget = model, budget
        self.replayer = Replayer(model, budget)
        self._constraints = constraints = constraints_of(model)
        self._moves = {
            tier: [Propagate(each, tier) for each in constraints if each.tier <= tier]
            for tier in Tier
        }
        self._settled: dict[tuple[Domains, Tier], tuple[Proof, Domains]] = {}
        self._plans: dict[tuple[Domains, Breadth], Plan] = {}
        self._most_work = WORK_FOR_ANY_PROOF

    def settle(self, start: Domains, tier: Tier = Tier.EXPERT) -> tuple[Proof, Domains]:
        """Propagate to a fixed point, taking the strongest constraint first."""
        if (start, tier) not in self._settled:
            proof: Proof = ()
            domains = start
            while not is_dead(domains) and (move := self._strongest(domains, tier)):
                proof, domains = (*proof, move), self.replayer.after(move, domains)
            if is_dead(domains):
                proof = self.replayer.without_moves(proof, start, is_dead)
            self._settled[start, tier] = proof, domains
        return self._settled[start, tier]

    def simplest(self, start: Domains, target: Target) -> Proof | None:
        """Return a proof with no supposition, at the lowest tier that reaches the target."""
        for tier in Tier:
            boldest, domains = self.settle(start, tier)
            if target(domains):
                proofs = [self._plainest(start, tier, target), boldest]
                trimmed = [self.replayer.without_moves(each, start, target) for each in proofs]
                reaching = [each for each in trimmed if target(self.replayer.replay(each, start))]
                return min(reaching, key=lambda proof: self._effort(proof, start))
        return None

    def prove(self, domains: Domains) -> Proof:
        """Return the shortest proof found that fills in the domains, or shows that nothing can.

        They must not hold several solutions.
        """
        if self._model.is_over(end := self.settle(domains)[1]):
            return self.simplest(domains, is_dead if is_dead(end) else self._model.is_filled) or ()
        best = self._without_moves(self._plan(domains, ATTEMPTS[0]), domains)
        self._most_work = self._work + WORK_FOR_A_SHORTER
        with suppress(TooHard):
            for breadth in ATTEMPTS[1:]:
                rival = self._without_moves(self._plan(domains, breadth), domains)
                best = min(best, rival, key=length)
        return best

    def narrow(self, start: Domains) -> Proof:
        """Return what propagation and short refutations prove, if there are several solutions."""
        proof, domains = self.settle(start)
        self._most_work = self._work + WORK_FOR_A_SHORTER
        with suppress(TooHard):
            while move := self._short_refutation(domains):
                more, domains = self.settle(self.replayer.after(move, domains))
                proof += (move, *more)
        return proof

    def minimised(self, proof: Proof, domains: Domains, target: Target) -> Proof:
        """Cut a proof to what its target needs, each step by the simplest technique that serves."""
        proof = self.replayer.without_moves(proof, domains, target)
        proof = self.replayer.simplified(proof, domains, target, self._simpler)
        return self.replayer.trimmed(proof, domains, target)

    def _plainest(self, domains: Domains, tier: Tier, target: Target) -> Proof:
        """Return a proof that takes a harder step only when there is no easier one."""
        proof: Proof = ()
        while not target(domains):
            moves = (self._strongest(domains, each) for each in Tier if each <= tier)
            if not (move := next(filter(None, moves), None)):
                break
            proof, domains = (*proof, move), self.replayer.after(move, domains)
        return proof

    def _effort(self, proof: Proof, domains: Domains) -> int:
        effort = 0
        for move in proof:
            if isinstance(move, Propagate) and (finding := move.finding(domains)):
                effort += EFFORT[finding.technique.tier]
            domains = self.replayer.after(move, domains)
        return effort

    def _simpler(self, domains: Domains, than: Tier) -> Iterator[Propagate]:
        moves = (move for tier in Tier if tier < than for move in self._moves[tier])
        return (move for move in moves if move.finding(domains))

    def _short_refutation(self, domains: Domains) -> Refute | None:
        """Return the shortest refutation that settles an unknown, if it is short enough."""
        moves = []
        for unknown in self._open(domains):
            self._check_work()
            failed, open_ = [], 0
            for value, proof, end in self._tries(domains, unknown):
                failed += [(value, proof)] * is_dead(end)
                if (open_ := open_ + (not is_dead(end))) > 1:
                    break
            if open_ == 1:
                moves.append((Refute(unknown, tuple(failed)),))
        shortest = min(moves, key=length, default=None)
        return shortest[0] if shortest and length(shortest) <= SHORT_REFUTATION else None

    def _without_moves(self, plan: Plan, domains: Domains) -> Proof:
        target = self._model.is_filled if plan.solved else is_dead
        return self.replayer.without_moves(plan.proof, domains, target)

    @property
    def _work(self) -> int:
        return sum(each.work for each in self._constraints)

    def _check_work(self) -> None:
        if self._work > self._most_work:
            raise TooHard

    def _plan(self, start: Domains, breadth: Breadth) -> Plan:
        if (start, breadth) not in self._plans:
            self._check_work()
            proof, domains = self.settle(start)
            plan = Plan(proof, len(proof), solved=not is_dead(domains))
            if not self._model.is_over(domains):
                ranked = self._open(domains)[: breadth.tried]
                ranked = self._most_promising(domains, ranked, breadth.followed)
                narrower = Breadth(breadth.tried, max(breadth.followed - 1, 1))
                splits = [self._split(domains, each, narrower) for each in ranked]
                best = min(splits, key=lambda split: split.steps)
                plan = Plan(proof + best.proof, len(proof) + best.steps, best.solved)
            self._plans[start, breadth] = plan
        return self._plans[start, breadth]

    def _split(self, domains: Domains, unknown: Unknown, breadth: Breadth) -> Plan:
        """Refute every value but one, and go on with that: the right one, or the hardest."""
        plans = {
            value: self._plan(self.replayer.supposing(domains, unknown, value), breadth)
            for value in digits_in(domains[unknown])
        }
        rest = plans.pop(max(plans, key=lambda value: (plans[value].solved, plans[value].steps)))
        move = Refute(unknown, tuple((value, plan.proof) for value, plan in plans.items()))
        steps = 1 + sum(1 + plan.steps for plan in plans.values()) + rest.steps
        if steps > LONGEST_PROOF:
            raise TooHard
        return Plan((move, *rest.proof), steps, rest.solved)

    def _open(self, domains: Domains) -> list[Unknown]:
        sizes = [mask.bit_count() for mask in domains]
        open_ = [each for each, size in enumerate(sizes) if 1 < size <= MOST_VALUES]
        return sorted(open_, key=sizes.__getitem__)

    def _tries(self, domains: Domains, unknown: Unknown) -> Iterator[tuple[int, Proof, Domains]]:
        for value in digits_in(domains[unknown]):
            yield value, *self.settle(self.replayer.supposing(domains, unknown, value))

    def _most_promising(
        self, domains: Domains, unknowns: list[Unknown], most: int
    ) -> list[Unknown]:
        """Return the unknowns whose suppositions look likely to give the shortest proofs."""
        best: list[tuple[float, Unknown]] = []
        for unknown in unknowns:
            guess, to_beat = 0.0, best[-1][0] if len(best) == most else inf
            for _, proof, end in self._tries(domains, unknown):
                if (guess := guess + 1 + len(proof) + 2 * _possibilities(end) ** 0.25) >= to_beat:
                    break
            else:
                best = sorted([*best, (guess, unknown)])[:most]
        return [unknown for _, unknown in best]

    def _strongest(self, domains: Domains, tier: Tier) -> Propagate | None:
        self._budget.check()
        best, fewest = None, _possibilities(domains)
        for move in self._moves[tier]:
            if findings := move.constraint.findings(domains):
                if self.replayer.is_seen_at_once(findings[0]):
                    return move
                if (left := _possibilities(self.replayer.after(move, domains))) < fewest:
                    best, fewest = move, left
                    if not left:
                        break
        return best


def _possibilities(domains: Domains) -> int:
    return prod(map(int.bit_count, domains))
