"""A class on one server over loopback: a move a second each, beside two of the heaviest searches.

.venv/bin/python -m tests.benchmarks.classroom [PLAYERS]
"""

import random
import re
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, pairwise, repeat
from statistics import median
from urllib.parse import urlencode

import psutil
from webapp.views.capacity import AT_ONCE, Load

from tests.benchmarks.targets import Targets, percentile_95, seconds_for
from tests.installing import PARLOUR, serving
from tests.pages import STREAM
from tests.pegging import ENGLISH_PROBLEMS
from tests.player import Player
from webapp.solver import bulls

ROUND_SECONDS = 30
SILENT_SECONDS = 300  # as long as docs/nginx.conf waits for a stream
_dice = random.Random(1)
WORDS = " ".join("".join(_dice.choices("ABCDEFGHIJ", k=6)) for _ in range(100))
# Different problems in turn, since an answer is remembered. The pegs' take the longest effort.
PEGS = "/pegs/thinking?longer=2&board="
ENGLISH = [f"{PEGS}english&coach=1&empty={a}&finish={b}" for a, b in ENGLISH_PROBLEMS[2:]]
WIEGLEB = [f"{PEGS}wiegleb&show=verdict&empty={hole}" for hole in ["e1", "a5", "i5", "e9"]]
SEARCHES = {
    "English counts": cycle(ENGLISH),
    "usual English counts": cycle(each.replace("longer=2&", "") for each in reversed(ENGLISH)),
    "the composer": repeat("/cryptarithm/compose?" + urlencode({"words": WORDS})),
    "Wiegleb's board": cycle(WIEGLEB),
    "a product": repeat("/cryptarithm/steps?puzzle=NORTH/SOUTH%3DEAST/WEST"),
}
# The composer is hardest on the interpreter lock, and a count on memory. Each pair comes twice.
ROUNDS = [("English counts", "the composer"), ("English counts", "English counts")] * 2
FULL_HOUSE = ("English counts",) * AT_ONCE[Load.LONG] + ("usual English counts",) * AT_ONCE[
    Load.TABLES
]


def peg_moves(player, dice):
    player.address = "/pegs?board=" + dice.choice(["star", "triangle15", "english"])
    yield {"do": "restart"}
    while reach := re.findall(
        r'id="hole-\d+" name="hole" value="(\w+)"[^>]*reach="(\d+)', player.page
    ):
        peg, landing = dice.choice(reach)
        yield {"hole": peg}
        yield {"hole": re.search(rf'id="hole-{landing}" name="hole" value="(\w+)"', player.page)[1]}


def cryptarithm_moves(player, dice):
    player.address = "/cryptarithm?show=play"
    for letter, digit in dice.sample(["S9", "E5", "N6", "D7", "M1", "O0", "R8", "Y2"], 8):
        yield {"do": "hint"}
        yield {"cell": f"digit-{letter}", "value": digit}


def bulls_moves(player, dice):
    player.address, secret = f"/bulls?mode=duel&first=you&game={dice.getrandbits(32)}", "3219"
    while True:
        yield next_try(player, dice)
        if not (asked := re.search(r"Why (\d+)\?", player.page)):
            return
        reply = bulls.score(secret, asked[1])
        yield {"bulls": reply.bulls, "cows": reply.cows}
        if asked[1] == secret:
            return


def next_try(player, dice):
    while (code := "".join(dice.sample("0123456789", 4))) in player.address:
        pass
    return {"do": "guess", "guess": code}


def pupil(site, number, until):
    """The seconds that each move took, and how many failed."""
    dice, player, waits, errors = random.Random(number), Player(site), [], 0
    game = [peg_moves, cryptarithm_moves, bulls_moves][number % 3]
    due = time.monotonic() + dice.random()
    while due < until:
        for move in game(player, dice):
            time.sleep(max(due - time.monotonic(), 0))
            try:
                waits.append(seconds_for(lambda: player.act(**move)))  # noqa: B023
            except (AssertionError, OSError):
                errors += 1
                break
            finally:
                due = max(due + 1, time.monotonic())
            if due >= until:
                break
    return waits, errors


def listen(site, address, **options):
    return Player(site).request("GET", address, None, STREAM, timeout=SILENT_SECONDS, **options)


