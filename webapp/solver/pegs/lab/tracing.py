"""Watches a student's peg search from beside it, and records the tree that it makes.

A plain search calls `after` on the positions that it is given, and those calls are its tree. A
generator says what it does itself, in the lab's events.
"""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import fields
from itertools import count
from operator import attrgetter, index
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

Holes = tuple[int, ...]  # of a jump


class Record(NamedTuple):
    """An event, with its node given by number. A node's parent has always had a record."""

    kind: Kind
    number: int
    parent: int | None
    jump: Holes | None
    stored: int = 0
    bound: int | None = None


Emit = Callable[[Record], None]
_FIELDS = attrgetter(*(each.name for each in fields(Problem)))


def trace(search: Callable[[Problem], Any], emit: Emit, problem: Problem) -> None:
    with closing(_Tracer(emit)) as tracer:
        answer = search(tracer.traced(problem, None, None))
        if not isinstance(answer, Generator):
            jumps = None if answer is None or answer is False else _jumps(answer)
            tracer.end(jumps if jumps or problem.solved else None)
            return
    numbers: dict[Node[Any], int] = {}
    for event in answer:
        emit(_record(event, numbers))


def _jumps(answer: Any) -> list[Holes]:
    try:
        return [(index(start), index(over), index(end)) for start, over, end in answer]
    except (TypeError, ValueError):
        raise wrong_answer(answer, NO_SEARCH if type(answer) is int else NO_LINE) from None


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
    """A position is cut if the search lets go of it at once, and is otherwise tried."""

    def __init__(self, emit: Emit) -> None:
        self._emit, self._numbers, self._held = emit, count(), 0
        self._waiting: dict[int, Record] = {}  # the positions that are neither tried nor cut yet
        self._children: dict[tuple[int | None, Holes | None], int] = {}  # the latest of each
        self._freed = deque[int]()

    def traced(self, problem: Problem, parent: int | None, jump: Jump | None) -> Problem:
        twin, number = object.__new__(_Traced), next(self._numbers)
        vars(twin).update(vars(problem), _tracer=self, _number=number)
        # A loop's variable still holds the latest position, and a list may hold its siblings.
        self._keep(lambda each: each.parent != parent and each.number < number - 1)
        self._held += 1
        if parent is None:
            self._waiting[number] = Record("start", number, None, None)
        else:
            self._waiting[number] = Record("try", number, parent, jump, self._held)
            self._children[parent, jump] = number
        return twin

    def visit(self, number: int) -> None:
        """Note that the search goes on from a position."""
        self._keep(lambda each: each.number == number)

    def keep_all(self) -> None:
        """Note that the search has seen the finish, after which it may let go of its queue."""
        self._keep(lambda _: True)

    def free(self, number: int) -> None:
        """Note that the search has let go of a position. This may interrupt anything."""
        self._held -= 1
        if number:
            self._freed.append(number)

    def end(self, jumps: list[Holes] | None) -> None:
        """Record the solution, with new nodes for any part that it never made, and cut the rest."""
        self._record(last := 0)
        for jump in jumps or ():
            if (number := self._children.get((last, jump))) is None:
                self._emit(Record("try", number := next(self._numbers), last, jump))
            self._record(last := number)
        for number in [*self._waiting]:
            self._record(number, is_cut=True)
        if jumps is not None:
            self._emit(Record("found", last, None, None))

    def close(self) -> None:
        """Record no more, though a cache may hand its positions to a later search."""
        self._emit = lambda _: None

    def _keep(self, is_kept: Callable[[Record], bool]) -> None:
        while self._freed:
            self._record(self._freed.popleft(), is_cut=True)
        for record in [*filter(is_kept, self._waiting.values())]:
            self._record(record.number)

    def _record(self, number: int, is_cut: bool = False) -> None:
        if not (record := self._waiting.pop(number, None)):
            return
        if is_cut and self._children.get((record.parent, record.jump)) == number:
            del self._children[record.parent, record.jump]
        self._emit(record._replace(kind="dropped") if is_cut else record)


class _Traced(Problem):
    """A problem that tells its tracer what is done with it. One made by `replace` has none."""

    _tracer: _Tracer | None = None
    _number = 0

    @property
    def solved(self) -> bool:
        if (is_solved := super().solved) and self._tracer:
            self._tracer.keep_all()
        return is_solved

    def legal_jumps(self) -> list[Jump]:
        if self._tracer:
            self._tracer.visit(self._number)
        return super().legal_jumps()

    def after(self, jump: Jump, names: Sequence[str] = ()) -> Problem:
        child = super().after(jump := Jump(*map(index, jump)), names)
        if not self._tracer:
            return child
        self._tracer.visit(self._number)
        return self._tracer.traced(child, self._number, jump)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Problem) and _FIELDS(self) == _FIELDS(other)

    __hash__ = Problem.__hash__

    def __deepcopy__(self, _: object = None) -> Self:
        return self

    __copy__ = __deepcopy__

    def __del__(self) -> None:
        if self._tracer:
            self._tracer.free(self._number)


_Traced.__name__ = _Traced.__qualname__ = "Problem"  # in its repr, and in the student's errors
