"""An opponent with no fixed secret, which always gives the least helpful reply that it can."""

from functools import lru_cache

from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.rules import Code, Rules, Turn


@lru_cache(maxsize=1024)
def adversary_turns(rules: Rules, guesses: tuple[Code, ...]) -> tuple[Turn, ...]:
    """Each reply keeps the most secrets; ties go to the fewest bulls, then the fewest cows.

    Part of the address format: a change here changes the replies in every saved game.
    """
    book, turns = codebook(rules), []
    secrets = book.everything
    for guess in guesses:
        reply, _ = max(book.split(guess, secrets), key=lambda group: group[1])
        turns.append(Turn(guess, reply))
        secrets = book.fitting(turns[-1:], secrets)
    return tuple(turns)