def keep_searching(site, name, until):
    """Hangs up part-way through a search. Returns the longest wait for a word of progress."""
    heard = [time.monotonic()]
    while heard[-1] < until:
        with listen(site, next(SEARCHES[name])) as stream:
            for _ in stream:
                heard.append(time.monotonic())
                if heard[-1] >= until:
                    break
    return max(later - earlier for earlier, later in pairwise(heard))


def seconds_to_stop(site, server, name, after):
    """From hanging up until the server's processor time stands still."""
    with listen(site, next(SEARCHES[name])):
        time.sleep(after - 0.1)
        if not server.cpu_percent(0.1):
            return None  # it had finished
    hung_up = busy_until = time.monotonic()
    used = sum(server.cpu_times()[:2])
    while time.monotonic() < busy_until + 0.3:
        time.sleep(0.02)
        if (now := sum(server.cpu_times()[:2])) > used:
            used, busy_until = now, time.monotonic()
    return busy_until - hung_up


def lesson(site, server, players, heaviest):
    until, peak = time.monotonic() + ROUND_SECONDS, 0
    with ThreadPoolExecutor(players + len(heaviest)) as pool:
        searches = [pool.submit(keep_searching, site, each, until) for each in heaviest]
        pupils = [pool.submit(pupil, site, number, until) for number in range(players)]
        while not all(each.done() for each in searches + pupils):
            peak = max(peak, server.memory_info().rss / 2**20)
            time.sleep(0.05)
        results = [each.result() for each in pupils]
    return (
        [wait for waits, _ in results for wait in waits],
        sum(errors for _, errors in results),
        peak,
        max(each.result() for each in searches),
    )


@contextmanager
def new_server():
    with tempfile.TemporaryDirectory() as folder, serving(PARLOUR, folder) as site:
        (server,) = psutil.Process().children()
        for page in ("/pegs", "/cryptarithm?show=play", "/bulls"):  # as the pupils' browsers would
            Player(site, page).visit()
        yield site, server


def watch_the_solver(site):
    """As a browser does after Solve, trying again whenever the server is busy."""
    for stream in ("thinking", "steps"):
        while True:
            address = f"/pegs/{stream}?board=english&show=solve"
            with listen(site, address, accepting=(200, 503)) as reply:
                text = reply.read().decode()
            if reply.status != 503:
                break
            time.sleep(int(reply.headers["Retry-After"]) * (1 + random.random()))
    assert "A solution in 18 moves" in " ".join(text.split())


def measure(targets, players):
    with new_server() as (site, server):
        resting = []
        for number, heaviest in enumerate(ROUNDS, 1):
            waits, errors, peak, silence = lesson(site, server, players, heaviest)
            time.sleep(1)
            resting.append(server.memory_info().rss / 2**20)
            name = f"Round {number}, {len(waits):,} moves"
            targets.add(f"{name}: errors", errors, not errors, "0")
            targets.under(f"{name}: median", median(waits), None)
            targets.under(f"{name}: 95%", percentile_95(waits), 150)
            targets.under(f"{name}: a search's longest silence", silence, None)
            targets.add(f"{name}: memory at rest, MB", resting[-1], True, "")
            targets.add(f"{name}: peak memory, MB", peak, peak < 1000, "< 1,000")
        growth = resting[-1] - resting[-3]
        targets.add("Memory at rest: growth over the repeat, MB", growth, growth < 50, "< 50")
    with new_server() as (site, server):
        for number in (1, 2):
            waits, errors, peak, _ = lesson(site, server, players, FULL_HOUSE)
            name = f"All {len(FULL_HOUSE)} peg searches, round {number}"
            targets.add(f"{name}: errors", errors, not errors, "0")
            targets.under(f"{name}: 95%", percentile_95(waits), None)
            targets.add(f"{name}: peak memory, MB", peak, peak < 1000, "< 1,000")
    with new_server() as (site, _), ThreadPoolExecutor(players) as pool:
        seconds = seconds_for(lambda: list(pool.map(watch_the_solver, [site] * players)))
        targets.under(
            "All press Solve on the English centre: the last has its steps", seconds, None
        )
    with new_server() as (site, server):
        for name in SEARCHES:
            tries = (
                seconds_to_stop(site, server, name, after) for after in (3, 2, 1.5, 1, 0.5) * 2
            )
            waits = [each for each in tries if each is not None]
            targets.under(f"Stopping a search, {name}: slowest of {len(waits)}", max(waits), 250)


if __name__ == "__main__":
    with Targets() as table:
        measure(table, int(sys.argv[1]) if sys.argv[1:] else 30)
