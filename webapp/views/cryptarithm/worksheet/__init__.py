"""Worksheets for a teacher to print: the address and the page."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from flask import Blueprint, Response, request

from webapp.limits import LONGEST_TITLE, MOST_ON_A_SHEET, MOST_VERSIONS
from webapp.solver import BASES, Message, Plural, PuzzleError, Sentences, flag, one_of
from webapp.views.cryptarithm.screen import Screen
from webapp.views.cryptarithm.sources.gallery import choose_again
from webapp.views.cryptarithm.worksheet.answers import Answer, answer_to
from webapp.views.cryptarithm.worksheet.tasks import Task
from webapp.views.pages import render
from webapp.views.parameters import Parameters

KEPT = ("versions", "puzzle", "base", "zeros")  # the parameters that the options leave alone

blueprint = Blueprint("worksheet", __name__)


class Version(NamedTuple):
    name: str  # empty if it is the only one
    tasks: list[Task]
    answers: list[Answer]


class Worksheet(NamedTuple):
    title: str
    printed: str  # which answers: "none", "key" or "worked"
    kept: list[tuple[str, str]]  # the parameters that the form passes on
    versions: list[Version]
    has_cautions: bool
    can_retry: bool
    longest_title: int = LONGEST_TITLE


@blueprint.get("/worksheet")
def page() -> Response:
    given, texts = request.args, request.args.getlist("puzzle")
    count = one_of(given, "versions", range(1, MOST_VERSIONS + 1)) or 1
    if not 0 < len(texts) <= MOST_ON_A_SHEET * count:
        return choose_again(texts)
    if len(texts) % count:
        cause = Plural(
            "%(count)s puzzle cannot be shared among %(versions)s versions.",
            "%(count)s puzzles cannot be shared among %(versions)s versions.",
            len(texts),
            versions=count,
        )
        raise PuzzleError(cause)
    title, printed = _title(given), one_of(given, "answers", ["none", "key", "worked"]) or "key"
    tasks = [*_tasks(texts, given)]
    answers = {each: answer_to(each, printed == "worked") for each in dict.fromkeys(tasks)}
    size, versions = len(tasks) // count, []
    for at, name in enumerate(ascii_uppercase[:count] if count > 1 else [""]):
        own = tasks[at * size : (at + 1) * size]
        versions.append(Version(name, own, [answers[each] for each in own]))
    kept = [(name, each) for name in KEPT for each in given.getlist(name)]
    can_retry = any(each.is_open or each.working_unfinished for each in answers.values())
    has_cautions = can_retry or any(each.is_doubtful for each in answers.values())
    sheet = Worksheet(title, printed, kept, versions, has_cautions, can_retry)
    return render("cryptarithm/worksheet/page.html", sheet=sheet)


def _title(given: Parameters) -> str:
    title = " ".join(given.get("title", "").split())
    if len(title) > LONGEST_TITLE:
        cause = Plural(
            "“title” may have up to %(count)s character, and this one has %(length)s.",
            "“title” may have up to %(count)s characters, and this one has %(length)s.",
            LONGEST_TITLE,
            length=len(title),
        )
        raise PuzzleError(cause)
    return title


def _tasks(texts: list[str], given: Parameters) -> Iterator[Task]:
    base, leading_zeros = one_of(given, "base", BASES) or 10, flag(given, "zeros")
    for number, text in enumerate(texts, 1):
        screen = Screen(text, base, leading_zeros, skip_unread=True)
        if screen.problem:
            refused = Message("Puzzle %(number)s of the worksheet is refused.", number=number)
            raise PuzzleError(Sentences(refused, screen.problem))
        yield Task(screen.require_puzzle(), screen.left_out)
