"""What `parlour-derive` works out for peg solitaire."""

from collections.abc import Callable, Mapping
from typing import Any

from webapp.solver.pegs import BOARDS, Problem, par, write_start
from webapp.solver.pegs.levels import ladder, week

__all__ = ["TABLES", "WEEKS", "ladder", "week", "write_level"]


def write_level(problem: Problem, day: str | None) -> Mapping[str, object]:
    return write_start(problem)


def _par(bar: Callable[..., Any]) -> str:
    starts = [start for board in BOARDS.values() for start in par.standard_starts(board)]
    return par.as_json(par.solutions(bar(starts)))


TABLES = {par.FILE: _par}
WEEKS = 104
