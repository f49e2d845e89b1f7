"""How long a cheap question takes while another visitor holds hard ones open.

.venv/bin/python -m tests.benchmarks.fairness [HOW MANY HARD ONES ...]

There are 12 by default. A cheap question, new each time, is asked just behind them, and again after
1, 3 and 8 s. The figure is the slowest.
"""

import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import cycle
from statistics import median
from urllib.parse import urlencode, urlsplit

from tests.benchmarks.servers import megabytes, new_server
from tests.benchmarks.targets import Targets, seconds_for
from tests.support.pages import STREAM
from tests.support.player import Player
from tests.support.visitors import Visitor, over_http
from webapp.limits import MOST_IN_A_SET
from webapp.solver import pegs

MOMENTS = (0.05, 1, 3, 8)  # seconds after the hard questions
BUILD_THE_TABLE = "/pegs/thinking?board=english&empty=d4&moves=d2-d4,d5-d3,b4-d4&coach=1"


def hard_sum(number):
    return urlencode({"puzzle": f"ABCDE*FGHIJ+KLM^2=NOP*ABC*DEFG+{number + 1}", "base": 16})


def explanation(number):
    return f"/cryptarithm/explanation?{hard_sum(number)}", STREAM


def hint(number):
    return f"/cryptarithm?show=play&hint=1&{hard_sum(number)}", {}


def wiegleb(number):
    board = pegs.board("wiegleb")
    games = [pegs.Game(pegs.Problem(board, frozenset(board.holes) - {22}, finish=22))]
    for game in games:  # which grows, breadth first
        if len(games) > number:
            break
        games += [game.play(jump) for jump in game.position.legal_jumps()]
    moves = ",".join(f"{board.names[j.start]}-{board.names[j.end]}" for j in games[number].jumps)
    return f"/pegs/thinking?board=wiegleb&empty=e5&show=solve&moves={moves}", STREAM


def read(site, address, expected, headers=None):
    with Player(site).request("GET", address, None, headers or {}, timeout=300) as reply:
        assert expected in reply.read().decode(), address


def solve(site, number):
    puzzle = ["SEND+MORE=MONEY", "MORE+SEND=MONEY", "SAND+MORA=MONAY", "SEND+MORE=MONET"][number]
    read(site, "/cryptarithm?show=solve&" + urlencode({"puzzle": puzzle}), "10652")


def star_hint(site, number):
    address = f"/pegs/thinking?board=star&empty={[2, 0, 3, 1][number]}&show=hint"
    read(site, address, 'data-state="finished"', STREAM)


def computer_guess(site, number):
    read(site, f"/bulls?mode=computer&replies=0123:0b{number}c", "Why ")


def english_hint(site, number):
    moves = ["d2-d4,d5-d3", "d2-d4,b3-d3", "b4-d4,c6-c4", "f4-d4,c4-e4"][number]
    address = f"/pegs/thinking?board=english&empty=d4&show=hint&moves={moves}"
    read(site, address, 'data-state="finished"', STREAM)


CASES = [
    ("explanations", explanation, {"Solve on SEND+MORE=MONEY": solve}),
    ("hints", hint, {"a star hint": star_hint, "the computer's guess": computer_guess}),
    ("Wiegleb Solves", wiegleb, {"an English hint": english_hint}),
]


def measure(targets, how_many, name, hard, cheap):
    with new_server("parlour") as (site, server), ExitStack() as held:
        if english_hint in cheap.values():
            read(site, BUILD_THE_TABLE, "jumps can win", STREAM)
        for address, headers in map(hard, range(how_many)):
            connection = held.enter_context(closing(HTTPConnection(urlsplit(site).netloc)))
            connection.request("GET", address, None, headers)
        began, waits, peak = time.monotonic(), {title: [] for title in cheap}, 0
        for number, moment in enumerate(MOMENTS):
            time.sleep(max(began + moment - time.monotonic(), 0))
            for title, ask in cheap.items():
                waits[title].append(seconds_for(ask, site, number))
            peak = max(peak, megabytes(server))
    for title, seconds in waits.items():
        targets.under(f"{how_many} {name} held: {title}", max(seconds), 1000)
    targets.add(f"{how_many} {name} held: most PSS seen, MB", peak, True, "")


def room_form(dice):
    def word_sum():
        return "+".join("".join(dice.choices("ABCDEFGHIJ", k=4)) for _ in range(758)) + "=ABCDEFG"

    games = ["/cryptarithm?" + urlencode({"puzzle": word_sum()}) for _ in range(MOST_IN_A_SET)]
    return "/rooms/new?" + urlencode({"game": games}, doseq=True)


def room_forms(targets):
    """Have a pupil move ten times a second, for as long as any of ten large forms is being read."""
    forms, waits = [room_form(random.Random(seed)) for seed in range(10)], []
    with new_server("parlour") as (site, _), ThreadPoolExecutor(len(forms)) as pool:
        host = Visitor(over_http(site)).open_room("/pegs?board=english")
        pupil = Visitor(over_http(site)).join(host.link, "Ann")
        began = time.monotonic()
        reading = [pool.submit(read, site, form, "Open the room") for form in forms]
        for action in cycle([{"jump": "d2-d4"}, {"do": "undo"}]):
            asked = time.monotonic()
            assert pupil.act(**action).status == 200
            waits.append(time.monotonic() - asked)
            if not wait(reading, timeout=0.1).not_done:
                break
        assert not any(each.result() for each in reading)
        targets.under("10 room forms: the last is answered", time.monotonic() - began, None)
    targets.under("10 room forms: a move in another room, median", median(waits), None)
    targets.under(f"10 room forms: the slowest of {len(waits)} moves", max(waits), 150)


if __name__ == "__main__":
    with Targets() as table:
        room_forms(table)
        for size in map(int, sys.argv[1:] or ["12"]):
            for case in CASES:
                measure(table, size, *case)
