"""Queues jobs by lane, shares equal ones, and remembers their answers."""

import logging
import math
import os
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain

from cachetools import LRUCache
from cachetools.func import lru_cache

from webapp.jobs.job import Job, Question, State
from webapp.jobs.worker import Worker
from webapp.limits import IDLE_SECONDS, LANES, LINGER_SECONDS, REMEMBERED_BYTES, SPARE_WORKERS, Lane
from webapp.solver import OutOfBudget, Progress, cache_folder

ANSWER_BYTES = 20_000  # a generous guess


class Busy(Exception):
    """Too many requests are waiting in the question's lane."""


class Runner:
    """A thread pool for each lane. A thread lends its job a worker, and relays the reports."""

    def __init__(self) -> None:
        self._lanes = {lane: ThreadPoolExecutor(lane.workers, lane.name) for lane in LANES}
        self._lock = threading.Lock()
        self._waiters = Counter[Lane]()
        self._idle: defaultdict[int, list[Worker]] = defaultdict(list)  # by niceness
        self._running: dict[Question, Job] = {}
        self._ended: LRUCache[Question, Job] = LRUCache(
            REMEMBERED_BYTES, lambda job: ANSWER_BYTES + sum(each.characters for each in job.steps)
        )
        # The pools wait for their jobs at exit, before any `atexit` handler could stop them.
        threading._register_atexit(self._close)  # type: ignore[attr-defined]

    def warm_up(self, *lanes: Lane) -> None:
        """Start a worker for each lane, so that its first job need not wait for one."""
        for lane in lanes:
            self._give_back(Worker(lane.niceness), lane.niceness)

    def known(self, question: Question) -> Job | None:
        with self._lock:
            return self._running.get(question) or self._ended.get(question)

    @contextmanager
    def join(self, question: Question) -> Iterator[Job]:
        """Find or start the question's job, which runs for as long as anybody has joined it."""
        lane = question.allowance.lane
        with self._lock:
            job = self._running.get(question) or self._ended.get(question)
            if not (job and job.state == "finished") and self._waiters[lane] >= lane.waiters:
                raise Busy
            if not job or job.state in ("stopped", "failed"):
                job = self._running[question] = Job()
                self._lanes[lane].submit(self._run, question, job)
            job.waiters += 1
            self._waiters[lane] += 1
        try:
            yield job
        finally:
            with self._lock:
                job.waiters, job.last_left = job.waiters - 1, time.monotonic()
                self._waiters[lane] -= 1

    def _close(self) -> None:
        """Abandon every job, and kill the workers, some of which may still be starting.

        It waits for them: Python's own exit handler fails on a pool that is closing just then.
        """
        with self._lock:
            self._running.clear()
            for pool in self._lanes.values():
                pool.shutdown(wait=False)  # so that no job starts from here on
        for pool in self._lanes.values():
            pool.shutdown()
        for worker in chain(*self._idle.values()):
            worker.close()

    def _run(self, question: Question, job: Job) -> None:
        def abandoned() -> bool:
            with self._lock:
                unwanted = not job.waiters and time.monotonic() > job.last_left + LINGER_SECONDS
                if unwanted and self._running.get(question) is job:
                    del self._running[question]  # so that nobody joins it while it stops
                return self._running.get(question) is not job

        if abandoned():
            job.ended.set()
            return
        niceness, worker = question.allowance.lane.niceness, None
        state: State = "finished"
        job.began, job.progress = math.inf, Progress("starting")  # until the worker reports
        try:
            worker = self._take(niceness)
            job.answer = worker.run(question, job, abandoned)
        except OutOfBudget:
            state = "stopped"
        except Exception:
            logging.getLogger(__name__).exception("A search failed: %s", question.work)
            state = "failed"
        if worker and state != "failed" and worker.is_reusable():
            self._give_back(worker, niceness)
        elif worker:
            worker.close()
        with self._lock:
            if self._running.get(question) is job:
                del self._running[question]
            self._ended[question], job.state = job, state
        job.ended.set()

    def _take(self, niceness: int) -> Worker:
        """Take the idle worker that was used last, as it has the most cached, or start one."""
        with self._lock:
            worker = self._idle[niceness].pop() if self._idle[niceness] else None
        return worker if worker and worker.is_reusable() else Worker(niceness)

    def _give_back(self, worker: Worker, niceness: int) -> None:
        """Keep a worker for later jobs. Dropping a spare that has long been idle ends it."""
        worker.last_used, idle = time.monotonic(), self._idle[niceness]
        with self._lock:
            idle.append(worker)
            if len(idle) > SPARE_WORKERS and idle[0].last_used + IDLE_SECONDS < worker.last_used:
                del idle[0]


def runner() -> Runner:
    """Return this process's runner. A change of cache folder gives a new one, with new workers."""
    return _runner(os.getpid(), cache_folder())


@lru_cache(maxsize=1)
def _runner(*_: object) -> Runner:
    return Runner()
