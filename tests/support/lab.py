"""Running the lab's methods to their end."""

from itertools import product
from math import inf

from webapp.solver import Budget
from webapp.solver.lab import Run


def finished(way, problem, tree=None):
    run = Run(way, problem, tree)
    run.advance(inf, Budget(120))
    return run


def every_way(method, **samples):
    """`samples` has the settings of any switch that has too many to try them all."""
    options = {each.name: samples.get(each.name, each.options) for each in method.switches}
    return [method.set(**dict(zip(options, e, strict=True))) for e in product(*options.values())]
