"""As much of a search tree as can be drawn, with an exact count of the rest.

A small tree is drawn whole. A large one keeps its top levels, a sample of each lower level, and
the paths to its first solutions. Every other node is counted at the nearest drawn one above it.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from webapp.limits import DRAWN_IN_FULL, MOST_BRANCHES, MOST_DRAWN
from webapp.solver.lab.events import Kind, Node

TOP_LEVELS = 3
WIDEST_TOP_LEVEL = 200
WIDEST_LOWER_LEVEL = 20
SOLUTIONS_DRAWN = 10
WRONG_DRAWN = 8  # they are all alike, and their count should be in view


@dataclass(slots=True)
class DrawnNode:
    number: int  # from 0, in the order drawn, so a parent's is the lower
    node: Node[Any]
    kind: Kind
    bound: int | None  # the method's, when it was drawn
    branches: int = 0


class Tree:
    def __init__(self) -> None:
        self.drawn: dict[Node[Any], DrawnNode] = {}
        self._changed: set[Node[Any]] = set()
        self._widths = Counter[int]()  # of each level under the latest root
        self._solutions = 0

    def add(self, node: Node[Any], kind: Kind, bound: int | None) -> None:
        """Draw or count a new node. A solution is added a second time, as "found"."""
        if kind == "found":
            self._add_solution(node, bound)
            return
        node.folded, above = 0, node.parent
        if above is None:
            self._widths.clear()
        if above is None or self._has_room(self.drawn.get(above), node.depth, kind):
            self._draw(node, kind, bound)
            return
        while above:
            above.folded += 1
            if above in self.drawn:
                self._changed.add(above)
                return
            above = above.parent

    def nearest(self, node: Node[Any]) -> DrawnNode:
        """Return the node if it is drawn, or else its nearest drawn ancestor."""
        return next(self.drawn[each] for each in reversed(node.path()) if each in self.drawn)

    def changes(self) -> list[DrawnNode]:
        """Return the nodes that were drawn, or whose kind or count changed, since the last call."""
        changed, self._changed = self._changed, set()
        return sorted(map(self.drawn.__getitem__, changed), key=lambda each: each.number)

    def _has_room(self, parent: DrawnNode | None, depth: int, kind: Kind) -> bool:
        if not parent or parent.branches >= (WRONG_DRAWN if kind == "wrong" else MOST_BRANCHES):
            return False
        widest = WIDEST_TOP_LEVEL if depth <= TOP_LEVELS else WIDEST_LOWER_LEVEL
        return len(self.drawn) < (MOST_DRAWN if self._widths[depth] < widest else DRAWN_IN_FULL)

    def _draw(self, node: Node[Any], kind: Kind, bound: int | None) -> None:
        self.drawn[node] = DrawnNode(len(self.drawn), node, kind, bound)
        self._widths[node.depth] += 1
        self._changed.add(node)
        if node.parent:
            self.drawn[node.parent].branches += 1

    def _add_solution(self, solution: Node[Any], bound: int | None) -> None:
        self._solutions += 1
        for node in solution.path() if self._solutions <= SOLUTIONS_DRAWN else ():
            if node not in self.drawn and node.parent:
                node.parent.folded -= 1 + node.folded
                self._changed.add(node.parent)
                self._draw(node, "try", bound)
        if solution in self.drawn:
            self.drawn[solution].kind = "found"
            self._changed.add(solution)
