"""What the editor shows after Solve."""

from collections.abc import Iterator
from dataclasses import dataclass

from propcache import cached_property

from webapp.solver import Listing, Message, Plural, PuzzleError, Sentences, Text, cryptarithm
from webapp.solver.cryptarithm import Puzzle
from webapp.views.cryptarithm.questions import Answer
from webapp.views.cryptarithm.screen import Screen
from webapp.views.cryptarithm.steps import Picture, sheet_picture
from webapp.views.cryptarithm.typography import Capitalised, Isolated
from webapp.views.cryptarithm.view_model import (
    Asked,
    address,
    in_digits,
    misprint,
    options,
    query,
    subject,
)

MOST_VALUES = 12  # of one answer, that are listed


@dataclass(frozen=True)
class Result:
    screen: Screen
    answer: Answer
    is_pending: bool = False

    def __post_init__(self) -> None:
        found, is_complete = self.answer.count
        if is_complete and self.screen.solution > max(found, 1):
            cause = Plural(
                "This puzzle has %(count)s solution, so there is no solution %(number)s.",
                "This puzzle has %(count)s solutions, so there is no solution %(number)s.",
                found,
                number=self.screen.solution,
            )
            raise PuzzleError(cause)

    @property
    def puzzle(self) -> Puzzle:
        return self.screen.require_puzzle()

    @property
    def heading(self) -> Text:
        found, is_complete = self.answer.count
        if not found:
            return Message("No solution") if is_complete else Message("Undecided")
        if not is_complete:
            return Plural("At least %(count)s solution", "At least %(count)s solutions", found)
        if found == 1:
            return Message("Exactly one solution")
        return Plural("%(count)s solution", "%(count)s solutions", found)

    @cached_property
    def pager(self) -> tuple[str, Text, str] | None:
        """The previous solution's address, the place of this one, and the next one's address."""
        if (found := self.answer.count.found) < 2:
            return None
        number = self.screen.solution
        return (
            address(self.screen, solution=(number - 2) % found + 1),
            Message("%(number)s of %(total)s", number=number, total=found),
            address(self.screen, solution=number % found + 1),
        )

    @property
    def solution(self) -> tuple[str, str, Picture] | None:
        """The solution on show: the whole, the rows of any long arithmetic, and the grid's."""
        if not (sheet := self.answer.sheet):
            return None
        return *in_digits(self.puzzle, sheet.digits), sheet_picture(self.puzzle, sheet)

    @property
    def is_unanswered(self) -> bool:
        return bool(self.puzzle.questions) and self.answer.asked is None and not self.is_pending

    @property
    def asked(self) -> Iterator[Asked]:
        found = self.answer.count.found
        for each in self.answer.asked or ():
            if found or each.values or each.marked:
                is_judged = any(option.claim is not None for option in each.question.options)
                note = (
                    Message("None of the options is right.")
                    if is_judged and not each.marked
                    else None
                )
                yield Asked(self._reply(each), options(each.question, each.marked), note)

    def _reply(self, answer: cryptarithm.Answer) -> Text:
        question = answer.question
        asked = Isolated(Capitalised(question.asked(subject)))
        if question.is_choice or not (answer.values or self.answer.count.found):
            return query(asked)
        if not answer.values and question.rank > 1:
            return Message("%(asked)s does not exist, as there are too few values.", asked=asked)
        if not answer.values:
            return Message(
                "%(asked)s has no value, as when one divides by 0 "
                "or takes a root that is not exact.",
                asked=asked,
            )
        values = Listing(cryptarithm.written_values(answer, self.puzzle.base, MOST_VALUES), "or")
        blanks = {"asked": asked, "values": values}
        if len(answer.values) > 1:
            return Message(
                "%(asked)s differs between solutions: <strong>%(values)s</strong>", **blanks
            )
        if question.kind == "decode":
            return Message("%(asked)s spells <strong>%(values)s</strong>", **blanks)
        if question.kind == "value" and not cryptarithm.is_worded(question.subject):
            return Message("%(asked)s = <strong>%(values)s</strong>", **blanks)
        return Message("%(asked)s is <strong>%(values)s</strong>", **blanks)

    @property
    def why_none(self) -> Text:
        """Why no solution is on show."""
        answer, puzzle = self.answer, self.puzzle
        if answer.count.found:
            return Message("The search ran out of time before it reached this one.")
        if not answer.count.complete:
            return Message("The search ran out of time before it could decide.")
        proof = Message("Every way of giving the letters different digits has been ruled out.")
        if puzzle.blanks or puzzle.repeats:
            proof = Message("Every way of filling it in has been ruled out.")
        with_zeros = Message(
            'It has one if words may start with 0: <a href="%(address)s">allow leading zeros</a>.',
            address=address(self.screen, puzzle, leading_zeros=True),
        )
        return Sentences(
            puzzle.conflict or proof,
            misprint(self.screen),
            answer.with_zeros and with_zeros,
            answer.without
            and Message("It has one without <bdi>%(rule)s</bdi>.", rule=answer.without),
        )

    @property
    def fewest_givens(self) -> Text:
        """How many given digits would leave one solution."""
        if not self.answer.givens:
            return Message("There are too many solutions to compare. Pin a digit or two first.")
        fewest = len(self.answer.givens[0])
        if self.puzzle.givens:
            return Plural(
                "%(count)s more given can leave exactly one solution. For example:",
                "%(count)s more givens can leave exactly one solution, and fewer cannot. "
                "For example:",
                fewest,
            )
        return Plural(
            "%(count)s given can leave exactly one solution. For example:",
            "%(count)s givens can leave exactly one solution, and fewer cannot. For example:",
            fewest,
        )

    @property
    def unique_puzzles(self) -> Iterator[tuple[str, str]]:
        """The address and the label of each way of giving that many."""
        for givens in self.answer.givens:
            label = ", ".join(f"{letter} = {digit}" for letter, digit in givens.items())
            yield address(self.screen, self.puzzle.given(givens), raw=False), label
