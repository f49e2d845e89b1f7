"""The puzzles of a set: read from addresses, checked, titled, and dealt to pupils."""

import re
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from flask import current_app

from webapp.rooms import Player, Puzzle, Room
from webapp.solver import Message, PuzzleError, Text, quoted
from webapp.views.learn.course import Lesson, Position, Quiz
from webapp.views.learn.scene import LessonScene, find_lesson, read_exercise
from webapp.views.levels.solo import read_solo
from webapp.views.midend.page import Page, only, read_page
from webapp.views.parameters import Parameters, present, read_query
from webapp.views.registry import Registration, Standing, games

_LESSON = re.compile(r"(?:[^?#\s]*/)?learn/([a-z]+)/([a-z0-9-]+)/?(?:\?([^#]*))?(?:#.*)?")
_ADDRESS = re.compile(r"(?:[^?#\s]*/)?([a-z]+)/?(?:\?([^#]*))?(?:#.*)?", re.DOTALL)


class Replay(NamedTuple):
    page: Page[Any]
    game: Registration[Any]
    standing: Standing | None
    learning: LessonScene[Any] | None = None  # if the puzzle is an exercise

    @property
    def exercise(self) -> Position[Any] | Quiz | None:
        return self.learning.exercise if self.learning else None

    @property
    def is_solved(self) -> bool:
        if self.learning:
            return self.learning.verdict.outcome == "done"
        return bool(self.standing and self.standing.won)


def replayed(puzzle: Puzzle, query: str = "") -> Replay:
    """Read a puzzle, or a stored game at it, which plays its moves again and so checks them."""
    game = games()[puzzle.game]
    if puzzle.exercise:
        slug, _, start = puzzle.exercise.partition("?")
        scene = _exercise(game, slug, read_query(query or start))
        return Replay(scene.page, game, scene.standing, scene)
    given = {**read_query(query or puzzle.query), **game.room.lenient_parameters}
    page = read_page(game.backend, given)
    return Replay(page, game, game.standing(page.state))


def undealt(puzzle: Puzzle) -> Replay:
    """Read a puzzle as nobody's. One secret for all has an empty name, which no game can read."""
    return replayed(puzzle._replace(query=urlencode(parse_qsl(puzzle.query))))


def stored_query(room: Room, player: Player, number: int) -> str:
    """Return the query of a player's game at a puzzle, dealing its secret if it is new.

    Each player gets their own, unless the puzzle has the parameter that names a secret. If that is
    empty, the room has one for all.
    """
    puzzle, query = room.puzzles[number - 1], player.attempt(number).query
    if query or not has_secret(puzzle):
        return query
    rules, given = games()[puzzle.game].room, read_query(puzzle.query)
    dealt = given.get(rules.deal) or room.deal(None if rules.deal in given else player, number)
    return urlencode(rules.pinned({**given, rules.deal: dealt}, room.seed.encode()))


def attempted(room: Room, player: Player, number: int) -> Replay:
    return replayed(room.puzzles[number - 1], stored_query(room, player, number))


def has_secret(puzzle: Puzzle) -> bool:
    return bool(games()[puzzle.game].room.deal) and not puzzle.exercise


def shares_secret(puzzle: Puzzle) -> bool:
    return has_secret(puzzle) and games()[puzzle.game].room.deal in read_query(puzzle.query)


def with_secret(puzzle: Puzzle, is_shared: bool) -> Puzzle:
    """Return the puzzle as a room stores it: with one secret for all, or one for each pupil.

    An address that names its game keeps the secret that it has on this server.
    """
    if not has_secret(puzzle):
        return puzzle
    rules, given = games()[puzzle.game].room, read_query(puzzle.query)
    named = given.pop(rules.deal, "")
    stored: Parameters = {rules.deal: named, **given} if is_shared else given
    if is_shared and named:
        stored = rules.pinned(stored, current_app.config["SECRET_KEY"])
    return Puzzle(puzzle.game, urlencode(stored))


