"""All that the cryptarithm page shows, and the address that says so."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from webapp.solver import PuzzleError, cryptarithm
from webapp.solver.cryptarithm import Attempt, Puzzle
from webapp.solver.cryptarithm.explain.hints import LONGEST_REASON
from webapp.solver.cryptarithm.expressions import Letter, letters_of
from webapp.solver.cryptarithm.generate.gallery import EXAMPLES
from webapp.solver.cryptarithm.layout import Layout, layout_of
from webapp.solver.cryptarithm.parsing.drafts import BLANK, draft_givens, draft_layout
from webapp.solver.cryptarithm.parsing.parser import Misread
from webapp.solver.cryptarithm.puzzle import LONGEST_TEXT
from webapp.solver.numerals import BASES
from webapp.solver.wording import quoted
from webapp.views.parameters import Parameters, address_of, flag, one_of
from webapp.views.salvage import only

MOST_CELLS = 10_000  # a short text can make a vast grid, with many words and one long one
MOST_PINS = 20  # more letters than any puzzle with a solution has


@dataclass(frozen=True)
class Screen:
    text: str  # as typed, so that a refusal loses nothing
    base: int = 10
    leading_zeros: bool = False
    show: str | None = None  # "solve" or "play"
    raw: bool = False  # Solve shows a sum's search in place of its explanation
    solution: int = 1
    entries: Mapping[Letter, int] = field(default_factory=dict)  # in the order they were made
    carries: Mapping[int, int] = field(default_factory=dict)
    hints: int = 0  # how many steps of the hint are shown

    @cached_property
    def _reading(self) -> Puzzle | PuzzleError:
        try:
            return cryptarithm.parse(self.text, self.base, self.leading_zeros)
        except PuzzleError as error:
            return error

    @property
    def puzzle(self) -> Puzzle | None:
        return self._reading if isinstance(self._reading, Puzzle) else None

    @property
    def problem(self) -> str:
        """Why the text is not a puzzle; empty if it is one."""
        return "" if self.puzzle else str(self._reading)

    @property
    def misread(self) -> Misread | None:
        return self._reading if isinstance(self._reading, Misread) else None

    @property
    def doubt(self) -> str:
        """A reading that is sound, but may not be what was meant."""
        line = str(self.puzzle or "")
        if line.startswith("-") and line.count("-") == 1 and re.match(r"\s*\W\s", self.text):
            return "The dash at the start was read as a minus sign. If it is a bullet, delete it."
        if re.fullmatch(r"\w+X\w+ = \w+", line):
            return "The X was read as a letter. For times, write × or *."
        return ""

    @cached_property
    def attempt(self) -> Attempt | None:
        if self.puzzle and self.show == "play":
            return Attempt(self.puzzle, self.entries, self.carries)
        return None

    @property
    def too_long(self) -> bool:
        """Such a text stays in the editor and out of the address."""
        return len(self.text) > LONGEST_TEXT

    @cached_property
    def paper(self) -> Layout | None:
        """The grid, which a draft fills as far as it goes. None for lines of tiles."""
        paper = layout_of(self.puzzle) if self.puzzle else draft_layout(self.text)
        if paper and len(paper.words) * paper.width <= MOST_CELLS:
            return paper
        return None if self.puzzle else BLANK

    @property
    def pins(self) -> dict[Letter, int | None]:
        """The letters on offer for pinning, each with its digit. A draft keeps its pins."""
        givens = dict(self.puzzle.givens) if self.puzzle else draft_givens(self.text)
        letters = self.puzzle.letters if self.puzzle else letters_of((self.paper or BLANK).words)
        return {letter: givens.get(letter) for letter in letters[:MOST_PINS]}

    def require_puzzle(self) -> Puzzle:
        if isinstance(self._reading, PuzzleError):
            raise self._reading
        return self._reading

    def showing(self, puzzle: Puzzle) -> "Screen":
        return Screen(str(puzzle), puzzle.base, puzzle.leading_zeros, self.show)

    def at_solution(self, number: int) -> "Screen":
        return replace(self, solution=number)

    def address(self, endpoint: str = "cryptarithm.page") -> str:
        return address_of(
            endpoint,
            puzzle=self.text,
            base=self.base != 10 and self.base,
            zeros=self.leading_zeros,
            show=self.show,
            raw=self.raw,
            solution=self.solution > 1 and self.solution,
            digits=",".join(f"{letter}{digit}" for letter, digit in self.entries.items()) or None,
            carries=",".join(f"{at + 1}:{carry}" for at, carry in self.carries.items()) or None,
            hint=self.hints or None,
        )


def read_screen(given: Parameters) -> Screen:
    solution = given.get("solution", "1")
    if not re.fullmatch("[1-9][0-9]{0,8}", solution):
        raise PuzzleError(f"“solution” must be a number from 1, not {quoted(solution)}.")
    entries = _pairs(given, "digits", "([^0-9])([0-9]{1,2})", "S9,E5")
    carries = _pairs(given, "carries", "([0-9]{1,4}):([0-9]{1,4})", "2:1,3:0")
    screen = Screen(
        given.get("puzzle", EXAMPLES[0]),
        base=one_of(given, "base", BASES) or 10,
        leading_zeros=flag(given, "zeros"),
        show=one_of(given, "show", ["solve", "play"]),
        raw=flag(given, "raw"),
        solution=int(solution),
        entries=entries,
        carries={int(column) - 1: carry for column, carry in carries.items()},
        hints=one_of(given, "hint", range(LONGEST_REASON + 1)) or 0,
    )
    _ = screen.attempt  # which checks the entries
    return screen


def stages(given: Parameters) -> Iterator[Parameters]:
    start, entries = only(given, "puzzle base zeros show"), given.get("digits", "").split(",")
    with suppress(PuzzleError):
        read_screen(start).require_puzzle()  # or there is no game to offer
        yield from (start | {"digits": ",".join(entries[:made])} for made in range(MOST_PINS))


def _pairs(given: Parameters, name: str, pattern: str, example: str) -> dict[str, int]:
    pairs = {}
    for item in filter(None, given.get(name, "").split(",")):
        if not (found := re.fullmatch(pattern, item)):
            raise PuzzleError(f"“{name}” must look like {example}, and {quoted(item)} does not.")
        pairs[found[1]] = int(found[2])
    return pairs
