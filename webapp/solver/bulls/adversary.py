"""An opponent with no fixed secret, which always gives the least helpful reply that it can."""

from threading import Condition

import numpy as np
from cachetools import LRUCache, cached

from webapp.limits import SECRETS_KEPT
from webapp.solver.bulls.codebook import Indexes, codebook
from webapp.solver.bulls.rules import Code, Reply, Rules, Turn

_ENTRY_SIZE = 1000  # for its guesses and replies, which take less room than this many secrets


def adversary_turns(rules: Rules, guesses: tuple[Code, ...]) -> tuple[Turn, ...]:
    """Each reply keeps the most secrets; ties go to the fewest bulls, then the fewest cows.

    Part of the address format: a change here changes the replies in every saved game.
    """
    replies, _ = _replay(rules, tuple(dict.fromkeys(guesses)))  # a repeat gets the same reply
    return tuple(Turn(guess, replies[guess]) for guess in guesses)


@cached(LRUCache(SECRETS_KEPT, lambda kept: _ENTRY_SIZE + len(kept[1])), condition=Condition())
def _replay(rules: Rules, guesses: tuple[Code, ...]) -> tuple[dict[Code, Reply], Indexes]:
    """The replies, and the secrets left. Recursive, so that a game shares its beginnings' work."""
    book = codebook(rules)
    if not guesses:
        return {}, book.everything
    replies, secrets = _replay(rules, guesses[:-1])
    numbers = book.replies_to(guesses[-1], secrets)
    commonest = int(np.bincount(numbers).argmax())
    return replies | {guesses[-1]: book.reply(commonest)}, secrets[numbers == commonest]
