"""Writes the levels that each solver chooses as the set-ups of addresses."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from webapp.levels import DAY
from webapp.solver.bulls import MASTERMIND, write_deal
from webapp.solver.bulls import levels as bulls
from webapp.solver.cryptarithm.generate import levels as cryptarithm
from webapp.solver.grades import Graded
from webapp.solver.pegs import levels as pegs
from webapp.solver.pegs import write_start
from webapp.views.cryptarithm.screen import write_puzzle
from webapp.views.parameters import Values, present

Row = tuple[dict[str, str], int, float]

WEEKS = {"pegs": 104, "cryptarithm": 104, "bulls": 1}
_SOLVERS: dict[str, tuple[Any, Callable[[Any], Values]]] = {
    "pegs": (pegs, write_start),
    "cryptarithm": (cryptarithm, write_puzzle),
    "bulls": (bulls, lambda deal: write_deal(deal.rules, deal.rules == MASTERMIND, deal.clues)),
}


def ladder(game: str) -> Iterator[Row]:
    return _rows(game, _SOLVERS[game][0].ladder(), {})


def week(game: str, number: int) -> Iterator[Row]:
    shared_secret = {"game": DAY, "public": "1"} if game == "bulls" else {}
    return _rows(game, _SOLVERS[game][0].week(number), shared_secret)


def as_json(rows: Iterable[Row]) -> str:
    lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
    return "[\n" + ",\n".join(lines) + "\n]\n"


def _rows(game: str, levels: list[Graded[Any]], more: dict[str, str]) -> Iterator[Row]:
    for puzzle, par, difficulty in levels:
        yield present(_SOLVERS[game][1](puzzle)) | more, par, difficulty
