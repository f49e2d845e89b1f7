"""The steps to the computer's guess: eliminating secrets reply by reply, then a strategy."""

from collections import deque
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from webapp.solver import Listing, Message, PuzzleError, quoted
from webapp.solver.budget import DEFAULT, UNLIMITED, Budget, budgeted
from webapp.solver.bulls.codebook import Codebook, Indexes, Split, codebook
from webapp.solver.bulls.contradictions import consistent
from webapp.solver.bulls.own_strategy import own_strategy
from webapp.solver.bulls.rules import Code, History, Reply, Rules, Turn
from webapp.solver.bulls.strategies import STRATEGIES, Basis, Choice, Position, Strategy, Weighed
from webapp.solver.bulls.symmetry import Relabelling
from webapp.solver.lab.functions import Function, caller_of, is_function
from webapp.solver.options import check_flags
from webapp.solver.steps import Milestone, Result, Search, Step

REJECTIONS_SHOWN = 3  # for each reply
CODES_LISTED = 8


@dataclass(frozen=True)
class Began(Milestone):
    remaining: int


@dataclass(frozen=True)
class Rejected(Step):
    """One example of the codes that a reply rules out."""

    code: Code
    would_reply: Reply
    turn: Turn
    turn_number: int
    remaining: int  # before this reply is applied


@dataclass(frozen=True)
class Narrowed(Milestone):
    turn_number: int
    rejected: int
    shown: int  # how many of those had a step of their own
    remaining: int
    examples: tuple[Code, ...]


@dataclass(frozen=True)
class Chosen(Result):
    guess: Code
    basis: Basis
    weighed: int
    sampled: bool
    total: int | None
    split: Split
    fits: bool  # it could be the secret
    remaining: int


class Situation(NamedTuple):
    """All that the computer knows when it chooses a guess."""

    rules: Rules
    turns: tuple[Turn, ...]
    strategy: str | Function
    must_fit: bool
    disguise: Relabelling | None

    def steps(self, budget: Budget = UNLIMITED) -> Iterator[Step]:
        return search(*self[:3], budget, must_fit=self.must_fit, disguise=self.disguise)

    def choice(self, budget: Budget = UNLIMITED) -> Chosen:
        return chosen(self.steps(budget))

    @property
    def undisguised(self) -> "Situation":
        """The situation in the strategy's own labels, in which many games share it."""
        back = self.disguise.inverse if self.disguise else str
        turns = tuple(Turn(back(guess), reply) for guess, reply in self.turns)
        return self._replace(turns=turns, disguise=None)

    def disguised(self, choice: Chosen) -> Chosen:
        return replace(choice, guess=self.disguise(choice.guess)) if self.disguise else choice


@budgeted
def search(
    rules: Rules,
    history: History,
    strategy: str | Function = "best",
    budget: Budget = DEFAULT,
    *,
    must_fit: bool = False,
    disguise: Relabelling | None = None,
) -> Iterator[Step]:
    """Yield the steps to the next guess, ending in `Chosen`. A disguise relabels the strategy."""
    choose = _strategy(strategy)
    book, turns = codebook(rules), rules.checked_turns(history)
    check_flags(must_fit=must_fit)
    if disguise:
        consistent(book, turns)  # so that a refusal uses the player's own labels
        inside = [(disguise.inverse(guess), reply) for guess, reply in turns]
        steps = search(rules, inside, strategy, budget, must_fit=must_fit)
        yield from (_relabelled(step, disguise) for step in steps)
        return
    secrets = yield from _eliminate(book, turns)
    budget.check()
    choice = yield from choose(Position(book, turns, secrets, must_fit), budget)
    fits = book.index(choice.guess) in secrets
    yield Chosen(*choice, book.split(choice.guess, secrets), fits, len(secrets))


def chosen(steps: Iterator[Step]) -> Chosen:
    (last,) = deque(steps, maxlen=1)
    assert isinstance(last, Chosen)
    return last


@budgeted
def next_guess(
    rules: Rules, history: History, strategy: str | Function = "best", budget: Budget = DEFAULT
) -> Code:
    """Return the strategy's next guess. Raise PuzzleError if the replies contradict each other."""
    return chosen(search(rules, history, strategy, budget)).guess


def _strategy(given: str | Function) -> Strategy:
    if not is_function(given):
        return STRATEGIES[checked_strategy(str(given))]

    def choose(position: Position, budget: Budget) -> Search[Choice]:
        with closing(caller_of(given)) as caller:
            caller.budget = budget
            return (yield from own_strategy(caller, position, budget))

    return choose


def checked_strategy(name: str) -> str:
    if name not in STRATEGIES:
        cause = Message(
            "There is no strategy %(name)s. Try %(known)s.",
            name=quoted(name),
            known=Listing(STRATEGIES, "or"),
        )
        raise PuzzleError(cause)
    return name


def _eliminate(book: Codebook, turns: tuple[Turn, ...]) -> Search[Indexes]:
    secrets = book.everything
    yield Began(len(secrets))
    for number, turn in enumerate(turns, start=1):
        replies = book.replies_to(turn.guess, secrets)
        fits = replies == book.reply_number(turn.reply)
        if not fits.any():
            consistent(book, turns)
        rejected = np.flatnonzero(~fits)
        shares = np.array_split(rejected, REJECTIONS_SHOWN)
        sample = [share[len(share) // 2] for share in shares if len(share)]
        for each in sample:
            code = book.code(secrets[each])
            yield Rejected(code, book.reply(replies[each]), turn, number, len(secrets))
        secrets = secrets[fits]
        examples = tuple(book.code(each) for each in secrets[:CODES_LISTED])
        yield Narrowed(number, len(rejected), len(sample), len(secrets), examples)
    return secrets


def _relabelled(step: Step, relabel: Relabelling) -> Step:
    match step:
        case Rejected(code=code, turn=(guess, reply)):
            return replace(step, code=relabel(code), turn=Turn(relabel(guess), reply))
        case Narrowed(examples=examples):
            return replace(step, examples=tuple(sorted(relabel(code) for code in examples)))
        case Weighed(guess=guess) | Chosen(guess=guess):
            return replace(step, guess=relabel(guess))
    return step
