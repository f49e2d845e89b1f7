"""Bulls and cows on a worksheet, and the address of a sheet of lock puzzles."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from flask import Response, make_response, redirect, url_for

from webapp.jobs import Question
from webapp.limits import MOST_ON_A_SHEET, SHEET_GRADING
from webapp.solver import Message, PuzzleError, Sentences, Text, bulls, one_of
from webapp.solver.bulls import GRADES, Code, Rules
from webapp.views.bulls import locks, questions, room
from webapp.views.bulls.lessons.board import Marks
from webapp.views.bulls.reasoning import Line, lines
from webapp.views.bulls.screen import Screen
from webapp.views.bulls.variant import Variant
from webapp.views.learn.course import Position, Quiz
from webapp.views.midend.backend import Form
from webapp.views.midend.wait import ask, wait_for
from webapp.views.registry import GRADE_TITLES
from webapp.views.sheets.tasks import PRINTED, Printed, Selection, Task, WorksheetRules

COUNTS = range(1, MOST_ON_A_SHEET + 1)
USUAL_COUNT = 6
MIXED = "mixed"  # the grades rise down the sheet
SPARE_TURNS = 5  # rows of a table, besides one for each clue and each place

OPEN_THE_LOCK = Message("Find the secret that opens each lock.")
A_CLUE = Message(
    "A clue counts all of its digits that are in the secret, and says how many are well placed."
)
A_REPLY = Message("A bull is a right digit in the right place, and a cow is one in a wrong place.")
ON_A_SCREEN = Message(
    "The computer holds the secret, so play on a screen. Note each guess and its reply here."
)
THE_SECRET = Message("The secret:")


class Setting(NamedTuple):
    """What is printed of one puzzle."""

    rules: Rules
    rows: Sequence[tuple[Code, Text]] = ()
    turns: int = 0  # empty rows, for a game that is played on a screen
    wanted: Text | None = None  # names the code that is to be written in
    answer: Text | None = None
    working: Sequence[Line] = ()


class Order(NamedTuple):
    """What a sheet of locks was made from, for the form that makes another."""

    variant: Variant
    grade: str
    size: int
    left_out: Text | None
    counts: range = COUNTS


def _task(screen: Screen, exercise: Position[Screen] | Quiz | None, printed: Printed) -> Task:
    rules, clues = screen.game.rules, screen.game.clues
    in_figures = Variant(rules, colours=False).secret_rule
    setting = Setting(rules, [(guess, bulls.clue_in_words(reply)) for guess, reply in clues])
    if screen.lock:
        steps = ask(questions.explanation(rules, clues))
        answer = Message("The secret: <strong>%(code)s</strong>", code=screen.game.secret)
        working = lines(steps) if printed == "worked" else ()
        setting = setting._replace(wanted=THE_SECRET, answer=answer, working=working)
        grade = wait_for(Question(bulls.grade, (rules, clues), SHEET_GRADING)).answer
        return Task(setting, [OPEN_THE_LOCK, in_figures, A_CLUE], grade=GRADE_TITLES.get(grade))
    if exercise:
        return Task(_exercise(setting, exercise), [in_figures, A_CLUE if clues else A_REPLY])
    # Each screen deals its own secret, and shuffles any clues with it.
    no_key = Message("It is played against a secret on a screen, so it has no key.")
    turns = len(clues) + rules.length + SPARE_TURNS
    return Task(
        Setting(rules, turns=turns, wanted=THE_SECRET, answer=no_key),
        [ON_A_SCREEN, A_REPLY],
        Sentences(screen.variant.secret_rule, clues and Message("Copy the screen’s clues first.")),
        GRADE_TITLES[room.grade_of(screen.game)],
    )


def _exercise(setting: Setting, exercise: Position[Screen] | Quiz) -> Setting:
    if isinstance(exercise.marks, Marks) and not setting.rows:
        scored = Message("%(label)s: %(reply)s")
        rows = [
            (code, scored.filled(label=label, reply=reply.text) if reply else label)
            for label, code, reply in exercise.marks.rows
        ]
        setting = setting._replace(rows=rows)
    if isinstance(exercise, Quiz):
        return setting
    guess = exercise.solution[-1]["guess"]
    answer = Message("One right guess is <strong>%(code)s</strong>.", code=guess)
    return setting._replace(wanted=Message("Your guess:"), answer=answer)


def _select(given: Form, versions: int) -> Selection | Response:
    variant, texts = locks.read_variant(given), given.getlist("clues")
    grade = one_of(given, "grade", [*GRADES, MIXED]) or MIXED
    if not texts:
        count = one_of(given, "count", COUNTS) or USUAL_COUNT
        made = locks.different(variant, _rising(grade, count), locks.read_seed(given) * len(COUNTS))
        kept: dict[str, Any] = {
            **variant.lock_parameters,
            "grade": grade,
            "answers": one_of(given, "answers", PRINTED) or "worked",
            "title": given.get("title") or None,
            "clues": [*map(bulls.write_turns, made)],
        }
        return make_response(redirect(url_for("bulls.worksheet.page", **kept), 303))
    if len(texts) > MOST_ON_A_SHEET * versions:
        raise PuzzleError(Message("A worksheet has at most %(most)s puzzles.", most=COUNTS[-1]))
    lock = {**variant.parameters, "lock": "medium" if grade == MIXED else grade}
    too_few = Message("“Easy to hard” takes 3 puzzles or more, so this sheet lacks a grade.")
    is_short = given.get("grade") == MIXED and len(texts) < len(GRADES)
    order = Order(variant, grade, len(texts) // versions, too_few if is_short else None)
    setups = [{**lock, "clues": text} for text in texts]
    return Selection(setups, Message("Lock puzzles"), "worked", order)


def _rising(grade: str, count: int) -> list[str]:
    grades = [*GRADES] if grade == MIXED else [grade]
    return [grades[at * len(grades) // count] for at in range(count)]


RULES = WorksheetRules(_task, _select)
