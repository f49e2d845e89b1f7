"""Five textbook searches for a solution. The cost of a path is its moves, and not its jumps."""

from collections import deque
from collections.abc import Generator
from heapq import heappop, heappush
from itertools import count
from math import inf

from webapp.solver.lab.events import Event, Events, Node
from webapp.solver.pegs.lab.space import Position, Space


def depth_first(space: Space) -> Events:
    """Follow each line to its end, and stop at the first solution."""
    yield Event("start", root := Node(space.start), stored=1)
    yield from _descend(space, root, limit=inf)


def deepening(space: Space) -> Events:
    """Search depth-first under a rising limit on moves. With a lower bound, that is IDA*."""
    for limit in count(space.lower_bound(space.start)):
        space.seen.clear()
        yield Event("start", root := Node(space.start), stored=1, bound=limit)
        kinds = set()
        for event in _descend(space, root, limit):
            kinds.add(event.kind)
            yield event
        if "found" in kinds or "bound" not in kinds:  # with no such cut, every line was tried
            return


def _descend(space: Space, node: Node[Position], limit: float) -> Generator[Event, None, bool]:
    """Search under a node, and return whether a solution was found."""
    if space.is_solved(node.state):
        yield Event("found", node)
        return True
    for child, cut in space.children(node, limit):
        if cut:
            yield Event(cut, child)
            continue
        yield Event("try", child, stored=child.depth + 1 + len(space.seen))
        if (yield from _descend(space, child, limit)):
            return True
    return False


def breadth_first(space: Space) -> Events:
    """Search in order of moves. A jump that continues a move is free, so it is queued first."""
    yield Event("start", root := Node(space.start), stored=1)
    queue = deque([root])
    while queue:
        node = queue.popleft()
        yield Event("take", node, bound=node.state.moves)
        if space.is_solved(node.state):
            yield Event("found", node)
            return
        for child, cut in space.children(node):
            if not cut:
                is_free = child.state.moves == node.state.moves
                queue.insert(0 if is_free else len(queue), child)
            yield Event(cut or "try", child, stored=len(queue) + len(space.seen))


def a_star(space: Space) -> Events:
    """Take the node with the least moves + lower bound: the deepest, then the oldest."""
    yield Event("start", root := Node(space.start), stored=1)
    ages = count()
    queue = [(space.estimate(root.state), 0, next(ages), root)]
    while queue:
        estimate, _, _, node = heappop(queue)
        yield Event("take", node, bound=estimate)
        if space.is_solved(node.state):
            yield Event("found", node)
            return
        for child, cut in space.children(node):
            if not cut:
                heappush(queue, (space.estimate(child.state), -child.depth, next(ages), child))
            yield Event(cut or "try", child, stored=len(queue) + len(space.seen))


def beam(space: Space, width: int) -> Events:
    """Search breadth-first by jumps, keeping only the most promising positions of each layer."""
    yield Event("start", root := Node(space.start), stored=1)
    layer = [root]
    while layer:
        space.seen.clear()  # no position can recur in a later layer
        children = []
        for node in layer:
            yield Event("take", node)
            if space.is_solved(node.state):
                yield Event("found", node)
                return
            for child, cut in space.children(node):
                if cut:
                    yield Event(cut, child)
                else:
                    children.append(child)
        layer = space.ranked(children)[:width]
        kept, stored = set(layer), len(children) + len(space.seen)
        for child in children:
            yield Event("try" if child in kept else "beam", child, stored)
