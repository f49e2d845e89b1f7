"""All that the solver can say about a game: verdicts, hints, the coach's marks and the review."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise, product
from typing import Literal, NamedTuple

from webapp.limits import HINT_WIDTH, Effort
from webapp.solver import Budget, Partial, Progress, Search, Step
from webapp.solver.pegs import plans
from webapp.solver.pegs.boards import Hole, Jump
from webapp.solver.pegs.obstacles import Obstacle, obvious_obstacle, why_lost
from webapp.solver.pegs.par import par_of
from webapp.solver.pegs.rules import Game, Problem
from webapp.solver.pegs.search import dispatch
from webapp.solver.pegs.search.dispatch import BRIEF, GLANCE, Verdict, decide, exact_result
from webapp.solver.pegs.search.layered_search import Counted, Reached
from webapp.solver.pegs.search.results import Outlook, SearchResult
from webapp.solver.pegs.starts import CENTRAL_GAME, start_without, vacancy
from webapp.solver.pegs.steps import retraced

TINY_BOARD = 15  # holes: any start is searched in a few hundredths of a second

Topic = Literal[
    "verdict",
    "hint",
    "solve",
    "plan",  # a solution by purges
    "review",
    "empty",  # which holes can be chosen as the empty one
    "finish",  # which holes can be chosen as the finish
    "start",  # the start's verdict and fewest moves
    "par",  # only its fewest moves
]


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


@dataclass(frozen=True)
class Query:
    game: Game
    topic: Topic
    effort: Effort
    coach: bool = False  # also judge every jump
    at: int | None = None  # the jump to review, from 1; None for the one that mattered
    keep_finish: bool = False  # whichever hole is chosen as the empty one


class Route(NamedTuple):
    """A way to win."""

    jumps: list[Jump]
    outlook: Outlook
    exact: bool  # every way has been counted
    is_shortest: bool = False  # it is proved that no way is shorter

    @classmethod
    def of(cls, problem: Problem, result: SearchResult) -> "Route":
        outlook = result.outlook(problem)
        return cls(result.line(problem), outlook, result.complete, result.is_shortest)

    @classmethod
    def by(cls, problem: Problem, stages: plans.Stages) -> "Route":
        jumps = plans.jumps_of(stages)
        return cls(jumps, Outlook(1, plans.moves_in(jumps, problem)), exact=False)


@dataclass
class Advice:
    """The answer to a query. What is not asked or not yet known is undecided, None or empty."""

    query: Query
    impossible: set[Hole] = field(default_factory=set)  # among the holes to choose from
    doubtful: set[Hole] = field(default_factory=set)  # those that are undecided
    start: Verdict = Verdict.UNDECIDED
    fewest: int | None = None  # moves from the start, if proved
    verdict: Verdict = Verdict.UNDECIDED  # of the position that the game has reached
    obstacle: Obstacle | None = None  # at the start, or else in the position to be solved
    turning: TurningPoint = field(default_factory=TurningPoint)
    route: Route | None = None
    stages: plans.Stages = ()  # of the route, if it goes by purges
    has_plan: bool = False  # purges are known to win, whatever the route is
    beaten: list[int] = field(default_factory=list, compare=False)  # the moves of earlier routes
    marks: dict[Jump, Verdict] = field(default_factory=dict)  # for the jumps from `shown`
    outlooks: dict[Jump, Outlook] = field(default_factory=dict)  # after those that win
    wasted: dict[int, int] = field(default_factory=dict)  # moves, by the jump's number
    steps: list[Step] = field(default_factory=list, compare=False)  # of Solve, should it be stopped
    is_final: bool = field(default=False, compare=False)  # no search for it is still under way

    @classmethod
    def unsearched(cls, query: Query) -> "Advice":
        """Return the whole answer if the table of pars has it, and otherwise an empty one."""
        advice, start = cls(query), query.game.start
        par = par_of(start) if query.topic in ("start", "par") else None
        if par and (par.proved or vacancy(start) is not None):  # a search would not measure it
            advice.start, advice.fewest = Verdict.WINNABLE, par.moves if par.proved else None
            advice.verdict = Verdict.UNDECIDED if query.game.jumps else Verdict.WINNABLE
        return advice

    @property
    def reviewed(self) -> int:
        """The number of the jump under review."""
        mattered = self.turning.first_lost or min(self.wasted, default=None)
        return self.query.at or mattered or len(self.query.game.jumps)

    @property
    def shown(self) -> Game:
        game = self.query.game
        return game.at_jump(self.reviewed - 1) if self.query.topic == "review" else game

    @property
    def better(self) -> list[Jump]:
        """The jumps that would have done better than the one under review."""
        position, played = self.shown.position, self.query.game.jumps[self.reviewed - 1]
        if self.reviewed in self.wasted:
            moves = {jump: position.cost(jump) + each.moves for jump, each in self.outlooks.items()}
            return sorted(jump for jump in moves if moves[jump] == min(moves.values()))
        winning = {jump for jump, mark in self.marks.items() if mark == Verdict.WINNABLE}
        kept_the_win = self.turning.verdict(self.reviewed) == Verdict.WINNABLE
        return [] if kept_the_win else sorted(winning - {played})

    def work(self, budget: Budget) -> Search[None]:
        """Fill in the advice, and yield a bare `Progress` at the start of each task."""
        game, topic, effort = self.query.game, self.query.topic, self.query.effort
        if topic in ("empty", "finish"):
            return (yield from self._mark_choices(budget))
        is_small = dispatch.is_small(game.start.board)
        if (not game.jumps and topic != "par") or is_small or obvious_obstacle(game.start):
            yield Progress("verdict")
            self.start = yield from decide(game.start, effort, budget)
        if self.start == Verdict.LOST:
            self.obstacle, self.turning = why_lost(game.start), TurningPoint(first_lost=0)
        if self.start == Verdict.LOST or not game.jumps:
            self.verdict = self.start
        if topic == "solve":
            yield from self._solve(budget)
        elif topic == "review" and game.position.solved:
            yield from self._review_win(budget)
        elif topic in ("verdict", "hint", "plan", "review"):
            yield from self._judge_game(budget)
        # The full boards' starts are too large to measure unasked.
        if (is_small or vacancy(game.start) is None) and self.start != Verdict.LOST:
            yield Progress("shortest")
            if topic == "hint":
                effort = effort._replace(exact_width=min(effort.exact_width, HINT_WIDTH))
            self._note_fewest(game.start, (yield from exact_result(game.start, effort, budget)))

    def _note_fewest(self, position: Problem, result: SearchResult | None) -> None:
        if result and result.is_shortest and position == self.query.game.start:
            self.fewest = result.outlook(position).moves

    def _mark_choices(self, budget: Budget) -> Search[None]:
        start = self.query.game.start
        alike: defaultdict[frozenset[Problem], dict[Hole, Problem]] = defaultdict(dict)
        for hole in start.board.holes:
            choice = replace(start, finish=hole)
            if self.query.topic == "empty":
                choice = start_without(start, hole, self.query.keep_finish)
            if obvious_obstacle(choice):
                self.impossible.add(hole)
            else:
                alike[frozenset(map(choice.image, start.board.symmetries))][hole] = choice
        self.doubtful = set(start.board.holes) - self.impossible
        for effort, choices in product([BRIEF, self.query.effort], alike.values()):
            if min(choices) in self.doubtful:
                yield Progress("choices")
                verdict = yield from decide(choices[min(choices)], effort, budget)
                self.impossible.update(choices if verdict == Verdict.LOST else ())
                self.doubtful.difference_update(() if verdict == Verdict.UNDECIDED else choices)

    def _judge_game(self, budget: Budget) -> Search[None]:
        query, game = self.query, self.query.game
        if self.start != Verdict.LOST:
            yield Progress("verdict")
            self.verdict = yield from decide(game.position, query.effort, budget)
            if self.verdict == Verdict.WINNABLE:
                self.turning = TurningPoint(last_winnable=len(game.jumps))
            elif self.verdict == Verdict.LOST or query.topic == "review":
                if query.coach and query.topic != "review":
                    self.marks = dict.fromkeys(game.position.legal_jumps(), Verdict.LOST)
                yield Progress("turning")
                lighter = query.effort._replace(beams=query.effort.beams - 1)  # it asks many times
                self.turning = yield from find_turning_point(game, lighter, budget)
        result = None
        if query.coach or query.topic == "review":
            result = yield from self._mark_jumps(budget)
        if self.verdict != Verdict.LOST and query.topic == "plan":
            yield Progress("plan")
            self._follow(plans.plan_to_show(game, budget))
        is_hinted = self.verdict == Verdict.WINNABLE and query.topic == "hint"
        if is_hinted and not query.coach:  # whose hints go with its figures for the fewest moves
            self._follow((yield from plans.plan_to_hint(game, query.effort, budget)))
        if self.verdict == Verdict.WINNABLE and query.topic == "verdict" and not game.jumps:
            self.has_plan = bool((yield from plans.plan_to_hint(game, query.effort, budget)))
        if is_hinted and not self.stages:
            yield Progress("solution")
            if result is None:
                result = yield from dispatch.find_solution(game.position, query.effort, budget)
            self.route = Route.of(game.position, result) if result else None

    def _follow(self, stages: plans.Stages) -> None:
        if stages:
            self.stages, self.route = stages, Route.by(self.query.game.position, stages)
            self.verdict = Verdict.WINNABLE

    def _mark_jumps(self, budget: Budget) -> Search[SearchResult | None]:
        """Judge each legal jump. Return the position's exact result, if the effort allows one."""
        game, effort = self.shown, self.query.effort
        position, verdict = game.position, self.turning.verdict(len(game.jumps))
        at_first = Verdict.LOST if verdict == Verdict.LOST else Verdict.UNDECIDED
        self.marks = dict.fromkeys(position.legal_jumps(), at_first)
        if self.query.topic == "review" and self.turning.verdict(self.reviewed) == Verdict.LOST:
            self.marks[self.query.game.jumps[self.reviewed - 1]] = Verdict.LOST
        yield from self._settle_marks(position, GLANCE, budget)
        if verdict != Verdict.WINNABLE:
            return None
        yield Progress("count")
        if game.start == CENTRAL_GAME:  # one result serves the whole game, and is kept on disk
            self._note_fewest(game.start, (yield from exact_result(game.start, effort, budget)))
        if result := (yield from exact_result(position, effort, budget)):
            self._mark_exactly(position, result)
        for beams in range(2, effort.beams):
            yield from self._settle_marks(position, effort._replace(beams=beams), budget)
        return result

    def _settle_marks(self, position: Problem, effort: Effort, budget: Budget) -> Search[None]:
        for jump, verdict in self.marks.items():
            if verdict == Verdict.UNDECIDED:
                yield Progress("marks")
                self.marks[jump] = yield from decide(position.after(jump), effort, budget)

    def _mark_exactly(self, position: Problem, result: SearchResult) -> None:
        self._note_fewest(position, result)
        for jump in position.legal_jumps():
            wins = result.holds(after := position.after(jump))
            self.marks[jump] = Verdict.WINNABLE if wins else Verdict.LOST
            self.outlooks |= {jump: result.outlook(after)} if wins else {}

    def _solve(self, budget: Budget) -> Search[None]:
        position, effort = self.query.game.position, self.query.effort
        yield Progress("solution")
        if self.verdict == Verdict.UNDECIDED:
            self.verdict = yield from decide(position, effort, budget)
        if self.verdict == Verdict.LOST:
            self.obstacle = self.obstacle or why_lost(position)
        elif self.verdict == Verdict.WINNABLE:
            self.has_plan = bool(plans.quick_plan(position, budget))
            best = yield from dispatch.best_result(position, effort, budget, self._improve)
            if best.layers:
                self._improve(best)
            self.steps = []
            self._note_fewest(position, best)
            if not self.has_plan:  # the wider search waits until there is a solution to show
                yield Progress("plan")
                self.has_plan = bool(plans.plan_to_show(self.query.game, budget))

    def _improve(self, result: SearchResult) -> None:
        position = self.query.game.position
        route = Route.of(position, result)
        if self.route and self.route.outlook.moves > route.outlook.moves:
            self.beaten.append(self.route.outlook.moves)
        self.route, self.steps = route, retraced(position, result)

    def _review_win(self, budget: Budget) -> Search[None]:
        game = self.query.game
        self.start = self.verdict = Verdict.WINNABLE
        self.turning = TurningPoint(last_winnable=len(game.jumps))
        yield Progress("shortest")
        result = yield from dispatch.best_result(game.start, self.query.effort, budget)
        if result.layers:
            self.route = Route.of(game.start, result)
            self._note_fewest(game.start, result)
        if result.complete:
            self.wasted = moves_wasted(game, result)
            self._mark_exactly(self.shown.position, result)


def advise(query: Query, budget: Budget) -> Search[Advice]:
    """Answer a query. Yield progress, and the advice so far at the start of each task."""
    advice, task, positions, most_pegs = Advice(query), "", 0, 0
    for step in advice.work(budget):
        if isinstance(step, Reached | Counted):
            # A search goes down from its root's pegs to one, and up again.
            most_pegs = max(most_pegs, step.pegs)
            climb = step.pegs if isinstance(step, Counted) else -step.pegs
            positions += step.found if isinstance(step, Reached) else 0
            if query.topic == "solve" and not advice.route:
                is_first = isinstance(step, Reached) and step.pegs == most_pegs
                advice.steps = [step] if is_first else [*advice.steps, step]
                yield Partial(advice)
            yield Progress(task, (1 + climb / most_pegs) / 2, positions)
            continue
        if isinstance(step, Progress) and step.task != "tablebase":
            task, most_pegs = step.task, 0
            yield Partial(advice)
        yield step
    return replace(advice, is_final=True)
