"""Starts the page processes, replaces any that dies, and keeps the rates and the sharing."""

import gc
import logging
import signal
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from ctypes import Array, c_int
from multiprocessing import Pipe, RawArray, get_context, resource_tracker
from multiprocessing.connection import wait
from typing import Any, NoReturn

from webapp.limits import NETWORK_SECONDS, SHARING_PROCESSES
from webapp.rate_limiter import RateLimiter
from webapp.server import page_process
from webapp.server.page_process import Site
from webapp.server.sharing import Sharing
from webapp.server.sockets import ip_versions, is_on_every_address, is_on_loopback

# Forking saves each process its imports, and shares their memory. It is unsafe on macOS, and once
# the scheduler's threads are at work, so any later process is spawned.
FIRST_START = "fork" if sys.platform == "linux" else "spawn"
STARTING = 2**30  # counts as the connections of a process that takes none yet
STARTING_SECONDS = 10  # within which a process that fails would only fail again
ENDING_SECONDS = 1
WAITED_FOR = 31  # processes: Windows can wait for 63 handles at once, and each has two


class PageProcess:
    def __init__(self, method: str, site: Site, number: int, connections: "Array[c_int]") -> None:
        (self.calls, calls), (stop, self._stop) = Pipe(), Pipe(duplex=False)
        connections[number], self.began = STARTING, time.monotonic()
        context: Any = get_context(method)
        arguments = site, number, connections, calls, stop
        self.process = context.Process(target=page_process.main, args=arguments, daemon=True)
        self.place = site, number, connections  # which its replacement takes
        with calls, stop:
            self.process.start()

    def end(self) -> None:
        with suppress(OSError), self.calls, self._stop:
            self._stop.send(None)
            self.process.join(ENDING_SECONDS)
        self.process.kill()
        self.process.join()


class Supervisor:
    def __init__(self, site: Site, count: int) -> None:
        self._site, self._count = site, count
        self._pages: dict[tuple[socket.socket, int], PageProcess] = {}
        self._sharing = self._sharing_for(site)
        self._methods: dict[str, Callable[..., object]] = {"delay": RateLimiter().delay}
        if self._sharing:
            self._methods.update(refresh=self._sharing.refresh, choose=self._sharing.choose)

    @contextmanager
    def started(self) -> Iterator[None]:
        if FIRST_START == "fork":
            page_process.application()
            gc.freeze()
        site = self._site._replace(has_sharing=self._sharing is not None)
        with self._serving(site, self._count, FIRST_START):
            try:
                yield
            finally:
                if self._sharing:
                    self._sharing.close()

    def run(self, announce: Callable[[str], None]) -> NoReturn:
        """Supervise until interrupted. `announce` is told each new address for other devices."""
        sharing, refresh_due = self._sharing, 0.0
        announced = sharing.refresh().site if sharing and sharing.is_on else None
        while True:
            self._attend(NETWORK_SECONDS if sharing and sharing.is_on else None)
            if sharing and sharing.is_on and time.monotonic() >= refresh_due:
                sharing.refresh()
                refresh_due = time.monotonic() + NETWORK_SECONDS
            if sharing and sharing.status.site != announced and (announced := sharing.status.site):
                announce(announced)

    def _attend(self, seconds: float | None) -> None:
        """Wait for calls and deaths, and deal with them."""
        ends = [end for page in self._pages.values() for end in (page.calls, page.process.sentinel)]
        ready = wait(ends, seconds)
        for key, page in [*self._pages.items()]:
            if self._pages.get(key) is not page:  # a call has just ended it
                continue
            if page.process.sentinel in ready:
                _note_death(page)
                self._start("spawn", *page.place)
            elif page.calls in ready:
                try:
                    method, arguments = page.calls.recv()
                except (EOFError, OSError):  # it is dying
                    continue
                answer = self._methods[method](*arguments)
                with suppress(OSError):
                    page.calls.send(answer)

    def _sharing_for(self, site: Site) -> Sharing | None:
        port = site.listener.getsockname()[1]
        if is_on_every_address(site.listener):
            return Sharing(port, None, ip_versions(site.listener))
        if site.proxies or site.prefix or not is_on_loopback(site.listener):
            return None  # others have a way in already, which sharing would go round
        # The network has processes of its own, so ending them closes its every connection.
        count = min(self._count, SHARING_PROCESSES, WAITED_FOR - self._count)
        return Sharing(port, lambda to: self._serving(site._replace(listener=to), count, "spawn"))

    @contextmanager
    def _serving(self, site: Site, count: int, method: str) -> Iterator[None]:
        connections = RawArray(c_int, count)
        try:
            for number in range(count):
                self._start(method, site, number, connections)
            yield
        finally:
            for number in range(count):  # in turn, since the last to close a database tidies it
                if page := self._pages.pop((site.listener, number), None):
                    page.end()

    def _start(self, method: str, site: Site, number: int, connections: "Array[c_int]") -> None:
        with _interrupts_deferred(method):
            self._pages[site.listener, number] = PageProcess(method, site, number, connections)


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
