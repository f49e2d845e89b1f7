"""What each key and button does while a puzzle is solved by hand."""

from dataclasses import replace

from webapp.limits import LONGEST_REASON
from webapp.solver import DIGITS, PuzzleError, plain, quoted
from webapp.solver.cryptarithm import Attempt
from webapp.views.cryptarithm.screen import Screen
from webapp.views.game import Form
from webapp.views.pages import from_htmx
from webapp.views.parameters import one_of


def play(screen: Screen, attempt: Attempt, form: Form) -> Screen:
    """A script names the cell that changed. A plain form sends them all, to be compared."""
    verb = one_of(form, "do", ["check", "hint", "solve", "edit"])
    if "cell" in form:
        screen = _written(screen, attempt, form["cell"], form.get("value", ""))
    elif not from_htmx():
        shown = _cells(attempt)
        for name, typed in form.items(multi=True):
            if name in shown and typed != shown[name]:
                screen = _written(screen, attempt, name, typed)
    if verb in ("solve", "edit"):
        show = "solve" if verb == "solve" else None
        return Screen(screen.text, screen.base, screen.leading_zeros, show)
    return replace(screen, hints=min(screen.hints + (verb == "hint"), LONGEST_REASON))


def _cells(attempt: Attempt) -> dict[str, str]:
    """What each field shows, by its name."""
    puzzle = attempt.puzzle
    columns = range(1, puzzle.sum.width) if puzzle.sum else ()
    cells = {f"carry-{column}": str(attempt.carries.get(column, "")) for column in columns}
    return cells | {f"digit-{each}": str(attempt.entries.get(each, "")) for each in puzzle.letters}


def _written(screen: Screen, attempt: Attempt, cell: str, typed: str) -> Screen:
    if cell not in _cells(attempt):
        raise PuzzleError(f"This puzzle has no cell {quoted(cell)}.")
    kind, _, key = cell.partition("-")
    base, text = attempt.puzzle.base, plain(typed).strip().upper()
    if kind == "carry":
        if text and not (text.isdecimal() and len(text) <= 4):
            raise PuzzleError(f"A carry is a small whole number, not {quoted(typed)}.")
        carries = {column: carry for column, carry in screen.carries.items() if column != int(key)}
        return replace(screen, carries=carries | ({int(key): int(text)} if text else {}), hints=0)
    digits = {name: digit for digit in range(base) for name in (str(digit), DIGITS[digit])}
    if text and text not in digits:
        raise PuzzleError(f"{key} stands for a digit from 0 to {base - 1}, not {quoted(typed)}.")
    entries = {letter: digit for letter, digit in screen.entries.items() if letter != key}
    changed = replace(screen, entries=entries | ({key: digits[text]} if text else {}), hints=0)
    Attempt(attempt.puzzle, changed.entries)  # refuses a letter whose digit is given
    return changed
