"""The facts from which the peg page decides what to say and to offer."""

from dataclasses import dataclass, replace

from propcache import cached_property

from webapp.solver import pegs
from webapp.solver.pegs import Advice, Board, Game, Hole, Jump, Problem, starts
from webapp.views.pegs.screen import HINTS, Screen


@dataclass(frozen=True)
class Situation:
    """A screen, and as much of the solver's advice on it as has arrived."""

    screen: Screen
    advice: Advice
    job: str = "finished"  # the state of the search for that advice
    stopped: bool = False  # by the player

    @property
    def game(self) -> Game:
        return self.screen.game

    @property
    def board(self) -> Board:
        return self.screen.board

    @cached_property
    def shown(self) -> Game:
        """The game on the board, which in a review is an earlier one."""
        return self.advice.shown if self.screen.show == "review" else self.game

    @property
    def pending(self) -> bool:
        return self.job == "running"

    @property
    def asked(self) -> bool:
        """Whether the player wants to hear from the solver."""
        return bool(self.screen.show) or (self.screen.coach and self.screen.in_play)

    @property
    def hopeless(self) -> bool:
        """Whether the start itself cannot be won."""
        return self.advice.start == "lost"

    @property
    def lost(self) -> bool:
        """Whether to say that the jumps lost the game: only when asked, or when none is left."""
        is_told = self.game.over or (self.asked and self.advice.verdict == "lost")
        return is_told and self.screen.in_play and not (self.hopeless or self.game.position.solved)

    @property
    def undecided(self) -> bool:
        """Whether to say that there is no verdict: when asked, or before the first jump."""
        screen, game = self.screen, self.game
        if screen.picking or screen.show == "review" or game.over:
            return False
        is_told = self.asked or not (game.jumps or screen.editing)
        return is_told and self.advice.verdict == "undecided"

    @property
    def just_pasted(self) -> bool:
        is_busy = self.asked or self.hopeless or self.screen.selected is not None
        return bool(self.screen.pasted) and not is_busy

    @property
    def obstructed(self) -> Problem:
        """The position that the advice's obstacle is in."""
        return self.game.start if self.hopeless else self.game.position

    @property
    def hint(self) -> Jump | None:
        route = self.advice.route if self.screen.show in HINTS[1:] else None
        return route.jumps[0] if route and route.jumps else None

    @property
    def one_click_jumps(self) -> list[Jump]:
        """The selected peg's jumps, or else the hint, or else the moving peg's."""
        screen, position = self.screen, self.game.position
        if not screen.in_play or screen.show in ("review", "solve"):
            return []
        if screen.selected is None and self.hint:
            return [self.hint] if screen.show == "hint" else []
        peg = position.moving if screen.selected is None else screen.selected
        return [jump for jump in position.legal_jumps() if jump.start == peg]

    @cached_property
    def landings(self) -> list[Hole]:
        return sorted(jump.end for jump in self.one_click_jumps)

    @property
    def par(self) -> pegs.Par | None:
        fewest = self.advice.fewest
        return pegs.Par(fewest, proved=True) if fewest else pegs.par_of(self.game.start)

    @cached_property
    def pars(self) -> dict[Hole, pegs.Par]:
        """The par of each hole that can be picked as the empty one, where it is known."""
        holes = self.board.holes if self.screen.picking == "empty" else ()
        choices = {e: starts.start_without(self.game.start, e, self.screen.chosen) for e in holes}
        return {hole: par for hole, start in choices.items() if (par := pegs.par_of(start))}

    @cached_property
    def doubtful(self) -> set[Hole]:
        """The holes to pick from that are undecided. One that has a par has a solution."""
        return self.advice.doubtful - self.pars.keys()

    @property
    def open_finishes(self) -> list[Hole]:
        """The holes in which the colours allow the last peg to end."""
        return sorted(pegs.possible_finishes(replace(self.game.start, finish=None)))
