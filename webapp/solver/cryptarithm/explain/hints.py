"""A hint: the next deduction from the player's own entries, or the entry that cannot be right."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from webapp.limits import LONGEST_REASON
from webapp.solver.budget import DEFAULT, Budget, budgeted
from webapp.solver.cryptarithm.answers import Goal, goal_of
from webapp.solver.cryptarithm.attempt import Attempt
from webapp.solver.cryptarithm.explain.deductions import Deduction, LeftOver
from webapp.solver.cryptarithm.explain.domains import Domains, is_dead, is_known
from webapp.solver.cryptarithm.explain.explanation import deductions_of
from webapp.solver.cryptarithm.explain.model import Model
from webapp.solver.cryptarithm.explain.proof_search import Planner, TooHard
from webapp.solver.cryptarithm.expressions import Letter
from webapp.solver.cryptarithm.puzzle import Solution
from webapp.solver.cryptarithm.search.solutions import solutions


@dataclass(frozen=True)
class Mistake:
    """Entries that no solution has together. If there are none, the puzzle has no solution."""

    culprits: Attempt
    steps: list[Deduction]  # why, if that can be said briefly
    goal: Goal | None = None  # if some solutions do have them, but none that attains this


@dataclass(frozen=True)
class Lead:
    steps: list[Deduction]  # up to the next letter that they settle


@dataclass(frozen=True)
class Tip:
    """A digit from the search, where no short argument settles a letter."""

    letter: Letter
    digit: int
    forced: bool  # if not, another digit works too
    goal: Goal | None = None  # only the solutions that attain it were counted


@budgeted
def hint(attempt: Attempt, budget: Budget = DEFAULT) -> Mistake | Lead | Tip | None:
    """Return the next deductions, a tip, or the entries that are wrong. None if it is won."""
    attempt = replace(attempt, goal=attempt.goal or goal_of(attempt.puzzle, budget))
    if attempt.won:
        return None
    if (solution := next(_completions(attempt, budget), None)) is None:
        if any(_completions(plain := replace(attempt, goal=None), budget)):
            return Mistake(_culprits(attempt, budget), [], attempt.goal)
        culprits = _culprits(plain, budget)
        return Mistake(culprits, _deductions(culprits, budget, lost=True))
    if steps := _deductions(attempt, budget, lost=False):
        return Lead(steps)
    open_ = [letter for letter in attempt.puzzle.unknowns if letter not in attempt.digits]
    forced = open_
    for other in _completions(attempt, budget):
        if not (forced := [letter for letter in forced if other[letter] == solution[letter]]):
            break
    letter = (forced or open_)[0]
    return Tip(letter, solution[letter], bool(forced), attempt.goal)


def _completions(attempt: Attempt, budget: Budget) -> Iterator[Solution]:
    puzzle, goal = attempt.puzzle, attempt.goal
    for solution in solutions(puzzle.given(attempt.entries), budget):
        if goal and not goal.is_attained(puzzle, solution):
            continue
        carries = puzzle.carries(solution) if attempt.carries else []
        if all(carries[column] == carry for column, carry in attempt.carries.items()):
            yield solution


def _culprits(attempt: Attempt, budget: Budget) -> Attempt:
    """Return a minimal set of entries that no solution has: a single one, if it can."""

    def fails(part: Attempt) -> bool:
        return next(_completions(part, budget), None) is None

    blank = replace(attempt, entries={}, carries={})
    singles = [replace(blank, entries={e: digit}) for e, digit in attempt.entries.items()]
    singles += [replace(blank, carries={e: carry}) for e, carry in attempt.carries.items()]
    if alone := next(filter(fails, [blank, *singles]), None):
        return alone
    for single in singles:
        entries = {e: digit for e, digit in attempt.entries.items() if e not in single.entries}
        carries = {e: carry for e, carry in attempt.carries.items() if e not in single.carries}
        if fails(fewer := replace(attempt, entries=entries, carries=carries)):
            attempt = fewer
    return attempt


def _deductions(attempt: Attempt, budget: Budget, lost: bool) -> list[Deduction]:
    """Return the deductions that lead to a dead end if `lost`, or else to one more letter."""
    puzzle = attempt.puzzle.given(attempt.entries)
    if puzzle.conflict:
        return []
    model = Model(puzzle)
    open_ = [index for name, index in model.index.items() if name not in attempt.digits]

    def arrived(domains: Domains) -> bool:
        return is_dead(domains) or (not lost and any(is_known(domains[index]) for index in open_))

    opened = LeftOver.on(model, model.initial_domains(attempt.carries))
    if arrived(start := opened.domains):
        return [opened]
    planner = Planner(model, budget)
    if (proof := planner.simplest(start, arrived)) is None:
        proof = planner.narrow(start)
    if not (arrived(planner.replayer.replay(proof, start)) or _has_several(attempt, budget)):
        with suppress(TooHard):
            proof = planner.prove(start)
    if not arrived(planner.replayer.replay(proof, start)):
        return []
    steps = list(deductions_of(model, planner.minimised(proof, start, arrived), start))
    return steps if len(steps) <= LONGEST_REASON else []


def _has_several(attempt: Attempt, budget: Budget) -> bool:
    return len([*islice(_completions(replace(attempt, goal=None), budget), 2)]) > 1
