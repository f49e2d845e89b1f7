"""The lab's ready experiments, and running its methods to their end."""

from itertools import product
from math import inf

from webapp.solver import Budget
from webapp.solver.lab import Run

READY = {
    "bound": "game=pegs&a=deepening&b=deepening&b.bound=none",
    "memory": "game=pegs&a=breadth-first&b=deepening&b.bound=none",
    "columns": "game=cryptarithm&a=permutations&b=columns",
    "strategy": "game=bulls&a=simple&b=best",
}


def finished(way, problem, tree=None):
    run = Run(way, problem, tree)
    run.advance(inf, Budget(120))
    return run


def every_way(method, **samples):
    """List a method's ways. `samples` has the settings of any switch with too many to try."""
    options = {each.name: samples.get(each.name, each.options) for each in method.switches}
    return [method.set(**dict(zip(options, e, strict=True))) for e in product(*options.values())]
