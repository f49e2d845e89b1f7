"""The five guessing strategies. Each sees the replies and the secrets that fit, and no more."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.limits import MOST_SCORES
from webapp.solver import Budget, Search, Step
from webapp.solver.bulls.codebook import Codebook, Indexes, Split
from webapp.solver.bulls.optimal.bounds import likely_totals
from webapp.solver.bulls.optimal.trees import look_up
from webapp.solver.bulls.rules import Code, Reply, Turn

SCORES_PER_BATCH = 250_000  # small enough to stay in the processor's cache
SAMPLED_SECRETS = 5040
RIVALS = 8


class Basis(StrEnum):
    """Why a guess was chosen."""

    ONLY = "only"  # one secret is left
    TREE = "tree"
    ESTIMATE = "estimate"
    MINIMAX = "minimax"
    ENTROPY = "entropy"
    SIMPLE = "simple"
    FORGETFUL = "forgetful"
    OWN = "own"  # a student's function chose it


@dataclass(frozen=True)
class Weighed(Step):
    """A guess that beats all those weighed before it."""

    guess: Code
    split: Split
    remaining: int


class Position(NamedTuple):
    book: Codebook
    turns: tuple[Turn, ...]
    secrets: Indexes
    must_fit: bool = False  # only a guess that could win will do
    scores: int = MOST_SCORES


class Choice(NamedTuple):
    guess: Code
    basis: Basis
    weighed: int = 1  # how many guesses it was compared with, itself included
    sampled: bool = False  # some guesses, or some secrets, were left out of that
    total: int | None = None  # the least that the secrets need, where that is proved


Strategy = Callable[[Position, Budget], Search[Choice]]
Cost = Callable[[Codebook, NDArray[np.intp]], NDArray[Any]]


def _best(position: Position, budget: Budget) -> Search[Choice]:
    book, secrets = position.book, position.secrets
    if len(secrets) > 1 and (found := look_up(book.rules, position.turns)):
        guess, total = found
        if not position.must_fit or book.index(guess) in secrets:
            return Choice(guess, Basis.TREE, total=total)
    costs: dict[float, Code] = {}
    choice = yield from _least_costly(Basis.ESTIMATE, likely_total, position, budget, costs)
    # Looking two guesses ahead settles the close calls, where there is time.
    scores = book.rules.code_count * (len(secrets) + book.rules.reply_count * book.reply_numbers)
    rivals = [costs[cost] for cost in sorted(costs)[: min(position.scores // scores, RIVALS)]]
    if len(rivals) > 1 and len(secrets) > book.rules.reply_count // 2:
        guess = min(rivals, key=lambda rival: _two_ahead(position, rival, budget))
        if guess != choice.guess:
            yield Weighed(guess, book.split(guess, secrets), len(secrets))
        return choice._replace(guess=guess)
    return choice


def _two_ahead(position: Position, guess: Code, budget: Budget) -> float:
    book, total = position.book, 0.0
    for reply, group in book.groups(guess, position.secrets).items():
        budget.check()
        # A secret that tells the rest apart cannot be beaten, and spares weighing every code.
        least = likely_total(book, book.group_sizes(group[: book.rules.reply_count], group)).min()
        if least > len(group):
            guesses = book.distinct_guesses((*position.turns, Turn(guess, reply)))
            least = likely_total(book, book.group_sizes(guesses, group)).min()
        total += len(group) + least
    return round(total, 6)


def _simple(position: Position, budget: Budget) -> Search[Choice]:
    """Choose the first code that fits, in the order of a keyboard: 1, 2, ..., 9, 0."""
    yield from ()
    book, secrets = position.book, position.secrets
    ranks = (book.places[:, secrets].astype(int) + book.rules.lowest - 1) % book.rules.base
    return Choice(book.code(secrets[np.lexsort(ranks[::-1])[0]]), Basis.SIMPLE)


def _forgetful(position: Position, budget: Budget) -> Search[Choice]:
    """Choose any untried code that fits the later half of the replies."""
    yield from ()
    book, turns, codes = position.book, position.turns, position.secrets
    if not position.must_fit:
        fitting = book.fitting(turns[len(turns) // 2 :])
        untried = np.isin(fitting, [book.index(guess) for guess, _ in turns], invert=True)
        codes = fitting[untried] if untried.any() else codes
    return Choice(book.code(_sample(codes, 1)[0]), Basis.FORGETFUL)


def _sample(codes: Indexes, size: int) -> Indexes:
    """Pick codes as if at random, but the same on every machine."""
    if len(codes) <= size:
        return codes
    scrambled = (codes + 1) * 2654435761 % 2**32
    return np.sort(codes[scrambled.argpartition(size)[:size]])


def _least_costly(
    basis: Basis,
    cost: Cost,
    position: Position,
    budget: Budget,
    close: dict[float, Code] | None = None,
) -> Search[Choice]:
    """Choose the guess whose split costs least. Ties go to a code that fits, then to the lowest.

    `close` collects a guess for each of the lowest costs.
    """
    book, turns, secrets, must_fit, scores = position
    if len(secrets) == 1:
        return Choice(book.code(secrets[0]), Basis.ONLY, total=1)
    different = book.distinct_guesses(turns)
    fits = np.isin(different, secrets)
    likely, others = different[fits], different[:0] if must_fit else different[~fits]
    judges = _sample(secrets, SAMPLED_SECRETS)
    scores_each = len(judges) + 4 * book.reply_numbers
    room = max(scores // scores_each, 2)
    # Weighing the codes that fit first settles ties: a later guess has to be strictly better.
    guesses = _sample(likely, max(room // 2, room - len(others)))
    guesses = np.concatenate([guesses, _sample(others, room - len(guesses))])
    best, best_cost = book.code(guesses[0]), np.inf
    batch_size = max(1, SCORES_PER_BATCH // scores_each)
    for start in range(0, len(guesses), batch_size):
        budget.check()
        batch = guesses[start : start + batch_size]
        # Rounded, so that equal splits tie in whatever order their terms were added.
        costs = cost(book, book.group_sizes(batch, judges)).round(6)
        if close is not None:
            for row in np.unique(costs, return_index=True)[1][:RIVALS]:
                close.setdefault(costs[row], book.code(batch[row]))
        best_before = np.minimum.accumulate(np.append(best_cost, costs[:-1]))
        for row in np.flatnonzero(costs < best_before):
            best, best_cost = book.code(batch[row]), costs[row]
            yield Weighed(best, book.split(best, secrets), len(secrets))
    sampled = len(judges) < len(secrets) or len(guesses) < len(likely) + len(others)
    return Choice(best, basis, len(guesses), sampled)


def likely_total(book: Codebook, sizes: NDArray[np.intp]) -> NDArray[Any]:
    """Estimate the further guesses that each row of groups needs, apart from a hit."""
    hits = sizes[:, book.reply_number(Reply(book.rules.length, 0))]
    return np.asarray(likely_totals(book.rules)[sizes].sum(axis=1) - hits)


def _largest_group(book: Codebook, sizes: NDArray[np.intp]) -> NDArray[Any]:
    return np.asarray(sizes.max(axis=1))


def _information_left(book: Codebook, sizes: NDArray[np.intp]) -> NDArray[Any]:
    return np.asarray((sizes * np.log2(np.maximum(sizes, 1))).sum(axis=1))


STRATEGIES: dict[str, Strategy] = {
    "best": _best,
    "entropy": partial(_least_costly, Basis.ENTROPY, _information_left),
    "minimax": partial(_least_costly, Basis.MINIMAX, _largest_group),
    "simple": _simple,
    "forgetful": _forgetful,
}
