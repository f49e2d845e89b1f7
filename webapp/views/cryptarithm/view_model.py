"""What the editor, play by hand and the presentation all show of a puzzle."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

from webapp.solver import Message, Sentences, Text, cryptarithm
from webapp.solver.cryptarithm import Expression, Puzzle, Solution
from webapp.views.cryptarithm.grid import Grid
from webapp.views.cryptarithm.screen import Screen, write_screen
from webapp.views.cryptarithm.typography import Capitalised, Isolated, linked, shortened
from webapp.views.parameters import Parameters, address_of, present

MOST_LEFT_OUT = 5  # sentences that are quoted


class Asked(NamedTuple):
    """A question that the puzzle's text asks, or its answer."""

    text: Text
    options: list[tuple[str, str, bool]]  # each one's label, its text, and whether it is right
    note: Text | None = None


@dataclass(frozen=True)
class View:
    screen: Screen

    template: ClassVar[str]

    @property
    def left_out(self) -> list[str]:
        """The sentences that the user chose to go without."""
        quoted = [f"“{shortened(each, 200)}”" for each in self.screen.left_out]
        return [*quoted[:MOST_LEFT_OUT], "…"] if quoted[MOST_LEFT_OUT:] else quoted

    @property
    def questions(self) -> list[Asked]:
        asked = []
        for each in self.screen.require_puzzle().questions:
            task = Isolated(Capitalised(each.task(subject)))
            line = query(task) if each.is_choice else Message("%(phrase)s.", phrase=task)
            asked.append(Asked(line, options(each)))
        return asked

    @property
    def rules(self) -> tuple[Text, Text]:
        """The two rules that a puzzle can change."""
        puzzle = self.screen.puzzle
        letters = Message("Different letters are different digits.")
        zeros = Message("A word of two or more letters does not start with\u00a00.")
        if puzzle and puzzle.repeats:
            letters = Message("Different letters may be the same digit.")
        if puzzle and puzzle.leading_zeros:
            zeros = Message("A word of two or more letters may start with\u00a00.")
        return letters, zeros

    @property
    def as_a_sum(self) -> Text | None:
        """The note that a subtraction is worked as a sum."""
        layout, addition = self.screen.layout, self.screen.require_puzzle().sum
        if not (
            layout and layout.sign == "-" and addition and addition.total == layout.operands[0]
        ):
            return None
        return Message(
            "Read from the bottom up, this subtraction is the sum <bdi>%(sum)s</bdi>. "
            "What that sum carries, the subtraction borrows.",
            sum=addition,
        )

    @property
    def onward(self) -> Parameters:
        """The query that names this puzzle to another page; empty if the text is not a puzzle.

        That page would tick an option, so the options are dropped if anything was left out.
        """
        if not (puzzle := self.screen.puzzle):
            return {}
        if self.screen.left_out:
            bare = tuple(replace(each, options=()) for each in puzzle.questions)
            puzzle = replace(puzzle, questions=bare)
        base = puzzle.base != 10 and puzzle.base
        return present({"puzzle": str(puzzle), "base": base, "zeros": puzzle.leading_zeros})


class Presentation(View):
    template = "cryptarithm/present.html"

    @property
    def heading(self) -> Text:
        name = shortened(self.screen.require_puzzle().headline, 80)
        return Message("Explaining <bdi>%(puzzle)s</bdi>", puzzle=name)

    @property
    def grid(self) -> Grid:
        return Grid(self.screen, "present")

    @property
    def exit(self) -> str:
        return address(self.screen, show="explain")


def address(screen: Screen, puzzle: Puzzle | None = None, **changes: Any) -> str:
    """Return the address of a screen with some fields changed, or with another puzzle."""
    if puzzle:
        screen = replace(screen.with_puzzle(puzzle), solution=1)
    return address_of("cryptarithm.page", **write_screen(replace(screen, **changes)))


def subject(expression: Expression) -> str:
    """Write what a question is about."""
    return shortened(cryptarithm.printed(expression).replace(" - ", " − "), 160)


def query(phrase: object) -> Text:
    return Message("%(phrase)s?", phrase=phrase)


def options(
    question: cryptarithm.Question, marked: Collection[object] = ()
) -> list[tuple[str, str, bool]]:
    return [(each.label, each.text, each in marked) for each in question.options]


def in_digits(puzzle: Puzzle, solution: Solution) -> tuple[str, str]:
    """Write a solution as the whole, and apart from that the rows of any long arithmetic."""
    text = puzzle.in_digits(solution)
    return text.partition("; ")[::2] if puzzle.layout else (text, "")


def misprint(screen: Screen) -> Text:
    """Suggest that a 0 or a 1 among letters was meant as a letter, where there is one."""
    puzzle, figures = screen.require_puzzle(), str.maketrans("01", "OI")
    mended = {e: e.translate(figures) for e in puzzle.words if e.isupper() and {*e} & {*"01"}}
    if not (word := next(iter(mended), None)):
        return Sentences()
    own = screen.with_puzzle(puzzle)
    text = re.sub(r"\w+", lambda found: mended.get(found[0], found[0]), own.text)
    link = linked(address(own, text=text, entries=(), hints=0), shortened(mended[word], 24))
    if "0" in word:
        return Message(
            "The 0 in <bdi>%(word)s</bdi> is the digit zero. "
            "Did you mean %(link)s, with the letter O?",
            word=shortened(word, 24),
            link=link,
        )
    return Message(
        "The 1 in <bdi>%(word)s</bdi> is the digit one. Did you mean %(link)s, with the letter I?",
        word=shortened(word, 24),
        link=link,
    )
