"""The review of a game: which jump lost it, or which jumps cost moves."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from webapp.limits import Effort
from webapp.solver.budget import Budget
from webapp.solver.pegs.rules import Game, Problem
from webapp.solver.pegs.search.dispatch import GLANCE, Verdict, decide
from webapp.solver.pegs.search.results import SearchResult
from webapp.solver.steps import Search


@dataclass(frozen=True)
class TurningPoint:
    """Where a game turned from winnable to lost, as numbers of jumps made.

    Every position up to `last_winnable` can be won, none from `first_lost` on, and those between
    are undecided. None means that no position is known to be of that kind.
    """

    last_winnable: int | None = None
    first_lost: int | None = None

    def verdict(self, jumps_made: int) -> Verdict:
        if self.last_winnable is not None and jumps_made <= self.last_winnable:
            return Verdict.WINNABLE
        if self.first_lost is not None and jumps_made >= self.first_lost:
            return Verdict.LOST
        return Verdict.UNDECIDED

    @property
    def losing_jump(self) -> int | None:
        """The number, from 1, of the jump that lost the game, if that is certain."""
        certain = self.first_lost and self.first_lost - 1 == self.last_winnable
        return self.first_lost if certain else None


def find_turning_point(game: Game, effort: Effort, budget: Budget) -> Search[TurningPoint]:
    """Search back from the end, where proofs are cheap, then forwards through the undecided."""
    positions = game.positions
    last_winnable = first_lost = None
    trying = effort
    for made in reversed(range(len(positions))):
        verdict = yield from decide(positions[made], trying, budget)
        if verdict == Verdict.WINNABLE:
            last_winnable = made
            break
        if verdict == Verdict.LOST:
            first_lost = made
        else:
            trying = GLANCE  # earlier positions would be harder still to prove lost
    gap_start = 0 if last_winnable is None else last_winnable + 1
    for made in range(gap_start, len(positions) if first_lost is None else first_lost):
        verdict = yield from decide(positions[made], effort, budget)
        if verdict != Verdict.WINNABLE:
            return TurningPoint(last_winnable, made if verdict == Verdict.LOST else first_lost)
        last_winnable = made
    return TurningPoint(last_winnable, first_lost)


def moves_wasted(game: Game, result: SearchResult) -> dict[int, int]:
    """Return the moves that each wasteful jump added to the shortest win, by its number from 1.

    The result must be complete, and hold the game's start.
    """
    made = accumulate(map(Problem.cost, game.positions, game.jumps), initial=0)
    totals = [
        so_far + result.outlook(position).moves
        for so_far, position in zip(made, game.positions, strict=True)
        if result.holds(position)
    ]
    changes = enumerate((after - before for before, after in pairwise(totals)), 1)
    return {number: change for number, change in changes if change}
