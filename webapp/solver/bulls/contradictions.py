"""Finds the replies that cannot all be true, and says why."""

from dataclasses import dataclass

import numpy as np

from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.rules import Reply, Rules, Turn
from webapp.solver.wording import count, listing


@dataclass(frozen=True)
class Contradiction:
    """Replies that no code fits, though some code does once any one of them is left out."""

    turn_numbers: tuple[int, ...]  # from 1
    last_turn: Turn
    possible: tuple[Reply, ...]  # what the last of them could have been, given the others

    def __str__(self) -> str:
        *others, last = self.turn_numbers
        guess, reply = self.last_turn
        if not others:
            return f"Reply {last} cannot be true: no secret gives {guess} {reply}."
        premise = f"reply {others[0]} is" if len(others) == 1 else f"replies {listing(others)} are"
        return (
            f"Replies {listing(self.turn_numbers)} cannot {'all' if others[1:] else 'both'} be "
            f"true. If {premise} right, then {guess} must have {self._requirement()}. "
            f"But reply {last} says {reply}."
        )

    def _requirement(self) -> str:
        """The simplest thing that all the possible replies have, and the given one lacks."""
        reply = self.last_turn.reply
        if len(self.possible) == 1:
            return str(self.possible[0])
        bulls = {each.bulls for each in self.possible}
        if reply.bulls not in bulls:
            return _some(bulls, "bull")
        shared = {sum(each) for each in self.possible}
        if sum(reply) not in shared:
            return f"{listing(sorted(shared), 'or')} of your digits"
        cows = {each.cows for each in self.possible if each.bulls == reply.bulls}
        return f"{_some(cows, 'cow')} if it has {count(reply.bulls, 'bull')}"


def _some(numbers: set[int], noun: str) -> str:
    *fewer, most = sorted(numbers)
    return listing([*fewer, count(most, noun)], "or")


def contradiction(rules: Rules, turns: tuple[Turn, ...]) -> Contradiction | None:
    book = codebook(rules)
    if len(book.fitting(turns)):
        return None
    culprits = dict(enumerate(turns, start=1))
    for number in reversed(list(culprits)):
        others = {each: turn for each, turn in culprits.items() if each != number}
        if not len(book.fitting(tuple(others.values()))):
            culprits = others
    *earlier, last = culprits.values()
    possible = np.unique(book.replies_to(last.guess, book.fitting(tuple(earlier))))
    return Contradiction(tuple(culprits), last, tuple(map(book.reply, possible)))
