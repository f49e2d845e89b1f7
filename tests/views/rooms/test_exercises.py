"""Lessons and drills in a room's set."""

import re

import pytest

from tests.support.pages import words
from tests.support.rooms import sqlite_only
from tests.views.learn.test_courses import ways
from webapp.solver import GAMES, PuzzleError
from webapp.views.learn.course import Quiz
from webapp.views.rooms.puzzles import address_of, read_puzzles, replayed, title_of

pytestmark = sqlite_only


def test_a_lesson_stands_for_its_exercises_and_its_drills_are_fixed(app):
    with app.test_request_context():
        lesson = app.extensions["games"]["pegs"].course[0]
        puzzles = read_puzzles(f"https://example.org/games/learn/pegs/{lesson.slug}")
        assert len(puzzles) == len(lesson.numbers)
        assert str(title_of(puzzles[0])) == f"{lesson.title}, exercise 1"
        assert str(title_of(puzzles[-1])) == f"{lesson.title}, drill 3"
        assert "seed=" in address_of(puzzles[-1])
        assert [read_puzzles(address_of(each) + "&moves=x") for each in puzzles] == [
            [each] for each in puzzles
        ]
        with pytest.raises(PuzzleError, match="no lesson"):
            read_puzzles("/learn/pegs/nothing")


@pytest.mark.parametrize("name", GAMES)
def test_each_lesson_is_played_in_a_room_and_its_mistakes_are_seen(app, visitor, name):
    course = app.extensions["games"][name].course
    addresses = [f"/learn/{name}/{each.slug}?exercise=1" for each in course]
    host = visitor().open_room(*addresses, hints=False)
    ann = visitor().join(host.link, "Ann")
    for number, address in enumerate(addresses, 1):
        with app.test_request_context():
            exercise = replayed(*read_puzzles(address)).exercise
        solution, mistake = ways(exercise)
        ann.turn_to(number)
        assert words(str(exercise.task)) in ann.says
        assert not re.search(r'value="hint"|href="/learn', ann.page.split("<main")[1])
        assert ann.act(do="solve").status == 422
        for form in mistake:
            assert ann.act(**form).status == 200
        seen = words(host.request("GET", f"{host.address}/players/1").text)
        assert ("The lesson told them" in seen) == bool(mistake)
        while not isinstance(exercise, Quiz) and re.search(
            r'value="undo"[^>]*"(?<!true") data', ann.page
        ):
            ann.act(do="undo")
        for form in solution:
            assert ann.act(**form).status == 200
        assert host.table()["Ann"].count("Solved") == number
