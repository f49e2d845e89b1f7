"""Shows that memory levels off while new players, games, searches and addresses keep coming.

.venv/bin/python -m tests.benchmarks.soak [MINUTES]
"""

import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from ipaddress import IPv4Address
from statistics import mean
from urllib.parse import urlencode

from tests.benchmarks import crowd
from tests.benchmarks.servers import command_for, megabytes, started
from tests.benchmarks.targets import Targets
from tests.support.visitors import over_http

ROUND_SECONDS = 30


def sums(browser, dice, number):
    """Solve one new sum after another."""
    while True:
        first, second, total = ("".join(dice.choices("ABCDEFGH", k=size)) for size in (3, 3, 4))
        puzzle = f"{first}+{second}={total}"
        yield "/cryptarithm?" + urlencode({"puzzle": puzzle, "show": "solve"})


def everything(browser, dice, number):
    return [crowd.moves, crowd.moves, crowd.pages, sums][number % 4](browser, dice, number)


def strangers(site, until):
    """Try a wrong room code from one new address after another. Return how many there were."""
    send, visitors = over_http(site), 0
    while time.monotonic() < until:
        address = str(IPv4Address(random.getrandbits(32)))
        assert send("GET", "/rooms/10000000", None, {"X-Forwarded-For": address}).status == 404
        visitors += 1
    return visitors


def soak(targets, site, server, rounds):
    sizes, requests, faults = [], 0, 0
    for _ in range(rounds):
        with ThreadPoolExecutor() as pool:
            wrong_codes = pool.submit(strangers, site, time.monotonic() + ROUND_SECONDS)
            tally = crowd.run(site, 60, ROUND_SECONDS, everything, pause=0.25)
        requests += len(tally.waits) + wrong_codes.result()
        faults += len(tally.faults)
        sizes.append(megabytes(server))
        targets.add(f"PSS after {requests:,} requests, MB", sizes[-1], True, "")
    targets.add("Errors", faults, not faults, "0")
    quarter = max(rounds // 4, 1)
    growth = 100 * (mean(sizes[-quarter:]) / mean(sizes[-2 * quarter : -quarter]) - 1)
    targets.add("Growth from the third quarter to the last, %", growth, growth < 3, "< 3")


if __name__ == "__main__":
    minutes = int(sys.argv[1]) if sys.argv[1:] else 10
    with Targets() as table, tempfile.TemporaryDirectory() as folder:
        command = [*command_for("parlour", folder), "--proxy", "127.0.0.1"]
        with started(command, folder) as running:
            soak(table, *running, minutes * 60 // ROUND_SECONDS)
