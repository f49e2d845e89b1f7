"""What a worksheet's page shows around its puzzles and their answers."""

from collections.abc import Iterator
from typing import NamedTuple

from webapp.limits import LONGEST_TITLE
from webapp.solver import Message, Sentences, Text
from webapp.views.cryptarithm.worksheet.answers import Answer
from webapp.views.cryptarithm.worksheet.tasks import Task
from webapp.views.parameters import address_of

CHOICES = {  # of what to print, each with its label and a note
    "none": (Message("Questions only"), Message("No answers")),
    "key": (Message("Answer key"), Message("On a page of its own")),
    "worked": (Message("Worked solutions"), Message("At most a page each")),
}


class Version(NamedTuple):
    name: str  # empty if it is the only one
    tasks: list[Task]
    answers: list[Answer]
    is_worked: bool

    @property
    def rules(self) -> Text:
        """The rules that the pupil is told. The first puzzle sets the one for zeros."""
        letters = Message(
            "A letter stands for the same digit all through its puzzle, "
            "and different letters are different digits."
        )
        if any(each.puzzle.repeats for each in self.tasks):
            letters = Message(
                "A letter stands for the same digit all through its puzzle, "
                "and different letters are different digits unless it says otherwise."
            )
        if self.tasks[0].puzzle.leading_zeros:
            return Sentences(letters, Message("A number may start with\u00a00."))
        zeros = Message("A number of two or more digits does not start with\u00a00.")
        return Sentences(letters, zeros)

    @property
    def key_heading(self) -> Text:
        if not self.name:
            return CHOICES["worked" if self.is_worked else "key"][0]
        if self.is_worked:
            return Message("Worked solutions, version %(name)s", name=self.name)
        return Message("Answer key, version %(name)s", name=self.name)

    @property
    def key_notes(self) -> Text:
        promise = Message("An answer with no warning is the only solution.")
        if any(each.goal for each in self.answers):
            promise = Message(
                "An answer with no warning is the only solution, "
                "or gives the value that is asked for."
            )
        has_letters = any(each.puzzle.base > 10 for each in self.answers)
        return Sentences(
            promise,
            self.is_worked and Message("Columns are numbered from the right."),
            has_letters and Message("In a number, A is the digit 10, B is 11, and so on."),
        )

    def cautions(self) -> Iterator["Caution"]:
        heading = self.name and Message("Version %(name)s.", name=self.name)
        for number, answer in enumerate(self.answers, 1):
            if answer.is_doubtful:
                puzzle = answer.puzzle
                address = address_of(
                    "cryptarithm.page",
                    puzzle="\n".join([str(puzzle), *answer.unread]),
                    base=puzzle.base,
                    zeros=int(puzzle.leading_zeros),
                    show="solve",
                )
                yield Caution(Sentences(heading, answer.warning(number)), number, address)
            if answer.working_unfinished:
                late = Message(
                    "The working of puzzle %(number)s was not finished in time.", number=number
                )
                yield Caution(Sentences(heading, late), number)


class Caution(NamedTuple):
    """Something that the teacher should know of a puzzle before printing."""

    text: Text
    number: int
    address: str = ""  # at which to look into it


class Worksheet(NamedTuple):
    title: str
    printed: str  # one of CHOICES
    kept: list[tuple[str, str]]  # the parameters that the form passes on
    versions: list[Version]
    longest_title: int = LONGEST_TITLE
    choices: dict[str, tuple[Message, Message]] = CHOICES

    @property
    def cautions(self) -> list[Caution]:
        return [each for version in self.versions for each in version.cautions()]

    @property
    def can_retry(self) -> bool:
        answers = (each for version in self.versions for each in version.answers)
        return any(each.is_open or each.working_unfinished for each in answers)
