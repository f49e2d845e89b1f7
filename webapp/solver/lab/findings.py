"""What the checks of a student's function found, and the two ways in which it can break off."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from webapp.solver.errors import Limit, OutOfBudget, PuzzleError
from webapp.solver.messages import Text


class Finding(NamedTuple):
    verdict: Literal["passed", "failed", "noted"]
    text: Text
    code: str = ""  # lines from the student's file
    position: Any = None  # to draw
    table: tuple[tuple[object, ...], ...] = ()  # its headings come first

    def __str__(self) -> str:
        return f"{self.text}\n{self.code}".rstrip()


@dataclass(frozen=True)
class Check:
    findings: tuple[Finding, ...] = ()
    facts: Mapping[str, object] = field(default_factory=dict)  # the same, as JSON values
    proves_loss: bool = False
    proves_shortest: bool = False
    is_cut_short: bool = False

    def __add__(self, later: "Check") -> "Check":
        return Check(
            (*dict.fromkeys(self.findings + later.findings),),
            {**self.facts, **later.facts},
            self.proves_loss or later.proves_loss,
            self.proves_shortest or later.proves_shortest,
            self.is_cut_short or later.is_cut_short,
        )


class Fault(PuzzleError):
    """A student's function raised an exception, or gave an answer that breaks the rules."""

    def __init__(self, message: Text, code: str = "") -> None:
        super().__init__(message)
        self.finding = Finding("failed", message, code)

    def __str__(self) -> str:
        return str(self.finding)


class Overrun(OutOfBudget):
    """A student's function met a limit, and there is something to say about where."""

    def __init__(self, message: Text, limit: Limit, code: str = "") -> None:
        super().__init__(message, limit=limit)
        self.finding = Finding("noted", message, code)
