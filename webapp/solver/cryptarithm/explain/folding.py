"""An explanation as a tree: each supposition with its branch folded inside."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from propcache import cached_property

from webapp.solver.budget import Budget
from webapp.solver.cryptarithm.explain.deductions import Deduction, Supposed
from webapp.solver.cryptarithm.explain.explanation import explain
from webapp.solver.cryptarithm.explain.wording.messages import Wording
from webapp.solver.cryptarithm.explain.wording.sentences import where_to_look, wording
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.steps import Emphasis, Step


@dataclass(frozen=True)
class Folded(Step):
    step: Deduction
    branch: list["Folded"]

    @property
    def emphasis(self) -> Emphasis:
        return self.step.emphasis

    @property
    def kind(self) -> str:
        return type(self.step).__name__

    @cached_property
    def wording(self) -> Wording:
        return wording(self.step)

    @property
    def where_to_look(self) -> str:
        return where_to_look(self.step)


def folded(deductions: Iterable[Deduction]) -> Iterator[Folded]:
    steps = iter(deductions)
    for step in steps:
        length = step.steps if isinstance(step, Supposed) else 0
        yield Folded(step, [*folded(islice(steps, length))])


def folded_explanation(puzzle: Puzzle, budget: Budget) -> Iterator[Folded]:
    return folded(explain(puzzle, budget))
