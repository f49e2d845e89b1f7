"""The jump that lost a game, why it did, and a jump that would have kept the win."""

from typing import NamedTuple

from webapp.limits import ENDGAME_PEGS, Effort
from webapp.solver import Budget, Search
from webapp.solver.pegs.advice import find_turning_point
from webapp.solver.pegs.boards import Hole, Jump, Symmetry
from webapp.solver.pegs.endgames import endgame
from webapp.solver.pegs.obstacles import Obstacle, obvious_obstacle, why_lost
from webapp.solver.pegs.par import par_of
from webapp.solver.pegs.rules import Game, Pegs, Problem
from webapp.solver.pegs.search.dispatch import GLANCE, Verdict, decide, exact_result


class Loss(NamedTuple):
    """A jump after which a game is lost, with the position in which it was made."""

    position: Problem
    jump: Jump
    is_certain: bool  # the position could be won, so no earlier jump had lost the game
    obstacle: Obstacle  # after the jump
    stranded: tuple[Hole, ...]  # pegs that can then never jump or be jumped over, if few are left
    better: Jump | None  # would have kept the win
    form: tuple[object, ...]  # equal for losses that are the same but for a symmetry of the start


def find_loss(game: Game, effort: Effort, budget: Budget) -> Search[Loss | None]:
    """Return a game's loss, if it is proved that its start can be won and that it no longer can."""
    start = game.start
    if obvious_obstacle(start) or (yield from decide(game.position, effort, budget)) != "lost":
        return None
    turning = yield from find_turning_point(game, effort, budget)
    if not turning.first_lost or (turning.last_winnable is None and not par_of(start)):
        return None
    position, jump = game.positions[turning.first_lost - 1], game.jumps[turning.first_lost - 1]
    symmetries = [each for each in start.board.symmetries if start.image(each) == start]
    form = min(_image(position.pegs, jump, each) for each in symmetries)
    after, is_certain = position.after(jump), bool(turning.losing_jump)
    stranded = endgame(after).stranded if len(after.pegs) <= ENDGAME_PEGS else []
    better = (yield from _winning_jump(position, effort, budget)) if is_certain else None
    return Loss(position, jump, is_certain, why_lost(after), (*stranded,), better, form)


def winnable_positions(start: Problem, budget: Budget) -> Search[frozenset[Pegs]]:
    """Return every position on a way to a win. The board must be a tiny one."""
    if not (result := (yield from exact_result(start, GLANCE, budget))):
        return frozenset()
    found, layer = set[Pegs](), [start]
    while layer:
        found.update(each.pegs for each in layer)
        after = {e.pegs.symmetric_difference(jump) for e in layer for jump in e.legal_jumps()}
        layer = [*filter(result.holds, (Problem(start.board, e, start.finish) for e in after))]
    return frozenset(found)


def _winning_jump(position: Problem, effort: Effort, budget: Budget) -> Search[Jump | None]:
    for trying in (GLANCE, effort):
        for jump in sorted(position.legal_jumps()):
            if (yield from decide(position.after(jump), trying, budget)) == Verdict.WINNABLE:
                return jump
    return None


def _image(pegs: Pegs, jump: Jump, symmetry: Symmetry) -> tuple[tuple[Hole, ...], Jump]:
    return (*sorted(symmetry[peg] for peg in pegs),), Jump(*(symmetry[hole] for hole in jump))
