"""The words and the picture of each step of an explanation."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp.drawings.cryptarithm.typography import Unbroken
from webapp.solver import Emphasis, Message, Sentences, Step, Text, cryptarithm
from webapp.solver.cryptarithm import Folded, Puzzle, column_search

Mark = tuple[int | str, str]  # what is written, and its class


class Picture(NamedTuple):
    """What is pencilled into the grid."""

    digits: dict[int, Mark]  # by the unknown's place among the puzzle's unknowns
    carries: list[Mark]


def sheet_picture(puzzle: Puzzle, sheet: column_search.Sheet) -> Picture:
    return Picture(
        {puzzle.unknowns.index(each): (digit, "") for each, digit in sheet.digits.items()},
        [(carry or "", "") for carry in sheet.carries],
    )


class Candidates(NamedTuple):
    """The digits that an unknown can still be after a step, and those that the step rules out."""

    name: str
    style: str
    left: frozenset[int]
    struck: set[int]


@dataclass(frozen=True)
class Reason(Step):
    """A step of an explanation, as it is shown."""

    folded: Folded
    supposed: Text | None = None  # the sentences of the suppositions that are open

    @property
    def emphasis(self) -> Emphasis:
        return self.folded.emphasis

    @property
    def label(self) -> Text | None:
        """The heading of a step that is not headed by its technique."""
        if number := getattr(self.folded.step, "number", None):
            return Message("Solution %(number)s", number=number)
        return Message("Conclusion") if self.folded.kind == "Concluded" else None

    @property
    def tone(self) -> str:
        if self.folded.step.fails:
            return "failure"
        return "success" if self.folded.kind in ("Works", "Concluded") else ""

    @property
    def text(self) -> Text:
        return Unbroken(self.folded.wording)

    @property
    def relations(self) -> list[Text]:
        return [*map(Unbroken, cryptarithm.relations(self.folded.step))]

    @property
    def branch(self) -> list["Reason"]:
        return [Reason(each, Sentences(self.supposed, self.text)) for each in self.folded.branch]

    @property
    def lamps(self) -> list[str]:
        step = self.folded.step
        return [lamp(step.puzzle, *cell) for cell in sorted(step.cells)]

    @property
    def picture(self) -> Picture:
        step, digits = self.folded.step, dict[int, Mark]()
        for letter, digit in step.known.items():
            at = step.model.index[letter]
            digits[at] = digit, "fresh" if step.before[at] != step.domains[at] else ""
        carries: list[Mark] = [
            (_span(each) if column else "", "open" if len(each) > 1 else "")
            for column, each in enumerate(step.carries)
        ]
        return Picture(digits, carries)

    @property
    def candidates(self) -> list[Candidates]:
        """The candidates of each letter, and of each blank that is partly known."""
        step, base = self.folded.step, self.folded.step.puzzle.base
        news, listed = step.news + step.knock_on, []
        for at, (name, left) in enumerate(step.candidates.items()):
            if name in step.puzzle.letters or 1 < len(left) < base - 1:
                struck = {digit for digit in range(base) if step.before[at] >> digit & 1} - left
                listed.append(Candidates(name, "news" if at in news else "", left, struck))
        return listed


def lamp(puzzle: Puzzle, word: str, place: int) -> str:
    """Name the slot that lights a word's cell, whose place is counted from 0 at the right."""
    return f"lit-{puzzle.printed_words[word]}-{place}"


def _span(carries: tuple[int, ...]) -> str:
    is_run = len(carries) > 1 and len(carries) > carries[-1] - carries[0]
    return f"{carries[0]}–{carries[-1]}" if is_run else ",".join(map(str, carries))
