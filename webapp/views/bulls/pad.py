"""The scratch pad: the player's own notes on the digits. Nothing checks them."""

from dataclasses import dataclass, replace

from webapp.solver import Message, PuzzleError, quoted
from webapp.solver.bulls import Rules
from webapp.views.parameters import Parameters

BLANK = "_"
_LABELS = {
    "in": Message("Mark %(digit)s, in"),
    "out": Message("Mark %(digit)s, out"),
    "unmarked": Message("Mark %(digit)s, unmarked"),
}


@dataclass(frozen=True)
class Pad:
    placed: str  # a digit or a blank for each place
    included: frozenset[str] = frozenset()
    excluded: frozenset[str] = frozenset()

    @property
    def is_marked(self) -> bool:
        return any(self.parameters().values())

    def label(self, digit: str) -> Message:
        return _LABELS[self.state(digit)].filled(digit=digit)

    def state(self, digit: str) -> str:
        if digit in self.included or digit in self.placed:
            return "in"
        return "out" if digit in self.excluded else "unmarked"

    def with_mark(self, digit: str) -> "Pad":
        """Move a digit on from unmarked to out, to in, and round again."""
        match self.state(digit):
            case "unmarked":
                return replace(self, excluded=self.excluded | {digit})
            case "out":
                return Pad(self.placed, self.included | {digit}, self.excluded - {digit})
        return Pad(self.placed.replace(digit, BLANK), self.included - {digit}, self.excluded)

    def with_place(self, place: int, digit: str) -> "Pad":
        mark = BLANK if self.placed[place] == digit else digit
        placed = self.placed[:place] + mark + self.placed[place + 1 :]
        return Pad(placed, self.included, self.excluded - {digit})

    def parameters(self) -> dict[str, str | None]:
        return {
            "in": "".join(sorted(self.included)) or None,
            "out": "".join(sorted(self.excluded)) or None,
            "placed": self.placed if self.placed.strip(BLANK) else None,
        }


def read_pad(given: Parameters, rules: Rules) -> Pad:
    included, excluded = given.get("in", ""), given.get("out", "")
    placed = given.get("placed", BLANK * rules.length)
    if strays := set(included + excluded + placed.replace(BLANK, "")) - set(rules.digits):
        raise PuzzleError(Message("The scratch pad has no digit %(n)s.", n=quoted(min(strays))))
    if len(placed) != rules.length:
        cause = Message("“placed” needs a digit or a _ for each of %(n)s places.", n=rules.length)
        raise PuzzleError(cause)
    return Pad(placed, frozenset(included), frozenset(excluded))
