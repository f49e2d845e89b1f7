"""The ladder, the daily puzzles and the record. The browser fills in the player's own results."""

from datetime import date, timedelta
from typing import Any

from flask import Blueprint, Response, request

from webapp import levels
from webapp.levels import Level
from webapp.limits import DAILY_YEARS
from webapp.solver import GAMES, one_of
from webapp.views import bulls, cryptarithm, pegs
from webapp.views.levels import level_address, read_day
from webapp.views.midend.backend import Game
from webapp.views.pages import render

_GAMES: dict[str, Game[Any]] = {
    "pegs": pegs.GAME,
    "cryptarithm": cryptarithm.GAME,
    "bulls": bulls.GAME,
}

blueprint = Blueprint("levels", __name__)
blueprint.add_app_template_global(level_address)


@blueprint.get("/ladder")
def ladder() -> Response:
    game = one_of(request.args, "game", GAMES) or GAMES[0]
    return render("levels/ladder.html", game=game, ladder=levels.ladder(game))


@blueprint.get("/daily")
def daily() -> Response:
    today = date.today()
    day = read_day(request.args["date"]) if request.args.get("date") else today
    puzzles = [_opened(levels.daily(game, day)) for game in GAMES]
    before = day - timedelta(1) if day > date(DAILY_YEARS[0], 1, 1) else None
    after = day + timedelta(1) if day < today else None
    return render("levels/daily.html", day=day, before=before, after=after, puzzles=puzzles)


@blueprint.get("/record")
def record() -> Response:
    return render("levels/record.html", sizes=levels.sizes())


def _opened(level: Level) -> tuple[Level, object, object]:
    game = _GAMES[level.game]
    screen = game.read(level.setup)
    return level, screen, game.standing(screen)
