"""How long a player waits. Installs a wheel, starts it, and plays seeded games over loopback.

.venv/bin/python -m tests.benchmarks.latency
"""

import random
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing, contextmanager
from html import unescape
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

from tests.installing import install, serving, wheel
from tests.pages import HTMX, STREAM
from webapp.solver import bulls, pegs
from webapp.solver.bulls.codebook import codebook
from webapp.views.cryptarithm.examples import EXAMPLES

GAMES = 40
STARTS = 7
TARGET_MS = {"first page": 1500, "baseline: /healthz": None}
ACTION_TARGET_MS = 50
FORM = {**HTMX, "Content-Type": "application/x-www-form-urlencoded"}

timings = defaultdict(list)


@contextmanager
def timed(name):
    start = time.perf_counter()
    yield
    timings[name].append(1000 * (time.perf_counter() - start))


class Player:
    """Opens a new connection for every request, and counts that in its time."""

    def __init__(self, site, address="/"):
        self.site = site.removeprefix("http://")
        self.address = address
        self.page = ""

    @contextmanager
    def request(self, *request):
        with closing(HTTPConnection(self.site, timeout=30)) as connection:
            connection.request(*request)
            response = connection.getresponse()
            assert response.status == 200, (response.status, request)
            yield response

    def visit(self):
        with self.request("GET", self.address) as response:
            response.read()

    def act(self, **form):
        with self.request("POST", self.address, urlencode(form), FORM) as response:
            self.page = response.read().decode()
            self.address = response.getheader("HX-Push-Url") or response.getheader("HX-Replace-Url")

    def watch(self, name, **form):
        """From the click to the first step: the action's reply, then the stream that it opens."""
        with timed(name):
            self.act(**form)
            source = unescape(re.search(r'<step-player[^>]*hx-get="([^"]*)"', self.page)[1])
            with self.request("GET", source, None, STREAM) as response:
                assert b"<li" in response.readline()
        time.sleep(0.05)  # lets the abandoned search notice, as it would between two clicks


def play_pegs(site, dice):
    star = pegs.board("star")
    empty = dice.choice([hole for hole in star.holes if hole != 6])
    position = pegs.Problem(star, frozenset(star.holes) - {empty}, empty)
    player = Player(site, f"/pegs?board=star&empty={empty}")
    player.watch("first step: star", do="solve")
    while jumps := position.legal_jumps():
        with timed("star hint"):
            player.act(do="hint")
        jump = dice.choice(jumps)
        player.act(hole=jump.start)
        with timed("jump"):
            player.act(hole=jump.end)
        position = position.after(jump)


def play_cryptarithm(site, dice):
    player = Player(site, "/cryptarithm")
    player.watch("first step: cryptarithm", puzzle=dice.choice(EXAMPLES), do="solve")


def play_bulls(site, dice):
    codes = codebook(bulls.Rules()).codes
    player = Player(site, f"/bulls?game={dice.getrandbits(32)}")
    for code in dice.sample(codes, 6):
        if "You won" not in player.page:
            with timed("player's guess"):
                player.act(do="guess", guess=code)

    player, secret, asked = Player(site, "/bulls?mode=computer"), dice.choice(codes), codes[0]
    while asked != secret:
        reply = bulls.score(secret, asked)
        player.act(bulls=reply.bulls)
        before = player.address
        with timed("computer's guess"):
            player.act(cows=reply.cows)
        player.address = before
        player.watch("first step: bulls and cows", cows=reply.cows)
        asked = re.search(r"Why (\d+)\?", player.page)[1]


def measure(folder):
    parlour = install(wheel, folder)
    for _ in range(STARTS):
        start = time.perf_counter()
        with serving(parlour, folder) as site:
            Player(site).visit()
            timings["first page"].append(1000 * (time.perf_counter() - start))
    dice = random.Random(1)
    with serving(parlour, folder) as site:
        for _ in range(GAMES):
            for play in (play_pegs, play_cryptarithm, play_bulls):
                with timed("baseline: /healthz"):
                    Player(site, "/healthz").visit()
                play(site, dice)


def report():
    print(f"{'ms':28}{'samples':>8}{'median':>8}{'95%':>8}{'worst':>8}{'target':>8}")
    missed = []
    for name, times in sorted(timings.items()):
        median = statistics.median(times)
        high = statistics.quantiles(times, n=20, method="inclusive")[-1]
        target = TARGET_MS.get(name, ACTION_TARGET_MS)
        print(f"{name:28}{len(times):8}{median:8.1f}{high:8.1f}{max(times):8.1f}{target or '':>8}")
        if target and median >= target:
            missed.append(name)
    if missed:
        sys.exit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder))
    report()
