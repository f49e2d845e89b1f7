"""The ladder and the daily puzzles, as the set-ups of games. `parlour-derive` makes the tables."""

import json
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from webapp.solver import GAMES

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
    def label(self) -> dict[str, Any]:
        """The parameter that names it in an address."""
        return {"daily": self.day.isoformat()} if self.day else {"level": str(self.number)}

    @property
    def name(self) -> str:
        """In the browser's record."""
        return f"{self.game}/daily/{self.day}" if self.day else f"{self.game}/level/{self.number}"

    def stars(self, moves: int, helped: bool) -> tuple[bool, bool, bool]:
        """Of a win: solved, with no hints, and within par."""
        return True, not helped, moves <= self.par


@cache
def ladder(game: str) -> list[Level]:
    rows = enumerate(_table("ladder", game), 1)
    return [Level(game, setup, par, hard, number) for number, (setup, par, hard) in rows]


def sizes() -> dict[str, int]:
    return {game: len(ladder(game)) for game in GAMES}


def daily(game: str, day: date) -> Level:
    """A table holds whole weeks from a Monday, and then begins again."""
    rows = _table("daily", game)
    setup, par, difficulty = rows[(day.toordinal() - 1) % len(rows)]
    dated = {name: day.isoformat() if value == DAY else value for name, value in setup.items()}
    return Level(game, dated, par, difficulty, day=day)


def path_of(kind: str, game: str) -> Path:
    return FOLDER / f"{kind}-{game}.json"


@cache
def _table(kind: str, game: str) -> list[Any]:
    rows: list[Any] = json.loads(path_of(kind, game).read_bytes())
    return rows
