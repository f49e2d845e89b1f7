"""Work for the runner's tests. Each first reports the process that it runs in."""

import os
import time

from webapp.solver import Partial


def quick(_, budget):
    return os.getpid(), time.monotonic_ns()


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
