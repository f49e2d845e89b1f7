"""One run of a method, a few steps at a time, with its counters."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple

from webapp.limits import MOST_LISTED_SOLUTIONS, MOST_STORED
from webapp.solver.budget import Budget
from webapp.solver.errors import Limit, OutOfBudget
from webapp.solver.lab.events import CUTS, TRIES, UNCOUNTED, Event, Kind, Node
from webapp.solver.lab.methods import Way
from webapp.solver.lab.tree import Tree

Outcome = Literal["found", "impossible", "undecided"]
Measure = Literal["depth", "bound"]

CHECKS = 300  # the budget is checked each time the steps have grown by one part in this many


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


class Run:
    """A way's search of a problem. Each event that the method yields is one step."""

    def __init__(self, way: Way, problem: Any, tree: Tree | None = None) -> None:
        self.way, self.tree = way, tree
        self.steps, self.seconds = 0, 0.0
        self.last: Event | None = None
        self.stored = 0  # now
        self.bound: int | None = None  # now
        self.solutions: list[Node[Any]] = []  # the first of them
        self.ran_out: Limit | None = None
        self._events: Iterator[Event] | None = way.events(problem)
        self._counts = defaultdict[tuple[Kind, int, int | None], int](int)  # by depth and bound too
        self._most_stored = 0

    @property
    def has_ended(self) -> bool:
        return self._events is None

    @property
    def is_complete(self) -> bool:
        """Whether every line that the search has left untried so far was ruled out by proof."""
        return self.way.method.complete and "beam" not in self.cuts

    @property
    def outcome(self) -> Outcome:
        if self.ran_out or not self.has_ended:
            return "undecided"
        if self.solutions:
            return "found"
        return "impossible" if self.is_complete else "undecided"

    @property
    def is_shortest(self) -> bool:
        """Whether it has proved that no solution has fewer moves than its own."""
        return self.way.method.shortest and self.is_complete and self.outcome == "found"

    @property
    def has_found_all(self) -> bool:
        """Whether it has proved that there are no solutions but those that it found."""
        if self.outcome == "found":
            return self.way.method.finds_all and self.is_complete
        return self.outcome == "impossible"

    @property
    def fewest(self) -> int | None:
        """The lower bound on a solution's moves that it has proved so far, if any."""
        return self.bound if self.way.method.shortest and self.is_complete else None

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
        """Run up to a step, or to the end. Running out of time or memory also ends the run."""
        began = budget.clock.monotonic()
        try:
            while self._events and self.steps < until:
                budget.check()
                self._take(self._events, int(min(until - self.steps, self.steps // CHECKS + 1)))
                if self.stored > MOST_STORED:
                    raise OutOfBudget(limit="memory")
        except OutOfBudget as error:
            if error.limit == "cancelled":
                raise
            self.ran_out, self._events = error.limit, None
        self.seconds += budget.clock.monotonic() - began

    def _take(self, events: Iterator[Event], steps: int) -> None:
        counts, tree, bound, taken = self._counts, self.tree, self.bound, 0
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
        self.steps, self.bound = self.steps + taken, bound
        if taken:
            self.last = event
        if taken < steps:
            self._events = None
