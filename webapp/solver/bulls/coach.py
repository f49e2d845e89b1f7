"""Advice on a position, and the review of a game. A figure is exact only if it says so."""

from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from functools import wraps
from typing import NamedTuple, cast

import numpy as np
from propcache import cached_property

from webapp.limits import COACH_SCORES, COACH_WORK, REVIEW_WORK
from webapp.solver import OutOfBudget, Partial, Search, answer
from webapp.solver.budget import DEFAULT, Budget, DefaultBudget, Function, budgeted, check_budget
from webapp.solver.bulls.codebook import Indexes, Split, codebook
from webapp.solver.bulls.contradictions import consistent
from webapp.solver.bulls.explain.deductions import Deduction, explain, objection
from webapp.solver.bulls.optimal.branch_and_bound import NO_LIMIT, BranchAndBound
from webapp.solver.bulls.optimal.trees import look_up
from webapp.solver.bulls.rules import Code, History, Reply, Rules, Turn, score
from webapp.solver.bulls.strategies import STRATEGIES, Position, likely_total

LARGEST_TABLE = 8_000_000  # secrets × codes


@dataclass(frozen=True)
class Rated:
    guess: Code
    split: Split
    fits: bool  # it could be the secret
    mean: float  # the guesses still needed, this one included, with best play after it
    exact: bool


def _timed(rating: Function) -> Function:
    """Give a coach that has no budget the default one, for as long as this rating takes."""

    @wraps(rating)
    def call(coach: "Coach", *args: object, **kwargs: object) -> object:
        given = coach._budget
        coach._budget = DefaultBudget() if given is DEFAULT else given
        try:
            return rating(coach, *args, **kwargs)
        finally:
            coach._budget = given

    return cast(Function, call)


class Coach:
    """Rates the guesses after some turns. Each rating gets `work` anew, so order cannot matter."""

    def __init__(
        self, rules: Rules, history: History, *, work: int = COACH_WORK, budget: Budget = DEFAULT
    ) -> None:
        check_budget(budget)
        self._book, self._turns = codebook(rules), rules.checked_turns(history)
        self._work, self._budget = work, budget
        self._secrets = consistent(self._book, self._turns)
        self._searcher: BranchAndBound | None = None

    @property
    def remaining(self) -> int:
        return len(self._secrets)

    @property
    def possible(self) -> list[set[str]]:
        """For each place, the digits that can still stand there."""
        digits, places = self._book.rules.digits, self._book.places[:, self._secrets]
        return [{digits[each] for each in np.unique(place)} for place in places]

    @cached_property
    @_timed
    def best(self) -> Rated:
        """The guess that needs the fewest turns. A tie goes to one that could win."""
        rules, size = self._book.rules, self.remaining
        if known := look_up(rules, self._turns):
            best = self._rated(*known)
            is_tie = not best.fits and self.could_win.exact and self.could_win.mean == best.mean
            return self.could_win if is_tie else best
        if self.could_win.exact:
            with self._attempt():
                limit = round(self.could_win.mean * size)
                total, guess = self._search(self._turns, self._secrets, limit=limit)
                return self._rated(guess, total) if guess else self.could_win
        return self.estimate(self._by_heuristic(must_fit=False))

    @cached_property
    @_timed
    def could_win(self) -> Rated:
        """The best of the guesses that fit every reply."""
        with self._attempt():
            total, guess = self._search(self._turns, self._secrets, must_fit=True)
            assert guess
            return self._rated(guess, total)
        return self.estimate(self._by_heuristic(must_fit=True))

    @_timed
    def rate(self, guess: Code) -> Rated:
        guess = self._book.rules.read_code(guess)
        with self._attempt():
            total = self.remaining
            for reply, group in self._book.groups(guess, self._secrets).items():
                turns = (*self._turns, Turn(guess, reply))
                known = look_up(self._book.rules, turns)
                total += known[1] if known else self._search(turns, group)[0]
            return self._rated(guess, total)
        return self.estimate(guess)

    @_timed
    def estimate(self, guess: Code) -> Rated:
        guess = self._book.rules.read_code(guess)
        self._budget.check()  # an estimate stands in when the work runs out, but not the budget
        sizes = self._book.group_sizes(np.array([self._book.index(guess)]), self._secrets)
        return self._rated(guess, self.remaining + likely_total(self._book, sizes)[0], exact=False)

    def _attempt(self) -> AbstractContextManager[None]:
        """Renew the work for a block of exact search, and leave the block if it runs out."""
        if self._searcher:
            self._searcher.work[0] = self._work
        return suppress(OutOfBudget)

    def _rated(self, guess: Code, total: float, exact: bool = True) -> Rated:
        split = self._book.split(guess, self._secrets)
        fits = self._book.index(guess) in self._secrets
        return Rated(guess, split, fits, float(total) / self.remaining, exact)

    def _by_heuristic(self, must_fit: bool) -> Code:
        position = Position(self._book, self._turns, self._secrets, must_fit, COACH_SCORES)
        return answer(STRATEGIES["best"](position, self._budget)).guess

    def _search(
        self,
        turns: tuple[Turn, ...],
        secrets: Indexes,
        limit: int = NO_LIMIT,
        must_fit: bool = False,
    ) -> tuple[int, Code | None]:
        if len(secrets) <= 2:
            total = 2 * len(secrets) - 1
            return total, self._book.code(secrets[0]) if total < limit else None
        self._budget.check()
        if self.remaining * self._book.rules.code_count > LARGEST_TABLE:
            raise OutOfBudget(limit="memory")
        self._searcher = self._searcher or BranchAndBound(self._book, self._secrets, self._work)
        return self._searcher.best(turns, secrets, limit, must_fit=must_fit, budget=self._budget)


