"""Calls a student's function in a process of its own, which can be killed whatever it is doing."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread
from typing import Any

import psutil

from webapp.jobs.pool import kill_with_children, start_python
from webapp.jobs.protocol import BROKEN
from webapp.jobs.turns import charge
from webapp.limits import MOST_WORKER_BYTES
from webapp.methods.files import FileFunction
from webapp.methods.protocol import Alive, Call, Emitted, Failed, Load
from webapp.solver import Message, OutOfBudget
from webapp.solver.lab import Caller, Fault, Overrun

TICK = 0.02  # seconds between looks at the budget and the process
AHEAD = 8  # messages that a search may be ahead of its reader
STUCK = {
    "time": Message("When the time ran out, it was here:"),
    "memory": Message("When the memory ran out, it was here:"),
}


class Process(Caller):
    """A call starts it if need be, and closing ends it."""

    def __init__(self, function: FileFunction) -> None:
        super().__init__(function)
        self._child: _Child | None = None

    def call(self, adapter: Callable[..., Any], *arguments: object) -> Any:
        return self._receive(self._send(Call(adapter, arguments, streams=False))).value

    def stream(self, adapter: Callable[..., None], *arguments: object) -> Iterator[Any]:
        child = self._send(Call(adapter, arguments, streams=True))
        while isinstance(reply := self._receive(child), Emitted):
            self.check_budget()
            yield from reply.values

    def check_budget(self) -> None:
        """Raise `OutOfBudget` if its time or memory has run out, with its lines if we know them."""
        try:
            self.budget.check()
            if self._child and self._child.size > MOST_WORKER_BYTES:
                raise OutOfBudget("The search ran out of room.", limit="memory")
        except OutOfBudget as error:
            if self._child and self._child.code and error.limit in STUCK:
                raise Overrun(STUCK[error.limit], error.limit, self._child.code) from None
            raise

    def close(self) -> None:
        super().close()
        if self._child:
            self._child.end()
        self._child = None

    def _send(self, call: Call) -> "_Child":
        self.check_budget()
        self._child = self._child or _Child(self.function)
        self._child.send(call)
        return self._child

    def _receive(self, child: "_Child") -> Any:
        while not (reply := child.receive()):
            self.check_budget()
        if isinstance(reply, Failed):
            raise Fault(*reply)
        return reply


class _Child:
    def __init__(self, function: FileFunction) -> None:
        # With one seed, a set of strings has the same order in every run.
        settings = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
        process, self._link = start_python("webapp.methods.program", env=os.environ | settings)
        self._process, self._usage = process, psutil.Process(process.pid)
        self._replies = Queue[Any](AHEAD)
        self._used, self._due, self.size = 0.0, 0.0, 0
        self.code = ""  # the student's lines at the latest heartbeat of this call
        Thread(target=self._read, daemon=True).start()
        self.send(Load(str(function.file.path), function.file.source, function.name))

    def send(self, message: object) -> None:
        self.code = ""
        with suppress(OSError):  # it has died, as `receive` will say
            self._link.send(message)

    def receive(self) -> Any:
        """Return its next reply, or None if there is none within a tick."""
        try:
            reply = self._replies.get(timeout=TICK)
        except Empty:
            reply = None
        if not reply or time.monotonic() > self._due:
            self._due = time.monotonic() + TICK
            with suppress(psutil.Error), self._usage.oneshot():
                self._measure(is_silent=not reply)
        return reply

    def end(self) -> None:
        kill_with_children(self._process)
        self._process.wait()
        with suppress(Empty):  # which lets the reader go on to its end
            while True:
                self._replies.get_nowait()

    def _measure(self, is_silent: bool) -> None:
        """Charge the job for its processor time and its sleep, and note its size."""
        before, self._used = self._used, sum(self._usage.cpu_times()[:2])
        is_asleep = is_silent and self._usage.status() != psutil.STATUS_RUNNING
        charge(max(self._used - before, TICK * is_asleep))
        self.size = self._usage.memory_info().rss

    def _read(self) -> None:
        with suppress(*BROKEN):
            while True:
                if not isinstance(message := self._link.recv(), Alive):
                    self._replies.put(message)
                    continue
                self.code = message.code
                if message.pid != self._usage.pid:  # on Windows, a launcher comes between
                    self._usage = psutil.Process(message.pid)
        status = self._process.wait()
        died = Message("It ended its own process, with status %(status)s.", status=str(status))
        self._replies.put(Failed(died, ""))
        with suppress(OSError):
            self._link.close()
