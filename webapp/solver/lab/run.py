"""One run of a method, a few steps at a time, with its counters."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from math import inf
from typing import Any, Literal, NamedTuple

from webapp.limits import MOST_LISTED_SOLUTIONS, MOST_STORED
from webapp.solver import Message
from webapp.solver.budget import Budget
from webapp.solver.display import displayed_by
from webapp.solver.errors import Limit, OutOfBudget
from webapp.solver.lab.events import CUTS, TRIES, UNCOUNTED, Event, Kind, Node
from webapp.solver.lab.findings import Check, Fault, Finding, Overrun
from webapp.solver.lab.functions import caller_of
from webapp.solver.lab.methods import Checker, Way
from webapp.solver.lab.tree import Tree

Outcome = Literal["found", "impossible", "undecided"]
Measure = Literal["depth", "bound"]

CHECKS = 300  # the budget is checked each time the steps have grown by one part in this many
CHECKING_SHARE = 0.7  # of the time, for a check that comes before the search
UNCHECKED = Message("The check ran out of time or room, so it confirms nothing.")


class Work(NamedTuple):
    tried: int
    cut: int
    found: int


class Counters(NamedTuple):
    tried: int
    cut: int
    depth: int  # the greatest so far
    stored: int  # the most at once
    found: int


@displayed_by("lab.html", "run")
class Run:
    """A way's search of a problem. Each event that the method yields is one step.

    With a student's function in it, a search proves only what its `check` has confirmed.
    """

    def __init__(self, way: Way, problem: Any, tree: Tree | None = None) -> None:
        self.way, self.problem, self.tree = way, problem, tree
        self.steps, self.seconds = 0, 0.0
        self.last: Event | None = None
        self.stored = 0  # now
        self.bound: int | None = None  # now
        self.solutions: list[Node[Any]] = []  # the first of them
        self.ran_out: Limit | None = None
        self.fault: Fault | None = None
        self.check = Check()
        self._caller = way.function and caller_of(way.function)
        self._events: Iterator[Event] | None = way.events(problem, self._caller)
        self._counts = defaultdict[tuple[Kind, int, int | None], int](int)  # by depth and bound too
        self._most_stored = 0

    def __repr__(self) -> str:
        tried, cut, *_ = self.counters
        summary = f"{self.way.method.name}: {self.outcome}, tried {tried:,}, cut {cut:,}"
        return "\n".join([summary, *map(str, self.check.findings)])

    @property
    def has_ended(self) -> bool:
        return self._events is None

    @property
    def is_complete(self) -> bool:
        """Whether every line that the search has left untried so far was ruled out by proof."""
        return self.check.proves_loss or (self.way.method.complete and "beam" not in self.cuts)

    @property
    def outcome(self) -> Outcome:
        if self.ran_out or self.fault or not self.has_ended:
            return "undecided"
        if self.solutions:
            return "found"
        return "impossible" if self.is_complete else "undecided"

    @property
    def is_shortest(self) -> bool:
        """Whether it has proved that no solution has fewer moves than its own."""
        return self.outcome == "found" and (self._raises_a_bound or self.check.proves_shortest)

    @property
    def has_found_all(self) -> bool:
        """Whether it has proved that there are no solutions but those that it found."""
        if self.outcome == "found":
            return self.way.method.finds_all and self.is_complete
        return self.outcome == "impossible"

    @property
    def fewest(self) -> int | None:
        """The lower bound on a solution's moves that it has proved so far, if any."""
        return self.bound if self._raises_a_bound else None

    @property
    def _raises_a_bound(self) -> bool:
        is_sound = not self._caller or self.check.proves_shortest
        return self.way.method.shortest and self.is_complete and is_sound

    @property
    def counters(self) -> Counters:
        depths = self.work_by("depth")
        tried, cut, found = map(sum, zip(Work(0, 0, 0), *depths.values(), strict=True))
        return Counters(tried, cut, max(depths, default=0), self._most_stored, found)

    @property
    def cuts(self) -> Counter[Kind]:
        """The number of cuts for each reason."""
        cuts = Counter[Kind]()
        for (kind, _, _), count in self._counts.items():
            if kind in CUTS:
                cuts[kind] += count
        return cuts

    def work_by(self, measure: Measure) -> dict[int, Work]:
        """Return the work at each depth or under each bound, in ascending order."""
        rows = defaultdict[int, list[int]](lambda: [0, 0, 0])
        for (kind, depth, bound), count in self._counts.items():
            at = depth if measure == "depth" else bound
            if at is not None and kind not in ("start", "take"):
                rows[at][0 if kind in TRIES else 1 if kind in CUTS else 2] += count
        return {at: Work(*rows[at]) for at in sorted(rows)}

    def advance(self, until: float, budget: Budget) -> None:
        """Run up to a step, or to the end, with the checks that come before and after.

        Running out of time or memory also ends the run. So does a `Fault`, which is raised.
        """
        if not self._events:
            return
        began, method = budget.clock.monotonic(), self.way.method
        try:
            if self._caller and not self.steps:
                self._apply(method.check_before, budget.within(CHECKING_SHARE * budget.left))
            self._search(until, budget)
            if self.has_ended and not self.ran_out:
                self._apply(method.check_after, budget)
        except Fault as fault:
            self.fault, self._events, self.check = fault, None, Check((fault.finding,))
            raise
        finally:
            self.seconds += budget.clock.monotonic() - began
            if self.has_ended:
                self.close()

    def close(self) -> None:
        """End the process of a student's function, if it has one."""
        if self._caller:
            self._caller.close()

    def _search(self, until: float, budget: Budget) -> None:
        if self._caller:
            self._caller.budget = budget
        check_budget = self._caller.check_budget if self._caller else budget.check
        try:
            while self._events and self.steps < until:
                check_budget()
                self._take(self._events, int(min(until - self.steps, self.steps // CHECKS + 1)))
                if self.stored > MOST_STORED:
                    raise OutOfBudget(limit="memory")
        except OutOfBudget as error:
            self.check += Check(_where(error))
            self.ran_out, self._events = error.limit, None

    def _apply(self, checker: Checker | None, budget: Budget) -> None:
        if self._caller:
            self._caller.budget = budget
        try:
            self.check += checker(self, self._caller) if checker else Check()
        except OutOfBudget as error:
            self.check += Check((Finding("noted", UNCHECKED), *_where(error)), is_cut_short=True)
            self.close()  # as it may be in the middle of a call

    def _take(self, events: Iterator[Event], steps: int) -> None:
        counts, tree, bound, taken = self._counts, self.tree, self.bound, 0
        try:
            for event in islice(events, steps):
                taken += 1
                kind, node = event.kind, event.node
                if event.bound is not None:
                    bound = event.bound
                counts[kind, node.depth, bound] += 1
                if stored := event.stored:
                    self.stored = stored
                    if stored > self._most_stored:
                        self._most_stored = stored
                if tree and (node.folded == UNCOUNTED or kind == "found"):
                    tree.add(node, kind, bound)
                if kind == "found" and len(self.solutions) < MOST_LISTED_SOLUTIONS:
                    self.solutions.append(node)
        finally:
            self.steps, self.bound = self.steps + taken, bound
            if taken:
                self.last = event
        if taken < steps:
            self._events = None


def finished(way: Way, problem: Any, budget: Budget) -> Run:
    """Return a way's run, once it has ended."""
    with closing(Run(way, problem)) as run:
        run.advance(inf, budget)
    return run


def _where(error: OutOfBudget) -> tuple[Finding, ...]:
    """Return what is known of where a limit was met. A cancellation is raised again."""
    if error.limit == "cancelled":
        raise error
    return (error.finding,) if isinstance(error, Overrun) else ()
