"""All that the cryptarithm page shows, and the address that says so."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from propcache import cached_property

from webapp.limits import LONGEST_REASON, LONGEST_TEXT, MOST_CELLS
from webapp.solver import BASES, PuzzleError, cryptarithm, quoted
from webapp.solver.cryptarithm import Attempt, Layout, Letter, Misread, Puzzle, drafts
from webapp.views.game import Refusal
from webapp.views.parameters import Parameters, Values, flag, items, one_of

MOST_PINS = 20  # more letters than any puzzle with a solution has

_parse = lru_cache(maxsize=256)(cryptarithm.parse)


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
            return _parse(self.text, self.base, self.leading_zeros)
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
    def doubt(self) -> str | None:
        """A reading that is sound, but may not be what was meant."""
        line = str(self.puzzle or "")
        if line.startswith("-") and line.count("-") == 1 and re.match(r"\s*\W\s", self.text):
            return "bullet"
        return "times" if re.fullmatch(r"\w+X\w+ = \w+", line) else None

    @cached_property
    def attempt(self) -> Attempt | None:
        if self.puzzle and self.show == "play":
            return Attempt(self.puzzle, self.entries, self.carries)
        return None

    @cached_property
    def layout(self) -> Layout | None:
        """The grid, which a draft fills as far as it goes. None for lines of tiles."""
        layout = (
            cryptarithm.layout_of(self.puzzle) if self.puzzle else drafts.draft_layout(self.text)
        )
        if layout and len(layout.words) * layout.width <= MOST_CELLS:
            return layout
        return None if self.puzzle else drafts.BLANK

    @property
    def pins(self) -> dict[Letter, int | None]:
        """The letters on offer for pinning, each with its digit. A draft keeps its pins."""
        givens = dict(self.puzzle.givens) if self.puzzle else drafts.draft_givens(self.text)
        words = self.puzzle.words if self.puzzle else (self.layout or drafts.BLANK).words
        return {letter: givens.get(letter) for letter in cryptarithm.letters_of(words)[:MOST_PINS]}

    def checked(self) -> "Screen":
        if self.problem:
            raise Refusal(self.problem, self)
        return self

    def require_puzzle(self) -> Puzzle:
        if isinstance(self._reading, PuzzleError):
            raise self._reading
        return self._reading


def write_screen(screen: Screen) -> Values:
    return {
        # An overlong text stays in the editor, and out of the address.
        "puzzle": screen.text if len(screen.text) <= LONGEST_TEXT else None,
        "base": screen.base != 10 and screen.base,
        "zeros": screen.leading_zeros,
        "show": screen.show,
        "raw": screen.raw,
        "solution": screen.solution > 1 and screen.solution,
        "digits": ",".join(f"{letter}{digit}" for letter, digit in screen.entries.items()) or None,
        "carries": ",".join(f"{at + 1}:{carry}" for at, carry in screen.carries.items()) or None,
        "hint": screen.hints or None,
    }


def read_screen(given: Parameters) -> Screen:
    solution = given.get("solution", "1")
    if not re.fullmatch("[1-9][0-9]{0,8}", solution):
        raise PuzzleError(f"“solution” must be a number from 1, not {quoted(solution)}.")
    entries = _pairs(given, "digits", "([^0-9])([0-9]{1,2})", "S9,E5")
    carries = _pairs(given, "carries", "([0-9]{1,4}):([0-9]{1,4})", "2:1,3:0")
    screen = Screen(
        given.get("puzzle", cryptarithm.EXAMPLES[0]),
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
    return screen.checked()


def entries_in(given: Parameters) -> list[str]:
    return items(given, "carries") + items(given, "digits")


def with_entries(entries: list[str]) -> Parameters:
    carries = [each for each in entries if ":" in each]
    return {"carries": ",".join(carries), "digits": ",".join(e for e in entries if ":" not in e)}


def _pairs(given: Parameters, name: str, pattern: str, example: str) -> dict[str, int]:
    pairs = {}
    for item in filter(None, items(given, name)):
        if not (found := re.fullmatch(pattern, item)):
            raise PuzzleError(f"“{name}” must look like {example}, and {quoted(item)} does not.")
        pairs[found[1]] = int(found[2])
    return pairs
