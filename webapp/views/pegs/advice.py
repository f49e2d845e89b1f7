"""What the solver has to say about a screen, worked out one question at a time.

A page is drawn from as much as can be had in a moment. The rest is worked out behind a progress
bar, and then the page is drawn again: the searches are remembered, so the second time is quick.
"""

import math
from collections import defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace

from webapp.solver import Budget, OutOfBudget
from webapp.solver.pegs.boards import Hole, Jump
from webapp.solver.pegs.game import Game
from webapp.solver.pegs.obstacles import Obstacle, obvious_obstacle, why_lost
from webapp.solver.pegs.review import TurningPoint, find_turning_point, moves_wasted
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search import choosing as coach
from webapp.solver.pegs.search.bitboards import bits_of
from webapp.solver.pegs.search.choosing import BRIEF, GLANCE, USUAL, Verdict
from webapp.solver.pegs.search.result_cache import CENTRAL_GAME
from webapp.solver.pegs.search.results import Outlook, SearchResult
from webapp.solver.pegs.search.tablebase import Swept
from webapp.solver.steps import Step, Working
from webapp.views.pegs.screen import HINTS, Screen, start_without

MOMENT = 0.06  # seconds
TINY_BOARD = 15  # holes: every start can be searched within a moment


@dataclass(frozen=True)
class Task(Step):
    """A new question is taken up, so there is an answer to show to the one before."""

    name: str


@dataclass(frozen=True)
class Route:
    """A way to win."""

    jumps: list[Jump]
    outlook: Outlook
    exact: bool  # no way is shorter, and every way has been counted

    @classmethod
    def of(cls, problem: Problem, result: SearchResult) -> "Route":
        return cls(result.line(problem), result.outlook(problem), result.complete)


