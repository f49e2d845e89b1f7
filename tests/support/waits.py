"""Waiting for what another process does. No test judges how soon it happens."""

import time
from contextlib import suppress

import psutil

from webapp.jobs import pool


def eventually(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return value


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def workers_of(server):
    workers = []
    for each in server.children():
        with suppress(psutil.NoSuchProcess):
            workers += [each] * (pool.PROGRAM in each.cmdline())
    return workers


def busy(processes, seconds=0.3):
    """Those that keep a processor working."""

    def used():
        for each in processes:
            with suppress(psutil.NoSuchProcess):
                yield each, sum(each.cpu_times()[:2])

    before = dict(used())
    time.sleep(seconds)
    return [each for each, now in used() if now > before[each] + 0.015]
