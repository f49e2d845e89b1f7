"""The computer's secret, derived from a game's id so that it never has to be stored or sent."""

import hmac

from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.rules import Code, Rules


def derive_secret(key: bytes, game_id: str, rules: Rules) -> Code:
    """Part of the address format: a change here changes the secret of every saved game."""
    message = (
        f"bulls-secret:{game_id}:{rules.length}:{rules.base}"
        f":{rules.repeats:d}:{rules.leading_zero:d}"
    )
    digest = hmac.digest(key, message.encode(), "sha256")
    codes = codebook(rules).codes
    return codes[int.from_bytes(digest, "big") % len(codes)]
