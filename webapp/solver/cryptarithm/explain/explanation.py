"""Explains a puzzle. Sums are reasoned out by columns, and other forms are searched."""

from collections.abc import Iterator
from itertools import islice

from webapp.limits import WIDEST
from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.cryptarithm.explain.carry_reasoning import Column, ColumnPair
from webapp.solver.cryptarithm.explain.constraints import SumModel, letter_domains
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
from webapp.solver.cryptarithm.explain.domains import Domains, mask_of
from webapp.solver.cryptarithm.explain.proof_search import Planner, SeveralSolutions, TooHard
from webapp.solver.cryptarithm.explain.proofs import Proof, Propagate, Refute, length
from webapp.solver.cryptarithm.explain.propagation import propagate_and_branch
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.cryptarithm.search.solutions import solutions

MOST_LISTED = 10  # solutions


def explain(puzzle: Puzzle, budget: Budget = UNLIMITED) -> Iterator[Deduction]:
    """Lazily. Each deduction follows from the puzzle and the domains of the one before it."""
    model = model_of(puzzle)
    opened = Opened.on(puzzle, model.initial_domains({}) if model else letter_domains(puzzle))
    if puzzle.conflict:
        yield Concluded(puzzle, 0, opened.before, {}, solutions=0, complete=True)
        return
    yield opened
    domains = opened.domains
    yield from (
        _reasoned(model, domains, budget)
        if model
        else propagate_and_branch(puzzle, domains, budget)
    )


def is_reasoned(puzzle: Puzzle) -> bool:
    """Whether the puzzle is explained by columns."""
    return puzzle.sum is not None and puzzle.sum.width <= WIDEST


def model_of(puzzle: Puzzle) -> SumModel | None:
    return SumModel(puzzle, puzzle.sum) if puzzle.sum and is_reasoned(puzzle) else None


def deductions_of(
    model: SumModel, proof: Proof, domains: Domains, depth: int = 0
) -> Iterator[Deduction]:
    """The steps of a proof that has been trimmed."""
    for move in proof:
        if isinstance(move, Refute):
            for value, branch in move.branches:
                trial = {move.unknown: 1 << value}
                yield (
                    supposed := Supposed(model.puzzle, depth + 1, domains, trial, length(branch))
                )
                yield from deductions_of(model, branch, supposed.domains, depth + 1)
            values = tuple(value for value, _ in move.branches)
            left = {move.unknown: domains[move.unknown] & ~mask_of(values)}
            step: Deduction = Eliminated(model.puzzle, depth, domains, left, values)
        else:
            step = _argued(model, move, domains, depth)
        yield step
        domains = step.domains


def _reasoned(model: SumModel, start: Domains, budget: Budget) -> Iterator[Deduction]:
    puzzle, planner = model.puzzle, Planner(model, budget)
    try:
        plan = planner.prove(start)
    except (SeveralSolutions, TooHard):
        listed = list(islice(solutions(puzzle, budget), MOST_LISTED + 1))
        several = len(listed) > 1
        proof = planner.narrow(start) if several else planner.settle(start)[0]
        letters = planner.replayer.replay(proof, start)[: model.letters]
        proof = planner.replayer.trimmed(proof, start, lambda end: end[: model.letters] == letters)
        yield from deductions_of(model, proof, start)
        domains = planner.replayer.replay(proof, start)
        yield Stalled(puzzle, 0, domains, {}, several)
        found = [tuple(1 << each[letter] for letter in puzzle.letters) for each in listed]
        yield from (
            _listing(puzzle, letters, found)
            if several
            else propagate_and_branch(puzzle, domains, budget)
        )
        return
    yield from deductions_of(model, plan.proof, start)
    domains = planner.replayer.replay(plan.proof, start) if plan.solved else start
    yield Concluded(puzzle, 0, domains, {}, int(plan.solved), complete=True)


def _listing(puzzle: Puzzle, letters: Domains, found: list[Domains]) -> Iterator[Deduction]:
    for number, solution in enumerate(found[:MOST_LISTED], 1):
        yield Works(puzzle, 1, solution, {}, number)
    if complete := len(found) <= MOST_LISTED:
        letters = tuple(sum(set(masks)) for masks in zip(*found, strict=True))
    yield Concluded(puzzle, 0, letters, {}, min(len(found), MOST_LISTED), complete)


def _argued(model: SumModel, move: Propagate, domains: Domains, depth: int) -> Argued:
    finding, constraint = move.finding(domains), move.constraint
    assert finding
    columns = [constraint] if isinstance(constraint, Column) else []
    return Argued(
        model.puzzle,
        depth,
        domains,
        finding.news or {},
        technique=finding.technique,
        columns=tuple(each.number for each in getattr(constraint, "columns", columns)),
        about=finding.about,
        figures=finding.figures,
        ways=finding.ways,
        weights=constraint.weights if isinstance(constraint, ColumnPair) else {},
    )
