"""The worker processes, as the scheduler sees them: how many there are, and which gets a job."""

import json
import math
import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from subprocess import PIPE, Popen
from threading import Lock
from typing import Any

import psutil

from webapp.jobs.protocol import Channel, Heartbeat, Streams
from webapp.limits import HUNG_SECONDS, IDLE_SECONDS, WORKER_HEARTBEAT_SECONDS, WORKERS

PROGRAM = (
    "import json, sys; sys.path[:], module, arguments = json.loads(sys.argv[1]);"
    "__import__(module, fromlist=['main']).main(*arguments)"
)

_OWN_GROUP: dict[str, Any]
_starting = Lock()
if sys.platform == "win32":
    from subprocess import CREATE_NEW_PROCESS_GROUP

    _OWN_GROUP = {"creationflags": CREATE_NEW_PROCESS_GROUP}
else:
    _OWN_GROUP = {"process_group": 0}
    # A process forked while a worker is being started would hold the worker's ends of its pipes.
    os.register_at_fork(
        before=_starting.acquire,
        after_in_parent=_starting.release,
        after_in_child=_starting.release,
    )


def start_python(module: str, *arguments: object, **options: Any) -> tuple[Popen[bytes], Streams]:
    """Run a module's `main` in a new process. Return that, and a link to its standard streams."""
    program = json.dumps([[*map(str, sys.path)], module, arguments])
    with _starting:
        # -P, or a student's json.py in the working folder would be imported.
        command = [sys.executable, "-P", "-c", PROGRAM, program]
        process = Popen(command, stdin=PIPE, stdout=PIPE, **options)
    assert process.stdout
    assert process.stdin
    return process, Streams(process.stdout, process.stdin)


def kill_with_children(process: Popen[bytes]) -> None:
    if process.poll() is None:
        with suppress(psutil.Error):
            for child in psutil.Process(process.pid).children(recursive=True):
                child.kill()
    process.kill()


class WorkerProcess:
    def __init__(
        self, receive: Callable[["WorkerProcess", Any], None], preload: Sequence[str]
    ) -> None:
        self.jobs: dict[int, float] = {}  # the seconds that each is allowed, oldest first
        self.last_used = self._checked = time.monotonic()
        self.retiring, self._heard = False, -math.inf
        self._usage: object = None
        # In a group of its own, because Ctrl+C is for the server.
        self._process, link = start_python("webapp.jobs.worker", os.getpid(), preload, **_OWN_GROUP)
        self._pid = self._process.pid
        self.send = Channel(link, lambda _, message: receive(self, message)).send

    def hear(self, heartbeat: Heartbeat) -> None:
        # On Windows, the process that was started may be only the launcher of this one.
        self._pid = heartbeat.pid
        self.retiring |= heartbeat.retiring
        self._heard = self._checked = time.monotonic()

    def is_responsive(self) -> bool:
        return time.monotonic() < self._heard + 4 * WORKER_HEARTBEAT_SECONDS

    def hangs(self) -> bool:
        """Return whether it is silent, and either uses no processor or has outlasted its jobs."""
        if (now := time.monotonic()) < self._checked + HUNG_SECONDS:
            return False
        before, self._checked = self._usage, now
        with suppress(psutil.Error):  # one that is only starved still gets a little time
            process = psutil.Process(self._pid)
            self._usage = [
                (each.cpu_times(), each.num_ctx_switches())
                for each in (process, *process.children())
            ]
        allowed = max(self.jobs.values(), default=0) + HUNG_SECONDS
        return self._usage == before or allowed < now - self._heard < math.inf

    def kill(self) -> None:
        kill_with_children(self._process)

    def wait(self) -> None:
        self._process.wait()


class Pool:
    """Up to WORKERS workers, of which `kept` stay while idle. Its owner provides the locking."""

    def __init__(
        self, receive: Callable[[WorkerProcess, Any], None], kept: int, preload: Sequence[str]
    ) -> None:
        self.workers: list[WorkerProcess] = []
        self._receive, self._kept, self._preload = receive, kept, preload

    def place(self, number: int, seconds: float) -> WorkerProcess:
        """Give a job to the least busy worker. Sharing one is quicker than starting another."""
        worker = min(
            self._active() or [self.start()],
            # A job that has only just come is the likeliest to be over soon.
            key=lambda each: (not each.is_responsive(), len(each.jobs), -min(each.jobs, default=0)),
        )
        worker.jobs[number] = seconds
        return worker

    def start(self) -> WorkerProcess:
        self.workers.append(WorkerProcess(self._receive, self._preload))
        return self.workers[-1]

    def resize(self) -> None:
        """Start a worker if jobs that overlap have left none free. End those that are done for."""
        active = self._active()
        loads = [len(worker.jobs) for worker in active]
        is_wanted = sum(loads) > 1 and sum(loads) >= len(loads)
        if (len(active) < self._kept and all(map(WorkerProcess.is_responsive, active))) or (
            is_wanted and len(active) < WORKERS
        ):
            self.start()
        for worker in active[max(self._kept, 1) :]:
            if not worker.jobs and time.monotonic() > worker.last_used + IDLE_SECONDS:
                worker.retiring = True
        for worker in self.workers:
            if (worker.retiring and not worker.jobs) or worker.hangs():
                worker.retiring = True
                worker.kill()

    def _active(self) -> list[WorkerProcess]:
        return [worker for worker in self.workers if not worker.retiring]
