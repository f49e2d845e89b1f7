"""How the computer chooses a guess. It is given the replies and nothing else."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.bulls.codebook import Codebook, Indexes, codebook
from webapp.solver.bulls.contradictions import contradiction
from webapp.solver.bulls.rules import Code, History, Reply, Rules, Turn
from webapp.solver.errors import PuzzleError
from webapp.solver.steps import Milestone, Result, Step
from webapp.solver.wording import listing, quoted

REJECTIONS_SHOWN = 3  # for each reply
CODES_LISTED = 8
SCORES_PER_BATCH = 250_000  # small enough to stay in the processor's cache

Split = tuple[tuple[Reply, int], ...]  # how many secrets would give each reply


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
class Weighed(Step):
    """A guess that beats all those weighed before it."""

    guess: Code
    split: Split
    remaining: int


@dataclass(frozen=True)
class Chosen(Result):
    guess: Code
    split: Split
    fits: bool  # it could be the secret
    remaining: int
    weighed: int  # how many guesses it was compared with, itself included


Choice = Generator[Step, None, tuple[int, int]]  # returns the guess, and how many were weighed
Strategy = Callable[[Codebook, tuple[Turn, ...], Indexes, Budget], Choice]


def search(
    rules: Rules, history: History, strategy: str = "best", budget: Budget = UNLIMITED
) -> Iterator[Step]:
    """The steps that lead to the next guess. The last one is `Chosen`."""
    choose = STRATEGIES[checked_strategy(strategy)]
    turns = rules.checked_turns(history)
    book = codebook(rules)
    secrets = yield from _sift(book, turns)
    guess, weighed = yield from choose(book, turns, secrets, budget)
    split = _split(book, book.group_sizes(np.array([guess]), secrets)[0])
    yield Chosen(book.codes[guess], split, guess in secrets, len(secrets), weighed)


def decide(
    rules: Rules, history: History, strategy: str = "best", budget: Budget = UNLIMITED
) -> Chosen:
    (chosen,) = deque(search(rules, history, strategy, budget), maxlen=1)
    assert isinstance(chosen, Chosen)
    return chosen


def next_guess(
    rules: Rules, history: History, strategy: str = "best", budget: Budget = UNLIMITED
) -> Code:
    """Deterministic. Raises PuzzleError if the replies contradict each other."""
    return decide(rules, history, strategy, budget).guess


def checked_strategy(name: str) -> str:
    if name not in STRATEGIES:
        raise PuzzleError(f"There is no strategy {quoted(name)}. Try {listing(STRATEGIES, 'or')}.")
    return name


def _sift(book: Codebook, turns: tuple[Turn, ...]) -> Generator[Step, None, Indexes]:
    secrets = book.everything
    yield Began(len(secrets))
    for number, turn in enumerate(turns, start=1):
        replies = book.replies_to(turn.guess, secrets)
        fits = replies == book.reply_number(turn.reply)
        if not fits.any():
            raise PuzzleError(str(contradiction(book.rules, turns)))
        rejected = np.flatnonzero(~fits)
        shares = np.array_split(rejected, REJECTIONS_SHOWN)
        sample = [share[len(share) // 2] for share in shares if len(share)]
        for each in sample:
            code = book.codes[secrets[each]]
            yield Rejected(code, book.reply(replies[each]), turn, number, len(secrets))
        secrets = secrets[fits]
        examples = tuple(book.codes[each] for each in secrets[:CODES_LISTED])
        yield Narrowed(number, len(rejected), len(sample), len(secrets), examples)
    return secrets


def _split(book: Codebook, sizes: NDArray[np.intp]) -> Split:
    return tuple((book.reply(number), size) for number, size in enumerate(sizes.tolist()) if size)


def _first_that_fits(
    book: Codebook, turns: tuple[Turn, ...], secrets: Indexes, budget: Budget
) -> Choice:
    """In the order of a keyboard: 1, 2, ..., 9, 0."""
    yield from ()
    ranks = (book.places[:, secrets].astype(int) - 1) % book.rules.base
    return int(secrets[np.lexsort(ranks[::-1])[0]]), 1


def _least_costly(
    cost_of: Callable[[NDArray[np.intp]], NDArray[Any]],
    book: Codebook,
    turns: tuple[Turn, ...],
    secrets: Indexes,
    budget: Budget,
) -> Choice:
    """The guess whose split costs least. Ties go to a code that fits, then to the lowest."""
    if len(secrets) == 1:
        return int(secrets[0]), 1
    guesses = book.distinct_guesses(turns)
    fits = np.isin(guesses, secrets)
    # Weighing the codes that fit first settles ties: a later guess has to be strictly better.
    guesses = np.concatenate([guesses[fits], guesses[~fits]])
    best, best_cost = int(guesses[0]), np.inf
    batch_size = max(1, SCORES_PER_BATCH // len(secrets))
    for start in range(0, len(guesses), batch_size):
        budget.check()
        batch = guesses[start : start + batch_size]
        sizes = book.group_sizes(batch, secrets)
        costs = cost_of(sizes)
        best_before = np.minimum.accumulate(np.append(best_cost, costs[:-1]))
        for row in np.flatnonzero(costs < best_before):
            best, best_cost = int(batch[row]), costs[row]
            yield Weighed(book.codes[best], _split(book, sizes[row]), len(secrets))
    return best, len(guesses)


def _largest_group(sizes: NDArray[np.intp]) -> NDArray[Any]:
    return np.asarray(sizes.max(axis=1))


def _information_left(sizes: NDArray[np.intp]) -> NDArray[Any]:
    # Rounded, so that equal splits tie in whatever order their terms were added.
    return np.asarray((sizes * np.log2(np.maximum(sizes, 1))).sum(axis=1).round(6))


_minimax = partial(_least_costly, _largest_group)

STRATEGIES: dict[str, Strategy] = {
    "best": _minimax,
    "minimax": _minimax,
    "entropy": partial(_least_costly, _information_left),
    "simple": _first_that_fits,
}
