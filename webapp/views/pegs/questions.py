"""What the peg page asks the solver, and what follows from its answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random, getrandbits

from propcache import cached_property

from webapp import limits
from webapp.jobs import Question, Steps
from webapp.solver import Budget, Message, pegs
from webapp.solver.pegs import Advice, Board, Game, Hole, Jump, Problem, starts
from webapp.views.midend.wait import Ask
from webapp.views.pegs.screen import HINTS, ROUTED, STAGED, Screen
from webapp.views.pegs.steps import rendered

TASKS = {
    "tablebase": Message("Tabling every winnable position, just this once"),
    "verdict": Message("Can it be won?"),
    "solution": Message("Looking for a solution"),
    "plan": Message("Looking for purges"),
    "shortest": Message("Looking for the fewest moves"),
    "count": Message("Counting solutions"),
    "marks": Message("Judging each jump"),
    "choices": Message("Trying each hole"),
    "turning": Message("Where was it lost?"),
}


def query_of(screen: Screen) -> pegs.Query:
    """Return a query with no more of the screen than it needs, so that more queries are equal."""
    game, show, effort = screen.game, screen.show, limits.PEG_EFFORTS[screen.longer]
    if screen.picking in ("empty", "finish"):
        keep_finish = screen.picking == "empty" and screen.chosen
        return pegs.Query(Game(game.start), screen.picking, effort, keep_finish=keep_finish)
    if not (screen.in_play and (show or screen.coach)):
        is_begun_large = game.jumps and not pegs.is_small(screen.board)
        return pegs.Query(Game(game.start), "par" if is_begun_large else "start", effort)
    if show in ("solve", "review"):
        return pegs.Query(game, "solve" if show == "solve" else "review", effort, at=screen.at)
    if show == "plan":
        return pegs.Query(game, "plan", effort)
    return pegs.Query(game, "hint" if show in ROUTED else "verdict", effort, screen.coach)


def advice(screen: Screen) -> Question | None:
    if screen.picking == "pattern" or (screen.editing and not (screen.show or screen.picking)):
        return None
    query = query_of(screen)
    if Advice.unsearched(query).start == "winnable":
        return None
    is_lost = pegs.obvious_obstacle(screen.game.start) and not screen.picking
    if query.topic == "par" and screen.empty is not None and not is_lost:
        return None
    prompt = not (pegs.is_small(screen.board) and (screen.show or screen.coach))
    if is_lost or len(screen.board.holes) <= pegs.TINY_BOARD:
        return Question(pegs.advise, (query,), limits.MOVE)
    return Question(pegs.advise, (query,), limits.PEG_SEARCHES[screen.longer], prompt)


def advice_so_far(screen: Screen, ask: Ask) -> Advice:
    question = advice(screen)
    return (question and ask(question)) or Advice(query_of(screen))


def challenge(board: Board, difficulty: str) -> Question:
    return Question(_draw_challenge, (board, difficulty, getrandbits(64)), limits.MOVE)


def steps(screen: Screen) -> Question:
    effort, is_begun = limits.PEG_EFFORTS[screen.longer], bool(screen.game.jumps)
    allowance = limits.PEG_SEARCHES[screen.longer]
    return Question(_watch, (screen.game.position, effort, is_begun, screen.raw), allowance)


def _draw_challenge(board: Board, difficulty: str, seed: int, _: Budget) -> Problem:
    return pegs.challenge(board, difficulty, Random(seed))


def _watch(
    position: Problem, effort: limits.Effort, is_begun: bool, raw: bool, budget: Budget
) -> Iterator[Steps]:
    return rendered(pegs.watch(position, effort, budget), position.board, is_begun, raw)


@dataclass(frozen=True)
class Facts:
    """A screen, and as much of the solver's advice on it as has arrived."""

    screen: Screen
    advice: Advice
    job: str = "finished"  # the state of the search for that advice
    stopped: bool = False  # by the player

    @cached_property
    def game(self) -> Game:
        return self.screen.game

    @cached_property
    def board(self) -> Board:
        return self.screen.board

    @cached_property
    def shown(self) -> Game:
        """The game on the board, which in a review is an earlier one."""
        return self.advice.shown if self.screen.show == "review" else self.game

    @property
    def pending(self) -> bool:
        return self.job == "running"

    @cached_property
    def asked(self) -> bool:
        """Whether the player wants to hear from the solver."""
        return bool(self.screen.show) or (self.screen.coach and self.screen.in_play)

    @property
    def hopeless(self) -> bool:
        """Whether the start itself cannot be won."""
        return self.advice.start == "lost"

    @cached_property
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
    def hinted_purge(self) -> pegs.Stage | None:
        """The purge that is under way or comes next, if the hints follow a plan."""
        stages = self.advice.stages if self.screen.show in ROUTED else ()
        return next((stage for stage in stages if stage.block), None)

    @property
    def stage_number(self) -> int:
        """The number, from 1, of the plan's stage that is on the board; 0 if none is."""
        is_planned = self.screen.show == "plan"
        return min(self.screen.at or 1, len(self.advice.stages)) if is_planned else 0

    @property
    def stage(self) -> pegs.Stage | None:
        return self.advice.stages[self.stage_number - 1] if self.stage_number else None

    @property
    def one_click_jumps(self) -> list[Jump]:
        """The selected peg's jumps, or else the hint, or else the moving peg's."""
        screen, position = self.screen, self.game.position
        if not screen.in_play or screen.show in ("review", *STAGED) or self.game.won:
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
        """The holes in which its class allows the last peg to end."""
        return pegs.possible_last_holes(self.game.start)
