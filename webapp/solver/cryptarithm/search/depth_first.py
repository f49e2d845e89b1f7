"""Depth-first search with backtracking, as the events that the lab counts and draws."""

from collections.abc import Callable, Iterable
from typing import Any

from webapp.solver.lab.events import Event, Events, Node

Successors = Callable[[Any], Iterable[Any] | None]  # of a state; None if it is a solution


def depth_first(start: Any, successors: Successors) -> Events:
    """Search the whole tree under a state, and cut each state whose `failed` is true."""

    def expand(node: Node[Any]) -> Events:
        if (states := successors(node.state)) is None:
            yield Event("found", node)
            return
        for child in map(node.child, states):
            if child.state.failed:
                yield Event("clash", child)
            else:
                yield Event("try", child, stored=child.depth + 1)
                yield from expand(child)

    yield Event("start", root := Node(start), stored=1)
    if not start.failed:
        yield from expand(root)
