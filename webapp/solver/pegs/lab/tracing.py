"""Watches a student's peg search from beside it, and records the tree that it makes.

A plain search calls `legal_jumps` and `after` on the positions that it is given, and those calls
are its tree. A generator says what it does itself, in the lab's events.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from itertools import count
from typing import Any, NamedTuple, Self, get_args

from webapp.solver import Message
from webapp.solver.lab.events import Event, Kind, Node
from webapp.solver.lab.findings import Fault
from webapp.solver.lab.functions import wrong_answer
from webapp.solver.pegs.boards import Jump
from webapp.solver.pegs.lab.space import Position
from webapp.solver.pegs.rules import Problem

NO_LINE = Message(
    "It returned %(value)s, but a search returns a list of jumps, each (from, over, to), or None."
)
NO_SEARCH = Message(
    "It returned %(value)s, but a search returns a list of jumps. If it is a bound, "
    "call its parameter “problem”, or give it to --bound."
)
NO_EVENT = Message(
    "It yielded %(value)s, but a generator must yield events, each with a node of a Space. "
    "A plain search returns its list of jumps."
)


class Record(NamedTuple):
    """An event, with its node given by number. A node's parent has always had a record."""

    kind: Kind
    number: int
    parent: int | None
    jump: tuple[int, ...] | None
    stored: int = 0
    bound: int | None = None


Emit = Callable[[Record], None]


def trace(search: Callable[[Problem], Any], emit: Emit, problem: Problem) -> None:
    tracer = _Tracer(emit)
    answer = search(tracer.traced(problem, None, None))
    if not isinstance(answer, Generator):
        tracer.end(_jumps(answer) if answer or problem.solved else None)
        return
    tracer.is_on = False
    numbers: dict[Node[Any], int] = {}
    for event in answer:
        emit(_record(event, numbers))


def _jumps(answer: object) -> list[tuple[int, ...]] | None:
    if answer is None:
        return None
    if not isinstance(answer, Iterable):
        raise wrong_answer(answer, NO_SEARCH if type(answer) is int else NO_LINE)
    jumps = [*answer]
    if not all(isinstance(each, Sequence) and [*map(type, each)] == [int] * 3 for each in jumps):
        raise wrong_answer(answer, NO_LINE)
    return [*map(tuple, jumps)]


def _record(event: object, numbers: dict[Node[Any], int]) -> Record:
    if not (
        isinstance(event, Event)
        and event.kind in get_args(Kind)
        and isinstance(event.node.state, Position)
    ):
        raise wrong_answer(event, NO_EVENT)
    node = event.node
    if node.parent and node.parent not in numbers:
        raise Fault(Message("It yielded a node before it had yielded that node’s parent."))
    number = numbers.setdefault(node, len(numbers))
    parent = numbers[node.parent] if node.parent else None
    return Record(event.kind, number, parent, node.state.jump, event.stored, event.bound)


class _Tracer:
    """A position is tried once the search asks for its jumps, and is cut if that never happens."""

    def __init__(self, emit: Emit) -> None:
        self.is_on, self._emit, self._numbers = True, emit, count()
        self._waiting: dict[int, Record] = {}  # the positions that are neither tried nor cut yet
        self._tried: dict[int, Record] = {}
        self._solved: list[int] = []
        self._freed = deque[int]()
        self._held = 0

    def traced(self, problem: Problem, parent: int | None, jump: Jump | None) -> Problem:
        twin, number = object.__new__(_Traced), next(self._numbers)
        vars(twin).update(vars(problem), _tracer=self, _number=number)
        self._held += 1
        self._waiting[number] = Record("try", number, parent, jump and tuple(jump), self._held)
        if problem.solved:
            self._solved.append(number)
        return twin

    def visit(self, number: int) -> None:
        while self._freed and self.is_on:  # `free` cannot emit, as it may interrupt anything
            self._cut(self._freed.popleft())
        if self.is_on and (record := self._waiting.pop(number, None)):
            self._tried[number] = record
            self._emit(record._replace(kind="start") if record.parent is None else record)

    def free(self, number: int) -> None:
        self._held -= 1
        if number in self._waiting and number not in (0, *self._solved[-1:]):
            self._freed.append(number)

    def end(self, jumps: list[tuple[int, ...]] | None) -> None:
        """Cut what is still waiting, and record the solution, as a new line if it is not there."""
        self.visit(0)
        last = next((e for e in reversed(self._solved) if self._line(e) == jumps), None)
        for number in [each for each in self._waiting if each != last]:
            self._cut(number)
        if jumps is None:
            return
        if last is None:
            last = 0
            for jump in jumps:
                self._emit(Record("try", number := next(self._numbers), last, jump))
                last = number
        self.visit(last)
        self._emit(Record("found", last, None, None))

    def _cut(self, number: int) -> None:
        if record := self._waiting.pop(number, None):
            self._emit(record._replace(kind="dropped"))

    def _line(self, number: int | None) -> list[tuple[int, ...] | None] | None:
        jumps = []
        while number:
            if not (record := self._tried.get(number) or self._waiting.get(number)):
                return None
            jumps.append(record.jump)
            number = record.parent
        return jumps[::-1]


class _Traced(Problem):
    """A problem that tells its tracer what is done with it. One made by `replace` has none."""

    __qualname__ = "Problem"  # for its repr
    _tracer: _Tracer | None = None
    _number = 0

    def legal_jumps(self) -> list[Jump]:
        if self._tracer:
            self._tracer.visit(self._number)
        return super().legal_jumps()

    def after(self, jump: Jump, names: Sequence[str] = ()) -> Problem:
        child = super().after(jump := Jump(*jump), names)
        if not self._tracer:
            return child
        self._tracer.visit(self._number)
        return self._tracer.traced(child, self._number, jump)

    def __deepcopy__(self, _: object = None) -> Self:
        return self

    __copy__ = __deepcopy__

    def __del__(self) -> None:
        if self._tracer:
            self._tracer.free(self._number)
