"""What the editor shows: how the text was read, the grid, the buttons and the solver's panel."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup
from propcache import cached_property

from webapp.solver import BASES, Message, Text, cryptarithm
from webapp.views.cryptarithm.editor.result import Result
from webapp.views.cryptarithm.grid import Grid
from webapp.views.cryptarithm.typography import Series, linked, shortened
from webapp.views.cryptarithm.view_model import View, address
from webapp.views.widgets import Status

MOST_ROWS = 7  # of the text box
CONTEXT = 40  # characters on each side of a mistake in the text
SIGNS = (
    ("+", "+", Message("Addition")),
    ("-", "−", Message("Subtraction")),
    ("×", "×", Message("Multiplication")),
    ("÷", "÷", Message("Division")),
)


class NotRead(NamedTuple):
    pieces: list[tuple[str, bool]]  # of the text, each with whether it is unread
    suggestions: list[str]
    can_go_on: bool  # a puzzle is left without the unread pieces


@dataclass(frozen=True)
class Editor(View):
    result: Result | None = None
    is_level: bool = False

    template = "cryptarithm/editor.html"
    bases, signs, examples = BASES, SIGNS, cryptarithm.EXAMPLES

    @property
    def is_watching(self) -> bool:
        """Whether the solver's steps are on show."""
        return bool(self.result) or self.screen.show == "explain"

    @property
    def is_raw(self) -> bool:
        return bool(self.screen.raw and self.screen.puzzle and self.screen.puzzle.is_plain_sum)

    @property
    def is_read_only(self) -> bool:
        """Whether this is a level's solution, which is for reading and leads back to the level."""
        return self.is_level and self.is_watching

    @property
    def rows(self) -> int:
        return min(self.screen.text.count("\n") + 1, MOST_ROWS)

    @property
    def solve_style(self) -> str:
        return "" if self.is_watching or (self.not_read and self.not_read.can_go_on) else "primary"

    @property
    def tools(self) -> list[tuple[str, Text]]:
        """The verbs and labels of the buttons that need a puzzle which was read in full."""
        tools = [("hint", Message("Hint")), ("explain", Message("Explain"))]
        tools.append(("play", Message("Try it myself")))
        return [each for each in tools if not self.screen.unread and each[0] != self.screen.show]

    @property
    def status(self) -> Status:
        screen = self.screen
        if screen.problem:
            return Status(screen.problem, "warning" if screen.unread else "")
        if conflict := screen.require_puzzle().conflict:
            return Status(conflict, "warning")
        if screen.show:
            return Status(Message("Go a step at a time, and try to see each one first."))
        if screen.layout:
            return Status(
                Message("Edit the text or the tiles, then press Solve, or try it yourself.")
            )
        return Status(Message("Edit the text, then press Solve, or try it yourself."))

    @property
    def grid(self) -> Grid | None:
        if self.screen.unread and not self.screen.is_all_in_grid:
            return None
        return Grid(self.screen, "solve" if self.is_watching else "edit")

    @property
    def settings(self) -> Text | None:
        """The pins and the settings that are not the usual."""
        screen = self.screen
        pins = (
            [e for e in screen.puzzle.givens if e[0] in screen.puzzle.letters]
            if screen.puzzle
            else []
        )
        active: list[object] = [f"{letter}={digit}" for letter, digit in pins]
        if screen.base != 10:
            active.append(Message("base %(base)s", base=screen.base))
        if screen.leading_zeros:
            active.append(Message("zeros allowed"))
        return Series(", ", active) if active else None

    @property
    def presentation(self) -> str:
        return address(self.screen, show="present", raw=False, solution=1)

    @property
    def read_back(self) -> list[Text]:
        """How the text was read. While it is edited, that is told only if it adds something."""
        screen = self.screen
        if place := screen.misread:
            before = place.before if len(place.before) <= CONTEXT else "…" + place.before[-CONTEXT:]
            marked = Markup("{}<mark>{}</mark>{}").format(
                before, place.culprit[:CONTEXT] or "?", shortened(place.after, CONTEXT)
            )
            return [Message("Read as <bdi>%(puzzle)s</bdi>", puzzle=marked)]
        puzzle = screen.puzzle
        if not puzzle or (not screen.show and str(puzzle) == screen.text.strip()):
            return []
        read: object = shortened(puzzle.arithmetic, 400) or Message(
            "digits for %(letters)s", letters=", ".join(map(puzzle.shown, puzzle.unknowns))
        )
        lines: list[Text] = [Message("Read as <bdi>%(puzzle)s</bdi>", puzzle=read)]
        if puzzle.base != 10:
            lines = [
                Message(
                    "Read as <bdi>%(puzzle)s, in base %(base)s</bdi>", puzzle=read, base=puzzle.base
                )
            ]
        usual = puzzle.usual_rules if screen.show or puzzle.leading_zeros else []
        if conditions := [*puzzle.provisos, *usual]:
            lines.append(
                Message(
                    'Conditions: <bdi class="prose">%(list)s</bdi>', list=Series("; ", conditions)
                )
            )
        if tasks := [each.task() for each in puzzle.questions]:
            lines.append(
                Message('Question: <bdi class="prose">%(list)s</bdi>', list=Series("; ", tasks))
            )
        return lines

    @property
    def prose(self) -> Text | None:
        """The note on the sentences that were set aside."""
        if not (self.screen.readings and (prose := self.screen.readings[0].prose)):
            return None
        quoted = [Markup('“<bdi class="prose">{}</bdi>”').format(shortened(e, 200)) for e in prose]
        return Message("Set aside as prose: %(list)s", list=Series(", ", quoted))

    @property
    def other_readings(self) -> Iterator[Text]:
        for other, _, _ in self.screen.readings[1:4]:
            link = linked(address(self.screen, other), shortened(other.in_one_line(), 160))
            if other.blanks and other.blanks != self.screen.require_puzzle().blanks:
                yield Message(
                    "It could also be read as %(link)s, where each □ may be any digit", link=link
                )
            else:
                yield Message("It could also be read as %(link)s", link=link)

    @property
    def has_lone_x(self) -> bool:
        """Whether an X that was read as a letter may have been meant as times."""
        return bool(re.fullmatch(r"\w+X\w+ = \w+", str(self.screen.puzzle or "")))

    @cached_property
    def not_read(self) -> NotRead | None:
        if not (unread := self.screen.unread):
            return None
        # From the end, as a short sentence such as "G" may also be part of the puzzle before it.
        text, pieces = self.screen.text, list[tuple[str, bool]]()
        for sentence in reversed(unread):
            before, found, after = text.rpartition(sentence)
            if found:
                text, pieces = before, [(found, True), (after, False), *pieces]
        rest = replace(self.screen, skip_unread=True).puzzle
        return NotRead(
            [(text, False), *pieces], cryptarithm.suggestions(unread[0], rest), bool(rest)
        )
