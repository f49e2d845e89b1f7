"""A worker: a process pool of one, so that it can be killed without harm to any other job."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib import import_module
from multiprocessing import Pipe, RawValue, parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import Any

import psutil

from webapp.jobs.job import Job, Question
from webapp.limits import HUNG_SECONDS, STOP_SECONDS, WORKER_BYTES
from webapp.solver import GAMES, Budget, OutOfBudget, Progress

TICK = 0.02  # seconds

_spawning = threading.Lock()
_server: Any = None  # in a worker: its pipe to the server, and its stop flag


class Worker:
    def __init__(self, niceness: int) -> None:
        self.last_used = time.monotonic()
        self._reports, theirs = Pipe(duplex=False)
        self._stop, context = RawValue("b"), _Spawn()
        self._pool = ProcessPoolExecutor(1, context, _start, (theirs, self._stop))
        with _spawning, theirs, _without_main_script(), _without_interrupts():
            self._pool.submit(int)  # which starts the process
        self._process, self._usage = context.started, psutil.Process(context.started.pid)
        if sys.platform == "win32":
            self._usage.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            self._usage.nice(min(self._usage.nice() + niceness, 19))

    def run(self, question: Question, job: Job, abandoned: Callable[[], bool]) -> Any:
        """Return the answer, or raise the search's error, or another if the process fails."""
        self._stop.value = False
        future = self._pool.submit(_answer, question)
        due, usage = time.monotonic() + HUNG_SECONDS, None
        while True:
            if self._reports.poll(TICK):
                if not (news := self._reports.recv()):
                    return future.result(HUNG_SECONDS)
                job.report(news)
            if not self._stop.value and abandoned():
                self._stop.value, due = True, time.monotonic() + STOP_SECONDS
            if time.monotonic() < due:
                continue
            # One that is only starved of the processor still gets a little of it.
            before, usage = usage, (self._usage.cpu_times(), self._usage.num_ctx_switches())
            if self._stop.value:
                self.close()
                raise OutOfBudget(limit="cancelled")
            if usage == before or due > job.began + question.allowance.seconds + HUNG_SECONDS:
                raise TimeoutError("The worker hangs.")
            due = time.monotonic() + HUNG_SECONDS

    def is_reusable(self) -> bool:
        """Return whether it is alive, and not holding the memory of a large search."""
        try:
            return self._process.is_alive() and 0 < self._usage.memory_info().rss < WORKER_BYTES
        except psutil.Error:
            return False

    def close(self) -> None:
        self._process.kill()
        self._pool.shutdown()


class _Spawn(SpawnContext):
    """The same start method on every system, since forking a threaded server is unsafe."""

    def Process(self, **options: Any) -> SpawnProcess:  # type: ignore[override]  # noqa: N802
        self.started = SpawnProcess(**options)
        return self.started


@contextmanager
def _without_main_script() -> Iterator[None]:
    """Hide the main script from a spawned process, which would run it and start another server."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _without_interrupts() -> Iterator[None]:
    """Block Ctrl+C, so that a process spawned meanwhile does not get it while it imports."""
    with ExitStack() as afterwards:
        if sys.platform != "win32":
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            afterwards.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield


def _start(reports: Any, stop: Any) -> None:
    global _server
    _server = reports, stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server

    def live_as_long_as_the_server() -> None:
        if server := parent_process():
            server.join()
        os._exit(0)

    threading.Thread(target=live_as_long_as_the_server, daemon=True).start()
    for game in GAMES:  # now, so that a worker that is started early is ready for its first job
        import_module(f"webapp.solver.{game}")


def _answer(question: Question) -> Any:
    reports, stop = _server
    budget, last = Budget(question.allowance.seconds, lambda: stop.value), Progress("starting")
    try:
        reports.send(last)
        search = question.work(*question.arguments, budget)
        while isinstance(search, Generator):
            news = next(search)
            if isinstance(news, Progress):
                if news.task == last.task and abs(news.done - last.done) < 0.005:
                    continue  # no progress bar would show it
                last = news
            reports.send(news)
        return search
    except StopIteration as end:
        return end.value
    finally:
        reports.send(None)
