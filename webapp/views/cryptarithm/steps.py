"""The words and the picture of each step, of the raw search and of an explanation."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from webapp.solver import Emphasis, Message, Plural, Sentences, Step, Text
from webapp.solver.cryptarithm import Folded, Puzzle, column_search

MOST_TERMS = 6  # of a column, that are written out

Mark = tuple[int | str, str]  # what is written, and its class


class Picture(NamedTuple):
    """What is pencilled into the grid."""

    digits: dict[int, Mark]  # by the unknown's place among the puzzle's unknowns
    carries: list[Mark]


class Frame(NamedTuple):
    """A step of the raw search: its caption, and the column and the letter that it is about."""

    label: Text
    words: Text
    tone: str = ""
    column: int | None = None
    letter: str = ""
    bad_digit: int | str = "?"  # shown for that letter while it has no digit


def sheet_picture(
    puzzle: Puzzle, sheet: column_search.Sheet, frame: Frame | None = None
) -> Picture:
    digits: dict[str, Mark] = {each: (digit, "") for each, digit in sheet.digits.items()}
    if frame and frame.letter in puzzle.letters:
        digit = sheet.digits.get(frame.letter, frame.bad_digit)
        digits[frame.letter] = digit, frame.tone or "fresh"
    lit = frame.column if frame else None
    return Picture(
        {puzzle.unknowns.index(each): mark for each, mark in digits.items()},
        [(carry or "", "lit" if at == lit else "") for at, carry in enumerate(sheet.carries)],
    )


def illustrated(puzzle: Puzzle, step: Any) -> tuple[Frame, Picture]:
    return (frame := _frame(puzzle, step)), sheet_picture(puzzle, step.sheet, frame)


def _frame(puzzle: Puzzle, step: Step) -> Frame:
    match step:
        case column_search.Began():
            words: Text = Message(
                "Work from the right, as on paper. "
                "Try each free digit for a new letter, and go back when a column fails."
            )
            return Frame(Message("Start"), words, column=0)
        case column_search.Tried(sheet, letter):
            digit = sheet.digits[letter]
            words = Message("Try %(letter)s = %(digit)s.", letter=letter, digit=digit)
            return Frame(_column(sheet.column), words, "", sheet.column, letter)
        case column_search.Added(_, addition, decided):
            words = _success(addition, decided)
            return Frame(_column(addition.column), words, "", addition.column, addition.symbol)
        case column_search.Failed(_, addition):
            label = Message("Column %(number)s fails", number=addition.column + 1)
            words = failure(step, puzzle)
            return Frame(label, words, "failure", addition.column, addition.symbol, addition.digit)
        case column_search.Exhausted(sheet, letter):
            words = Message("Every free digit has been tried for %(letter)s.", letter=letter)
            return Frame(Message("Backtrack"), words, "retreat", sheet.column, letter)
        case column_search.Found(_, number):
            words = Message("Every column adds up. The search goes on, to see if there is another.")
            return Frame(Message("Solution %(number)s", number=number), words, "success")
        case column_search.Finished(_, found):
            tone = "success" if found else "failure"
            return Frame(Message("Finished"), _ending(puzzle, found), tone)
    raise TypeError(step)


def _column(column: int) -> Text:
    return Message("Column %(number)s", number=column + 1)


def _arithmetic(addition: column_search.Addition) -> Text:
    terms, carry = addition.terms, addition.carry_in
    added: Text | str = " + ".join(map(str, terms))
    if len(terms) > MOST_TERMS:
        added = Plural("%(count)s digit", "%(count)s digits", len(terms))
        carried = Message("Its %(sum)s and the carry make %(total)s.")
        told = carried if carry else Message("Its %(sum)s make %(total)s.")
    elif terms and carry:
        told = Message("%(sum)s + %(carry)s carried = %(total)s.")
    elif carry:
        told = Message("Only the carry of %(carry)s is left.")
    elif len(terms) > 1:
        told = Message("%(sum)s = %(total)s.")
    elif terms:
        told = Message("There is only the %(total)s.")
    else:
        told = Message("Nothing is left to add.")
    return told.filled(sum=added, carry=carry, total=addition.total)


def _success(addition: column_search.Addition, decided: bool) -> Text:
    if decided:
        result = Message("So %(letter)s = %(digit)s.", letter=addition.symbol, digit=addition.digit)
    elif addition.symbol:
        result = Message("That fits the %(symbol)s below.", symbol=addition.symbol)
    else:
        result = Message("So the total needs no digit here.")
    carry = addition.carry_out and Message("Carry %(carry)s.", carry=addition.carry_out)
    return Sentences(_arithmetic(addition), result, carry)


def failure(step: column_search.Failed, puzzle: Puzzle) -> Text:
    """Say why a column cannot be added up."""
    symbol, digit, sheet = step.addition.symbol, step.addition.digit, step.sheet
    overflows = step.fault == column_search.Fault.OVERFLOW
    is_letter = not overflows and symbol in puzzle.letters
    if overflows and symbol:
        cause = Message("But the total has no column left for the carry.")
    elif overflows:
        cause = Message("But the total has no column left for it.")
    elif not is_letter:
        cause = Message("But the digit below is %(below)s, not %(due)s.", below=symbol, due=digit)
    elif step.fault == column_search.Fault.MISMATCH:
        held = sheet.value(symbol)
        cause = Message("But %(letter)s is %(digit)s already.", letter=symbol, digit=held)
    elif step.fault == column_search.Fault.TAKEN:
        holder = sheet.holder(digit)
        cause = Message("But %(digit)s is taken by %(letter)s.", digit=digit, letter=holder)
    else:
        cause = Message("But %(letter)s begins a word, so it cannot be 0.", letter=symbol)
    result = is_letter and Message("So %(letter)s would be %(digit)s.", letter=symbol, digit=digit)
    return Sentences(_arithmetic(step.addition), result, cause)


def _ending(puzzle: Puzzle, found: int) -> Text:
    if puzzle.conflict:
        return Sentences(Message("There is nothing to search."), puzzle.conflict)
    if not found:
        return Message("Every possibility has been tried, and none works.")
    if found == 1:
        return Message("Every possibility has been tried, and only this one works.")
    return Plural(
        "Every possibility has been tried, and %(count)s of them works.",
        "Every possibility has been tried, and %(count)s of them work.",
        found,
    )


class Candidates(NamedTuple):
    """The digits that an unknown can still be after a step, and those that the step rules out."""

    name: str
    style: str
    left: frozenset[int]
    struck: set[int]


@dataclass(frozen=True)
class Reason(Step):
    """A step of an explanation, as it is shown. Its sentences are the explainer's, in English."""

    folded: Folded
    supposed: str = ""  # the sentences of the suppositions that are open

    @property
    def emphasis(self) -> Emphasis:
        return self.folded.emphasis

    @property
    def label(self) -> Text | None:
        """The heading of a step that is not headed by its technique."""
        if number := getattr(self.folded.step, "number", None):
            return Message("Solution %(number)s", number=number)
        return Message("Supposing") if self.folded.branch else None

    @property
    def tone(self) -> str:
        if self.folded.step.fails:
            return "failure"
        return "success" if self.folded.kind in ("Works", "Concluded") else ""

    @property
    def text(self) -> str:
        return _unbroken(self.folded.wording.text)

    @property
    def working(self) -> list[str]:
        return [*map(_unbroken, self.folded.wording.working)]

    @property
    def branch(self) -> list["Reason"]:
        supposed = f"{self.supposed} {self.folded.wording.text}".lstrip()
        return [Reason(each, supposed) for each in self.folded.branch]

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


def _unbroken(text: str) -> str:
    """Keep the arithmetic in a sentence from being broken across lines."""
    text = text.replace(" + ", "\u00a0+\u00a0").replace(" × ", "\u00a0×\u00a0")
    return text.replace("= ", "=\u00a0")


def _span(carries: tuple[int, ...]) -> str:
    is_run = len(carries) > 1 and len(carries) > carries[-1] - carries[0]
    return f"{carries[0]}–{carries[-1]}" if is_run else ",".join(map(str, carries))
