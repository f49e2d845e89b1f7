"""Exercises in reasoning from clues: one deduction, or a whole lock puzzle."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import permutations

from webapp.solver import Escape, Language, Message, Sentences, Text, bulls
from webapp.solver.bulls import Clues, Code, Fact, Technique, drills
from webapp.views.bulls.lessons.board import Marks, address_of_game, guessing, right, wrong
from webapp.views.bulls.locks import broken_clue, why_wrong
from webapp.views.bulls.screen import Screen
from webapp.views.learn.course import Choice, Paper, Position, Quiz, Verdict
from webapp.views.midend.wait import Ask

PLACES = (Message("First"), Message("Second"), Message("Third"))
LONGEST_OBJECTION = 2  # steps
# On a screen, and on paper.
MUST_BE_IN = Message("Tap a digit that must be in."), Message("Tick a digit that must be in.")
MUST_BE_OUT = Message("Tap a digit that must be out."), Message("Tick a digit that must be out.")


@dataclass(frozen=True)
class _Reason(Text):
    """Why a fact is certain, or is not. It is worked out only for the answer that is given."""

    clues: Clues
    fact: Fact
    techniques: Collection[Technique]
    exception: Code | None  # a secret of which the fact is false

    def worded(self, language: Language, escape: Escape) -> str:
        claim = ~self.fact if self.exception else self.fact
        steps = bulls.proof(drills.RULES, self.clues, claim, self.techniques)
        text: Text = Sentences(*map(bulls.in_words, steps))
        if self.exception and not 0 < len(steps) <= LONGEST_OBJECTION:
            text = _counterexample(self.exception, self.fact)
        return text.worded(language, escape)


def which_digit(
    clues: Clues,
    taught: Collection[Technique],
    tip: Text,
    *,
    is_in: bool,
    among: str = "1234567890",
) -> Quiz:
    facts = {digit: Fact(digit, holds=is_in) for digit in among}
    choices = {digit: Choice(each) for digit, each in _verdicts(clues, facts, taught).items()}
    task, printed = MUST_BE_IN if is_in else MUST_BE_OUT
    boxes = {e: choices[e]._replace(label=Message("%(code)s", code=e)) for e in choices}
    paper = Paper(printed, choices=boxes)
    return Quiz(address_of_game(clues), task, choices, "digit", tip, paper=paper)


def which_place(clues: Clues, taught: Collection[Technique], tip: Text, digit: str) -> Quiz:
    facts = {str(place + 1): Fact(digit, place) for place in range(drills.RULES.length)}
    verdicts = _verdicts(clues, facts, taught)
    choices = {n: Choice(verdicts[n], label) for n, label in zip(facts, PLACES, strict=True)}
    task = Message("In which place is the %(digit)s?", digit=digit)
    return Quiz(address_of_game(clues), task, choices, prompt=tip)


def open_the_lock(clues: Clues, grade: str, tip: Text) -> Position[Screen]:
    (secret,) = drills.fitting(clues)

    def judge(screen: Screen, _: Ask) -> Verdict:
        if not screen.game.guesses:
            return Verdict("going", None if screen.hints else tip)
        if (answer := screen.game.guesses[-1]) == secret:
            return right(Message("%(secret)s fits every clue, and opens the lock.", secret=secret))
        marks = Marks(circled=frozenset({broken_clue(answer, clues)}))
        return Verdict("wrong", why_wrong(answer, clues), marks)

    start = {**bulls.write_deal(drills.RULES, False, clues), "lock": grade}
    task = Message("Open the lock: find the three digits.")
    muddles = {"".join(each) for each in permutations(secret)} - {secret, *dict(clues)}
    return Position(start, task, judge, guessing(secret), guessing(min(muddles)))


def _counterexample(secret: Code, fact: Fact) -> Text:
    if fact.digit not in secret:
        text = Message("The secret could be %(code)s, which fits every clue and has no %(digit)s.")
    elif fact.has_place:
        text = Message(
            "The secret could be %(code)s, which fits every clue with %(digit)s elsewhere."
        )
    else:
        text = Message(
            "The secret could be %(code)s, which fits every clue and has %(digit)s in it."
        )
    return text.filled(code=secret, digit=fact.digit)


def _verdicts(
    clues: Clues, facts: dict[str, Fact], taught: Collection[Technique]
) -> dict[str, Verdict]:
    secrets = drills.fitting(clues)

    def verdict(fact: Fact) -> Verdict:
        exception = next((each for each in secrets if not fact.is_true_of(each)), None)
        return (wrong if exception else right)(_Reason(clues, fact, taught, exception))

    return {value: verdict(fact) for value, fact in facts.items()}
