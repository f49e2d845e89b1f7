"""Ten classes at once on one server over loopback, and one class whose database is locked.

.venv/bin/python -m tests.benchmarks.rooms [sqlite] [postgresql] [classes] [locked]
"""

import csv
import random
import re
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException
from itertools import pairwise, repeat
from statistics import median

from sqlalchemy import create_engine

from tests.benchmarks.servers import new_server, processor_seconds
from tests.benchmarks.targets import Targets, percentile_95
from tests.support import postgres
from tests.support.visitors import SUM, SUM_ENTRIES, Visitor, over_http
from tests.support.wins import solution_of
from webapp.limits import MOST_IN_A_SET, NUDGE_POLL_SECONDS, POLL_SECONDS, ROOM_WAIT_SECONDS

ROOMS, PUPILS = 10, 30
PAUSE_SECONDS = 2
ROUND_SECONDS = 60
HINTED = 0.1  # of the actions
GAMES = ["/pegs?level={}", "/cryptarithm?level={}", "/bulls?game=bench{}"]
SET = [GAMES[at % 3].format(4 + at // 3) for at in range(MOST_IN_A_SET)]


def actions_for(solution, dice):
    """Those of a pupil who wins: each jump, each digit, or four guesses and the code."""
    match solution:
        case str(secret):
            wrong = {"".join(dice.sample("0123456789", 4)) for _ in range(4)} - {secret}
            return [{"do": "guess", "guess": each} for each in [*sorted(wrong), secret]]
        case dict(digits):
            return [{"cell": f"digit-{each}", "value": digit} for each, digit in digits.items()]
        case moves:
            return [{"jump": f"{start}-{end}"} for move in moves for start, end in pairwise(move)]


class Clocked:
    """Makes requests on a schedule. A wait counts from when its request was due."""

    def __init__(self, began, pause):
        self.waits, self.errors = [], 0
        self._due, self._pause = began + pause * random.random(), pause
        self._until = began + ROUND_SECONDS

    def run(self, requests):
        for request in requests:
            if self._due >= self._until:
                break
            time.sleep(max(self._due - time.monotonic(), 0))
            try:
                self.errors += request().status not in (200, 204)
            except (OSError, HTTPException):
                self.errors += 1
            self.waits.append(time.monotonic() - self._due)
            self._due += self._pause
        return self


def lesson(pupil, solutions, dice, told):
    """Pupils begin at different puzzles, so that all three games are always being played."""
    first = dice.randrange(3)
    for number, solution in list(enumerate(solutions, 1))[first:]:
        yield lambda number=number: pupil.turn_to(number)
        for action in actions_for(solution, dice):
            if dice.random() < HINTED:
                yield lambda: pupil.act(do="hint")
                told["hints"] += 1
            yield lambda action=action: pupil.act(**action)
        told["solved"] += bool(re.search("Solved|You won", pupil.page))


def twin(site, visitor):
    """Return the same browser, on another connection."""
    other = Visitor(over_http(site))
    other.cookies, other.page = dict(visitor.cookies), visitor.page
    return other


def nudge_poll(site, pupil):
    return partial(twin(site, pupil).poll, "nudge")


def classes(targets, name, database):
    solutions = [solution_of(each) for each in SET]
    with new_server("parlour", database) as (site, server), ThreadPoolExecutor(700) as pool:
        hosts = [Visitor(over_http(site)).open_room(*SET, same_secret=1) for _ in range(ROOMS)]
        seats = [(host.link, f"Pupil {at}") for host in hosts for at in range(PUPILS)]
        began = time.monotonic()
        pupils = list(pool.map(lambda seat: Visitor(over_http(site)).join(*seat), seats))
        targets.under(f"{name}: all join at once, the last", time.monotonic() - began, None)

        began, used = time.monotonic() + 1, processor_seconds(server)
        told = [{"solved": 0, "hints": 0} for _ in pupils]
        playing = [
            pool.submit(
                Clocked(began, PAUSE_SECONDS).run,
                lesson(pupil, solutions, random.Random(at), told[at]),
            )
            for at, pupil in enumerate(pupils)
        ]
        watching = [
            pool.submit(Clocked(began, POLL_SECONDS).run, repeat(host.poll)) for host in hosts
        ]
        listening = [
            pool.submit(Clocked(began, NUDGE_POLL_SECONDS).run, repeat(nudge_poll(site, pupil)))
            for pupil in pupils
        ]
        runs = {"actions": playing, "polls of a host's table": watching, "nudge polls": listening}
        for kind, futures in runs.items():
            waits = [wait for each in futures for wait in each.result().waits]
            errors, title = sum(each.result().errors for each in futures), f"{name}: {kind}"
            targets.add(f"{title}: errors in {len(waits):,}", errors, not errors, "0")
            targets.under(f"{title}: median", median(waits), None)
            targets.under(f"{title}: 95%", percentile_95(waits), 200)
            targets.under(f"{title}: slowest", max(waits), None)
        share = 100 * (processor_seconds(server) - used) / ROUND_SECONDS
        targets.add(f"{name}: the server's processes, % of a core", share, True, "")

        stored = [row for host in hosts for row in results_of(host)]
        lost = sum(not agrees(row, each) for row, each in zip(stored, told, strict=True))
        wins = sum(each["solved"] for each in told)
        targets.add(f"{name}: pupils whose results differ, with {wins:,} wins", lost, not lost, "0")


def agrees(stored, told):
    """Compare a pupil's results. A repeated hint is not counted, so the presses are a bound."""
    is_hinted = bool(told["hints"]) <= stored["hints"] <= told["hints"]
    return stored["solved"] == told["solved"] and is_hinted


def results_of(host):
    """Each pupil's wins and hints, as the CSV has them."""
    _, *rows = csv.reader(host.request("GET", host.address + "/results.csv").text.splitlines())
    rows.sort(key=lambda row: int(row[0].split()[1]))
    return [{"solved": int(row[1]), "hints": int(row[2])} for row in rows]


def locked(targets, name, database):
    """Another program holds every pupil's row, while they all act and the pages are read."""

    def timed(request, *arguments, **fields):
        began = time.monotonic()
        return request(*arguments, **fields).status, time.monotonic() - began

    def keep_reading(reader, address):
        replies = []
        while not all(each.done() for each in actions):
            replies.append(timed(reader.request, "GET", address))
            time.sleep(0.2)
        return replies

    engine = create_engine(database.replace("postgresql:", "postgresql+psycopg:"))
    with new_server("parlour", database) as (site, _), ThreadPoolExecutor(PUPILS + 4) as pool:
        host = Visitor(over_http(site)).open_room(SUM)
        pupils = [Visitor(over_http(site)).join(host.link, f"Pupil {at}") for at in range(PUPILS)]
        pages = {
            "the host's page": (twin(site, host), host.address),
            "a pupil's page": (twin(site, pupils[0]), pupils[0].address),
            "the join page": (Visitor(over_http(site)), host.link),
            "the CSV": (twin(site, host), host.address + "/results.csv"),
        }
        with engine.connect() as other:
            other.exec_driver_sql("UPDATE players SET number = number")
            actions = [pool.submit(timed, each.act, **SUM_ENTRIES[0]) for each in pupils]
            reads = {page: pool.submit(keep_reading, *each) for page, each in pages.items()}
            replies = {page: each.result() for page, each in reads.items()}
        engine.dispose()
    for page, each in replies.items():
        errors, title = sum(status != 200 for status, _ in each), f"{name}, locked: {page}"
        targets.add(f"{title}: errors in {len(each)}", errors, not errors, "0")
        targets.under(f"{title}: median", median(wait for _, wait in each), None)
        targets.under(f"{title}: slowest", max(wait for _, wait in each), 500)
    statuses, waits = zip(*(each.result() for each in actions), strict=True)
    wrong = PUPILS - statuses.count(503)
    targets.add(f"{name}, locked: actions that got no 503", wrong, not wrong, "0")
    targets.under(f"{name}, locked: the last 503", max(waits), 1000 * ROOM_WAIT_SECONDS + 500)


def chosen(*choices):
    return [each for each in choices if each in sys.argv] or choices


if __name__ == "__main__":
    kinds, runs = chosen("sqlite", "postgresql"), chosen("classes", "locked")
    with Targets() as table:
        for run in (each for each in (classes, locked) if each.__name__ in runs):
            if "sqlite" in kinds:
                with tempfile.TemporaryDirectory() as folder:
                    run(table, "SQLite", f"sqlite:///{folder}/rooms.sqlite3")
            if "postgresql" in kinds:
                with postgres.running(is_durable=True) as cluster:
                    run(table, "PostgreSQL", cluster.new_database())
