"""Which level an address names, and where each level is played."""

from datetime import date

from flask import url_for

from webapp import levels
from webapp.levels import Level
from webapp.limits import DAILY_YEARS
from webapp.solver import GAMES, PuzzleError, one_of, quoted
from webapp.views.parameters import Parameters


def read_level(game: str, given: Parameters) -> Level | None:
    if game not in GAMES:
        return None
    if "daily" in given:
        return levels.daily(game, read_day(given["daily"]))
    if "level" in given:
        ladder = levels.ladder(game)
        return ladder[(one_of(given, "level", range(1, len(ladder) + 1)) or 1) - 1]
    return None


def read_day(text: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise PuzzleError(f"{quoted(text)} is not a date. Write one as 2026-03-14.") from None
    if day.year not in DAILY_YEARS:
        raise PuzzleError(f"There are daily puzzles from {DAILY_YEARS[0]} to {DAILY_YEARS[-1]}.")
    return day


def level_address(level: Level) -> str:
    """It holds the puzzle itself, like any game's."""
    parameters = {**level.setup, **level.label}
    return url_for(f"{level.game}.page", **parameters)


def levels_after(level: Level) -> list[Level]:
    """The next on its ladder, or that day's other puzzles in turn."""
    if not level.day:
        return levels.ladder(level.game)[level.number :][:1]
    at = GAMES.index(level.game)
    return [levels.daily(game, level.day) for game in GAMES[at + 1 :] + GAMES[:at]]