@lru_cache(maxsize=4096)
def title_of(puzzle: Puzzle) -> Text | str:
    if puzzle.exercise:
        return _exercise_title(puzzle)
    given = dict(parse_qsl(puzzle.query))
    try:
        standing = undealt(puzzle).standing
    except PuzzleError:  # an unreadable puzzle must not close the host's page
        standing = None
    title = standing.title if standing else games()[puzzle.game].about.title
    if "level" in given:
        return Message("Level %(number)s: %(title)s", number=given["level"], title=title)
    return title


def address_of(puzzle: Puzzle) -> str:
    if puzzle.exercise:
        return f"/learn/{puzzle.game}/{puzzle.exercise}"
    given = [(name, value) for name, value in parse_qsl(puzzle.query) if name != "pin"]
    return f"/{puzzle.game}?{urlencode(given)}".rstrip("?")


def read_puzzles(address: str) -> list[Puzzle]:
    """Read the address of a game or an exercise, or of a lesson, which stands for all of its own.

    A drill with no seed gets one now, so that the whole class has the same drill.
    """
    if not ((parts := _LESSON.fullmatch(address.strip())) and parts[1] in games()):
        return [read_puzzle(address)]
    game, slug, given = (
        games()[parts[1]],
        parts[2],
        only(read_query(parts[3] or ""), "exercise seed"),
    )
    scenes = [_exercise(game, slug, given)]
    if "exercise" not in given:
        others = scenes[0].lesson.numbers[1:]
        scenes += [_exercise(game, slug, {"exercise": str(number)}) for number in others]
    return [
        Puzzle(game.name, urlencode(present(e.exercise.start)), f"{slug}?{urlencode(e.start)}")
        for e in scenes
    ]


def read_puzzle(address: str) -> Puzzle:
    """Read a game's address as its puzzle, from the start. It may have a host and a prefix."""
    if not (parts := _parts(address)):
        raise PuzzleError(Message("%(text)s is not the address of a game.", text=quoted(address)))
    game, given = games()[parts[1]], read_query(parts[2] or "")
    rules = game.room
    scene = read_solo(
        game, {name: e for name, e in given.items() if name not in rules.lenient_parameters}
    )
    rules.check(scene.state)
    if scene.page.refusal:
        raise PuzzleError(scene.page.refusal)
    named = {rules.deal: given[rules.deal]} if rules.deal and rules.deal in given else {}
    query = urlencode({**named, **scene.start})
    if not (scene.standing and (standing := replayed(Puzzle(game.name, query)).standing)):
        raise PuzzleError(Message("That board is still being set up. Finish it first."))
    if standing.won:
        raise PuzzleError(Message("%(title)s has nothing left to solve.", title=standing.title))
    return Puzzle(game.name, query)


def is_address(text: str) -> bool:
    return bool(_parts(text) or _LESSON.fullmatch(text.strip()))


def _exercise(game: Registration[Any], slug: str, given: Parameters) -> LessonScene[Any]:
    return read_exercise(game, _lesson(game, slug), given)


def _lesson(game: Registration[Any], slug: str) -> Lesson[Any]:
    if not (lesson := find_lesson(game, slug)):
        raise PuzzleError(Message("There is no lesson %(name)s.", name=quoted(slug)))
    return lesson


def _exercise_title(puzzle: Puzzle) -> Text:
    slug, _, start = puzzle.exercise.partition("?")
    lesson, number = _lesson(games()[puzzle.game], slug), int(read_query(start)["exercise"])
    if (drill := number - len(lesson.exercises)) > 0:
        return Message("%(lesson)s, drill %(number)s", lesson=lesson.title, number=drill)
    return Message("%(lesson)s, exercise %(number)s", lesson=lesson.title, number=number)


def _parts(address: str) -> re.Match[str] | None:
    parts = _ADDRESS.fullmatch(address.strip())
    return parts if parts and parts[1] in games() else None
