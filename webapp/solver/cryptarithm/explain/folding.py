"""An explanation as a tree: each supposition with its branch folded inside."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from webapp.solver.budget import Budget
from webapp.solver.cryptarithm.explain.deductions import Argued, Deduction, Stalled, Supposed
from webapp.solver.cryptarithm.explain.explanation import explain
from webapp.solver.cryptarithm.explain.wording.reasons import working
from webapp.solver.cryptarithm.explain.wording.sentences import sentence
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.steps import Emphasis, Step


@dataclass(frozen=True)
class Folded(Step):
    step: Deduction
    branch: list["Folded"]

    @property
    def emphasis(self) -> Emphasis:
        return "result" if gives_up(self.step) else self.step.emphasis

    @property
    def kind(self) -> str:
        return type(self.step).__name__

    @property
    def sentence(self) -> str:
        return sentence(self.step)

    @property
    def working(self) -> list[str]:
        return working(self.step) if isinstance(self.step, Argued) else []

    @property
    def columns(self) -> tuple[int, ...]:
        """Those to light."""
        if isinstance(self.step, Argued):
            return self.step.columns
        letters = len(self.step.puzzle.letters)
        return tuple(each - letters for each in self.step.news if each >= letters)


def gives_up(step: Deduction) -> bool:
    """What follows is a search of thousands of steps, which is no explanation."""
    return isinstance(step, Stalled) and not step.several


def folded(deductions: Iterable[Deduction]) -> Iterator[Folded]:
    steps = iter(deductions)
    for step in steps:
        length = step.steps if isinstance(step, Supposed) else None
        yield Folded(step, [*folded(islice(steps, length or 0))])
        if gives_up(step):
            return


def folded_explanation(puzzle: Puzzle, budget: Budget) -> Iterator[Folded]:
    return folded(explain(puzzle, budget))
