"""The lab's methods for peg solitaire, each with the switches that make sense for it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from webapp.limits import WIDEST_BEAM
from webapp.solver import one_of
from webapp.solver.budget import DEFAULT, Budget, budgeted
from webapp.solver.lab.events import Events
from webapp.solver.lab.findings import Check
from webapp.solver.lab.functions import Caller, Function, checked_function, name_of
from webapp.solver.lab.methods import ON_OR_OFF, Method, OwnMethod, Switch
from webapp.solver.lab.run import Run, finished
from webapp.solver.pegs.lab import bound_check, methods, own_search
from webapp.solver.pegs.lab.branching import branching
from webapp.solver.pegs.lab.space import BOUND, ORDER, Space
from webapp.solver.pegs.rules import Problem

MEMO = Switch("memo", ON_OR_OFF, 1, "cut positions that were seen before")
SYMMETRY = Switch(
    "symmetry", ON_OR_OFF, 0, "take mirror images and rotations for the same position"
)
PAGODA = Switch("pagoda", ON_OR_OFF, 0, "cut positions that a pagoda function rules out")
WIDTH = Switch(
    "width", range(1, WIDEST_BEAM + 1), 100, "how many positions a beam keeps in each layer"
)
NO_MEMO = MEMO._replace(default=0)  # since iterative deepening is there to save memory


def _search(method: Callable[..., Events], problem: Problem, **switches: Any) -> Events:
    own = {"width": switches.pop("width")} if "width" in switches else {}
    return method(Space(problem, **switches), **own)


def _check_after(run: Run, caller: Caller | None) -> Check:
    checker = own_search.check if run.way.method.function else bound_check.along_the_solution
    return (checker(run, caller) if caller else Check()) + branching(run)


def _method(name: str, search: Callable[..., Events], *switches: Switch, shortest: bool) -> Method:
    return Method(
        name,
        partial(_search, search),
        (*switches, SYMMETRY, PAGODA),
        complete=True,
        shortest=shortest,
        check_before=bound_check.everywhere,
        check_after=_check_after,
    )


METHODS = {
    each.name: each
    for each in [
        _method("depth-first", methods.depth_first, ORDER, MEMO, shortest=False),
        _method("breadth-first", methods.breadth_first, MEMO, shortest=True),
        _method("deepening", methods.deepening, BOUND, ORDER, NO_MEMO, shortest=True),
        _method("a-star", methods.a_star, BOUND, MEMO, shortest=True),
        _method("beam", methods.beam, WIDTH, BOUND, MEMO, shortest=False),
    ]
}


def _own_method(search: Function) -> Method:
    return Method(name_of(search), own_search.search, function=search, check_after=_check_after)


OWN_METHOD = OwnMethod(("(start)", "(start) yields", "(problem) yields"), _own_method)


@budgeted
def check_bound(
    bound: Function, problem: Problem, method: str = "deepening", budget: Budget = DEFAULT
) -> Run:
    """Run a method with a student's lower bound, and hold that against the true distances."""
    one_of({"method": method}, "method", METHODS)
    return finished(METHODS[method].set(bound=checked_function(bound)), problem, budget)


@budgeted
def check_search(search: Function, problem: Problem, budget: Budget = DEFAULT) -> Run:
    """Run a student's search, and check its solution and what it declares."""
    return finished(_own_method(search).set(), problem, budget)
