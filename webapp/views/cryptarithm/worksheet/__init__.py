"""Cryptarithms on a worksheet, and the address of a sheet of them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flask import Response

from webapp.jobs import Question
from webapp.limits import MOST_ON_A_SHEET, SHEET_GRADING
from webapp.solver import BASES, Message, PuzzleError, Sentences, Text, cryptarithm, flag, one_of
from webapp.solver.cryptarithm import Puzzle
from webapp.views.cryptarithm.lessons.marking import UNNAMED
from webapp.views.cryptarithm.screen import Screen, write_puzzle
from webapp.views.cryptarithm.sources.gallery import choose_again
from webapp.views.cryptarithm.worksheet.answers import Answer, answer_to
from webapp.views.cryptarithm.worksheet.setting import Setting
from webapp.views.learn.course import Position, Quiz
from webapp.views.midend.backend import Form
from webapp.views.midend.wait import wait_for
from webapp.views.parameters import Values
from webapp.views.sheets.tasks import Printed, Selection, Task, WorksheetRules


class View(NamedTuple):
    setting: Setting
    answer: Answer
    letters: Sequence[str | None]  # that have a blank. For None, the pupil writes the letter too


def _task(screen: Screen, exercise: Position[Screen] | Quiz | None, printed: Printed) -> Task:
    puzzle = screen.require_puzzle()
    setting = Setting(puzzle, screen.left_out)
    task = Task(None, [*_rules(puzzle, bool(exercise))], setting.notes, is_long=setting.is_long)
    if isinstance(exercise, Position):
        found = {e["cell"].removeprefix("digit-"): int(e["value"]) for e in exercise.solution}
        wanted = {letter: found[letter] for letter in sorted(found)}
        letters = [None if exercise.marks == UNNAMED else letter for letter in wanted]
        return task._replace(view=View(setting, Answer(puzzle, wanted=wanted), letters))
    answer = answer_to(setting, printed == "worked")
    return task._replace(
        view=View(setting, answer, setting.letters),
        grade=_grade(answer),
        heading=answer.heading,
        key_notes=[*_key_notes(answer, printed)],
        warning=answer.warning if answer.is_doubtful else None,
        inquiry=answer.address,
        is_undecided=answer.is_open,
        is_working_late=answer.working_unfinished,
    )


def _rules(puzzle: Puzzle, is_exercise: bool) -> Iterator[Text]:
    if not is_exercise:
        yield Message("Find a digit for each letter so that the arithmetic is right.")
    yield Message("A letter stands for the same digit all through its puzzle.")
    if not puzzle.repeats:
        yield Message("Different letters are different digits.")
    if puzzle.leading_zeros:
        yield Message("A number may start with\u00a00.")
    else:
        yield Message("A number of two or more digits does not start with\u00a00.")
    yield Message("Cross off each digit as you use it, and show your working.")


def _key_notes(answer: Answer, printed: Printed) -> Iterator[Text]:
    if answer.goal:
        yield Message("An answer with no warning gives the value that is asked for.")
    else:
        yield Message("An answer with no warning is the only solution.")
    if printed == "worked":
        yield Message("Columns are numbered from the right.")
    if answer.puzzle.base > 10:
        yield Message("In a number, A is the digit 10, B is 11, and so on.")


def _grade(answer: Answer) -> Text | None:
    """Grade a puzzle that has just one solution, if there is time.

    The grade of one with several leaves out the search that finds them, so it would mislead.
    """
    if not answer.is_unique:
        return None
    found = wait_for(Question(cryptarithm.kind_and_grade, (answer.puzzle,), SHEET_GRADING)).answer
    return cryptarithm.GRADE_TITLES[found[1]] if found else None


def _select(given: Form, versions: int) -> Selection | Response:
    if not 0 < len(texts := given.getlist("puzzle")) <= MOST_ON_A_SHEET * versions:
        return choose_again(texts)
    base, leading_zeros = one_of(given, "base", BASES) or 10, flag(given, "zeros")
    setups: list[Values] = []
    for number, text in enumerate(texts, 1):
        screen = Screen(text, base, leading_zeros, skip_unread=True)
        if screen.problem:
            refused = Message("Puzzle %(number)s of the worksheet is refused.", number=number)
            raise PuzzleError(Sentences(refused, screen.problem))
        setup = write_puzzle(screen.require_puzzle())
        setups.append({**setup, "puzzle": text} if screen.left_out else setup)
    return Selection(setups, Message("Cryptarithms"), "key")


RULES = WorksheetRules(_task, _select)
