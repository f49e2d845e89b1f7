"""Starts the page processes, replaces any that dies, and counts rates for them all."""

import gc
import logging
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from ctypes import Array, c_int
from multiprocessing import Pipe, RawArray, get_context, resource_tracker
from multiprocessing.connection import wait
from typing import Any, NoReturn

from webapp.rate_limiter import RateLimiter
from webapp.server import page_process
from webapp.server.page_process import Site

# Forking saves each process its imports, and shares their memory. It is unsafe on macOS, and once
# the scheduler's threads are at work, so a replacement is always spawned.
FIRST_START = "fork" if sys.platform == "linux" else "spawn"
STARTING = 2**30  # counts as the connections of a process that takes none yet
STARTING_SECONDS = 10  # within which a process that fails would only fail again
ENDING_SECONDS = 1


class PageProcess:
    def __init__(self, method: str, site: Site, number: int, connections: "Array[c_int]") -> None:
        (self.rates, rates), (stop, self._stop) = Pipe(), Pipe(duplex=False)
        connections[number], self.began = STARTING, time.monotonic()
        context: Any = get_context(method)
        arguments = site, number, connections, rates, stop
        self.process = context.Process(target=page_process.main, args=arguments, daemon=True)
        with rates, stop:
            self.process.start()

    def end(self) -> None:
        with suppress(OSError), self.rates, self._stop:
            self._stop.send(None)
            self.process.join(ENDING_SECONDS)
        self.process.kill()
        self.process.join()


@contextmanager
def page_processes(site: Site, count: int) -> Iterator[Callable[[], NoReturn]]:
    """Start that many, and yield a function that supervises them until it is interrupted."""
    limiter, connections = RateLimiter(), RawArray(c_int, count)
    pages: dict[int, PageProcess] = {}

    def start(method: str, number: int) -> None:
        with _interrupts_deferred(method):
            pages[number] = PageProcess(method, site, number, connections)

    def supervise() -> NoReturn:
        while True:
            ready = wait([end for e in pages.values() for end in (e.rates, e.process.sentinel)])
            for number, page in [*pages.items()]:
                if page.process.sentinel in ready:
                    _note_death(page)
                    start("spawn", number)
                elif page.rates in ready:
                    with suppress(EOFError, OSError):  # it is dying
                        page.rates.send(limiter.delay(*page.rates.recv()))

    if FIRST_START == "fork":
        page_process.application()
        gc.freeze()
    try:
        for number in range(count):
            start(FIRST_START, number)
        yield supervise
    finally:
        for page in pages.values():  # in turn, since the last to close a database tidies it
            page.end()


def _note_death(page: PageProcess) -> None:
    page.end()
    status = page.process.exitcode
    if status > 0 and time.monotonic() < page.began + STARTING_SECONDS:
        sys.exit("A page process could not start.")
    logging.getLogger(__name__).error("A page process ended with status %s.", status)


@contextmanager
def _interrupts_deferred(method: str) -> Iterator[None]:
    """Block Ctrl+C, so that a process started meanwhile does not get it while it imports."""
    with ExitStack() as afterwards:
        if sys.platform != "win32":
            if method == "spawn":
                resource_tracker.ensure_running()  # whose start would unblock it
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            afterwards.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
