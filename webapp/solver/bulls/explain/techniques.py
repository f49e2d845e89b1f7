"""The techniques that a teacher would name, and the forms of argument that make up each."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NoReturn

from webapp.solver import Listing, Message, PuzzleError, quoted
from webapp.solver.bulls.explain.facts import Fact, Tally


class Technique(StrEnum):
    """In the order in which they are learned."""

    RULING_OUT = "ruling out"
    RULING_IN = "ruling in"
    PLACING = "placing"
    LAST_PLACE = "last place"
    COMPARING = "comparing"
    COUNTING = "counting"
    SUPPOSING = "supposing"
    TRIAL = "trial"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        cause = Message("There is no technique %(name)s. Try %(known)s.")
        raise PuzzleError(cause.filled(name=quoted(str(value)), known=Listing(cls, "or")))


TECHNIQUE_TITLES = {
    Technique.RULING_OUT: Message("Ruling out"),
    Technique.RULING_IN: Message("Ruling in"),
    Technique.PLACING: Message("Well or wrongly placed"),
    Technique.LAST_PLACE: Message("The last place"),
    Technique.COMPARING: Message("Comparing two clues"),
    Technique.COUNTING: Message("Counting digits"),
    Technique.SUPPOSING: Message("Supposing"),
    Technique.TRIAL: Message("Trial"),
}


class Form(Enum):
    """A shape of step, which has a sentence of its own."""

    NO_LEADING_ZERO = auto()
    REST_OUT = auto()  # a tally is used up
    REST_IN = auto()  # a tally needs all that is left
    COPIES_OUT = auto()
    COPIES_IN = auto()
    TOO_MANY = auto()
    TOO_FEW = auto()
    NARROWED = auto()  # a tally, less what is known
    BULLS_LEFT = auto()
    TOO_FEW_BULLS = auto()
    BULL_IF_IN = auto()  # a clue has no cow to spare
    BULL_OR_OUT = auto()
    OUT_UNLESS_BULL = auto()  # the same, for a digit that the clue repeats
    TOO_MANY_COWS = auto()
    ONLY_PLACE = auto()
    NO_PLACE = auto()
    NO_PLACE_FOR_COPY = auto()
    TOO_FEW_PLACES = auto()
    ONLY_DIGIT = auto()
    NO_DIGIT = auto()
    ONLY_DIGIT_FOUND = auto()  # the same, once all the secret's digits are known
    NO_DIGIT_FOUND = auto()
    SAME_PLACE = auto()
    TWO_PLACES = auto()
    ONE_CHANGE = auto()
    PART = auto()  # one tally lies within another
    DIFFERENCE = auto()
    TOO_DIFFERENT = auto()
    NO_DIFFERENCE = auto()
    SUM_COMPLETE = auto()  # tallies with no digit in common, against the secret's length
    SUM_SHORT = auto()
    SUM_TOO_HIGH = auto()
    SUM_TOO_LOW = auto()
    NONE_LEFT = auto()
    SUPPOSED = auto()
    REFUTED = auto()
    TRIED = auto()


# These read oddly with a conclusion left out, even one that is known already or never used.
TOLD_IN_FULL = (Form.DIFFERENCE, Form.ONE_CHANGE, Form.SUPPOSED, Form.REFUTED)


@dataclass(frozen=True, eq=False)
class Reason:
    """What one step says. One that concludes nothing is a contradiction."""

    technique: Technique
    form: Form
    tallies: tuple[Tally, ...] = ()  # the clues and relations that it reads
    premises: tuple[Fact, ...] = ()
    conclusions: tuple[Fact, ...] = ()
    relation: Tally | None = None  # what it concludes, in place of facts
    subject: tuple[Fact, ...] = ()  # the digits or the place that it is about
    cows: tuple[Fact, ...] = ()  # the digits of its clue that are known to be cows
    cow_premises: tuple[Fact, ...] = ()  # why they are

    @property
    def is_contradiction(self) -> bool:
        return not (self.conclusions or self.relation)
