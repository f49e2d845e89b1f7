"""The program that a worker process runs. It talks to the scheduler on its standard streams."""

import gc
import math
import os
import pickle
import sys
import time
import traceback
from collections.abc import Callable, Generator
from contextlib import suppress
from importlib import import_module
from threading import Event, Lock, Thread
from typing import Any

import psutil

from webapp.jobs.job import Began, News, Question, State
from webapp.jobs.policy import is_short
from webapp.jobs.protocol import BROKEN, Heartbeat, Join, Leave, Link, Pickled, Report, Streams
from webapp.jobs.turns import Task, Turns
from webapp.limits import (
    HUNG_SECONDS,
    LONG_NICENESS,
    MOST_WORKER_BYTES,
    NICENESS,
    STOP_SECONDS,
    WORKER_BYTES,
    WORKER_HEARTBEAT_SECONDS,
)
from webapp.solver import Budget, OutOfBudget, Partial, Progress

TICK = 0.05  # seconds
THREADS_HAVE_NICENESS = sys.platform == "linux"


def main(server: int, preload: list[str]) -> None:
    link = Streams(sys.stdin.buffer, os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)  # so that nothing printed is taken for a message
    _lower_priority(os.getpid(), NICENESS if THREADS_HAVE_NICENESS else LONG_NICENESS)
    for module in preload:
        import_module(module)
    gc.freeze()
    try:
        Worker(link, server).serve()
    except BROKEN:
        pass
    except Exception:
        traceback.print_exc()
    os._exit(0)  # without waiting for any job's threads


class Worker:
    def __init__(self, link: Link, server: int) -> None:
        self._link, self._server, self._sending = link, server, Lock()
        self._turns, self._process = Turns(), psutil.Process()
        self._runs: dict[int, Run] = {}  # in their order of arrival
        self._retiring, self._has_work = False, Event()

    def serve(self) -> None:
        Thread(target=self._supervise, daemon=True).start()
        while message := self._link.recv():
            match message:
                case Join(number, question):
                    self._start(number, question)
                case Leave(number) if run := self._runs.get(number):
                    run.cancel()

    def _send(self, message: object) -> None:
        with self._sending, suppress(OSError):
            self._link.send(message)

    def _start(self, number: int, pickled: bytes) -> None:
        def ended() -> None:
            del self._runs[number]

        try:
            question = pickle.loads(pickled)  # on this thread alone, as it may import modules
        except Exception:
            self._send(Report(number, "failed", fault=traceback.format_exc()))
            return
        self._runs[number] = run = Run(number, question, self._turns, self._send, ended)
        run.start()
        self._has_work.set()

    def _supervise(self) -> None:
        due = 0.0
        # A process forked from the server may keep this one's input open after the server's end.
        while sys.platform == "win32" or os.getppid() == self._server:
            self._has_work.clear()
            runs = [*self._runs.copy().values()]
            self._watch(runs)
            if time.monotonic() >= due:
                self._send(Heartbeat(os.getpid(), self._retiring))
                due = time.monotonic() + WORKER_HEARTBEAT_SECONDS
            if not runs:
                self._has_work.wait(WORKER_HEARTBEAT_SECONDS)
            time.sleep(TICK)
        os._exit(0)

    def _watch(self, runs: "list[Run]") -> None:
        """Keep the jobs within their time and the worker's memory, and long ones out of the way."""
        usage = self._process.memory_info()
        size = usage.rss - getattr(usage, "shared", 0)  # without the mapped tables
        self._turns.low_on_memory = size > WORKER_BYTES
        self._turns.interrupt()
        wanted = [run for run in runs if not run.cancelled]
        for run in wanted:
            if run.task.monotonic() > run.question.allowance.seconds + HUNG_SECONDS:
                run.fail("It ignores its budget.")
        for run in runs:
            if not is_short(run.task):
                run.demote()
        long = [run for run in wanted if not is_short(run.task)]
        if size > MOST_WORKER_BYTES and len(long) > 2:
            long[-2].fail("Its worker is out of memory.")  # the newest that is not running
        is_stuck = any(time.monotonic() > run.stop_by for run in runs)
        self._retiring |= is_stuck or (size > WORKER_BYTES and not runs)


class Run(Thread):
    """The thread of one job."""

    def __init__(
        self,
        number: int,
        question: Question,
        turns: Turns,
        send: Callable[[Report], None],
        ended: Callable[[], None],
    ) -> None:
        super().__init__(daemon=True)
        self.question, self.task = question, Task(turns, self._queued)
        self.cancelled, self.stop_by = False, math.inf
        self._number, self._turns, self._send, self._ended = number, turns, send, ended
        self._progress, self._is_demoted = Progress("starting"), False
        turns.add(self.task)

    def run(self) -> None:
        try:
            self.task.start()
            self._report("running", Began(time.monotonic()))
            self._report("finished", Partial(self._answer()))
        except OutOfBudget:
            self._report("stopped")
        except Exception:
            self._send(Report(self._number, "failed", fault=traceback.format_exc()))
        finally:
            self._turns.remove(self.task)
            self._ended()

    def cancel(self) -> None:
        self.cancelled, self.stop_by = True, time.monotonic() + STOP_SECONDS
        self._turns.remove(self.task)  # which wakes it, to find that it is cancelled

    def fail(self, fault: str) -> None:
        self._send(Report(self._number, "failed", fault=fault))
        self.cancel()

    def demote(self) -> None:
        """Lower this thread's priority. Without privileges, it could never be raised again."""
        if THREADS_HAVE_NICENESS and self.native_id and not self._is_demoted:
            self._is_demoted = True
            _lower_priority(self.native_id, LONG_NICENESS - NICENESS)

    def _answer(self) -> Any:
        budget = Budget(self.question.allowance.seconds, self._checked, self.task)
        search = self.question.work(*self.question.arguments, budget)
        if not isinstance(search, Generator):
            return search
        while True:
            try:
                news, last = next(search), self._progress
            except StopIteration as end:
                return end.value
            if isinstance(news, Progress):
                if news.task == last.task and abs(news.done - last.done) < 0.005:
                    continue  # no progress bar would show it
                self._progress = news
            self._report("running", news)

    def _checked(self) -> bool:
        """Pause if it is another job's turn, and return whether this one is cancelled."""
        self.task.take_turn()
        return self.cancelled

    def _queued(self, is_queued: bool) -> None:
        self._report("running", Progress("queued") if is_queued else self._progress)

    def _report(self, state: State, *news: News) -> None:
        self._send(Report(self._number, state, (*map(Pickled.of, news),)))


def _lower_priority(process_or_thread: int, niceness: int) -> None:
    with suppress(psutil.Error):  # a thread may just have ended
        target = psutil.Process(process_or_thread)
        if sys.platform == "win32":
            target.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            target.nice(min(target.nice() + niceness, 19))
