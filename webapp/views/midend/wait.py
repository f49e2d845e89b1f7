"""Waiting for a job on a request's thread, for as long as the client is there."""

import math
import time
from collections.abc import Callable, Iterator
from copy import copy
from typing import Any

from flask import request
from werkzeug.exceptions import ClientDisconnected, ServiceUnavailable

from webapp.jobs import Busy, Job, Question, runner
from webapp.views import admission

LONGEST_PAUSE = 0.025  # seconds
DISCONNECTED = "waitress.client_disconnected"

Ask = Callable[[Question], Any]


def following(job: Job, pause: float = LONGEST_PAUSE) -> Iterator[Job]:
    """Snapshots of the job, ever less often, until it ends or the client goes."""
    gone = request.environ.get(DISCONNECTED, bool)
    if job.state == "running":
        admission.leave()
    while job.state == "running" and not job.ended.wait(pause) and not gone():
        yield copy(job)
        pause = min(2 * pause, LONGEST_PAUSE)
    yield copy(job)


def wait_for(question: Question, patience: float = math.inf) -> Job:
    """The job once it has ended, or has run for that many seconds. A stream can follow it on."""
    try:
        with runner().join(question) as running:
            for job in following(running):
                if time.monotonic() > job.began + patience:
                    return job
    except Busy:
        if patience == math.inf:
            raise
        return Job()
    if job.state == "running":
        raise ClientDisconnected
    return job


def ask(question: Question) -> Any:
    """The answer, as far as it is known within the question's patience."""
    job = sound(wait_for(question, question.allowance.patience))
    if job.state == "stopped" and job.answer is None:
        raise ServiceUnavailable("The search ran out of time. Your game is safe: try again.")
    return job.answer


def sound(job: Job) -> Job:
    """For a page that has no place of its own to say that a job failed."""
    if job.state == "failed":
        raise ServiceUnavailable("The search broke down. Your game is safe: try again.")
    return job
