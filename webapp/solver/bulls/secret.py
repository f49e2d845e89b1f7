"""The computer's secret, its disguise, and the replies of an adversary that has no secret.

Each is derived, and never sent. A change to any of them changes every saved game.
"""

import hmac
from functools import lru_cache
from threading import Condition
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached

from webapp.limits import SECRETS_KEPT
from webapp.solver import Message, PuzzleError
from webapp.solver.bulls.codebook import Indexes, codebook
from webapp.solver.bulls.contradictions import consistent
from webapp.solver.bulls.rules import Code, Reply, Rules, Turn, score
from webapp.solver.bulls.symmetry import Relabelling

PUBLIC_KEY = b"puzzle-parlour"  # for a game that must be the same on every server
_ENTRY_SIZE = 1000  # a cached game's guesses and replies take less room than this many secrets


class Pin(NamedTuple):
    """All that a game takes from the key. A room stores it, and so needs no key."""

    secret: Code  # if there are clues, both they and it are then disguised
    disguise: Relabelling

    def __str__(self) -> str:
        places, digits = self.disguise
        return f"{self.secret}.{''.join(map(str, places))}.{''.join(digits.values())}"


def derive_pin(key: bytes, game_id: str, rules: Rules, clues: tuple[Turn, ...]) -> Pin:
    return Pin(derive_secret(key, game_id, rules, clues), derive_disguise(key, game_id, rules))


def read_pin(text: str, rules: Rules, clues: tuple[Turn, ...]) -> Pin:
    secret, places, names = [*text.split("."), "", ""][:3]
    secret, digits = rules.read_code(secret, "secret"), rules.digits
    if not (
        sorted(places) == [*map(str, range(rules.length))]
        and sorted(names) == sorted(digits)
        and (rules.leading_zero or (places[0], names[0]) == ("0", digits[0]))
        and all(score(secret, guess) == reply for guess, reply in clues)
    ):
        raise PuzzleError(Message("“pin” does not fit this game."))
    return Pin(secret, Relabelling((*map(int, places),), dict(zip(digits, names, strict=True))))


@lru_cache(maxsize=1024)
def derive_secret(key: bytes, game_id: str, rules: Rules, clues: tuple[Turn, ...] = ()) -> Code:
    book = codebook(rules)
    secrets = consistent(book, clues)
    digest = hmac.digest(key, f"bulls-secret:{game_id}:{rules.label}".encode(), "sha256")
    return book.code(secrets[int.from_bytes(digest, "big") % len(secrets)])


@lru_cache(maxsize=1024)
def derive_disguise(key: bytes, game_id: str, rules: Rules) -> Relabelling:
    """Shuffle the digits and places, so that no strategy or set of clues is learned by heart."""

    def shuffled(name: str, count: int) -> list[int]:
        fixed = not rules.leading_zero  # the first place, and the digit 0
        message = f"bulls-{name}:{game_id}:".encode()
        rest = sorted(
            range(fixed, count), key=lambda n: hmac.digest(key, message + bytes([n]), "sha256")
        )
        return [0] * fixed + rest

    names = [rules.digits[each] for each in shuffled("digits", rules.digit_count)]
    return Relabelling(
        tuple(shuffled("places", rules.length)), dict(zip(rules.digits, names, strict=True))
    )


def adversary_turns(rules: Rules, guesses: tuple[Code, ...]) -> tuple[Turn, ...]:
    """Give each guess the reply that keeps the most secrets. Ties go to fewest bulls, then cows."""
    replies, _ = _replay(rules, tuple(dict.fromkeys(guesses)))  # a repeat gets the same reply
    return tuple(Turn(guess, replies[guess]) for guess in guesses)


@cached(LRUCache(SECRETS_KEPT, lambda kept: _ENTRY_SIZE + len(kept[1])), condition=Condition())
def _replay(rules: Rules, guesses: tuple[Code, ...]) -> tuple[dict[Code, Reply], Indexes]:
    """Return the replies and the secrets left. It recurses so that a game reuses earlier turns."""
    book = codebook(rules)
    if not guesses:
        return {}, book.everything
    replies, secrets = _replay(rules, guesses[:-1])
    numbers = book.replies_to(guesses[-1], secrets)
    commonest = int(np.bincount(numbers).argmax())
    return replies | {guesses[-1]: book.reply(commonest)}, secrets[numbers == commonest]
