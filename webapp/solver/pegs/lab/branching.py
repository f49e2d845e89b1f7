"""The effective branching factor, by which searches of different depths can be compared."""

from bisect import bisect_left

from webapp.solver import Message, Number
from webapp.solver.lab.findings import Check, Finding
from webapp.solver.lab.run import Run


def branching_factor(nodes: int, depth: int) -> float:
    """Return the b, to a thousandth, for which b + b² + … down to that depth is so many nodes."""

    def tree_size(thousandths: int) -> float:
        return sum((thousandths / 1000) ** level for level in range(1, depth + 1))

    return bisect_left(range(1000 * nodes), float(nodes), key=tree_size) / 1000


def branching(run: Run) -> Check:
    """Report a run's factor, if it has found a solution."""
    if not (depth := run.solutions and run.solutions[0].depth):
        return Check()
    nodes = run.counters.tried + run.counters.cut
    if nodes == depth and not run.counters.stored:
        unseen = Message("Its work is not counted, since it never calls “after” on its start.")
        return Check((Finding("noted", unseen),))
    factor = branching_factor(nodes, depth)
    words = Message(
        "Effective branching factor: %(factor)s, from %(nodes)s nodes and a depth of %(depth)s.",
        factor=Number(factor, 2),
        nodes=nodes,
        depth=depth,
    )
    return Check((Finding("noted", words),), {"branching": factor})
