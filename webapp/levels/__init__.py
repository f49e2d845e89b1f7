"""The ladder and the daily puzzles, as the set-ups of games. `parlour-derive` makes the tables."""

import json
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = Path(__file__).parent
DAY = "{day}"  # in a daily set-up, stands for its date


class Level(NamedTuple):
    """A puzzle that gives stars: one of the ladder's, or one of a day's."""

    game: str
    setup: Mapping[str, str]
    par: int
    difficulty: float
    number: int | None = None  # from 1
    day: date | None = None

    @property
    def parameters(self) -> dict[str, Any]:
        """The parameter that names it in an address."""
        return {"daily": self.day.isoformat()} if self.day else {"level": str(self.number)}

    @property
    def name(self) -> str:
        """The level's key in the browser's record."""
        return f"{self.game}/daily/{self.day}" if self.day else f"{self.game}/level/{self.number}"

    def stars(self, moves: int, helped: bool) -> tuple[bool, bool, bool]:
        """Award a win's stars: for solving it, for using no help, and for keeping to par."""
        return True, not helped, moves <= self.par


@cache
def ladder(game: str, folder: Path = FOLDER) -> list[Level]:
    rows = enumerate(_table(path_of("ladder", game, folder)), 1)
    return [Level(game, setup, par, hard, number) for number, (setup, par, hard) in rows]


def daily(game: str, day: date, folder: Path = FOLDER) -> Level:
    """Look up a day's puzzle. A table holds whole weeks from a Monday, and then begins again."""
    rows = _table(path_of("daily", game, folder))
    setup, par, difficulty = rows[(day.toordinal() - 1) % len(rows)]
    dated = {name: day.isoformat() if value == DAY else value for name, value in setup.items()}
    return Level(game, dated, par, difficulty, day=day)


def path_of(kind: str, game: str, folder: Path = FOLDER) -> Path:
    return folder / f"{kind}-{game}.json"


@cache
def _table(path: Path) -> list[Any]:
    rows: list[Any] = json.loads(path.read_bytes())
    return rows
