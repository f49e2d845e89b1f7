"""Reads the puzzles, has their game's module solve each, and prints the reports."""

import gc
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from io import TextIOWrapper
from pathlib import Path

from webapp.cli.solve.arguments import parse
from webapp.cli.solve.progress import Clock
from webapp.cli.solve.report import Report, described, undecided
from webapp.limits import LARGEST_REQUEST
from webapp.solver import Message, OutOfBudget, PuzzleError, Unread
from webapp.solver.lab import Fault, Overrun

STATUSES = {"found": 0, "impossible": 1, "undecided": 3, "error": 2}  # from the best to the worst
UNDECODED = "\N{REPLACEMENT CHARACTER}"


def run(argv: list[str]) -> int:
    options, outcomes = parse(argv), []
    gc.freeze()
    gc.enable()
    sys.set_int_max_str_digits(0)  # an answer can be a vast power
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    for number, text in _puzzles(options):
        report = _solve(text, options)
        _print(report, number, text, options)
        outcomes.append(report.outcome)
    if not outcomes:
        options.fail("there is no puzzle in the input")
    return STATUSES[max(outcomes, key=[*STATUSES].index)]


def _puzzles(options: Namespace) -> Iterator[tuple[int | None, str]]:
    """Yield the text of each puzzle, after the number of its line under --each-line."""
    text = " ".join(options.puzzle)
    if not options.each_line and text != "-":
        yield None, text
        return
    try:
        source = sys.stdin.buffer if text in ("", "-") else Path(text).open("rb")  # noqa: SIM115
    except OSError as error:
        options.fail(f"cannot read {text}: {error.strerror}")
    with TextIOWrapper(source, "utf-8-sig", "replace") as file:
        if options.each_line:
            yield from ((at, line.strip()) for at, line in enumerate(file, 1) if line.strip())
        elif (text := file.read(LARGEST_REQUEST)).strip():
            yield None, text


def _solve(text: str, options: Namespace) -> Report:
    try:
        if UNDECODED in text:
            raise PuzzleError(Message("That is not UTF-8 text. Save it as UTF-8, and try again."))
        with Clock(options.seconds) as clock:
            report: Report = options.solve(text, options, clock)
            return report
    except Unread as error:
        return Report("error", {"error": str(error), "unread": error.sentences})
    except Fault as fault:
        return Report("error", {"error": f"A fault in {options.way.function}. {fault}"})
    except PuzzleError as error:
        return Report("error", {"error": str(error)})
    except OutOfBudget as error:
        verdict = undecided(error.limit, options.seconds)
        where = described(error.finding) if isinstance(error, Overrun) else ""
        return Report("undecided", {"ran_out": error.limit}, [verdict, where])


def _print(report: Report, number: int | None, text: str, options: Namespace) -> None:
    if report.outcome == "error":
        place = "parlour-solve" if number is None else f"Line {number}"
        print(_printable(f"{place}: {report.facts['error']}"), file=sys.stderr, flush=True)
    if options.json:
        line = {} if number is None else {"line": number, "input": text}
        print(json.dumps({"outcome": report.outcome, **line, **report.facts}), flush=True)
    elif report.paragraphs:
        heading = [] if number is None else [f"Line {number}: {text}"]
        words = "\n\n".join(filter(None, [*heading, *report.paragraphs]))
        print(_printable(words) + "\n" * bool(heading), flush=True)


def _printable(text: str) -> str:
    """Blank out control characters that came in with a puzzle, which a terminal would obey."""
    return text.translate({code: " " for code in (*range(32), *range(127, 160)) if code != 10})
