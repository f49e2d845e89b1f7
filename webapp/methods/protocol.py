"""The messages to and from the process that runs a student's function."""

from collections.abc import Callable
from typing import Any, NamedTuple

from webapp.solver import Text


class Load(NamedTuple):
    """The first request."""

    path: str
    source: bytes
    name: str


class Call(NamedTuple):
    adapter: Callable[..., Any]
    arguments: tuple[object, ...]
    streams: bool  # whether the adapter takes `emit`


class Alive(NamedTuple):
    """Sent at the start, and then every so often."""

    pid: int
    code: str = ""  # the student's lines that are being run


class Emitted(NamedTuple):
    values: list[Any]


class Returned(NamedTuple):
    value: Any


class Failed(NamedTuple):
    message: Text
    code: str
