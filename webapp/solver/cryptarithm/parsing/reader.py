"""Reads a text: first its stacked puzzles, then the statements in the rest, then what it asks.

Where it could be read in several ways, the likeliest that has a solution is taken.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, groupby
from typing import NamedTuple

from webapp.limits import LONGEST_COMPARED, MOST_READINGS, WORK_FOR_A_READING
from webapp.solver.budget import Budget
from webapp.solver.cryptarithm.expressions import Comparison, Factors
from webapp.solver.cryptarithm.parsing.choices import Choices
from webapp.solver.cryptarithm.parsing.grammar import statement_in
from webapp.solver.cryptarithm.parsing.letters import capitals
from webapp.solver.cryptarithm.parsing.normalising import normalised_lines
from webapp.solver.cryptarithm.parsing.running.asking import questions_in
from webapp.solver.cryptarithm.parsing.running.blanks import line_with_blanks
from webapp.solver.cryptarithm.parsing.running.labels import without_labels, without_list_labels
from webapp.solver.cryptarithm.parsing.running.options import split_at_options
from webapp.solver.cryptarithm.parsing.running.prose import statements_in, unread_in
from webapp.solver.cryptarithm.parsing.running.tokens import (
    OPERATORS,
    Run,
    Token,
    runs_in,
    tokens_in,
)
from webapp.solver.cryptarithm.parsing.running.vocabulary import FILLER
from webapp.solver.cryptarithm.parsing.running.worded import forbids_zero, in_symbols
from webapp.solver.cryptarithm.parsing.stacked.blocks import Aside, parts_in
from webapp.solver.cryptarithm.parsing.stacked.long_forms import without_semicolons
from webapp.solver.cryptarithm.parsing.statements import Statements
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.cryptarithm.questions import Option, Question
from webapp.solver.cryptarithm.search.solutions import solutions
from webapp.solver.errors import OutOfBudget, PuzzleError
from webapp.solver.normalising import check_growth, check_length, plain
from webapp.solver.numerals import check_base

_NAMED_BASE = re.compile(
    r"(?<![-+*/^=])(?<![-+*/^=] )"
    r"(?:\((?:in )?base[- ](\d\d?)\)|\b(?:in )?base[- ](\d\d?)\b(?! ?[-+*/^=]))",
    re.I,
)
_PUNCTUATION = " ,;:.?!&-("
_OPERAND = r"\(*+[^\W_xх]++\)*+"
_BARE_EQUATION = re.compile(rf"-?{_OPERAND}(?:(?:[-+*/^]|=-?){_OPERAND})++")


class Reading(NamedTuple):
    puzzle: Puzzle
    prose: tuple[str, ...]  # what was set aside
    unread: tuple[str, ...] = ()  # sentences that speak of its letters, but were not understood


def parse(text: str, base: int = 10, leading_zeros: bool = False) -> Puzzle:
    """The puzzle in a text, with its givens and questions. docs/notation.md has the forms."""
    return next(_best_readings(text, base, leading_zeros)).puzzle


def readings(text: str, base: int = 10, leading_zeros: bool = False) -> list[Reading]:
    """The one to take, then any others that are as good."""
    return [*_best_readings(text, base, leading_zeros)]


def _best_readings(text: str, base: int, leading_zeros: bool) -> Iterator[Reading]:
    """Those that may have a solution; or all of them, if none has."""
    check_length(text)
    text, base = _with_named_base(text, base)
    check_base(base)
    seen: dict[Puzzle, Reading] = {}
    refusal, presets, has_solvable = None, [dict[str, int]()], False
    for preset in presets:  # which grows on the way
        choices, reading = Choices(preset), None
        try:
            reading = _read(text, base, leading_zeros, choices)
        except PuzzleError as error:
            refusal = refusal or error
        if len(text) <= LONGEST_COMPARED:
            presets += choices.alternatives()[: MOST_READINGS - len(presets)]
        if reading and len(presets) == 1:
            yield reading
            return
        is_new = reading and seen.setdefault(reading.puzzle, reading) is reading
        if reading and is_new and _may_be_solved(reading.puzzle):
            has_solvable = True
            yield reading
    if refusal and not seen:
        raise refusal
    yield from () if has_solvable else seen.values()


def _with_named_base(text: str, base: int) -> tuple[str, int]:
    named = _NAMED_BASE.search(text) if "base" in text.lower() else None
    if not named or named[0][4:5] == "-":  # BASE-10 is a subtraction
        return text, base
    if base not in (10, number := int(named[1] or named[2])):
        raise PuzzleError(f"The text says base {number}, but the base is set to {base}.")
    return f"{text[: named.start()]},{text[named.end() :]}".rstrip(", .\n"), number


def _may_be_solved(puzzle: Puzzle) -> bool:
    """The search is bounded by its work, so that every machine reads a text alike."""
    batches = count()
    try:
        return any(solutions(puzzle, Budget(cancelled=lambda: next(batches) > WORK_FOR_A_READING)))
    except OutOfBudget:
        return True


def _read(text: str, base: int, leading_zeros: bool, choices: Choices) -> Reading:
    statements = Statements(choices)
    if _is_bare(text):
        for equation in capitals(text).split(";"):
            statements.add(equation)
        return Reading(statements.puzzle((), base, leading_zeros), ())
    lines, prose, stacked = [], [], list[str]()
    for part in parts_in(normalised_lines(text, choices), choices):
        if isinstance(part, str):
            lines.append(part)
        elif isinstance(part, Aside):
            prose.append(part.text)
        else:
            statements.add_layout(*part)
            stacked += [*part[0].words, part[1]]
    runs, options = _runs("\n".join(lines), bool(stacked), choices)
    stated, alphabet = statements_in(runs, stacked)
    check_growth(sum(len(token.symbol) for run in stated.values() for token in run.tokens))
    if not stated and not stacked:
        _refuse(runs)
    for run in stated.values():
        statements.add(capitals(run.text))
    taken = set(stated)
    questions = _with_options(questions_in(runs, taken, alphabet), options, taken)
    _refuse_unfinished(runs, taken)
    prose += _prose(runs, taken)
    puzzle = statements.puzzle(questions, base, leading_zeros)
    if forbids_zero("\n".join(lines)) and choices.whether("no zeros", True):
        puzzle = _without_zeros(puzzle)
    unread = tuple(each.strip(_PUNCTUATION) for each in unread_in(runs, taken, alphabet))
    return Reading(puzzle, tuple(each for each in prose if each not in unread), unread)


def _is_bare(text: str) -> bool:
    """Just equations, which take less time to solve than to search for prose."""
    are_equations = all("=" in each and _BARE_EQUATION.fullmatch(each) for each in text.split(";"))
    is_plain = are_equations and (text.isascii() or plain(text) == text)
    return is_plain and ";-" not in text and any(map(str.isalpha, text))


def _without_zeros(puzzle: Puzzle) -> Puzzle:
    """As one condition: the product of the letters that could be 0 is more than that."""
    if not (open_ := tuple(each for each in puzzle.letters if each not in puzzle.nonzero)):
        return puzzle
    product = Factors("*" * len(open_), open_) if open_[1:] else open_[0]
    return replace(puzzle, comparisons=(*puzzle.comparisons, Comparison(product, ">", "0")))


def _runs(
    text: str, has_stacked: bool, choices: Choices
) -> tuple[list[Run], dict[int, tuple[Option, ...]]]:
    """And each multiple choice, by the place of the run that stands for it."""
    runs: list[Run] = []
    options = {}
    is_alone = not has_stacked and text.count("=") == 1
    for piece, offered in split_at_options(text):
        lines = without_list_labels(without_semicolons(in_symbols(piece)).split("\n"), choices)
        marked = "\n".join(line_with_blanks(line, is_alone) for line in lines)
        runs += without_labels([*runs_in(tokens_in(marked))], choices)
        if offered:
            options[len(runs)] = offered
            typed = "".join(f" ({label}) {value}" for label, value in offered)
            runs.append(Run((Token(";", typed),)))
    return runs, options


def _with_options(
    questions: dict[int, Question], options: dict[int, tuple[Option, ...]], taken: set[int]
) -> tuple[Question, ...]:
    """Options belong to the last question before them."""
    for at, offered in options.items():
        asked = max((each for each in questions if each < at), default=None)
        if asked is not None and not questions[asked].options:
            questions[asked] = replace(questions[asked], options=offered)
            taken.add(at)
    return tuple(dict.fromkeys(questions.values()))


def _refuse(runs: list[Run]) -> None:
    """With the grammar's reason why the likeliest stretch is no equation."""
    if not any(run.words or run.has(OPERATORS) for run in runs):
        raise PuzzleError("Type a puzzle first, such as SEND + MORE = MONEY.")
    signed = [run for run in runs if run.has(OPERATORS) and run.words]
    likeliest = max(signed, key=lambda run: (run.has("+×"), len(run.tokens)), default=None)
    words = " ".join(run.text for run in runs if run.words)
    statement_in(capitals(likeliest.text if likeliest else words or "+"))


def _refuse_unfinished(runs: list[Run], taken: set[int]) -> None:
    """A sum that stands by itself, with no = and no prose beside it, is no remark."""
    for at, run in enumerate(runs):
        is_alone = not any(each.words for each in runs[max(at - 1, 0) : at] + runs[at + 1 : at + 2])
        if at not in taken and is_alone and run.has("+×") and run.words:
            statement_in(capitals(run.text))


def _prose(runs: list[Run], taken: set[int]) -> list[str]:
    stretches = groupby(enumerate(runs), lambda each: each[0] in taken)
    texts = [
        "".join(run.typed for _, run in group) for is_taken, group in stretches if not is_taken
    ]
    texts = [" ".join(text.split()).strip(_PUNCTUATION) for text in texts]
    return [text for text in texts if set(re.findall(r"[^\s,;:.?!&()]+", text.lower())) - FILLER]
