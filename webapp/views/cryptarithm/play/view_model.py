"""What the page shows while a puzzle is solved by hand."""

from dataclasses import dataclass

from webapp.solver import Message, Text
from webapp.solver.cryptarithm import Attempt
from webapp.views.cryptarithm.grid import Grid
from webapp.views.cryptarithm.play import status
from webapp.views.cryptarithm.play.hints import ShownHint
from webapp.views.cryptarithm.typography import Capitalised
from webapp.views.cryptarithm.view_model import View
from webapp.views.widgets import Status


@dataclass(frozen=True)
class Play(View):
    attempt: Attempt
    hint: ShownHint
    is_first_level: bool = False

    template = "cryptarithm/play.html"

    @property
    def mode(self) -> Text:
        base = self.attempt.puzzle.base
        return Message("by hand") if base == 10 else Message("by hand, in base %(base)s", base=base)

    @property
    def strip(self) -> Text:
        return Capitalised(self.mode)

    @property
    def status(self) -> Status:
        attempt = self.attempt
        if attempt.won:
            return Status(status.win(attempt), "won")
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
        return Grid(self.screen, "play", lit.folded.step if lit else None)
