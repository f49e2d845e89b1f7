"""Finds the replies that cannot all be true, and says why."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import combinations, islice
from operator import and_

import numpy as np

from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.bulls.codebook import Codebook, Indexes, codebook
from webapp.solver.bulls.rules import Reply, Rules, Turn
from webapp.solver.english import count, listing
from webapp.solver.errors import PuzzleError

MOST_SETS = 2**14  # every set of up to 14 replies
SENTENCES = (  # for one reply, two, and more
    "Reply {last} cannot be true: no secret gives {guess} {reply}.",
    "Replies {replies} cannot both be true. If reply {others} is right, then {guess} must have "
    "{needed}. But reply {last} says {reply}.",
    "Replies {replies} cannot all be true. If replies {others} are right, then {guess} must have "
    "{needed}. But reply {last} says {reply}.",
)


@dataclass(frozen=True)
class Contradiction:
    """Replies that no code fits, though some code does once any one of them is left out."""

    turn_numbers: tuple[int, ...]  # from 1
    last_turn: Turn
    possible: tuple[Reply, ...]  # what the last of them could have been, given the others

    @property
    def requirement(self) -> tuple[str, list[int]]:
        """The simplest count in which the last reply differs from all those that were possible."""
        reply = self.last_turn.reply
        counts = {
            "bulls": {each.bulls for each in self.possible},
            "digits": {sum(each) for each in self.possible},
            "cows": {each.cows for each in self.possible if each.bulls == reply.bulls},
        }
        given = {"bulls": reply.bulls, "digits": sum(reply), "cows": reply.cows}
        kind = next(kind for kind in counts if given[kind] not in counts[kind])
        return kind, sorted(counts[kind])

    def __str__(self) -> str:
        (*others, last), (guess, reply) = self.turn_numbers, self.last_turn
        kind, (*fewer, most) = self.requirement
        needed = {
            "bulls": listing([*fewer, count(most, "bull")], "or"),
            "digits": f"{listing([*fewer, most], 'or')} of your digits",
            "cows": f"{listing([*fewer, count(most, 'cow')], 'or')} if it has "
            + count(reply.bulls, "bull"),
        }[kind]
        return SENTENCES[min(len(others), 2)].format(
            replies=listing(self.turn_numbers),
            others=listing(others or [last]),
            last=last,
            guess=guess,
            reply=reply,
            needed=needed if self.possible[1:] else self.possible[0],
        )


def consistent(book: Codebook, turns: tuple[Turn, ...]) -> Indexes:
    """The secrets that fit. If there are none, raises PuzzleError with the reason."""
    if not len(secrets := book.fitting(turns)):
        raise PuzzleError(str(contradiction(book.rules, turns)))
    return secrets


def _fewest_culprits(book: Codebook, turns: tuple[Turn, ...]) -> tuple[int, ...]:
    """Their indexes. Only in a game of dozens of turns might a smaller set be missed."""
    fitting = [
        int.from_bytes(
            np.packbits(book.replies_to(guess, book.everything) == book.reply_number(reply))
        )
        for guess, reply in turns
    ]

    def clash(indexes: Iterable[int]) -> bool:
        return not reduce(and_, (fitting[index] for index in indexes), -1)

    sets = (
        each for size in range(len(turns)) for each in combinations(range(len(turns)), size + 1)
    )
    if smallest := next(filter(clash, islice(sets, MOST_SETS)), None):
        return smallest
    needed = set(range(len(turns)))
    for index in reversed(range(len(turns))):
        needed -= {index} if clash(needed - {index}) else set()
    return tuple(sorted(needed))


def contradiction(
    rules: Rules, turns: tuple[Turn, ...], budget: Budget = UNLIMITED
) -> Contradiction | None:
    book = codebook(rules)
    if len(book.fitting(turns)):
        return None
    budget.check()
    culprits = {index + 1: turns[index] for index in _fewest_culprits(book, turns)}
    *earlier, last = culprits.values()
    possible = np.unique(book.replies_to(last.guess, book.fitting(tuple(earlier))))
    return Contradiction(tuple(culprits), last, tuple(map(book.reply, possible)))
