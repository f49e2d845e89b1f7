"""A pasted game as rules and turns, with an account of how it was read."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.solver.bulls.notation import title
from webapp.solver.bulls.rules import Rules, Turn
from webapp.solver.messages import Listing, Message, Plural, Sentences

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
    def warning(self) -> Message | None:
        """The words that head an answer for which something was left out."""
        unread = Listing(map(cited, self.unread))
        return Message("Left out: %(sentences)s", sentences=unread) if self.unread else None

    @property
    def summary(self) -> Sentences:
        rules = title(self.rules, self.colours)
        return Sentences(
            Plural("Read %(count)s turn.", "Read %(count)s turns.", len(self.turns)),
            Message("The rules: %(rules)s.", rules=rules)
            if self.rules.repeats
            else Message("The rules: %(rules)s, all different.", rules=rules),
        )

    @property
    def notes(self) -> Iterator[Message]:
        """Whatever the turns alone do not show."""
        if self.has_pairs and self.header:
            yield Message("The order of each reply follows %(line)s.", line=cited(self.header))
        elif self.has_pairs:
            yield Message("Two bare numbers were read as bulls and then cows.")
        for number, turn in enumerate(self.turns, 1):
            if (first := self.turns.index(turn) + 1) < number:
                yield Message(
                    "Turn %(number)s repeats turn %(first)s, so it tells nothing new.",
                    number=number,
                    first=first,
                )
        if self.set_aside:
            yield Message("Set aside: %(sentences)s", sentences=Listing(map(cited, self.set_aside)))


def cited(sentence: str) -> str:
    return f"“{shortened(sentence)}”"


def shortened(sentence: str) -> str:
    return sentence[:LONGEST_SENTENCE] + "…" * (len(sentence) > LONGEST_SENTENCE)
