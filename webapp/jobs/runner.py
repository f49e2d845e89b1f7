"""A page process's side of the jobs. It keeps copies of those that it follows or has finished."""

import logging
import pickle
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from threading import Lock

from cachetools import LRUCache

from webapp.jobs.job import Busy, Job, Question
from webapp.jobs.protocol import ANSWER, Channel, Join, Leave, Link, Peek, Report
from webapp.limits import ANSWER_BYTES, HUNG_SECONDS, REMEMBERED_BYTES
from webapp.solver import Progress


@dataclass(eq=False)
class Copy:
    """A job, as far as the scheduler has reported it."""

    number: int
    question: Question
    size: int  # in bytes, roughly
    job: Job = field(default_factory=lambda: Job(progress=Progress("starting")))
    waiters: int = 0
    exists: bool = True


class Runner:
    def __init__(self, scheduler: Link) -> None:
        self.is_connected = True
        self._lock, self._numbers = Lock(), count()
        self._awaited: dict[int, Copy] = {}
        self._joined: dict[Question, Copy] = {}  # those of them that are not just peeked at
        self._finished: LRUCache[Question, Copy] = LRUCache(REMEMBERED_BYTES, lambda c: c.size)
        self._channel = Channel(scheduler, self._receive)

    def known(self, question: Question) -> Job | None:
        """Return the question's latest job as it stands, without starting one."""
        with self._lock:
            if copy := self._finished.get(question):
                return copy.job
            copy = self._ask(Peek, question)
        if not copy.job.ended.wait(HUNG_SECONDS):
            raise Busy
        return copy.job if copy.exists else None

    @contextmanager
    def join(self, question: Question) -> Iterator[Job]:
        """Find or start the question's job, which runs for as long as anybody has joined it."""
        with self._lock:
            if not (copy := self._finished.get(question) or self._joined.get(question)):
                copy = self._joined[question] = self._ask(Join, question)
            copy.waiters += 1
        try:
            yield copy.job
        finally:
            with self._lock:
                copy.waiters -= 1
                if not copy.waiters and self._forget(copy):
                    self._channel.send(Leave(copy.number))

    def close(self) -> None:
        self._channel.send(None)

    def _ask(self, kind: type[Join | Peek], question: Question) -> Copy:
        if not self.is_connected:
            raise Busy
        pickled = pickle.dumps(question)
        copy = Copy(next(self._numbers), question, ANSWER_BYTES + len(pickled))
        self._awaited[copy.number] = copy
        self._channel.send(kind(copy.number, pickled))
        return copy

    def _forget(self, copy: Copy) -> bool:
        """Take no more reports on the job. Return whether any were still awaited."""
        if self._joined.get(copy.question) is copy:
            del self._joined[copy.question]
        return bool(self._awaited.pop(copy.number, None))

    def _receive(self, _: Channel, report: Report | None) -> None:
        if report:
            self._update(report)
            return
        with self._lock:
            self.is_connected, numbers = False, [*self._awaited]
        for number in numbers:
            self._update(Report(number, "failed"))

    def _update(self, report: Report) -> None:
        if not (copy := self._awaited.get(report.number)):
            return
        job, state = copy.job, report.state
        try:
            for news in report.news:
                job.report(pickle.loads(news.data))
                if copy.question.exported and news.kind == ANSWER:
                    job.receipt = news.digest
        except Exception:
            logging.getLogger(__name__).exception("A search's news could not be read.")
            self._channel.send(Leave(copy.number))
            state = "failed"
        with self._lock:
            copy.size += sum(len(news.data) for news in report.news)
            if state == "running" and copy.waiters:
                return
            self._forget(copy)
            job.state, copy.exists = state or "stopped", bool(state)
            if state == "finished":
                with suppress(ValueError):  # it is too large to remember
                    self._finished[copy.question] = copy
        job.ended.set()
