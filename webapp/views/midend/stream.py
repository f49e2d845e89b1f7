"""The one stream protocol: server-sent events, each a fragment for htmx to swap in.

An event holds any new steps, then the job's tally, then perhaps the page with the answer so far.
The last event's tally says how the job ended.
"""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import replace
from threading import Lock

from cachetools import LRUCache, cached
from flask import Response, render_template, request, stream_with_context
from markupsafe import Markup, escape

from webapp.jobs import Busy, Job, Question, Steps, runner
from webapp.languages import language
from webapp.limits import REMEMBERED_BYTES
from webapp.solver import Language, Text
from webapp.views import admission
from webapp.views.midend.wait import DISCONNECTED, following

TALLY_SECONDS = 0.1
REDRAW_SECONDS = 0.15
HEARTBEAT_SECONDS = 2  # by which the page knows that the server is still there


def wants_events() -> bool:
    return "text/event-stream" in request.accept_mimetypes.values()


def stream(
    question: Question | None,
    redraw: Callable[[Job], Mapping[str, str]] | None = None,
    tasks: Mapping[str, Text] | None = None,
) -> Response:
    """Stream a job. `redraw` returns the parts of the page that show its answer, by selector."""

    def message(job: Job, steps: Steps | None = None, with_page: bool = False) -> str:
        drawn = redraw(job) if redraw and with_page else {}
        items = _worded(steps, language()) if steps and steps.items else ""
        shown = {"job": job, "steps": steps, "items": items, "drawn": drawn, "tasks": tasks}
        return render_template("message.html", **shown)

    def events() -> Iterator[str]:
        with runner().join(question) if question else nullcontext(Job("finished")) as job:
            yield ""
            # A server that cannot be asked whether the client has gone finds out by writing.
            heartbeat = HEARTBEAT_SECONDS if DISCONNECTED in request.environ else 0.04
            due = time.monotonic() + heartbeat
            try:
                for html in _messages(job, message):
                    if html or time.monotonic() > due:
                        yield _event(html) if html else ":\n\n"
                        due = time.monotonic() + heartbeat
            except Busy:  # too late for a 503, but this too offers Retry
                yield _event(message(replace(job, state="failed"), None, True))

    begun = events()
    next(begun)  # now, while there is still time to answer 503
    admission.leave()  # for a slow reader may keep it open
    response = Response(stream_with_context(begun), mimetype="text/event-stream")
    response.headers.update({"Cache-Control": "no-store", "X-Accel-Buffering": "no"})
    response.vary.add("Accept")
    return response


@cached(LRUCache(REMEMBERED_BYTES // 2, len), lock=Lock())
def _worded(steps: Steps, language: Language) -> Markup:
    """Word a batch once for all who watch it in one language."""
    return Markup("".join([item.worded(language, escape) for item in steps.items]))


def _event(html: str) -> str:
    if "\r" in html:
        html = html.replace("\r\n", "\n").replace("\r", "\n")
    return "data: " + html.replace("\n", "\ndata: ") + "\n\n"


def _messages(running: Job, message: Callable[..., str]) -> Iterator[str]:
    """Yield the events' HTML as the job goes on, and an empty string whenever there is no news."""
    sent, progress, answer = 0, None, None
    tally_due = redraw_due = time.monotonic() + TALLY_SECONDS
    for job in following(running, pause=0.002):
        for steps in job.steps[sent:]:
            sent += 1
            yield message(Job(), steps)
        if job.state != "running":
            yield message(job, replace(job.steps[-1], items=()) if sent else None, True)
            return
        now = time.monotonic()
        redraw = now >= redraw_due and job.answer != answer
        if sent or not (redraw or (now >= tally_due and job.progress != progress)):
            yield ""
            continue
        yield message(job, None, redraw)
        progress, tally_due = job.progress, now + TALLY_SECONDS
        if redraw:  # less often for a large page, or on a busy server
            answer, spent = job.answer, time.monotonic() - now
            redraw_due = now + max(REDRAW_SECONDS, 30 * spent)
