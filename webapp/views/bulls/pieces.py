"""View models of the rules and of a list of turns, which a duel's pages share."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from webapp.solver import BASES, Message, Number, Plural, Sentences, Text, bulls
from webapp.solver.bulls import CLASSIC, Code, Rules, Turn
from webapp.views.bulls import messages

LENGTHS = {3: Message("three"), 4: Message("four"), 5: Message("five"), 6: Message("six")}
ORDINALS = (
    Message("1st"),
    Message("2nd"),
    Message("3rd"),
    Message("4th"),
    Message("5th"),
    Message("6th"),
)
CLUE = Message("Clue")


class Opponent(NamedTuple):
    """A strategy that the computer can be set to play."""

    strategy: str
    label: Text
    note: Text


@dataclass(frozen=True)
class Variant:
    """A set of rules, played with digits or colours, as a page presents it."""

    rules: Rules
    colours: bool

    ordinals, places, bases = ORDINALS, bulls.PLACES, BASES

    @property
    def style(self) -> str:
        colours = f" colours lowest-{self.rules.lowest}" if self.colours else ""
        return f"places-{self.rules.length}{colours}"

    @property
    def input_mode(self) -> str:
        return "text" if self.colours or self.rules.base > 10 else "numeric"

    @property
    def colour_names(self) -> dict[str, Message]:
        """The colours by their initials, which leave H and U free to be shortcuts."""
        return bulls.notation.COLOURS if self.colours else {}

    @property
    def keys(self) -> str:
        return "1234567890" if self.rules.digits == CLASSIC.digits else self.rules.digits

    @property
    def code(self) -> Text:
        """What a code is, such as “four different digits”."""
        rules, length = self.rules, self.rules.length
        if self.colours:
            return Message("four colours")
        if rules.repeats:
            digits = Plural("%(n)s digit", "%(n)s digits", length, n=LENGTHS[length])
        else:
            digits = Plural(
                "%(n)s different digit", "%(n)s different digits", length, n=LENGTHS[length]
            )
        if rules.digits == CLASSIC.digits:
            return digits
        return Message("%(digits)s from %(first)s to %(last)s", digits=digits, **rules.digit_range)

    @property
    def secret_rule(self) -> Text:
        if self.colours:
            return Message("A secret is four colours out of six, which may repeat.")
        if self.rules.repeats:
            rule = Message("A secret is %(code)s, which may repeat.", code=self.code)
        else:
            rule = Message("A secret is %(code)s.", code=self.code)
        if not self.rules.leading_zero:
            return Sentences(rule, Message("It does not start with 0."))
        return Sentences(rule, not self.rules.lowest and Message("It may start with 0."))

    @property
    def example_turn(self) -> Turn:
        return bulls.example(self.rules)[1]

    @property
    def example(self) -> Text:
        secret, (guess, reply) = bulls.example(self.rules)
        blanks = {"secret": secret, "guess": guess, "reply": reply.text}
        return Sentences(
            Message("If the secret is %(secret)s, then %(guess)s has %(reply)s.", **blanks),
            self.colours and Message("No peg of the secret is counted twice."),
            self.rules.repeats
            and not self.colours
            and Message("No digit of the secret is counted twice."),
        )

    @property
    def opponents(self) -> Iterator[Opponent]:
        for strategy, label in messages.STRATEGY_TITLES.items():
            if known := bulls.shipped_records(self.rules).get(strategy):
                mean = Number(known.mean, 2)
                label = Message("%(title)s: %(mean)s guesses on average", title=label, mean=mean)
            yield Opponent(strategy, label, messages.strategy_note(strategy, self.rules))

    @property
    def has_means(self) -> bool:
        return bool(bulls.shipped_records(self.rules))


class Row(NamedTuple):
    """A turn in a list of turns."""

    id: str
    label: Text | str
    guess: Code
    reply: bulls.Reply
    style: str
    correctable: int | None  # its number, if the player gave the reply


def rows(
    name: str,
    turns: Sequence[Turn],
    suspects: Container[int] = (),
    fixing: int | None = None,
    correctable: bool = False,
) -> Iterator[Row]:
    for number, turn in enumerate(turns, 1):
        is_suspect = number in suspects
        label = CLUE if name == "clue" else str(number) + "?" * is_suspect
        style = "suspect " * is_suspect + "fixing" * (number == fixing)
        yield Row(f"{name}-{number}", label, *turn, style, number if correctable else None)
