"""A pasted game as rules and turns, with an account of how it was read."""

from dataclasses import dataclass

from webapp.solver.bulls.rules import Rules, Turn
from webapp.solver.bulls.settings import title
from webapp.solver.english import count, listing

LONGEST_SENTENCE = 100  # characters that a message quotes


@dataclass(frozen=True)
class Reading:
    rules: Rules
    colours: bool
    turns: tuple[Turn, ...] = ()
    sources: tuple[str, ...] = ()  # for each turn, what it was read from
    has_pairs: bool = False  # some reply was two bare figures
    header: str = ""  # the line that gave their order
    set_aside: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()  # the sentences that the user chose to go without

    @property
    def warning(self) -> str:
        """The words that head an answer for which something was left out."""
        return f"Left out: {listing(map(cited, self.unread))}" if self.unread else ""

    @property
    def summary(self) -> str:
        turns, rules = count(len(self.turns), "turn"), title(self.rules, self.colours)
        if self.rules.repeats:
            return f"Read {turns}. The rules: {rules}."
        return f"Read {turns}. The rules: {rules}, all different."

    @property
    def notes(self) -> list[str]:
        """Whatever the turns alone do not show, as sentences."""
        notes = []
        if self.has_pairs and self.header:
            notes.append(f"The order of each reply follows {cited(self.header)}.")
        elif self.has_pairs:
            notes.append("Two bare numbers were read as bulls and then cows.")
        for number, turn in enumerate(self.turns, 1):
            if (first := self.turns.index(turn) + 1) < number:
                notes.append(f"Turn {number} repeats turn {first}, so it tells nothing new.")
        if self.set_aside:
            notes.append(f"Set aside: {listing(map(cited, self.set_aside))}")
        return notes


def cited(sentence: str) -> str:
    return f"“{shortened(sentence)}”"


def shortened(sentence: str) -> str:
    return sentence[:LONGEST_SENTENCE] + "…" * (len(sentence) > LONGEST_SENTENCE)
