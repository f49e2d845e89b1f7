"""Waiting for a job on a request's thread, for as long as the client is there."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from typing import Any

from flask import request
from werkzeug.exceptions import ServiceUnavailable

from webapp.jobs import Busy, Job, Question, runner

LONGEST_PAUSE = 0.025  # seconds
DISCONNECTED = "waitress.client_disconnected"

Ask = Callable[[Question], Any]


def following(job: Job) -> Iterator[Job]:
    """Snapshots of the job, ever less often, until it ends or the client goes."""
    gone, pause = request.environ.get(DISCONNECTED, bool), 0.002
    while job.state == "running" and not job.ended.wait(pause) and not gone():
        yield copy(job)
        pause = min(2 * pause, LONGEST_PAUSE)
    yield copy(job)


def wait_for(question: Question) -> Job:
    with runner().asking(question) as job:
        return deque(following(job), maxlen=1)[0]


def wait_briefly_for(question: Question) -> Job:
    """The job as it stands once the question's patience is over. A stream can follow it on."""
    if (patience := question.allowance.patience) > question.allowance.seconds:
        return wait_for(question)
    with suppress(Busy), runner().asking(question) as job:
        for each in following(job):
            if time.monotonic() > each.began + patience:
                break
        return each
    return Job()


def ask(question: Question) -> Any:
    """The answer, as far as it is known within the question's patience."""
    job = sound(wait_briefly_for(question))
    if job.state == "stopped" and job.answer is None:
        raise ServiceUnavailable("The search ran out of time. Your game is safe: try again.")
    return job.answer


def sound(job: Job) -> Job:
    """For a page that has no place of its own to say that a job failed."""
    if job.state == "failed":
        raise ServiceUnavailable("The search broke down. Your game is safe: try again.")
    return job
