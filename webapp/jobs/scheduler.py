"""The one scheduler: shares equal jobs, relays their news, and remembers how they ended."""

import logging
import math
import pickle
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from threading import Condition, Thread

from cachetools import LRUCache

from webapp.jobs.job import Question, State, by_receipt
from webapp.jobs.pool import Pool, WorkerProcess
from webapp.jobs.protocol import (
    ANSWER,
    Channel,
    Heartbeat,
    Join,
    Leave,
    Link,
    Peek,
    Pickled,
    Report,
)
from webapp.limits import ANSWER_BYTES, LINGER_SECONDS, REMEMBERED_BYTES

BUSY_TICK, IDLE_TICK = 0.02, 0.5  # seconds

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Record:
    """A job, with its news still pickled."""

    number: int
    question: Question
    size: int  # in bytes, apart from the news
    state: State = "running"
    worker: WorkerProcess | None = None
    latest: dict[str, Pickled] = field(default_factory=dict)
    steps: list[Pickled] = field(default_factory=list)
    followers: set[tuple[Channel, int]] = field(default_factory=set)
    last_left: float = math.inf

    @property
    def news(self) -> tuple[Pickled, ...]:
        return *self.steps, *self.latest.values()

    def weight(self) -> int:
        return self.size + sum(len(each.data) for each in self.news)


class Scheduler:
    def __init__(self, kept_workers: int = 0, preload: Sequence[str] = ()) -> None:
        self._lock, self._is_open = Condition(), True
        self._pool, self._numbers = Pool(self._from_worker, kept_workers, preload), count()
        self._runners: dict[Channel, dict[int, Record]] = {}  # with the jobs that each has joined
        self._running: dict[int, Record] = {}
        self._asked: dict[Question, Record] = {}  # the same jobs
        self._ended = LRUCache[Question, Record](REMEMBERED_BYTES, Record.weight)
        # Apart from those, so that neither a later run nor a crowd of players displaces one.
        self._exported = LRUCache[Question, Record](REMEMBERED_BYTES, Record.weight)
        with self._lock:
            self._pool.resize()
        Thread(target=self._keep_house, daemon=True).start()

    def attach(self, link: Link) -> None:
        """Serve the runner at the other end, until the link breaks."""
        with self._lock:
            self._runners[Channel(link, self._from_runner)] = {}

    def close(self) -> None:
        """Stop every job, and kill the workers, some of which may still be starting."""
        with self._lock:
            self._is_open, workers = False, [*self._pool.workers]
            for job in [*self._running.values()]:
                self._update(job, "stopped")
            for runner in self._runners:
                runner.send(None)
            for worker in workers:
                worker.kill()
        for worker in workers:
            worker.wait()

    def _from_runner(self, runner: Channel, message: Join | Peek | Leave | None) -> None:
        match message:
            case Join(number, pickled) | Peek(number, pickled):
                try:
                    self._answer(runner, message, pickle.loads(pickled))
                except Exception:
                    log.exception("A search could not start.")
                    runner.send(Report(number, "failed"))
            case Leave(number):
                with self._lock:
                    self._leave(runner, number)
            case None:
                with self._lock:
                    for number in [*self._runners[runner]]:
                        self._leave(runner, number)
                    del self._runners[runner]

    def _answer(self, runner: Channel, message: Join | Peek, question: Question) -> None:
        with self._lock:
            job = self._asked.get(question) or self._ended.get(question)
            job = job or self._exported.get(question)
            if isinstance(message, Join) and self._is_open:
                if not job or job.state in ("stopped", "failed"):
                    job = self._start(question, message.question)
                if job.state == "running":
                    job.followers.add((runner, message.number))
                    self._runners[runner][message.number] = job
                    if not job.news:
                        return
            state, news = (job.state, job.news) if job else (None, ())
            runner.send(Report(message.number, state, news))

    def _start(self, question: Question, pickled: bytes) -> Record:
        job = Record(next(self._numbers), question, ANSWER_BYTES + len(pickled))
        job.worker = self._pool.place(job.number, question.allowance.seconds)
        job.worker.send(Join(job.number, pickled))
        self._running[job.number] = self._asked[question] = job
        return job

    def _leave(self, runner: Channel, number: int) -> None:
        if job := self._runners[runner].pop(number, None):
            job.followers.remove((runner, number))
            job.last_left = time.monotonic()
            self._lock.notify()

    def _from_worker(self, worker: WorkerProcess, message: Report | Heartbeat | None) -> None:
        with self._lock:
            match message:
                case Heartbeat():
                    worker.hear(message)
                case Report(number, state, news, fault) if state and number in self._running:
                    self._update(self._running[number], state, news, fault)
                case None:
                    self._pool.workers.remove(worker)
                    for number in [*worker.jobs]:
                        self._update(self._running[number], "failed", (), "Its worker has died.")
        if not message:
            worker.kill()
            worker.wait()

    def _update(
        self, job: Record, state: State, news: tuple[Pickled, ...] = (), fault: str = ""
    ) -> None:
        for each in news:
            if each.kind:
                job.latest[each.kind] = each
            else:
                job.steps.append(each)
        if fault:
            log.error("A search failed: %s\n%s", job.question.work, fault)
        for runner, number in job.followers:
            runner.send(Report(number, state, news))
        if state != "running":
            self._end(job, state)

    def _end(self, job: Record, state: State) -> None:
        assert job.worker
        del self._running[job.number], self._asked[job.question], job.worker.jobs[job.number]
        for runner, number in job.followers:
            del self._runners[runner][number]
        job.worker.last_used = time.monotonic()
        job.state, job.worker, job.followers = state, None, set()
        with suppress(ValueError):  # it is too large to remember
            if job.question.exported and (answer := job.latest.get(ANSWER)):
                kept = replace(job, latest={ANSWER: answer}, steps=[])
                self._exported[by_receipt(answer.digest)] = kept
            self._ended[job.question] = job

    def _keep_house(self) -> None:
        with self._lock:
            while self._is_open:
                for job in [*self._running.values()]:
                    is_unwanted = time.monotonic() > job.last_left + LINGER_SECONDS
                    if is_unwanted and job.worker and not job.followers:
                        job.worker.send(Leave(job.number))
                        self._update(job, "stopped")
                try:
                    self._pool.resize()
                except OSError:
                    log.exception("A worker could not start.")
                self._lock.wait(BUSY_TICK if self._running else IDLE_TICK)