class Advice(NamedTuple):
    remaining: int
    possible: list[set[str]]
    deductions: tuple[Deduction, ...]
    best: Rated | None = None


def advise(rules: Rules, turns: History, suggest: bool, budget: Budget) -> Search[Advice]:
    """Return the coach's figures and reasons as one value. Only a suggestion takes long."""
    coach = Coach(rules, turns, budget=budget)
    advice = Advice(coach.remaining, coach.possible, tuple(explain(rules, turns, budget)))
    if not suggest:
        return advice
    yield Partial(advice)
    return advice._replace(best=coach.best)


@dataclass(frozen=True)
class Reviewed:
    """A turn's review. A game's length is the first `best.mean`, plus costs, less luck."""

    turn: Turn
    before: int  # secrets
    after: int
    best: Rated
    cost: float  # guesses that it loses against the best one, on average
    luck: float  # guesses that the reply saved, against the average reply
    exact_cost: bool
    exact_luck: bool
    ignored: list[tuple[int, Reply]]  # earlier turns, from 1, and what it would have replied
    objection: tuple[Deduction, ...]  # why it could not be the secret, if that is soon said


@budgeted
def review(rules: Rules, history: History, budget: Budget = DEFAULT) -> list[Reviewed]:
    turns = rules.checked_turns(history)
    coaches = [
        Coach(rules, turns[:made], work=max(REVIEW_WORK >> made, COACH_WORK // 8), budget=budget)
        for made in range(len(turns) + 1)
    ]
    reviews = []
    for made, turn in enumerate(turns):
        budget.check()
        coach, after = coaches[made : made + 2]
        best = coach.best
        played = coach.rate(turn.guess) if best.exact else coach.estimate(turn.guess)
        # An estimate is compared only with another, since they err alike.
        cost = max(played.mean - (best if played.exact else coach.estimate(best.guess)).mean, 0)
        won = turn.reply.bulls == rules.length
        luck = best.mean + cost - 1 - (0 if won else after.best.mean)
        replies = [score(turn.guess, earlier.guess) for earlier in turns[:made]]
        ignored = [(at + 1, each) for at, each in enumerate(replies) if each != turns[at].reply]
        exact_luck = played.exact and (won or after.best.exact)
        sizes = coach.remaining, after.remaining
        why = objection(rules, turns[:made], turn.guess, budget) if ignored else ()
        reviews.append(
            Reviewed(turn, *sizes, best, cost, luck, played.exact, exact_luck, ignored, why)
        )
    return reviews
