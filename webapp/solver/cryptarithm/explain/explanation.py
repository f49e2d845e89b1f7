"""Explains a puzzle by named techniques, with a supposition where those run dry."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from webapp.solver.budget import DEFAULT, Budget, budgeted
from webapp.solver.cryptarithm.answers import answered, answered_by, best_first, goal_in
from webapp.solver.cryptarithm.explain.deductions import (
    Argued,
    Choices,
    Concluded,
    Deduction,
    Eliminated,
    Opened,
    Stalled,
    Supposed,
    Trial,
    Works,
)
from webapp.solver.cryptarithm.explain.domains import Domains, Unknown, is_dead
from webapp.solver.cryptarithm.explain.findings import MOST_CASES
from webapp.solver.cryptarithm.explain.model import Column, Model
from webapp.solver.cryptarithm.explain.proof.moves import Argue, Proof, Replayer, Split
from webapp.solver.cryptarithm.explain.proof.planner import Planner, TooHard, simplest_chainer
from webapp.solver.cryptarithm.explain.proof.polishing import Polisher
from webapp.solver.cryptarithm.explain.proof.premises import premises_of
from webapp.solver.cryptarithm.puzzle import Puzzle, Solution
from webapp.solver.cryptarithm.search.solutions import solutions
from webapp.solver.display import displayed_lazily

MOST_LISTED = 10  # solutions
LONGEST_ARGUMENT = 1000  # the cost of a split, beyond which it is called a trial


@displayed_lazily("cryptarithm.html", "explanation")
@budgeted
def explain(puzzle: Puzzle, budget: Budget = DEFAULT) -> Iterator[Deduction]:
    """Yield deductions lazily. Each follows from the puzzle and the domains before it."""
    model = Model(puzzle)
    opened = Opened.on(model, model.initial_domains({}))
    if puzzle.conflict:
        yield Concluded(model, 0, opened.before, {}, solutions=0, complete=True)
        return
    yield opened
    start = opened.domains
    chainer = simplest_chainer(model, budget, start, model.is_over)
    planner, replayer = Planner(chainer), chainer.replayer
    listed = [*islice(solutions(puzzle, budget), MOST_LISTED + 1)]
    if len(listed) <= 1:
        with suppress(TooHard):
            proof, target = planner.prove(start), model.is_filled if listed else is_dead
            proof = Polisher(chainer).polished(proof, start, target)
            yield from deductions_of(replayer, proof, opened)
            end = replayer.replay(proof, start).domains if listed else start
            yield Concluded(model, 0, end, {}, len(listed), True, answered_by(puzzle, listed))
            return
    proof = planner.narrow(start) if len(listed) > 1 else chainer.settle(start)[0]
    digits = replayer.replay(proof, start).domains[: len(model.index)]

    def is_narrowed(domains: Domains) -> bool:
        # A search follows, so only the digits that are settled, or nearly, are worth a step.
        pairs = zip(digits, domains, strict=False)
        return all(mask == wanted for wanted, mask in pairs if wanted.bit_count() <= MOST_CASES)

    proof = Polisher(chainer).polished(proof, start, is_narrowed)
    yield from deductions_of(replayer, proof, opened)
    end = replayer.replay(proof, start).domains
    yield Stalled(model, 0, end, {}, len(listed) > 1)
    yield from _listed_solutions(model, end[: len(digits)], listed, budget)


def deductions_of(replayer: Replayer, proof: Proof, opened: Deduction) -> Iterator[Deduction]:
    """Yield a proof's steps, each with the columns that have been read before it."""
    steps = [*_steps(replayer, proof, opened)]
    played = [*replayer.positions(proof, opened.domains)]
    splits = [at for at, (move, _) in enumerate(played) if isinstance(move, Split)]
    is_long = any(replayer.after(*played[at]).cost > LONGEST_ARGUMENT for at in splits)
    if is_long or any(isinstance(step, Choices) and step.are_many for step in steps):
        steps.insert(splits[0], Trial(opened.model, 0, played[splits[0]][1], {}))
    read: tuple[Column, ...] = ()
    for step in steps:
        yield (step := replace(step, read=read))
        read = step.read_so_far


def _steps(replayer: Replayer, proof: Proof, last: Deduction) -> Iterator[Deduction]:
    """Yield the steps of a proof that goes on from the `last` step, at its depth."""
    for move, _ in replayer.positions(proof, last.domains):
        steps = (
            [*_split(replayer, move, last)] if isinstance(move, Split) else [_argued(move, last)]
        )
        yield from steps
        last = steps[-1]


def _argued(move: Argue, last: Deduction) -> Argued:
    finding = move.finding(domains := last.domains)
    assert finding
    news, premises = finding.news or {}, premises_of(move.constraint, finding, domains)
    told = tuple(each for each in last.news if last.found[each] == domains[each])
    goes_on = isinstance(last, Argued) and last.finding.equation == finding.equation
    goes_on &= bool(finding.equation) and last.subjects == finding.subjects
    return Argued(
        last.model, last.depth, domains, news, finding, premises, told, goes_on, used=finding.used
    )


def _split(replayer: Replayer, split: Split, last: Deduction) -> Iterator[Deduction]:
    model, depth, domains = last.model, last.depth, last.domains
    verdict = replayer.verdict(split, domains)
    assert verdict
    if isinstance(split.on, Argue):
        yield replace(_argued(split.on, last), found={}, used=0, lists_cases=True)
    elif not _is_plain(split.on, last):
        yield Choices(model, depth, domains, {}, split.on)
    for case, proof in verdict.refuted:
        case = {each: mask & domains[each] for each, mask in case.items()}
        supposed = Supposed(model, depth + 1, domains, case, used=replayer.used_in(case))
        branch = [*_steps(replayer, proof, supposed)]
        yield from (replace(supposed, steps=len(branch)), *branch)
    left = verdict.left or {}
    yield Eliminated(model, depth, domains, left, used=replayer.used_in(left))


def _is_plain(unknown: Unknown, last: Deduction) -> bool:
    """Return whether an unknown's values go without saying: a carry of 0 or 1, or just listed."""
    mask = last.domains[unknown]
    if unknown >= len(last.model.index):
        return mask == 0b11
    return mask.bit_count() <= 3 and unknown in last.news and last.found[unknown] == mask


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
