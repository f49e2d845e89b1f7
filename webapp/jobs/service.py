"""Where the scheduler runs: in the parent of several page processes, or else in the only one."""

import atexit
import os
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import AuthenticationError, Pipe
from multiprocessing.connection import Client, Listener
from threading import Event, Lock, Thread

from webapp.jobs.job import Busy
from webapp.jobs.runner import Runner
from webapp.jobs.scheduler import Scheduler
from webapp.limits import KEPT_WORKERS
from webapp.solver import cache_folder

VARIABLE = "PARLOUR_SCHEDULER"  # its key in hexadecimal, a space, and its address

_lock = Lock()
_runners: dict[object, Runner] = {}  # at most one, by what it was made for
_own: list[Scheduler] = []  # at most one


@contextmanager
def serving(preload: Sequence[str] = ()) -> Iterator[None]:
    """Run the scheduler and its workers, for this process and those that it starts meanwhile.

    It listens on a socket in a private folder, or on Windows a named pipe, and asks for a key.
    A worker imports the modules in `preload` as it starts, so that its first job need not.
    """
    key, closing = secrets.token_bytes(), Event()

    def accept() -> None:
        while not closing.is_set():
            with suppress(AuthenticationError, EOFError, OSError):
                scheduler.attach(listener.accept())

    with Listener(backlog=128, authkey=key) as listener:
        scheduler = Scheduler(KEPT_WORKERS, preload)
        os.environ[VARIABLE] = f"{key.hex()} {listener.address}"
        try:
            Thread(target=accept, daemon=True).start()
            yield
        finally:
            os.environ.pop(VARIABLE, None)
            closing.set()
            scheduler.close()
            with suppress(OSError):
                Client(listener.address).close()  # which wakes the thread


def runner() -> Runner:
    """Return this process's runner. Outside `serving`, it has a scheduler of its own.

    A change of cache folder then gives a new one, with new workers.
    """
    shared = os.environ.get(VARIABLE)
    purpose = shared or cache_folder()
    with _lock:
        if not ((current := _runners.get(purpose)) and current.is_connected):
            _close()
            current = _runners[purpose] = _connected(shared) if shared else _with_own_scheduler()
        return current


def _connected(variable: str) -> Runner:
    key, address = variable.split(" ", 1)
    try:
        return Runner(Client(address, authkey=bytes.fromhex(key)))
    except (EOFError, OSError) as error:  # the server is closing
        raise Busy from error


def _with_own_scheduler() -> Runner:
    ours, theirs = Pipe()
    _own.append(Scheduler())
    _own[0].attach(theirs)
    return Runner(ours)


@atexit.register
def _close() -> None:
    while _runners:
        _runners.popitem()[1].close()
    while _own:
        _own.pop().close()


def _disown() -> None:
    """Leave the parent's runner and scheduler alone, in a forked child."""
    global _lock
    _lock = Lock()
    _runners.clear()
    _own.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown)
