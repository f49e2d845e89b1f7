"""What the command says of one puzzle: facts for programs, and paragraphs for people."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from textwrap import fill, indent
from typing import Any, Literal, NamedTuple

from webapp.solver import ENGLISH
from webapp.solver.lab import Counters, Finding, Outcome, Run

MARKS = {"passed": "ok    ", "failed": "FAIL  ", "noted": "-     "}
MARGIN = " " * 6


class Report(NamedTuple):
    outcome: Outcome | Literal["error"]
    facts: dict[str, object]
    paragraphs: Sequence[str] = ()


def undecided(limit: str | None, seconds: float, run: Run | None = None) -> str:
    if limit == "time":
        return f"Undecided: the search ran out of time ({seconds:g} s). --seconds allows more."
    if limit == "work":
        return "Undecided: the search went on too long."
    if limit:
        return "Undecided: the search ran out of room."
    if run and run.way.method.complete:
        return "Undecided: the beam found no solution, but it dropped positions that may have one."
    return "Undecided: the method found no solution, but that does not prove that there is none."


def counted(run: Run | None) -> dict[str, object]:
    """Return a lab run's counters as facts. They are null for a game's own solver."""
    if not run:
        return dict.fromkeys(["method", *Counters._fields[:-1]])
    counters = run.counters._asdict()
    del counters["found"]
    switches = {name: e if isinstance(e, int) else str(e) for name, e in run.way.settings}
    way = {"method": run.way.method.name, "switches": switches}
    facts: dict[str, object] = {**way, **counters, "cuts": run.cuts, "ran_out": run.ran_out}
    findings = [{"verdict": each.verdict, "text": str(each)} for each in run.check.findings]
    return facts | (
        {"check": {**run.check.facts, "findings": findings}} if run.way.function else {}
    )


def counters_line(run: Run | None) -> str:
    if not run:
        return ""
    tried, cut, depth, stored, _ = run.counters
    figures = f"tried {tried:,}, cut {cut:,}, depth {depth}, stored {stored:,}"
    return f"Method {run.way.method.name}: {figures}, in {run.seconds:.2f} s."


def checked(run: Run | None, draw: Callable[[Any], str] = str) -> list[str]:
    """Return the paragraphs on what was found of a student's function. `draw` takes a position."""
    if not (run and run.way.function and run.check.findings):
        return []
    return [f"The check of {run.way.function}:", *(described(e, draw) for e in run.check.findings)]


def described(finding: Finding, draw: Callable[[Any], str] = str) -> str:
    mark = MARKS[finding.verdict]
    words = fill(str(finding.text), 80, initial_indent=mark, subsequent_indent=MARGIN)
    columns = ("\n".join(map(ENGLISH.word, each)) for each in zip(*finding.table, strict=True))
    below = [finding.code, finding.position and draw(finding.position), side_by_side(*columns)]
    return "\n".join([words, *(indent(each, MARGIN) for each in below if each)])


def side_by_side(*blocks: str) -> str:
    columns = [block.splitlines() for block in blocks]
    widths = [max(map(len, column)) for column in columns]
    rows = zip_longest(*columns, fillvalue="")
    return "\n".join("      ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
