"""Derives the tables of the ladder and the daily puzzles from each game's `tables` module."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

from webapp.levels import DAY
from webapp.solver.grades import Graded

Row = tuple[dict[str, str], int, float]  # a set-up, its par and its difficulty


class Tables(Protocol):
    """What `parlour-derive` needs of `webapp.solver.<game>.tables`."""

    TABLES: Mapping[Path, Callable[..., str]]  # the game's other files, and what derives each
    WEEKS: int  # before the daily puzzles come round again

    def ladder(self) -> list[Graded[Any]]: ...

    def week(self, number: int) -> list[Graded[Any]]: ...

    def write_level(self, puzzle: Any, day: str | None) -> Mapping[str, object]:
        """Return the parameters of the puzzle's address. `day` is None on the ladder."""


def tables_of(game: str) -> Tables:
    return import_module(f"webapp.solver.{game}.tables")


def ladder(game: str) -> Iterator[Row]:
    return _rows(game, tables_of(game).ladder(), None)


def week(game: str, number: int) -> Iterator[Row]:
    return _rows(game, tables_of(game).week(number), DAY)


def ladder_table(game: str, _bar: object) -> str:
    return _as_json(ladder(game))


def daily_table(game: str, bar: Callable[[range], Iterable[int]]) -> str:
    weeks = bar(range(tables_of(game).WEEKS))
    return _as_json(row for number in weeks for row in week(game, number))


def _as_json(rows: Iterable[Row]) -> str:
    lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
    return "[\n" + ",\n".join(lines) + "\n]\n"


def _rows(game: str, levels: list[Graded[Any]], day: str | None) -> Iterator[Row]:
    for puzzle, par, difficulty in levels:
        setup = {
            name: "1" if value is True else str(value)
            for name, value in tables_of(game).write_level(puzzle, day).items()
            if value is not False and value is not None
        }
        yield setup, par, difficulty
