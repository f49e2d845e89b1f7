"""Searches for a short proof: which constraint to propagate and, failing that, what to suppose."""

from contextlib import suppress
from math import prod
from typing import NamedTuple

from webapp.limits import WORK_FOR_A_SHORTER, WORK_FOR_ANY_PROOF
from webapp.solver.budget import Budget
from webapp.solver.cryptarithm.explain.carry_reasoning import ColumnPair
from webapp.solver.cryptarithm.explain.constraints import SumModel
from webapp.solver.cryptarithm.explain.domains import Domains, Unknown, digits_in, is_dead
from webapp.solver.cryptarithm.explain.proofs import Proof, Propagate, Refute, Replayer, length

MOST_VALUES = 16
SHORT_REFUTATION = 12  # steps


class TooHard(Exception):
    """The work ran out."""


class SeveralSolutions(Exception):
    """So no proof can fill in the domains."""


class Breadth(NamedTuple):
    """How many unknowns are candidates for a supposition."""

    tried: int  # one step ahead, from among those with the fewest values
    followed: int  # to the end, from among the most promising of those

    @property
    def narrower(self) -> "Breadth":
        return Breadth(self.tried, max(self.followed - 1, 1))


ATTEMPTS = (Breadth(8, 1), Breadth(1, 1), Breadth(8, 2), Breadth(8, 3), Breadth(8, 5))


class Plan(NamedTuple):
    proof: Proof
    steps: int
    solved: bool  # if not, it reaches a dead end


class Planner:
    def __init__(self, model: SumModel, budget: Budget) -> None:
        self._model, self._budget = model, budget
        self.replayer = Replayer(model.letters, budget)
        self._moves = [Propagate(constraint) for constraint in model.constraints]
        # A crowded column has far more ways to try than it has unknowns.
        self._work_per_round = sum(len(constraint.reads) for constraint in model.constraints)
        self._work_per_round += sum(len(column.reads) ** 2 for column in model.columns)
        self._settled: dict[Domains, tuple[Proof, Domains]] = {}
        self._plans: dict[tuple[Domains, Breadth], Plan] = {}
        self._work_left = WORK_FOR_ANY_PROOF

    def settle(self, start: Domains) -> tuple[Proof, Domains]:
        """Propagates to a fixed point, taking the most telling constraint first."""
        if start not in self._settled:
            self._budget.check()
            moves, domains = [], start
            while not is_dead(domains) and (move := self._strongest(domains)):
                moves.append(move)
                domains = self.replayer.after(move, domains)
            self._settled[start] = (
                self._needed(moves, start) if is_dead(domains) else (*moves,),
                domains,
            )
        return self._settled[start]

    def prove(self, domains: Domains) -> Plan:
        """The shortest proof found that fills in the domains, or shows that nothing can."""
        best = self._trimmed(self._plan(domains, ATTEMPTS[0]), domains)
        self._work_left = WORK_FOR_A_SHORTER
        with suppress(TooHard):
            for breadth in ATTEMPTS[1:]:
                rival = self._trimmed(self._plan(domains, breadth), domains)
                best = min(best, rival, key=lambda plan: plan.steps)
        return best

    def narrow(self, start: Domains) -> Proof:
        """For a sum with several solutions: all that propagation and short suppositions give."""
        proof, domains = self.settle(start)
        self._work_left = WORK_FOR_A_SHORTER
        while self._work_left > 0 and (move := self._short_refutation(domains)):
            more, domains = self.settle(self.replayer.after(move, domains))
            proof += (move, *more)
        return proof

    def _short_refutation(self, domains: Domains) -> Refute | None:
        """Only one that settles its unknown is worth the reader's while."""
        moves = []
        for unknown in self._open(domains):
            tries = self._tries(domains, unknown)
            failed = tuple((value, proof) for value, proof, end in tries if is_dead(end))
            if len(failed) + 1 == len(tries):
                moves.append((Refute(unknown, failed),))
        shortest = min(moves, key=length, default=None)
        return shortest[0] if shortest and length(shortest) <= SHORT_REFUTATION else None

    def _trimmed(self, plan: Plan, domains: Domains) -> Plan:
        goal = self._model.is_filled if plan.solved else is_dead
        proof = self.replayer.trimmed(plan.proof, domains, goal)
        return Plan(proof, length(proof), plan.solved)

    def _plan(self, start: Domains, breadth: Breadth) -> Plan:
        if (start, breadth) not in self._plans:
            if self._work_left < 0:
                raise TooHard
            proof, domains = self.settle(start)
            plan = Plan(proof, len(proof), solved=not is_dead(domains))
            if plan.solved and not self._model.is_filled(domains):
                ranked = sorted(
                    self._open(domains)[: breadth.tried], key=lambda u: self._guess(domains, u)
                )
                splits = [
                    self._split(domains, each, breadth.narrower)
                    for each in ranked[: breadth.followed]
                ]
                best = min(splits, key=lambda split: split.steps)
                plan = Plan(proof + best.proof, len(proof) + best.steps, best.solved)
            self._plans[start, breadth] = plan
        return self._plans[start, breadth]

    def _split(self, domains: Domains, unknown: Unknown, breadth: Breadth) -> Plan:
        """Refutes every value but one, and goes on with that: the right one, or the hardest."""
        plans: dict[int, Plan] = {}
        for value in digits_in(domains[unknown]):
            plans[value] = self._plan(self.replayer.supposing(domains, unknown, value), breadth)
            if sum(plan.solved for plan in plans.values()) > 1:
                raise SeveralSolutions
        rest = plans.pop(max(plans, key=lambda value: (plans[value].solved, plans[value].steps)))
        move = Refute(unknown, tuple((value, plan.proof) for value, plan in plans.items()))
        steps = 1 + sum(1 + plan.steps for plan in plans.values()) + rest.steps
        return Plan((move, *rest.proof), steps, rest.solved)

    def _open(self, domains: Domains) -> list[Unknown]:
        sizes = [mask.bit_count() for mask in domains]
        open_ = [each for each, size in enumerate(sizes) if 1 < size <= MOST_VALUES]
        return sorted(open_, key=sizes.__getitem__)

    def _tries(self, domains: Domains, unknown: Unknown) -> list[tuple[int, Proof, Domains]]:
        return [
            (value, *self.settle(self.replayer.supposing(domains, unknown, value)))
            for value in digits_in(domains[unknown])
        ]

    def _guess(self, domains: Domains, unknown: Unknown) -> float:
        """At the length of a proof that begins by trying this unknown's values."""
        return sum(
            1 + len(proof) + 2 * _possibilities(end) ** 0.25
            for _, proof, end in self._tries(domains, unknown)
        )

    def _strongest(self, domains: Domains) -> Propagate | None:
        """Two columns at once are harder to follow, so they wait until single ones run dry."""
        best, fewest = None, _possibilities(domains)
        self._work_left -= self._work_per_round
        for move in self._moves:
            if not fewest or (best and isinstance(move.constraint, ColumnPair)):
                break
            if move.constraint.findings(domains):
                left = _possibilities(self.replayer.after(move, domains))
                if left < fewest:
                    best, fewest = move, left
        return best

    def _needed(self, moves: list[Propagate], start: Domains) -> Proof:
        return self.replayer.without_moves(tuple(moves), start, is_dead)


def _possibilities(domains: Domains) -> int:
    return prod(map(int.bit_count, domains))
