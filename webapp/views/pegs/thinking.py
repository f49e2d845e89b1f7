"""Works out the advice that a page could not wait for, and reports its progress."""

import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from webapp.solver import Budget, OutOfBudget
from webapp.solver.pegs.search.choosing import is_small
from webapp.solver.pegs.search.layered_search import Counted, Reached
from webapp.solver.pegs.search.tablebase import Swept
from webapp.views.capacity import Load, searching
from webapp.views.pegs.advice import Advice, Task, advise
from webapp.views.pegs.screen import Screen
from webapp.views.streaming import request_budget

SECONDS = (40, 120, 240)  # for each effort: a backstop, since efforts are set in positions
REPORT_SECONDS = 0.08
REDRAW_SECONDS = 0.4


@dataclass(frozen=True)
class Progress:
    task: str | None
    done: float = 0.0  # of the search in hand
    positions: int = 0
    then: str | None = None  # the action that the page should take
    last: bool = False


def load_of(screen: Screen) -> Load:
    return Load.BRIEF if is_small(screen.board) else Load.LONG if screen.longer else Load.TABLES


def thinking_budget(screen: Screen) -> Budget:
    return request_budget(SECONDS[screen.longer])


def think(screen: Screen, budget: Budget) -> Iterator[Progress]:
    advice = Advice(screen)
    positions = 0
    report_due = 0.0
    redraw_due, has_news = time.monotonic() + REPORT_SECONDS, False
    try:
        for step in advice.work(budget):
            has_news |= isinstance(step, Task)
            positions += step.found if isinstance(step, Reached) else 0
            now = time.monotonic()
            if isinstance(step, Swept | Reached | Counted) and now >= report_due:
                task = "tablebase" if isinstance(step, Swept) else advice.task
                redraw = has_news and now >= redraw_due
                yield Progress(task, step.done, positions, "refresh" if redraw else None)
                report_due = now + REPORT_SECONDS
                if redraw:
                    redraw_due, has_news = now + REDRAW_SECONDS, False
    except OutOfBudget:
        yield Progress(advice.task, 1, positions, "stop", last=True)
    else:
        yield Progress(advice.task, 1, positions, "refresh", last=True)


def think_through(screen: Screen) -> bool:
    """For a browser without scripts, which just waits. False if time ran out."""
    if not advise(screen).pending:
        return True
    with searching(load_of(screen)):
        (last,) = deque(think(screen, thinking_budget(screen)), maxlen=1)
    return last.then != "stop"
