"""A crowd on one server over loopback, beside the last release.

.venv/bin/python -m tests.benchmarks.classroom [SERVER ...]

A server is `parlour` or the release's commit, which are the default, or `granian-1`, `gunicorn-2`
and so on, which need the `benchmark` extra and get only the crowds.
"""

import random
import re
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from http.client import HTTPException
from itertools import count, cycle
from statistics import median
from urllib.parse import urlencode

from tests.benchmarks.servers import RELEASE, command_for, megabytes, new_server, started, total
from tests.benchmarks.targets import Targets, percentile_95, seconds_for
from tests.support.pages import STREAM
from tests.support.pegs import ENGLISH_PROBLEMS
from tests.support.player import Player
from webapp.solver import bulls

ROUND_SECONDS = 20
SILENT_SECONDS = 300  # as long as docs/nginx.conf waits for a stream
COACH = "/pegs?board=english&empty=d4&moves=d2-d4,d5-d3,b4-d4&coach=1"  # one of its jumps loses


def word_lists():
    for seed in count():
        dice = random.Random(seed)
        words = " ".join("".join(dice.choices("ABCDEFGHIJ", k=6)) for _ in range(100))
        yield "/cryptarithm/compose/thinking?" + urlencode({"words": words})


def searches():
    """Different problems in turn, since an answer is remembered. The pegs' take the most effort."""
    pegs = "/pegs/thinking?longer=2&board="
    return {
        "English counts": cycle(
            f"{pegs}english&coach=1&empty={a}&finish={b}" for a, b in ENGLISH_PROBLEMS[2:]
        ),
        "the composer": word_lists(),
        "Wiegleb's board": cycle(f"{pegs}wiegleb&show=verdict&empty={h}" for h in ["e1", "a5"]),
        "a product": cycle(["/cryptarithm/steps?puzzle=ABCDEF*GHIJK%3DGHIJK*ABCDEF&base=16"]),
    }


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


def pages(player, dice):
    """Asks for a page from the middle of some game."""
    game = f"game={dice.getrandbits(32)}&guesses=0123"
    player.address = dice.choice(
        [
            "/pegs?moves=8-2,12-5",
            "/pegs?board=english&moves=d2-d4,d5-d3",
            "/cryptarithm",
            "/cryptarithm?show=play&digits=M1,O0",
            f"/bulls?{game}",
            f"/bulls?mode=duel&first=you&{game}",
        ]
    )
    yield {}


def pupil(site, number, until, games):
    """Return the seconds that each move took, and how many failed."""
    dice, player, waits, errors = random.Random(number), Player(site, keep_alive=True), [], 0
    game = games[number % len(games)]
    due = time.monotonic() + dice.random()
    while due < until:
        for move in game(player, dice):
            time.sleep(max(due - time.monotonic(), 0))
            try:
                waits.append(seconds_for(lambda: player.act(**move) if move else player.visit()))  # noqa: B023
            except (AssertionError, OSError, HTTPException):
                errors, player = errors + 1, Player(site, keep_alive=True)
                break
            finally:
                due = max(due + 1, time.monotonic())
            if due >= until:
                break
    return waits, errors


def listen(site, address):
    reply = Player(site).request
    return reply("GET", address, None, STREAM, accepting=(200, 503), timeout=SILENT_SECONDS)


def keep_searching(site, addresses, until):
    while time.monotonic() < until:
        with listen(site, next(addresses)) as stream:
            next((line for line in stream if time.monotonic() >= until), None)


def crowd(targets, name, players, most_ms, playing=False):
    games = [peg_moves, cryptarithm_moves, bulls_moves] if playing else [pages]
    with new_server(name) as (site, _), ThreadPoolExecutor(players + 2) as pool:
        until, heaviest = time.monotonic() + ROUND_SECONDS, searches()
        for each in ("English counts", "the composer"):
            pool.submit(keep_searching, site, heaviest[each], until)
        results = list(pool.map(lambda number: pupil(site, number, until, games), range(players)))
    waits, errors = [wait for each, _ in results for wait in each], sum(each for _, each in results)
    title = f"{name}: {players} players, {len(waits):,} {'moves' if playing else 'pages'}"
    targets.add(f"{title}: errors", errors, not (errors and most_ms), "0")
    targets.under(f"{title}: median", median(waits), None)
    targets.under(f"{title}: 95%", percentile_95(waits), most_ms)


