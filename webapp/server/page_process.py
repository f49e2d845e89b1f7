"""The program that a page process runs."""

import gc
import os
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from ctypes import Array, c_int
from functools import cache
from multiprocessing import parent_process
from multiprocessing.connection import wait
from pathlib import Path
from threading import Lock, Thread, Timer
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, cast

from webapp import create_app
from webapp.rate_limiter import Quota
from webapp.server.connections import HttpServer
from webapp.server.proxies import Proxies
from webapp.server.sharing import Status

if TYPE_CHECKING:
    from flask import Flask

PREPARING_SECONDS = 1.5  # after the start, so that the first page comes first

application = cache(create_app)  # a forked process finds it made


class Site(NamedTuple):
    listener: socket.socket
    prefix: str = ""
    proxies: Proxies = ()
    methods: tuple[Path, ...] = ()  # the students' files
    has_sharing: bool = False  # whether its pages may see and change the supervisor's `Sharing`


class SupervisorClient:
    """Calls the supervisor, which has the one `RateLimiter` and the one `Sharing` of the server."""

    def __init__(self, pipe: Any) -> None:
        self._pipe, self._lock = pipe, Lock()

    def delay(self, quotas: Sequence[Quota], is_hit: bool) -> float:
        return float(self._call("delay", quotas, is_hit))

    def refresh(self) -> Status:
        return cast(Status, self._call("refresh"))

    def choose(self, adapter: str | None) -> Status:
        return cast(Status, self._call("choose", adapter))

    def _call(self, method: str, *arguments: object) -> Any:
        with self._lock:
            self._pipe.send((method, arguments))
            return self._pipe.recv()


def main(site: Site, number: int, connections: "Array[c_int]", calls: Any, stop: Any) -> NoReturn:
    """Serve until the supervisor writes to `stop`, or is gone.

    `connections` holds the number that each page process has open.
    """

    def has_fewest(own: int) -> bool:
        connections[number] = own
        return own <= min(connections[:])

    def end(*_: object) -> NoReturn:
        try:
            app.extensions["rooms"].close()  # which leaves SQLite's database in one file
        finally:
            os._exit(0)  # without waiting for open streams

    def await_the_end() -> None:
        supervisor = parent_process()
        assert supervisor
        wait([stop, supervisor.sentinel])
        end()

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the supervisor
    _keep_to_a_core(number, len(connections))
    app = application()
    signal.signal(signal.SIGTERM, end)
    app.extensions["methods"] = site.methods
    app.extensions["rates"] = client = SupervisorClient(calls)
    if site.has_sharing:
        app.extensions["sharing"] = client
    gc.freeze()  # or each full collection walks every module again
    Thread(target=await_the_end, daemon=True).start()
    (preparing := Timer(PREPARING_SECONDS, _prepare_for_a_crowd, [app])).daemon = True
    preparing.start()
    HttpServer(app, site.listener, site.prefix, site.proxies).run(has_fewest)


def _keep_to_a_core(number: int, processes: int) -> None:
    """Pin the process, if each has a core. Its threads pass the interpreter to one another, and
    one that woke on another core would hold them all up while it waited for a search there.
    """
    if sys.platform == "linux" and len(cores := sorted(os.sched_getaffinity(0))) == processes:
        os.sched_setaffinity(0, {cores[number]})


def _prepare_for_a_crowd(app: "Flask") -> None:
    from webapp.rooms import Unavailable

    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)
    for game in app.extensions["games"]:  # which builds its grammar and its tables
        app.test_client().get(f"/{game}")
    with suppress(Unavailable):  # which is logged. The next request to a room tries again
        app.extensions["rooms"].get()
    gc.freeze()
