"""The lab's methods for peg solitaire, each with the switches that make sense for it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from webapp.limits import WIDEST_BEAM
from webapp.solver.lab.events import Events
from webapp.solver.lab.methods import ON_OR_OFF, Method, Switch
from webapp.solver.pegs.lab import methods
from webapp.solver.pegs.lab.space import Space
from webapp.solver.pegs.rules import Problem

BOUND = Switch("bound", ("tips", "none"), "tips", "the lower bound on moves")
MEMO = Switch("memo", ON_OR_OFF, 1, "cut positions that were seen before")
SYMMETRY = Switch(
    "symmetry", ON_OR_OFF, 0, "take mirror images and rotations for the same position"
)
PAGODA = Switch("pagoda", ON_OR_OFF, 0, "cut positions that a pagoda function rules out")
ORDER = Switch("order", ("descending", "ascending", "compact"), "descending", "which to try first")
WIDTH = Switch(
    "width", range(1, WIDEST_BEAM + 1), 100, "how many positions a beam keeps in each layer"
)
NO_MEMO = MEMO._replace(default=0)  # since iterative deepening is there to save memory


def _search(method: Callable[[Space], Events], problem: Problem, **switches: Any) -> Events:
    return method(Space(problem, **switches))


METHODS = {
    name: Method(name, partial(_search, method), switches, complete=True, shortest=shortest)
    for name, method, switches, shortest in [
        ("depth-first", methods.depth_first, (ORDER, MEMO, SYMMETRY, PAGODA), False),
        ("breadth-first", methods.breadth_first, (MEMO, SYMMETRY, PAGODA), True),
        ("deepening", methods.deepening, (BOUND, ORDER, NO_MEMO, SYMMETRY, PAGODA), True),
        ("a-star", methods.a_star, (BOUND, MEMO, SYMMETRY, PAGODA), True),
        ("beam", methods.beam, (WIDTH, BOUND, MEMO, SYMMETRY, PAGODA), False),
    ]
}
