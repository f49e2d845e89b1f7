"""Explains a puzzle by named techniques, with a supposition where those run dry."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from webapp.solver.budget import DEFAULT, Budget, budgeted
from webapp.solver.cryptarithm.answers import answered, answered_by, best_first, goal_in
from webapp.solver.cryptarithm.explain.deductions import (
    Argued,
    Concluded,
    Deduction,
    Eliminated,
    Opened,
    Stalled,
    Supposed,
    Works,
)
from webapp.solver.cryptarithm.explain.domains import Domains, is_dead, mask_of
from webapp.solver.cryptarithm.explain.model import Model
from webapp.solver.cryptarithm.explain.proof_search import Planner, TooHard
from webapp.solver.cryptarithm.explain.proofs import Proof, Refute, length
from webapp.solver.cryptarithm.puzzle import Puzzle, Solution
from webapp.solver.cryptarithm.search.solutions import solutions

MOST_LISTED = 10  # solutions


@budgeted
def explain(puzzle: Puzzle, budget: Budget = DEFAULT) -> Iterator[Deduction]:
    """Yield deductions lazily. Each follows from the puzzle and the domains before it."""
    model = Model(puzzle)
    opened = Opened.on(model, model.initial_domains({}))
    if puzzle.conflict:
        yield Concluded(model, 0, opened.before, {}, solutions=0, complete=True)
        return
    yield opened
    start, planner = opened.domains, Planner(model, budget)
    listed = [*islice(solutions(puzzle, budget), MOST_LISTED + 1)]
    if len(listed) <= 1:
        with suppress(TooHard):
            target = model.is_filled if listed else is_dead
            proof = planner.minimised(planner.prove(start), start, target)
            yield from deductions_of(model, proof, start)
            end = planner.replayer.replay(proof, start) if listed else start
            yield Concluded(model, 0, end, {}, len(listed), True, answered_by(puzzle, listed))
            return
    proof = planner.narrow(start) if len(listed) > 1 else planner.settle(start)[0]
    digits = planner.replayer.replay(proof, start)[: len(model.index)]
    proof = planner.minimised(proof, start, lambda end: end[: len(digits)] == digits)
    yield from deductions_of(model, proof, start)
    yield Stalled(model, 0, planner.replayer.replay(proof, start), {}, len(listed) > 1)
    yield from _listed_solutions(model, digits, listed, budget)


def deductions_of(
    model: Model, proof: Proof, domains: Domains, depth: int = 0
) -> Iterator[Deduction]:
    """Yield the steps of a proof that has been minimised."""
    for move in proof:
        if isinstance(move, Refute):
            for value, branch in move.branches:
                trial = {move.unknown: 1 << value}
                yield (supposed := Supposed(model, depth + 1, domains, trial, length(branch)))
                yield from deductions_of(model, branch, supposed.domains, depth + 1)
            values = tuple(value for value, _ in move.branches)
            left = {move.unknown: domains[move.unknown] & ~mask_of(values)}
            step: Deduction = Eliminated(model, depth, domains, left, values)
        else:
            finding = move.finding(domains)
            assert finding
            step = Argued(model, depth, domains, finding.news or {}, finding)
        yield step
        domains = step.domains


def _listed_solutions(
    model: Model, digits: Domains, listed: list[Solution], budget: Budget
) -> Iterator[Deduction]:
    """Yield the first solutions, led by those that attain what is asked, and the conclusion."""
    answers = answered(model.puzzle, budget)
    if goal := goal_in(answers):
        listed = [*islice(best_first(model.puzzle, goal, budget), len(listed))]
    found = [tuple(1 << each[name] for name in model.index) for each in listed]
    for number, solution in enumerate(found[:MOST_LISTED], 1):
        yield Works(model, 1, solution, {}, number)
    if (complete := len(found) <= MOST_LISTED) and found:
        digits = tuple(sum(set(masks)) for masks in zip(*found, strict=True))
    yield Concluded(model, 0, digits, {}, min(len(found), MOST_LISTED), complete, answers)
