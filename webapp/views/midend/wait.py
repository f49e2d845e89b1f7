"""Waiting for a job on a request's thread. No wait is endless, and some threads stay free."""

import math
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from copy import copy
from threading import Event, Lock
from typing import Any

from flask import abort, request
from werkzeug.exceptions import ClientDisconnected

from webapp.jobs import Busy, Job, Question, runner
from webapp.limits import KEPT_WAITERS, OVERDUE_SECONDS, WAITERS
from webapp.solver import Message
from webapp.views import admission

LONGEST_PAUSE = 0.025  # seconds
DISCONNECTED = "waitress.client_disconnected"

Ask = Callable[[Question], Any]

_waiters: list[Event] = []  # in their order of arrival
_lock = Lock()


@contextmanager
def _counted_as_waiter() -> Iterator[Event]:
    """Yield an event that is set if newer requests displace this one.

    A newcomer is never refused, as its question may be cheap. The oldest waiters stay, so that some
    long jobs finish, and the one that has had longest among the others makes room.
    """
    displaced = Event()
    with _lock:
        _waiters.append(displaced)
        if len(_waiters) > WAITERS:
            _waiters.pop(KEPT_WAITERS).set()
    try:
        yield displaced
    finally:
        with _lock:
            if not displaced.is_set():
                _waiters.remove(displaced)


def following(job: Job, pause: float = LONGEST_PAUSE) -> Generator[Job, None, None]:
    """Yield snapshots of the job, ever less often, until it ends. Raise `Busy` if displaced."""
    gone = request.environ.get(DISCONNECTED, bool)
    if job.state == "running":
        admission.leave()
        with _counted_as_waiter() as displaced:
            while not job.ended.wait(pause) and not gone():
                if displaced.is_set():
                    raise Busy
                yield copy(job)
                pause = min(2 * pause, LONGEST_PAUSE)
    yield copy(job)


@admission.resuming()
def wait_for(question: Question, patience: float = math.inf) -> Job:
    """Return the job once it has ended or has run for that many seconds. A stream can go on."""
    overdue = time.monotonic() + question.allowance.seconds + OVERDUE_SECONDS
    try:
        with runner().join(question) as running, closing(following(running)) as snapshots:
            for job in snapshots:
                if time.monotonic() > job.began + patience:
                    return job
                if time.monotonic() > overdue and job.state == "running":
                    raise Busy
    except Busy:
        if patience == math.inf:
            raise
        return Job()
    if job.state == "running":
        raise ClientDisconnected
    return job


def ask(question: Question) -> Any:
    """Return a question's answer, as far as it is known within the question's patience."""
    job = sound(wait_for(question, question.allowance.patience))
    if job.state == "stopped" and job.answer is None:
        abort(503, Message("The search ran out of time. Your game is safe: try again."))
    return job.answer


def sound(job: Job) -> Job:
    """Return the job, or reply 503 if it failed, for a page with no place to say so itself."""
    if job.state == "failed":
        abort(503, Message("The search broke down. Your game is safe: try again."))
    return job
