"""The program that loads a student's file, and calls one function on request."""

import os
import pickle
import random
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from functools import wraps
from inspect import signature
from itertools import groupby
from pathlib import Path
from threading import Lock, Thread, main_thread
from traceback import FrameSummary, extract_stack, extract_tb
from types import ModuleType
from typing import Any, NoReturn

from webapp.methods.protocol import Alive, Call, Emitted, Failed, Load, Returned
from webapp.solver import Listing, Message, Sentences, Text, quoted, shortened
from webapp.solver.lab import Fault

HEARTBEAT_SECONDS = 0.2
BATCH = 200  # emitted values in one message
FRAMES_SHOWN = 4
LONGEST = 300  # characters of an exception, a line or an argument


def main() -> NoReturn:
    # The student's `print` and `input` must not meet the messages.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sending = Lock()

    def send(message: object) -> None:
        with sending:
            try:
                outgoing.write(pickle.dumps(message))
                outgoing.flush()
            except OSError:  # nobody is left to stop an endless loop
                os._exit(0)

    try:
        program = Program(pickle.load(incoming), send)
        Thread(target=program.beat, daemon=True).start()
        while True:
            program.answer(pickle.load(incoming))
    except EOFError:
        os._exit(0)


class Program:
    def __init__(self, load: Load, send: Callable[[object], None]) -> None:
        self._load, self._send, self._path = load, send, Path(load.path)
        self._function: Callable[..., Any] | None = None
        self._given: tuple[object, ...] = ()  # the arguments of the function's latest call
        self._emitted, self._flushing = deque[object](), Lock()

    def beat(self) -> NoReturn:
        while True:
            stack = extract_stack(sys._current_frames()[main_thread().ident or 0])
            self._send(Alive(os.getpid(), self._quoted(stack)))
            self._flush()
            time.sleep(HEARTBEAT_SECONDS)

    def answer(self, call: Call) -> None:
        self._given = ()
        try:
            self._function = self._function or self._loaded()
            given = (self._emit, *call.arguments) if call.streams else call.arguments
            reply: Returned | Failed = Returned(call.adapter(self._function, *given))
        except BaseException as error:  # `sys.exit` too
            reply = self._failure(error)
        self._flush()
        self._send(reply)

    def _loaded(self) -> Callable[..., Any]:
        path, source, name = self._load
        module = sys.modules["__methods__"] = ModuleType("__methods__")
        module.__file__ = path
        sys.path.append(str(self._path.parent))
        sys.dont_write_bytecode = True  # a stale copy of a module beside it would hide an edit
        random.seed(0)  # so that the same question gets the same answer
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        if not callable(function := vars(module).get(name)):
            raise Fault(self._missing(module))
        signature(function)  # which fails now for a built-in, and not while a fault is told
        self._send(Alive(os.getpid()))  # it is no longer at the lines that were loading

        @wraps(function)
        def noting(*arguments: object) -> Any:
            self._given = arguments
            return function(*arguments)

        return noting

    def _missing(self, module: ModuleType) -> Text:
        names = {"file": self._path.name, "name": quoted(self._load.name)}
        own = [
            e for e, it in vars(module).items() if getattr(it, "__module__", "") == "__methods__"
        ]
        others = own and Message("It has %(others)s.", others=Listing(own))
        return Sentences(Message("%(file)s has no function %(name)s.", **names), others)

    def _emit(self, value: object) -> None:
        self._emitted.append(value)
        if len(self._emitted) >= BATCH:
            self._flush()

    def _flush(self) -> None:
        with self._flushing:
            if values := [self._emitted.popleft() for _ in range(len(self._emitted))]:
                self._send(Emitted(values))

    def _failure(self, error: BaseException) -> Failed:
        if isinstance(error, Fault):
            return Failed(error.message, self._last_argument())
        frames: list[FrameSummary] = extract_tb(error.__traceback__)
        if isinstance(error, SyntaxError) and error.filename:
            frames += [FrameSummary(error.filename, error.lineno, "", line=error.text)]
            what = f"{type(error).__name__}: {error.msg}"
        else:
            what = f"{type(error).__name__}: {error}".removesuffix(": ")
        raised = Message("It raised %(error)s.", error=shortened(what, LONGEST).removesuffix("."))
        return Failed(raised, f"{self._quoted(frames)}\n{self._last_argument()}".strip())

    def _last_argument(self) -> str:
        """Write the argument that changes from call to call, as an assignment."""
        if not (self._function and self._given):
            return ""
        named = [*zip(signature(self._function).parameters, self._given, strict=False)]
        return "".join(f"{name} = {shortened(repr(value), LONGEST)}" for name, value in named[-1:])

    def _quoted(self, frames: Iterable[FrameSummary]) -> str:
        """Write the innermost frames that are the student's, as a traceback does."""
        own = (each for each in frames if Path(each.filename).parent == self._path.parent)
        distinct = [each for each, _ in groupby(map(_written, own))]  # a recursion repeats one
        return "\n".join(distinct[-FRAMES_SHOWN:])


def _written(frame: FrameSummary) -> str:
    place = f"{Path(frame.filename).name}, line {frame.lineno}"
    within = f", in {frame.name}" if frame.name.isidentifier() else ""
    return f"{place}{within}\n    {shortened(frame.line or '', LONGEST)}".rstrip()
