"""The messages between runners, the scheduler and workers, and the channel that carries them.

A job's number is chosen by whoever asks for it. Questions and news travel ready pickled, so that
the scheduler can pass them on, and keep them, as they are.
"""

import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any, NamedTuple, Protocol

from webapp.jobs.job import News, State, Steps
from webapp.solver import Partial

ANSWER = Partial.__name__  # the kind of news that holds one


class Pickled(NamedTuple):
    """A piece of news."""

    kind: str | None  # it outdates earlier news of its kind. Steps have none, as they add up
    data: bytes

    @classmethod
    def of(cls, news: News) -> "Pickled":
        return cls(None if isinstance(news, Steps) else type(news).__name__, pickle.dumps(news))

    @property
    def digest(self) -> str:
        return blake2b(self.data, digest_size=8).hexdigest()


class Join(NamedTuple):
    """Asks for reports on a question's job, which is started if need be."""

    number: int
    question: bytes


class Peek(NamedTuple):
    """Asks for one report on a question's latest job, with no state if there is none."""

    number: int
    question: bytes


class Leave(NamedTuple):
    number: int


class Report(NamedTuple):
    number: int
    state: State | None
    news: tuple[Pickled, ...] = ()
    fault: str = ""  # why it failed, for the log


class Heartbeat(NamedTuple):
    """A worker is alive."""

    pid: int
    retiring: bool  # it should get no more jobs, and be killed when those that it has are done


class Link(Protocol):
    def send(self, message: Any, /) -> None: ...

    def recv(self) -> Any: ...

    def close(self) -> None: ...


@dataclass
class Streams:
    """A link over a process's standard input and output."""

    incoming: IO[bytes]
    outgoing: IO[bytes]

    def send(self, message: object) -> None:
        self.outgoing.write(pickle.dumps(message))
        self.outgoing.flush()

    def recv(self) -> Any:
        return pickle.load(self.incoming)

    def close(self) -> None:
        with self.incoming, self.outgoing:
            pass


BROKEN = EOFError, OSError, pickle.UnpicklingError  # the last, if it broke within a message


class Channel:
    """Serves a link with two threads, so that a process that has stalled holds up no other.

    `receive` gets each message, and then None when the link has broken.
    """

    def __init__(self, link: Link, receive: Callable[["Channel", Any], None]) -> None:
        self._link, self._receive = link, receive
        self._outbox = SimpleQueue[object]()
        self._writer = Thread(target=self._write, daemon=True)
        self._writer.start()
        Thread(target=self._read, daemon=True).start()

    def send(self, message: object) -> None:
        """Queue a message. None is the last, and asks the other end to close the link."""
        self._outbox.put(message)

    def _write(self) -> None:
        with suppress(*BROKEN):
            while message := self._outbox.get():
                self._link.send(message)
            self._link.send(None)

    def _read(self) -> None:
        try:
            while message := self._next():
                self._receive(self, message)
        finally:
            self._receive(self, None)
            self.send(None)
            self._writer.join()
            with suppress(OSError):
                self._link.close()

    def _next(self) -> Any:
        with suppress(*BROKEN):
            return self._link.recv()
