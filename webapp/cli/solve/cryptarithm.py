"""Find and count every solution of a cryptarithm, and answer what it asks."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from textwrap import fill
from typing import NamedTuple

from webapp.cli.solve.progress import Clock
from webapp.cli.solve.report import Report, checked, counted, counters_line, side_by_side, undecided
from webapp.limits import MOST_LISTED_SOLUTIONS
from webapp.solver import (
    BASES,
    DIGITS,
    Budget,
    Message,
    OutOfBudget,
    PuzzleError,
    capital,
    count,
    cryptarithm,
    listing,
)
from webapp.solver.cryptarithm import Answer, Puzzle, Solution, Value
from webapp.solver.lab import Outcome, Run

USUAL_METHOD = "propagation"
SHOWN = 10  # solutions, or values of an answer, for people


class Finding(NamedTuple):
    found: int
    solutions: list[Solution]  # the first of them
    ran_out: str | None = None
    run: Run | None = None  # of a lab method

    @property
    def outcome(self) -> Outcome:
        if self.run:
            return self.run.outcome
        return "undecided" if self.ran_out else "found" if self.found else "impossible"

    @property
    def is_complete(self) -> bool:
        """Whether `found` counts every solution."""
        return self.run.has_found_all if self.run else not self.ran_out


class _Step(NamedTuple):
    depth: int
    technique: str
    text: str

    def __str__(self) -> str:
        indent = "    " * self.depth
        words = f"{self.technique.capitalize()}: {self.text}"
        return fill(words, 88, initial_indent=f"{indent}- ", subsequent_indent=f"{indent}  ")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    example = "such as SEND+MORE=MONEY, or - for standard input"
    add("puzzle", nargs="*", metavar="PUZZLE", help=example)
    add("--base", type=int, choices=BASES, metavar="N", help="from 2 to 16 (10)")
    add("--zeros", "--leading-zeros", action="store_true", help="a word may start with 0")
    add("--repeats", action="store_true", help="letters may share a digit")
    add("--all", action="store_true", help=f"print up to {MOST_LISTED_SOLUTIONS:,} solutions")


def solve(text: str, options: Namespace, clock: Clock) -> Report:
    if not text:
        options.fail("give a puzzle such as SEND+MORE=MONEY, or - to read standard input")
    settings = options.base or 10, options.zeros, options.repeats, options.skip_unread
    (puzzle, prose, unread), run = cryptarithm.readings(text, *settings)[0], None
    if options.base not in (None, puzzle.base):  # the reader takes 10 for no choice
        cause = Message("The text says base %(said)s, but the base is set to %(chosen)s.")
        raise PuzzleError(cause.filled(said=puzzle.base, chosen=options.base))
    if options.givens:
        puzzle = cryptarithm.with_givens(puzzle, options.givens)
    if options.method or options.order:
        finding = _of_run(run := clock.run(options.way, puzzle))
    else:
        finding = _search(puzzle, clock.budget)
    answers = _answers(puzzle, finding, clock.budget)
    finding = _best_first(puzzle, finding, answers, clock.budget)
    facts: dict[str, object] = {
        "count": finding.found,
        "solutions": finding.solutions,
        "answers": answers and [[*map(_for_json, e)] for e in cryptarithm.values_in(answers)],
        "marked": [option.label.lower() for each in answers or () for option in each.marked],
        "unread": unread,
        "set_aside": prose,
        "complete": finding.is_complete,
        **counted(run),
        "ran_out": finding.ran_out,
        "puzzle": str(puzzle),
        "base": puzzle.base,
    }
    shown = finding.solutions if options.all else finding.solutions[:SHOWN]
    paragraphs = [
        _with_solutions(puzzle, shown),
        _verdict(puzzle, finding, len(shown), options.seconds),
    ]
    if finding.found and answers is None:
        paragraphs += ["There was no time to answer its question."]
    elif answers:
        paragraphs += _answer_lines(puzzle, answers, bool(finding.found))
    if options.explain:
        steps = [*_explanation(puzzle, clock.budget)]
        facts["explanation"] = [step._asdict() for step in steps]
        paragraphs.insert(0, "\n".join(map(str, steps)))
    account = _read_back(puzzle, unread)
    return Report(finding.outcome, facts, [account, *paragraphs, counters_line(run), *checked(run)])


def _read_back(puzzle: Puzzle, unread: tuple[str, ...]) -> str:
    """Say what was left out, and what the text said besides its equations."""
    lines = [f"Left out: “{' '.join(each.split())}”" for each in unread]
    if puzzle.conditions or puzzle.rules:
        lines += [f"Conditions: {'; '.join(map(str, puzzle.provisos))}"]
    return "\n".join([*lines, *(f"Question: {each.task()}" for each in puzzle.questions)])


def _of_run(run: Run) -> Finding:
    every = (node.state.candidates for node in run.solutions)
    solutions = [{name: digits[0] for name, digits in each.items()} for each in every]
    return Finding(run.counters.found, solutions, run.ran_out, run)


def _search(puzzle: Puzzle, budget: Budget) -> Finding:
    first: list[Solution] = []
    try:
        first += islice(cryptarithm.solutions(puzzle, budget), MOST_LISTED_SOLUTIONS)
    except OutOfBudget as error:
        return Finding(len(first), first, error.limit)
    if len(first) < MOST_LISTED_SOLUTIONS:
        return Finding(len(first), first)
    found, complete = cryptarithm.count_solutions(puzzle, budget)
    return Finding(max(found, len(first)), first, None if complete else "time")


def _answers(puzzle: Puzzle, finding: Finding, budget: Budget) -> list[Answer] | None:
    """Answer the questions, or return None if there is no time to see every solution."""
    if not puzzle.questions or (finding.is_complete and finding.found == len(finding.solutions)):
        return cryptarithm.answered_by(puzzle, finding.solutions)
    with suppress(OutOfBudget):
        return cryptarithm.answered(puzzle, budget)
    return None


def _best_first(
    puzzle: Puzzle, finding: Finding, answers: list[Answer] | None, budget: Budget
) -> Finding:
    """Put first the solutions that attain the largest or smallest value."""
    if goal := cryptarithm.goal_in(answers or []):
        with suppress(OutOfBudget):
            ranked = islice(cryptarithm.best_first(puzzle, goal, budget), len(finding.solutions))
            return finding._replace(solutions=[*ranked])
    return finding


def _for_json(value: Value) -> int | str:
    return str(value) if isinstance(value, Fraction) else value


def _with_solutions(puzzle: Puzzle, solutions: list[Solution]) -> str:
    """Print the puzzle with its one solution beside it, or with several listed under it."""
    stacked = _stacked(puzzle)
    if len(solutions) != 1:
        lines = "\n".join(map(puzzle.in_digits, solutions))
        return f"{puzzle.shown(stacked)}\n\n{lines}".strip("\n")
    (solution,) = solutions
    filled = stacked.translate({ord(name): DIGITS[digit] for name, digit in solution.items()})
    if puzzle.layout:
        both = side_by_side(puzzle.shown(stacked), filled)
    else:
        both = f"{puzzle.shown(stacked)}\n{puzzle.in_digits(solution)}".lstrip()
    return f"{both}\n\n{' '.join(f'{each}={solution[each]}' for each in puzzle.letters)}".rstrip()


def _stacked(puzzle: Puzzle) -> str:
    """Print the puzzle in columns if it has them, with blanks by their names."""
    if not (layout := puzzle.layout):
        return "; ".join(cryptarithm.printed(*equation) for equation in puzzle.equations)
    if layout.partials or layout.sign == "÷":
        return str(layout)
    *above, last, total = (word.rjust(layout.width + 2) for word in layout.words)
    return "\n".join([*above, layout.sign + last[1:], "-" * len(total), total])


def _verdict(puzzle: Puzzle, finding: Finding, shown: int, seconds: float) -> str:
    givens = ", ".join(f"{letter}={digit}" for letter, digit in puzzle.givens)
    condition = f" with {givens}" if givens else ""
    solutions = count(finding.found, "solution") + condition
    if finding.ran_out:
        return f"{undecided(finding.ran_out, seconds)} It had found {solutions}."
    if finding.outcome == "undecided":
        return undecided(None, seconds, finding.run)
    if not finding.is_complete:
        return f"It has at least {solutions}."
    if not finding.found:
        return f"Impossible: it has no solution{condition}. {puzzle.conflict or ''}".strip()
    if finding.found == 1:
        return f"That is its only solution{condition}."
    return f"It has {solutions}." + f" Those are the first {shown:,}." * (shown < finding.found)


def _answer_lines(puzzle: Puzzle, answers: list[Answer], has_solution: bool) -> Iterator[str]:
    for answer in answers:
        asked = str(answer.question.asked())
        values = cryptarithm.written_values(answer, puzzle.base, SHOWN)
        line = f"{capital(asked)}: {listing(values or ['no value'], 'or')}"
        lines = [line] if has_solution and not answer.question.is_choice else []
        lines += [f"Option ({e.label}), {e.text}, is right." for e in answer.marked]
        yield "\n".join(lines)


def _explanation(puzzle: Puzzle, budget: Budget) -> Iterator[_Step]:
    try:
        for step in cryptarithm.explain(puzzle, budget):
            yield _Step(step.depth, step.technique, cryptarithm.sentence(step))
    except OutOfBudget:
        yield _Step(0, "out of time", "The explanation was stopped here.")