def open_the_coach(site, until):
    """As a browser would, until the page matches. The release's streams say when to ask again."""
    player = Player(site, COACH)
    player.visit()
    while not re.search(until, player.page):
        source = re.search(r'hx-get="(/pegs/thinking[^"]*)"', player.page)[1]
        with listen(site, unescape(source)) as stream:
            for line in stream if stream.status == 200 else ():
                if b"data-then" in line:
                    player.act(do="refresh")
                if re.search(until, line.decode() + player.page):
                    return
        time.sleep(0 if stream.status == 200 else 3 * (1 + random.random()))
        player.visit()


def coach(targets, name, judged):
    with new_server(name) as (site, _):
        seconds = seconds_for(open_the_coach, site, r"jumps can win</p>")
    targets.under(
        f"{name}: English coach, every mark, from an empty cache", seconds, judged and 3000
    )
    with new_server(name) as (site, server), ThreadPoolExecutor(30) as pool:
        began, peak = time.monotonic(), 0
        pupils = [pool.submit(open_the_coach, site, "Solutions left") for _ in range(30)]
        while not all(each.done() for each in pupils):
            peak = max(peak, megabytes(server))
            time.sleep(0.1)
        seconds = time.monotonic() - began
        assert not any(each.result() for each in pupils)
    targets.add(f"{name}: 30 pupils open it: peak PSS, MB", peak, peak < 800 or not judged, "< 800")
    targets.under(f"{name}: 30 pupils open it: the last has the counts", seconds, None)


def stopping(targets, name, judged):
    """From hanging up until the processor time of every process stands still."""

    def used():
        return total(server, lambda each: sum(each.cpu_times()[:2]))

    for search, addresses in searches().items():
        waits = []
        with new_server(name) as (site, server):
            for after in (1.5, 3, 2, 2.5):
                with listen(site, next(addresses)):
                    time.sleep(after)
                hung_up = busy_until = time.monotonic()
                while time.monotonic() < busy_until + 0.3:
                    before = used()
                    time.sleep(0.03)
                    busy_until = time.monotonic() if used() > before + 0.015 else busy_until
                waits.append(busy_until - hung_up)
        targets.under(f"{name}: stopping {search}, slowest of 4", max(waits), judged and 250)


def second_start(targets, name, judged):
    with tempfile.TemporaryDirectory() as folder:
        command, firsts, boards = command_for(name, folder), [], []
        for _ in range(4):
            began = time.monotonic()
            with started(command, folder) as (site, _):
                Player(site, "/").visit()
                firsts.append(time.monotonic() - began)
                Player(site, "/pegs").visit()
                boards.append(time.monotonic() - began)
                exact = seconds_for(wait_for_an_exact_hint, site)
    targets.under(f"{name}: a later start, first page", median(firsts[1:]), judged and 1000)
    targets.under(f"{name}: a later start, then the peg page", median(boards[1:]), None)
    targets.under(f"{name}: a later start, first exact guessing hint", exact, None)


def wait_for_an_exact_hint(site):
    player = Player(site, "/bulls?mode=helper&replies=0123:0b3c,4567:0b1c")
    while "no other guess takes fewer" not in player.page:
        player.visit()
        time.sleep(0.05)


if __name__ == "__main__":
    with Targets() as table:
        for server_name in sys.argv[1:] or ["parlour", RELEASE]:
            is_judged = server_name == "parlour" or None
            crowd(table, server_name, 200, is_judged and 150)
            crowd(table, server_name, 300, is_judged and 300)
            if "-" not in server_name:
                for size in (100, 200):
                    crowd(table, server_name, size, None, playing=True)
                for part in (coach, stopping, second_start):
                    part(table, server_name, is_judged)
