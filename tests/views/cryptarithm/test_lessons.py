"""What the lessons say. tests/views/learn/test_courses.py plays them through."""

import re
from random import Random

import pytest

from tests.support.pages import follow, words
from webapp.solver import cryptarithm
from webapp.solver.budget import UNLIMITED
from webapp.solver.cryptarithm import Attempt, Technique
from webapp.views.cryptarithm.lessons.addresses import slug
from webapp.views.cryptarithm.lessons.course import COURSE
from webapp.views.cryptarithm.lessons.slips import slip, why_carried
from webapp.views.cryptarithm.screen import read_screen
from webapp.views.parameters import present

LESSONS = {lesson.slug: lesson for lesson in COURSE}
POSITIONS = [each for lesson in COURSE for each in lesson.exercises]


def at_once(question):
    return question.work(*question.arguments, UNLIMITED)


def screen_of(position, digits=""):
    return read_screen(present({**position.start, "digits": digits}))


def judged(position, digits):
    outcome, text, _ = position.judge(screen_of(position, digits), at_once)
    return outcome, words(str(text))


def test_the_techniques_are_taught_in_the_order_that_the_drills_assume():
    taught = [slug(each) for each in Technique if each != Technique.SEARCH]
    assert [*LESSONS] == [*taught, "long-multiplication", "long-division"]


def test_every_answer_is_forced():
    for position in POSITIONS:
        screen = screen_of(position)
        found = {(e, each[e]) for each in cryptarithm.solutions(screen.puzzle) for e in screen.find}
        assert found == {(each["cell"][-1], int(each["value"])) for each in position.solution}


@pytest.mark.parametrize(("name", "number"), [("different-digits", 2), ("last-digits", 1)])
def test_a_digit_is_wrong_only_if_no_solution_has_it(name, number):
    position = LESSONS[name].exercises[number - 1]
    solutions = [*cryptarithm.solutions(screen_of(position).puzzle)]
    for letter in "AB":
        allowed = {e for e in range(10) if judged(position, f"{letter}{e}")[0] != "wrong"}
        assert allowed == {each[letter] for each in solutions}


def test_a_plain_reason_never_faults_a_part_of_a_solution_or_misstates_its_carry():
    dice = Random(1)
    for position in POSITIONS:
        puzzle = screen_of(position).puzzle
        open_ = [each for each in puzzle.letters if each not in dict(puzzle.givens)]
        for solution in dice.choices([*cryptarithm.solutions(puzzle)], k=12):
            some = dice.sample(open_, dice.randint(0, len(open_)))
            attempt = Attempt(puzzle, {each: solution[each] for each in some})
            assert slip(attempt) is None
            for column in range(1, puzzle.sum.width if puzzle.sum else 0):
                if told := why_carried(attempt, column):
                    is_carried = not str(told).endswith("carries 0.")
                    assert puzzle.carries(solution)[column] == is_carried


@pytest.mark.parametrize(
    ("name", "number", "digits", "outcome", "told"),
    [
        ("working-out", 1, "2:0", "wrong", "Column 1 has 5 already, so it must go on to 12."),
        ("working-out", 2, "2:1", "going", "is right. Column 1 makes 15, so it carries 1."),
        ("working-out", 3, "A8", "wrong", "With the 1 that is carried in, column 2 makes 14."),
        ("leading-digit", 1, "M0", "wrong", "M begins a word"),
        ("leading-digit", 1, "M2", "wrong", "nothing to add but a carry"),
        ("leading-digit", 1, "A7", "going", "A = 7 can work, but it is not the only choice."),
        ("leading-digit", 1, "A3,B2", "wrong", "B = 2 does not fit with A = 3."),
        ("leading-digit", 1, "A7,2:7", "wrong", "can carry at most 1 into column 2, not 7."),
        ("different-digits", 1, "A2", "wrong", "B and A are different letters"),
        ("different-digits", 2, "A3", "wrong", "So B and C would be the same digit."),
        ("zero-or-nine", 2, "A0", "wrong", "column 2 adds 1 to B"),
        ("odd-and-even", 1, "A4", "wrong", "Column 2 makes 8, or 9 with a carry."),
        ("odd-and-even", 2, "A3", "wrong", "B + B is even"),
        ("largest-and-smallest", 2, "A8", "wrong", "the total would be too short"),
        ("long-multiplication", 1, "A1", "wrong", "4B × 1 is 4B, not DE."),
        ("times-0-or-1", 2, "C2", "wrong", "but AB × 2 is not."),
        ("times-0-or-1", 3, "D1", "wrong", "D has no row"),
        ("last-digits", 3, "B7", "going", "7 × 9 = 63"),
        ("combining-columns", 1, "A4", "wrong", "Together they must add 10."),
        ("combining-columns", 2, "A4", "wrong", "adds 4 to B and column 3 adds 5"),
    ],
)
def test_an_entry_gets_its_own_reason(name, number, digits, outcome, told):
    said = judged(LESSONS[name].exercises[number - 1], digits)
    assert (said[0], told in said[1]) == (outcome, True), said


def test_hints_lead_to_the_letter_of_the_task_and_a_long_reason_is_listed(client):
    _, page = follow(client, "/learn/cryptarithm/leading-digit?exercise=3&hint=9", {"do": "hint"})
    assert re.findall(r'href="/learn/cryptarithm/([a-z-]+)" target', page.text) == [
        "leading-digit",
        "working-out",
    ]
    page = client.get("/learn/cryptarithm/supposing?exercise=3&digits=E5")
    assert 'href="#reasons"' in page.text
    assert "The reasoning" in page.text
