"""The computer's secret and its disguise, derived from a game's id, and never stored or sent."""

import hmac
from functools import lru_cache

from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.contradictions import consistent
from webapp.solver.bulls.rules import Code, Rules, Turn
from webapp.solver.bulls.symmetry import Relabelling

PUBLIC_KEY = b"puzzle-parlour"  # for a game that must be the same on every server


@lru_cache(maxsize=1024)
def derive_secret(key: bytes, game_id: str, rules: Rules, clues: tuple[Turn, ...] = ()) -> Code:
    """Part of the address format: a change here changes the secret of every saved game."""
    book = codebook(rules)
    secrets = consistent(book, clues)
    digest = hmac.digest(key, f"bulls-secret:{game_id}:{rules.label}".encode(), "sha256")
    return book.code(secrets[int.from_bytes(digest, "big") % len(secrets)])


@lru_cache(maxsize=1024)
def derive_disguise(key: bytes, game_id: str, rules: Rules) -> Relabelling:
    """So that the computer's strategy cannot be learned by heart, nor the answer to some clues.

    Part of the address format, since it renames the clues.
    """

    def shuffled(name: str, count: int) -> list[int]:
        fixed = not rules.leading_zero  # the first place, and the digit 0
        message = f"bulls-{name}:{game_id}:".encode()
        rest = sorted(
            range(fixed, count), key=lambda n: hmac.digest(key, message + bytes([n]), "sha256")
        )
        return [0] * fixed + rest

    names = [rules.digits[each] for each in shuffled("digits", rules.choices)]
    return Relabelling(
        tuple(shuffled("places", rules.length)), dict(zip(rules.digits, names, strict=True))
    )
