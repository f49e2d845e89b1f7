"""Work for the runner's tests. Most report the process that they run in."""

import itertools
import os
import threading
import time

import psutil

from webapp import limits
from webapp.jobs import Steps
from webapp.solver import Partial, cache

_hoard = []


def quick(_, budget):
    return os.getpid(), time.monotonic_ns()


def niceness(_, budget):
    return psutil.Process(threading.get_native_id() if psutil.LINUX else None).nice()


def until_demoted(_, budget):
    at_first = niceness(_, budget)
    while niceness(_, budget) == at_first:
        budget.check()


def counting(_, budget):
    """Yield a step for each hundredth of a second of work."""
    for count in itertools.count(1):
        yield Steps((), count, count)
        budget.check()
        until = time.thread_time() + 0.01
        while time.thread_time() < until:
            pass


def holding_a_lock(path, budget):
    with cache.building("test", budget):
        return (yield from until_file(path, budget))


def hoarding(_, budget):
    """Grow past what an idle worker may hold, for good."""
    _hoard.append(b"x" * limits.WORKER_BYTES)
    return os.getpid()


def until_file(path, budget):
    yield Partial(os.getpid())
    while not path.exists():
        budget.check()
        time.sleep(0.01)
    return quick(path, budget)


def heedless(_, budget):
    yield Partial(os.getpid())
    while True:
        time.sleep(0.01)


def broken(_, budget):
    raise KeyError
