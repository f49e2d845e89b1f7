"""What the command says of one puzzle: facts for programs, and paragraphs for people."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from webapp.solver.lab import Counters, Outcome, Run


class Report(NamedTuple):
    outcome: Outcome | Literal["error"]
    facts: dict[str, object]
    paragraphs: Sequence[str] = ()


def undecided(limit: str | None, seconds: float, run: Run | None = None) -> str:
    if limit == "time":
        return f"Undecided: the search ran out of time ({seconds:g} s). --seconds allows more."
    if limit:
        return "Undecided: the search ran out of room."
    if run and run.way.method.complete:
        return "Undecided: the beam found no solution, but it dropped positions that may have one."
    return "Undecided: the method found no solution, but it does not try every possibility."


def counted(run: Run | None) -> dict[str, object]:
    """Return a lab run's counters as facts. They are null for a game's own solver."""
    if not run:
        return dict.fromkeys(["method", *Counters._fields[:-1]])
    counters = run.counters._asdict()
    del counters["found"]
    way = {"method": run.way.method.name, "switches": dict(run.way.settings)}
    return {**way, **counters, "cuts": run.cuts, "ran_out": run.ran_out}


def counters_line(run: Run | None) -> str:
    if not run:
        return ""
    tried, cut, depth, stored, _ = run.counters
    figures = f"tried {tried:,}, cut {cut:,}, depth {depth}, stored {stored:,}"
    return f"Method {run.way.method.name}: {figures}, in {run.seconds:.2f} s."


def side_by_side(*blocks: str) -> str:
    columns = [block.splitlines() for block in blocks]
    widths = [max(map(len, column)) for column in columns]
    rows = zip_longest(*columns, fillvalue="")
    return "\n".join("      ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
