"""Which level an address names, and where each level is played."""

from datetime import date
from typing import Any

from flask import url_for

from webapp.levels import Level
from webapp.limits import DAILY_YEARS
from webapp.solver import Message, PuzzleError, one_of, quoted
from webapp.views.parameters import Parameters
from webapp.views.registry import Registration, games


def read_level(game: Registration[Any], given: Parameters) -> Level | None:
    if "daily" in given:
        return game.daily(read_day(given["daily"]))
    number = one_of(given, "level", range(1, len(game.ladder()) + 1))
    return game.ladder()[number - 1] if number else None


def read_day(text: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        cause = Message("%(text)s is not a date. Write one as 2026-03-14.", text=quoted(text))
        raise PuzzleError(cause) from None
    if day.year not in DAILY_YEARS:
        years = {"first": str(DAILY_YEARS[0]), "last": str(DAILY_YEARS[-1])}
        raise PuzzleError(Message("There are daily puzzles from %(first)s to %(last)s.", **years))
    return day


def level_address(level: Level) -> str:
    """Return a level's address, which holds the puzzle itself, like any game's."""
    return url_for(f"{level.game}.page", **{**level.setup, **level.parameters})


def levels_after(level: Level) -> list[Level]:
    """Return the next level on the ladder, or the day's other puzzles in turn."""
    if not level.day:
        return games()[level.game].ladder()[level.number :][:1]
    listed, at = [*games().values()], [*games()].index(level.game)
    return [game.daily(level.day) for game in listed[at + 1 :] + listed[:at]]
