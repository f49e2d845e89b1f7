"""Waiting for a job on a request's thread, for as long as the client is there."""

import math
import time
from collections.abc import Callable, Iterator
from copy import copy
from typing import Any

from flask import abort, request
from werkzeug.exceptions import ClientDisconnected

from webapp.jobs import Busy, Job, Question, runner
from webapp.solver import Message
from webapp.views import admission

LONGEST_PAUSE = 0.025  # seconds
DISCONNECTED = "waitress.client_disconnected"

Ask = Callable[[Question], Any]


def following(job: Job, pause: float = LONGEST_PAUSE) -> Iterator[Job]:
    """Yield snapshots of the job, ever less often, until it ends or the client goes."""
    gone = request.environ.get(DISCONNECTED, bool)
    if job.state == "running":
        admission.leave()
    while job.state == "running" and not job.ended.wait(pause) and not gone():
        yield copy(job)
        pause = min(2 * pause, LONGEST_PAUSE)
    yield copy(job)


def wait_for(question: Question, patience: float = math.inf) -> Job:
    """Return the job once it has ended or has run for that many seconds. A stream can go on."""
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
