"""What the page shows while a puzzle is solved by hand."""

from dataclasses import dataclass

from webapp.drawings.cryptarithm.grid import Grid
from webapp.drawings.cryptarithm.reasons import Reason
from webapp.solver import Message, Text
from webapp.solver.cryptarithm import Attempt
from webapp.views.cryptarithm.mistakes import Marks
from webapp.views.cryptarithm.play import status
from webapp.views.cryptarithm.play.hints import ShownHint
from webapp.views.cryptarithm.play.keypad import Keypad
from webapp.views.cryptarithm.play.verdict import ShownVerdict
from webapp.views.cryptarithm.view_model import View
from webapp.views.widgets import Status


@dataclass(frozen=True)
class Play(View):
    attempt: Attempt
    hint: ShownHint
    verdict: ShownVerdict | None = None
    is_first_level: bool = False

    template = "cryptarithm/play.html"

    @property
    def mode(self) -> Text:
        base = self.attempt.puzzle.base
        return Message("by hand") if base == 10 else Message("by hand, in base %(base)s", base=base)

    @property
    def status(self) -> Status:
        attempt = self.attempt
        if attempt.won:
            return Status(status.win(attempt), "won")
        if self.verdict and (checked := self.verdict.status(self.screen)):
            return checked
        if attempt.is_solution and attempt.goal and not self.hint.is_mistake:
            return Status(status.not_the_goal(attempt, attempt.goal), "warning")
        if hinted := self.hint.status(self.screen):
            return hinted
        if fault := status.fault(attempt):
            return Status(fault, "warning")
        return Status(status.prompt(attempt, self.is_first_level, bool(self.screen.layout)))

    @property
    def grid(self) -> Grid:
        lit = self.hint.coming or self.hint.lead
        verdict = self.verdict.verdict if self.verdict else None
        return Grid(self.screen, "play", lit.folded.step.cells if lit else (), verdict)

    def marked_grid(self, marks: Marks | None) -> Grid:
        """Return the grid as a room's host sees it, with any mistake in place of a hint."""
        if not marks:
            return Grid(self.screen, "play", ())
        return Grid(self.screen, "play", marks.lit, marks.verdict.verdict)

    @property
    def keypad(self) -> Keypad:
        return Keypad.of(self.attempt.puzzle)

    @property
    def marks(self) -> dict[str, str]:
        """The pencil marks of each open letter, as a plain form's fields show them."""
        puzzle, marks = self.attempt.puzzle, self.screen.marks
        open_ = [each for each in puzzle.unknowns if each not in dict(puzzle.givens)]
        return {each: " ".join(map(str, marks.get(each, ()))) for each in open_}

    @property
    def reasons(self) -> list[Reason]:
        return self.verdict.steps if self.verdict else self.hint.shown

    @property
    def premise(self) -> Text | None:
        """What the reasons start from, if they are about a mistake."""
        return self.verdict.premise if self.verdict else self.hint.premise
