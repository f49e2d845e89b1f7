"""One process's HTTP connections: waitress, on an event loop that idle connections do not slow."""

import logging
import socket
import sys
import time
from collections.abc import Callable
from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector
from typing import Any, NoReturn
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.server import create_server

from webapp.limits import (
    CONNECTIONS,
    LARGEST_REQUEST,
    LONGEST_HEADER,
    OTHER_FILES,
    SILENT_SECONDS,
    THREADS,
    WINDOWS_CONNECTIONS,
)
from webapp.server.proxies import Proxies, behind

SWEEP_SECONDS = 1  # between looks at the idle connections, some of which will have timed out
DEFER_SECONDS = 0.02  # for which a new connection is left to a process that has fewer
ACCEPTED_AT_ONCE = 6  # as many as a browser opens


class HttpServer:
    """Serves an application on a listening socket, which other processes may be serving too.

    Waitress's own loop polls every connection several times for each request, which with 150 open
    takes a quarter as long as drawing the page. This one polls only those with something under way.
    """

    def __init__(
        self,
        app: WSGIApplication,
        listener: socket.socket,
        prefix: str = "",
        proxies: Proxies = (),
    ) -> None:
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # or a line for each that waits
        self._channels: dict[int, Any] = {}  # by descriptor, which waitress keeps up to date
        self._waitress: Any = create_server(
            behind(proxies, app) if proxies else app,
            self._channels,
            sockets=[listener],
            threads=1,
            url_prefix=prefix,
            clear_untrusted_proxy_headers=False,  # sharing is refused to a request that has them
            connection_limit=_most_connections(),
            channel_timeout=SILENT_SECONDS,
            cleanup_interval=SWEEP_SECONDS,
            max_request_header_size=LONGEST_HEADER,
            max_request_body_size=2 * LARGEST_REQUEST,
            channel_request_lookahead=1,  # lets a search notice that its client has gone
        )
        self._listener, self._selector = listener.fileno(), DefaultSelector()
        self._active: set[int] = set()  # the descriptors whose wishes may have changed
        self._accept_due: float | None = None

    def run(self, has_fewest: Callable[[int], bool] = lambda connections: True) -> NoReturn:
        """Serve. `has_fewest` is told how many connections are open, and compares with the others.

        A browser stays with the process that accepts it, so each should take an equal share.
        """
        sweep_due = 0.0
        while True:
            if (now := time.monotonic()) >= sweep_due:
                self._active.update(self._channels)
                self._fit_threads(may_shrink=True)
                sweep_due = now + SWEEP_SECONDS
            if self._accept_due is not None and now >= self._accept_due:
                self._accept()
            self._active = {each for each in {self._listener, *self._active} if self._watch(each)}
            is_my_turn = has_fewest(len(self._channels))
            for key, events in self._selector.select((self._accept_due or sweep_due) - now):
                if key.fd == self._listener:
                    self._accept_due = time.monotonic() + (0 if is_my_turn else DEFER_SECONDS)
                    continue
                for event, handle in (EVENT_READ, wasyncore.read), (EVENT_WRITE, wasyncore.write):
                    if events & event and key.fd in self._channels:
                        handle(key.data)
                self._active.add(key.fd)
            self._fit_threads(may_shrink=False)

    def _watch(self, descriptor: int) -> bool:
        """Select on what a channel waits for. Return whether that can change with no event."""
        channel = self._channels.get(descriptor)
        is_served = bool(getattr(channel, "requests", None))  # first, as its thread may be ending
        events = 0
        if channel and not (descriptor == self._listener and self._accept_due):
            events = EVENT_READ * bool(channel.readable()) | EVENT_WRITE * bool(channel.writable())
        key = self._selector.get_map().get(descriptor)
        if not (key and key.data is channel and key.events == events):
            if key:
                self._selector.unregister(descriptor)
            if events:
                self._selector.register(descriptor, events, channel)
        return is_served

    def _accept(self) -> None:
        """Accept a few connections, if another process has not taken them."""
        for _ in range(ACCEPTED_AT_ONCE):
            before = next(reversed(self._channels))
            wasyncore.read(self._waitress)
            if (newest := next(reversed(self._channels))) == before:
                break
            self._active.add(newest)
        self._accept_due = None

    def _fit_threads(self, may_shrink: bool) -> None:
        """Keep only as many threads as are needed. A few in constant use are faster than many."""
        pool = self._waitress.task_dispatcher
        needed = min(max(len(pool.queue) + pool.active_count, 1), THREADS)
        if may_shrink or needed > len(pool.threads) - pool.stop_count:
            pool.set_thread_count(needed)


def _most_connections() -> int:
    """Raise the limit on open files, which starts at 256 on macOS, and return what it allows."""
    if sys.platform == "win32":
        return WINDOWS_CONNECTIONS
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = CONNECTIONS + OTHER_FILES
    files = files if most == resource.RLIM_INFINITY else min(files, most)
    if allowed != resource.RLIM_INFINITY and allowed < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))
    return files - OTHER_FILES
