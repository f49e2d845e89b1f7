"""The first hint and the first review in bulls and cows, each from a new server with no cache.

.venv/bin/python -m tests.benchmarks.first_hint
"""

import html
import random
import re
import tempfile
from statistics import median
from urllib.parse import urlencode

from tests.benchmarks.servers import command_for, started
from tests.benchmarks.targets import Targets, seconds_for
from tests.support.codes import every_code
from tests.support.pages import STREAM
from tests.support.player import Player
from webapp.solver import bulls
from webapp.views.bulls.screen import HINTS

RULES = {
    "Classic": bulls.CLASSIC,
    "No leading 0": bulls.Rules(leading_zero=False),
    "Repeats": bulls.Rules(repeats=True),
    "Mastermind": bulls.MASTERMIND,
    "Five places": bulls.Rules(length=5),
}


def settle(player):
    """Follow the page's progress bar, if it has one, to the final answer."""
    if source := re.search(r'class="[^"]*thinking"[^>]* hx-get="([^"]*)"', player.page):
        with player.request("GET", html.unescape(source[1]), None, STREAM) as response:
            player.page = response.read().decode()


def every_hint(player):
    """Press Hint until it suggests a guess."""
    for _ in range(HINTS):
        player.act(do="hint")
        settle(player)
    assert "The coach suggests" in player.page


def review(player):
    player.act(do="review")
    settle(player)
    assert "luck" in player.page.lower()


def on_a_new_server(work, rules, guesses, wins=False):
    """Return the seconds that the work takes, as soon as the game's page has come."""
    secret = bulls.derive_secret(bulls.PUBLIC_KEY, "a", rules)
    game = {"game": "a", "public": 1, "guesses": ",".join(guesses + [secret] * wins)}
    game |= {"places": rules.length, "base": rules.base, "lowest": rules.lowest}
    game |= {"repeats": int(rules.repeats), "zero": int(rules.leading_zero)}
    with (
        tempfile.TemporaryDirectory() as folder,
        started(command_for("parlour", folder), folder) as (site, _),
    ):
        player = Player(site, "/bulls?" + urlencode(game))
        player.visit()
        return seconds_for(work, player)


if __name__ == "__main__":
    dice, hints = random.Random(1), []
    with Targets() as table:
        for name, rules in RULES.items():
            guesses = dice.sample(every_code(rules), 3)
            for made in range(4):
                hints.append(on_a_new_server(every_hint, rules, guesses[:made]))
                table.under(f"{name}: all three hints after {made} guesses", hints[-1], 1000)
            table.under(f"{name}: a review", on_a_new_server(review, rules, guesses, True), 2000)
        table.under(f"All three hints, median of {len(hints)}", median(hints), 1000)
