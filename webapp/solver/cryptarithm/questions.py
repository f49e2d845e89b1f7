"""What a puzzle's text asks, besides the digits themselves."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from webapp.solver.cryptarithm.expressions import Expression, printed

Extreme = Literal["largest", "smallest"]


class Option(NamedTuple):
    label: str
    text: str


@dataclass(frozen=True)
class Question:
    subject: Expression  # or the groups of digits to decode
    decode: bool = False
    extreme: Extreme | None = None  # over all solutions
    options: tuple[Option, ...] = ()

    @property
    def asked(self) -> str:
        return printed(self.subject)

    def __str__(self) -> str:
        """Text that is read back as this question."""
        verb = "decode" if self.decode else "find"
        extreme = [f"the {self.extreme} value of"] if self.extreme else []
        options = [f"({label}) {text}" for label, text in self.options]
        return " ".join([verb, *extreme, self.asked, *options])
