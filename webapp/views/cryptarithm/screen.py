"""All that the cryptarithm page shows, the address that says so, and the editor's form."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from werkzeug.datastructures import MultiDict

from webapp.solver import PuzzleError, cryptarithm
from webapp.solver.cryptarithm.letters import capitals
from webapp.solver.cryptarithm.notation import LONGEST_TEXT, draft_givens, draft_words, write
from webapp.solver.cryptarithm.puzzle import Letter, Puzzle, Word, letters_of
from webapp.solver.cryptarithm.tidying import tidy
from webapp.solver.typed import plain
from webapp.solver.wording import quoted
from webapp.views.cryptarithm.examples import EXAMPLES
from webapp.views.parameters import Parameters, address_of, flag, one_of

PIN_FIELD = "pin-"
MOST_CELLS = 10_000  # a short text can make a vast grid, with many words and one long one
MOST_PINS = 20  # twice as many letters as any sum with a solution has


@dataclass(frozen=True)
class Screen:
    text: str  # as typed, so that a refusal loses nothing
    leading_zeros: bool = False
    solving: bool = False
    solution: int = 1

    @cached_property
    def _reading(self) -> Puzzle | PuzzleError:
        try:
            puzzle = cryptarithm.parse(self.text, leading_zeros=self.leading_zeros)
        except PuzzleError as error:
            return error
        if not _fits_grid(puzzle.equation.words):
            return PuzzleError(f"In columns this sum needs more than {MOST_CELLS:,} cells.")
        return puzzle

    @property
    def puzzle(self) -> Puzzle | None:
        return self._reading if isinstance(self._reading, Puzzle) else None

    @property
    def problem(self) -> str:
        """Why the text is not a puzzle; empty if it is one."""
        return "" if self.puzzle else str(self._reading)

    @property
    def rearranged(self) -> bool:
        return bool(self.puzzle) and "-" in tidy(self.text)

    @property
    def too_long(self) -> bool:
        """Such a text stays in the editor and out of the address."""
        return len(self.text) > LONGEST_TEXT

    @property
    def rows(self) -> list[Word]:
        """The grid's words, total last. A draft gets blank rows to fill."""
        if self.puzzle:
            return list(self.puzzle.equation.words)
        draft = draft_words(self.text)
        *addends, total = draft if draft and _fits_grid(draft) else [""]
        return [*addends, *[""] * (2 - len(addends)), total]

    @property
    def pins(self) -> dict[Letter, int | None]:
        """The letters on offer for pinning, each with its digit. A draft keeps its pins."""
        givens = dict(self.puzzle.givens if self.puzzle else draft_givens(self.text))
        return {letter: givens.get(letter) for letter in letters_of(self.rows)[:MOST_PINS]}

    def at_solution(self, number: int) -> "Screen":
        return replace(self, solution=number)

    def address(self, endpoint: str = "cryptarithm.page") -> str:
        return address_of(
            endpoint,
            puzzle=self.text,
            zeros=self.leading_zeros,
            show=self.solving and "solve",
            solution=self.solution > 1 and self.solution,
        )


def read_screen(given: Parameters) -> Screen:
    solution = given.get("solution", "1")
    if not re.fullmatch("[1-9][0-9]{0,8}", solution):
        raise PuzzleError(f"“solution” must be a number from 1, not {quoted(solution)}.")
    return Screen(
        given.get("puzzle", EXAMPLES[0]),
        leading_zeros=flag(given, "zeros"),
        solving=bool(one_of(given, "show", ["solve"])),
        solution=int(solution),
    )


def act(form: "MultiDict[str, str]") -> Screen:
    """The form holds the whole editor. `source` says which part of it was edited last."""
    verb = one_of(form, "do", ["solve", "edit", "clear"])
    text = form.get("puzzle", "")
    if verb == "clear":
        text = ""
    elif one_of(form, "source", ["text", "grid"]) == "grid":
        text = _text_of_grid(form)
    return Screen(text, flag(form, "zeros"), solving=verb == "solve")


def _fits_grid(words: Sequence[Word]) -> bool:
    return len(words) * max(map(len, words)) <= MOST_CELLS


def _text_of_grid(form: "MultiDict[str, str]") -> str:
    words = [capitals(plain(word)).strip() for word in form.getlist("word")] or [""]
    letters = set("".join(words))
    pins = [
        (name.removeprefix(PIN_FIELD), digit)
        for name, digit in form.items()
        if digit and name.startswith(PIN_FIELD) and name.removeprefix(PIN_FIELD) in letters
    ]
    return write(words, pins)