@dataclass
class Advice:
    """Whatever has not been asked, or not been reached, is undecided, None or empty."""

    screen: Screen
    task: str | None = None  # the question in hand; None once there is no other
    impossible: set[Hole] = field(default_factory=set)  # among the holes to pick from
    start: Verdict = Verdict.UNDECIDED
    fewest: int | None = None  # moves from the start, if proved
    verdict: Verdict = Verdict.UNDECIDED  # of the position that the game has reached
    obstacle: Obstacle | None = None  # at the start, or else in the position to be solved
    turning: TurningPoint = field(default_factory=TurningPoint)
    route: Route | None = None
    marks: dict[Jump, Verdict] = field(default_factory=dict)  # for the position on the board
    outlooks: dict[Jump, Outlook] = field(default_factory=dict)  # after its winning jumps
    wasted: dict[int, int] = field(default_factory=dict)

    @property
    def pending(self) -> bool:
        return self.task is not None and not self.screen.stopped

    @property
    def reviewed(self) -> int:
        """The number of the jump under review."""
        mattered = self.turning.first_lost or min(self.wasted, default=None)
        return self.screen.at or mattered or len(self.screen.game.jumps)

    @property
    def shown(self) -> Game:
        """The game as it stands on the board."""
        game = self.screen.game
        return game.at_jump(self.reviewed - 1) if self.screen.show == "review" else game

    @property
    def hint(self) -> Jump | None:
        asked = self.screen.show in HINTS[1:]
        return self.route.jumps[0] if asked and self.route and self.route.jumps else None

    @property
    def offered(self) -> list[Jump]:
        """The jumps that one click makes: the selected peg's, the hint, or the moving peg's."""
        screen, position = self.screen, self.screen.game.position
        if screen.picking or screen.show == "review":
            return []
        if self.hint and screen.selected is None:
            return [self.hint] if screen.show == "hint" else []
        peg = position.moving if screen.selected is None else screen.selected
        return [jump for jump in position.legal_jumps() if jump.start == peg]

    def work(self, budget: Budget) -> Working[None]:
        for step in self._questions(budget):
            if isinstance(step, Task):
                self.task = step.name
            yield step
        self.task = None

    def _questions(self, budget: Budget) -> Working[None]:
        screen, game = self.screen, self.screen.game
        if screen.picking:
            yield from self._mark_choices(budget)
            return
        if screen.editing and not screen.show:
            return
        yield from self._judge_start(budget)
        if screen.show == "solve":
            yield from self._solve(budget)
        elif screen.show == "review" and game.position.solved:
            yield from self._review_win(budget)
        elif not screen.editing and (screen.show or screen.coach):
            yield from self._judge_game(budget)
        # The full boards' starts are too large to measure unasked.
        if screen.empty is None and self.start != Verdict.LOST and self.fewest is None:
            yield Task("shortest")
            yield from coach.measure(game.start, USUAL, budget)
        self._note_fewest()

    def _mark_choices(self, budget: Budget) -> Working[None]:
        start, board = self.screen.game.start, self.screen.board
        alike: defaultdict[tuple[int, int], dict[Hole, Problem]] = defaultdict(dict)
        for hole in board.holes:
            choosing_empty = self.screen.picking == "empty"
            choice = start_without(start, hole) if choosing_empty else replace(start, finish=hole)
            if obvious_obstacle(choice):
                self.impossible.add(hole)
            else:
                alike[_shape(choice)][hole] = choice
        if coach.is_small(board) and len(board.holes) > TINY_BOARD:
            return  # its page waits for every search, and these would take seconds
        for choices in alike.values():
            yield Task("choices")
            result = yield from coach.search_afresh(choices[min(choices)], BRIEF, budget)
            if result.complete and not result.layers:
                self.impossible.update(choices)

    def _judge_start(self, budget: Budget) -> Working[None]:
        game = self.screen.game
        if not game.jumps or coach.is_small(game.start.board) or obvious_obstacle(game.start):
            yield Task("verdict")
            self.start = yield from self._decide_by_solving(game.start, budget)
        if self.start == Verdict.LOST:
            self.obstacle = why_lost(game.start)
        if self.start == Verdict.LOST or not game.jumps:
            self.verdict = self.start
        self._note_fewest()

    def _decide_by_solving(self, problem: Problem, budget: Budget) -> Working[Verdict]:
        """A narrow beam usually finds a solution, and then no tablebase has to be waited for."""
        if (yield from coach.find_solution(problem, self.screen.effort, budget)):
            return Verdict.WINNABLE
        return (yield from coach.decide(problem, self.screen.effort, budget))

    def _note_fewest(self) -> None:
        start = self.screen.game.start
        if result := coach.measured(start):
            self.fewest = result.outlook(start).moves

    def _judge_game(self, budget: Budget) -> Working[None]:
        screen, game = self.screen, self.screen.game
        if self.start == Verdict.LOST:
            self.turning = TurningPoint(first_lost=0)
        else:
            yield Task("verdict")
            self.verdict = yield from coach.decide(game.position, screen.effort, budget)
            if self.verdict == Verdict.WINNABLE:
                self.turning = TurningPoint(last_winnable=len(game.jumps))
            elif self.verdict == Verdict.LOST or screen.show == "review":
                if screen.coach and screen.show != "review":
                    self.marks = dict.fromkeys(game.position.legal_jumps(), Verdict.LOST)
                yield Task("turning")
                self.turning = yield from find_turning_point(game, screen.effort.lighter, budget)
        if self.verdict == Verdict.WINNABLE and screen.show in HINTS[1:]:
            yield Task("solution")
            result = yield from coach.find_solution(game.position, screen.effort, budget)
            self.route = Route.of(game.position, result) if result else None
        if screen.coach or screen.show == "review":
            yield from self._mark_jumps(budget)

    def _mark_jumps(self, budget: Budget) -> Working[None]:
        game, effort = self.shown, self.screen.effort
        position, verdict = game.position, self.turning.verdict(len(game.jumps))
        at_first = Verdict.LOST if verdict == Verdict.LOST else Verdict.UNDECIDED
        self.marks = dict.fromkeys(position.legal_jumps(), at_first)
        if (
            self.turning.verdict(len(game.jumps) + 1) == Verdict.LOST
            and self.screen.show == "review"
        ):
            self.marks[game.undone[0]] = Verdict.LOST
        yield from self._settle_marks(position, GLANCE, budget)
        if verdict != Verdict.WINNABLE:
            return
        yield Task("count")
        if game.start == CENTRAL_GAME:  # one result serves the whole game, and is kept on disk
            yield from coach.measure(game.start, effort, budget)
        if result := (yield from coach.measure(position, effort, budget)):
            self._mark_exactly(position, result)
        for beams in range(2, effort.beams):
            yield from self._settle_marks(position, replace(effort, beams=beams), budget)

    def _settle_marks(
        self, position: Problem, effort: coach.Effort, budget: Budget
    ) -> Working[None]:
        for jump, verdict in self.marks.items():
            if verdict == Verdict.UNDECIDED:
                yield Task("marks")
                self.marks[jump] = yield from coach.decide(position.after(jump), effort, budget)

    def _mark_exactly(self, position: Problem, result: SearchResult) -> None:
        for jump in position.legal_jumps():
            wins = result.holds(after := position.after(jump))
            self.marks[jump] = Verdict.WINNABLE if wins else Verdict.LOST
            self.outlooks |= {jump: result.outlook(after)} if wins else {}

    def _solve(self, budget: Budget) -> Working[None]:
        position, effort = self.screen.game.position, self.screen.effort
        if self.verdict == Verdict.UNDECIDED:
            yield Task("solution")
            self.verdict = yield from self._decide_by_solving(position, budget)
        if self.verdict == Verdict.LOST:
            self.obstacle = self.obstacle or why_lost(position)
        elif first := (yield from coach.find_solution(position, effort, budget)):
            self.route = Route.of(position, first)
            yield Task("shortest")
            self.route = Route.of(
                position, (yield from coach.best_result(position, effort, budget))
            )

    def _review_win(self, budget: Budget) -> Working[None]:
        game = self.screen.game
        self.start = self.verdict = Verdict.WINNABLE
        self.turning = TurningPoint(last_winnable=len(game.jumps))
        yield Task("shortest")
        result = yield from coach.best_result(game.start, self.screen.effort, budget)
        if result.layers:
            self.route = Route.of(game.start, result)
        if result.complete:
            self.wasted = moves_wasted(game, result)
            self._mark_exactly(self.shown.position, result)


def _shape(problem: Problem) -> tuple[int, int]:
    """The same for problems that are turned or mirrored copies."""
    return min(
        (
            bits_of(turn[hole] for hole in problem.pegs),
            bits_of(turn[hole] for hole in problem.finishes),
        )
        for turn in problem.board.symmetries
    )


def advise(screen: Screen) -> Advice:
    """As much as can be had in a moment, which on a small board is everything."""
    advice = Advice(screen)
    budget = Budget(math.inf if coach.is_small(screen.board) else MOMENT)
    with suppress(OutOfBudget), closing(advice.work(budget)) as steps:
        for step in steps:
            if isinstance(step, Swept):
                break
    return advice
