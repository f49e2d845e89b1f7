"""A search tree's nodes, and the events that a method yields as it makes them.

Neither is frozen, since a search makes millions and freezing would double their cost.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

State = TypeVar("State")

Kind = Literal[
    "start",  # a root; iterative deepening has one for each limit
    "try",  # a node that the search keeps
    "wrong",  # a whole candidate, which was tried and fails its test
    "take",  # a node that was tried leaves the queue
    "found",  # a node that was tried is a solution
    "bound",  # this and the rest are cuts: nodes that are made and dropped at once
    "seen",
    "pagoda",
    "clash",
    "dropped",  # by a student's search, which gives no reason
    "beam",  # the only cut that can lose a solution
]
TRIES: tuple[Kind, ...] = ("try", "wrong")
CUTS: tuple[Kind, ...] = ("bound", "seen", "pagoda", "clash", "dropped", "beam")
UNCOUNTED = -1  # `folded`, until a `Tree` has the node


@dataclass(slots=True, eq=False)
class Node(Generic[State]):
    state: State
    parent: "Node[State] | None" = None
    depth: int = 0
    folded: int = UNCOUNTED  # kept by a `Tree`: the nodes under it that are not drawn

    def child(self, state: State) -> "Node[State]":
        return Node(state, self, self.depth + 1)

    def path(self) -> list["Node[State]"]:
        """Return the nodes from the root to this one."""
        return [*self.parent.path(), self] if self.parent else [self]


@dataclass(slots=True)
class Event:
    kind: Kind
    node: Node[Any]
    stored: int = 0  # states that the search holds now; 0 if that has not changed
    bound: int | None = None  # on moves, for the work from here on, if the method has one


Events = Iterator[Event]
