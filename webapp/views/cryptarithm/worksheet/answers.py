"""What a worksheet's key says of each puzzle.

Every puzzle is a job of its own, with its own time. A slow one therefore takes nothing from the
others, and asking again repeats only the searches that did not finish.
"""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal, NamedTuple

from webapp.jobs import Question
from webapp.limits import MOST_IN_A_KEY, SHEET_SOLVING, SHEET_WORKING
from webapp.solver import Budget, Partial, Search, capital, cryptarithm, listing
from webapp.solver.cryptarithm import Goal, Puzzle, Solution
from webapp.views.cryptarithm.worksheet.abridgement import Abridged, abridged, shortened
from webapp.views.cryptarithm.worksheet.paper import PAGE_HEIGHT, height_of
from webapp.views.cryptarithm.worksheet.tasks import Task, typeset
from webapp.views.midend.wait import wait_for

MOST_IN_DIGITS = 400  # characters, for all of a puzzle's solutions together
FRAME_LINES = 8  # the key's own heading and notes, and the note on what is left out
WARNING_LINES = 2.2
BOLD_WIDTH = 3  # ems that bold type adds to a line

Verdict = Literal["unique", "none", "several", "many", "unconfirmed", "undecided", "unread"]


class Written(NamedTuple):
    in_digits: str  # empty if it is too long
    by_letter: str


@dataclass(frozen=True)
class Answer:
    puzzle: Puzzle
    solutions: tuple[Solution, ...] = ()
    complete: bool = False  # it is proved that there are no others
    answers: tuple[cryptarithm.Answer, ...] = ()  # to its questions, once they are proved
    working: Abridged | None = None
    working_unfinished: bool = False
    unread: tuple[str, ...] = ()

    @property
    def verdict(self) -> Verdict:
        if self.unread:
            return "unread"
        proved: list[Verdict] = ["none", "unique", "several"]
        so_far: list[Verdict] = ["undecided", "unconfirmed", "many"]
        return (proved if self.complete else so_far)[min(len(self.solutions), 2)]

    @property
    def is_open(self) -> bool:
        """Whether the search stopped before it could tell none, one and several apart."""
        return self.verdict in ("undecided", "unconfirmed")

    @property
    def is_doubtful(self) -> bool:
        return self.verdict != "unique" and not self.goal

    @property
    def goal(self) -> Goal | None:
        return cryptarithm.goal_in([*self.answers])

    @property
    def heading(self) -> str:
        base = "" if self.puzzle.base == 10 else f" (base {self.puzzle.base})"
        return typeset(shortened(self.puzzle.headline)) + base

    @property
    def written(self) -> list[Written]:
        """Every solution if all are known, so that any pupil's can be marked. Otherwise one."""
        listed = [*self.solutions] if self.complete else [*self.solutions[:1]]
        if goal := self.goal:
            listed = [each for each in self.solutions if goal.is_attained(self.puzzle, each)]
        return [
            Written(
                typeset(digits) if len(digits) * len(listed) <= MOST_IN_DIGITS else "",
                ", ".join(
                    f"{letter}\u00a0=\u00a0{digit}"
                    for letter, digit in solution.items()
                    if letter in self.puzzle.letters
                ),
            )
            for solution, digits in zip(listed, map(self.puzzle.in_digits, listed), strict=True)
        ]

    @property
    def asked(self) -> list[str]:
        """The answers to its questions, with the options that are right."""
        lines = []
        for each in self.answers:
            values = cryptarithm.written_values(each, self.puzzle.base, MOST_IN_A_KEY)
            said = [listing(values, "or")] if values and not each.question.is_choice else []
            said += [f"option ({option.label})" for option in each.marked]
            lines += [f"{typeset(capital(str(each.question.asked())))}: {', '.join(said)}"] * bool(
                said
            )
        return lines

    @property
    def room(self) -> float:
        """The lines that are left for the working, on a page of its own."""
        texts = [f"12. {self.heading}", *(" ".join(each) for each in self.written), *self.asked]
        warning = WARNING_LINES if self.is_doubtful else 0
        return (
            PAGE_HEIGHT - FRAME_LINES - warning - sum(height_of(each, BOLD_WIDTH) for each in texts)
        )


def answer_to(task: Task, worked: bool) -> Answer:
    """As much as is found in time. The runner remembers only a job that finished."""
    puzzle = task.puzzle
    if task.unread:
        return Answer(puzzle, unread=task.unread)
    job = wait_for(Question(_solve, (puzzle,), SHEET_SOLVING))
    answer: Answer = job.answer or Answer(puzzle)
    if not worked or answer.is_open or puzzle.conflict:
        return answer
    job = wait_for(Question(abridged, (puzzle, answer.room), SHEET_WORKING))
    return replace(answer, working=job.answer, working_unfinished=job.state != "finished")


def _solve(puzzle: Puzzle, budget: Budget) -> Search[Answer]:
    found: tuple[Solution, ...] = ()
    for solution in islice(cryptarithm.solutions(puzzle, budget), MOST_IN_A_KEY + 1):
        found += (solution,)
        yield Partial(Answer(puzzle, found))
    yield Partial(answer := Answer(puzzle, found, complete=len(found) <= MOST_IN_A_KEY))
    every = found if answer.complete else cryptarithm.solutions(puzzle, budget)
    answer = replace(answer, answers=tuple(cryptarithm.answered_by(puzzle, every, budget)))
    if answer.goal and not answer.complete:
        best = islice(cryptarithm.best_first(puzzle, answer.goal, budget), len(found))
        return replace(answer, solutions=tuple(best))
    return answer
