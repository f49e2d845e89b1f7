"""The computer's secret and its disguise, derived from a game's id, and never stored or sent."""

import hmac
from functools import lru_cache

from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.rules import Code, Rules
from webapp.solver.bulls.symmetry import Relabelling


@lru_cache(maxsize=1024)
def derive_secret(key: bytes, game_id: str, rules: Rules) -> Code:
    """Part of the address format: a change here changes the secret of every saved game."""
    message = (
        f"bulls-secret:{game_id}:{rules.length}:{rules.base}"
        f":{rules.repeats:d}:{rules.leading_zero:d}"
    )
    digest = hmac.digest(key, message.encode(), "sha256")
    return codebook(rules).code(int.from_bytes(digest, "big") % rules.code_count)


@lru_cache(maxsize=1024)
def derive_disguise(key: bytes, game_id: str, rules: Rules) -> Relabelling:
    """So that the computer's strategy cannot be learned by heart."""

    def shuffled(name: str, count: int) -> list[int]:
        fixed = not rules.leading_zero  # the first place, and the digit 0
        message = f"bulls-{name}:{game_id}:".encode()
        rest = sorted(
            range(fixed, count), key=lambda n: hmac.digest(key, message + bytes([n]), "sha256")
        )
        return [0] * fixed + rest

    names = [rules.digits[each] for each in shuffled("digits", rules.base)]
    return Relabelling(
        tuple(shuffled("places", rules.length)), dict(zip(rules.digits, names, strict=True))
    )
