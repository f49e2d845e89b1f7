"""Holds a student's lower bound against the true distances."""

from collections.abc import Iterator
from math import inf

from webapp.limits import MOST_CHECKED
from webapp.solver import Message, Plural, Sentences, Text
from webapp.solver.lab.findings import Check, Finding
from webapp.solver.lab.functions import Caller
from webapp.solver.lab.run import Run
from webapp.solver.pegs.boards import Jump
from webapp.solver.pegs.lab.graph import Graph, State, graph_of, problem_at
from webapp.solver.pegs.lab.own_bound import bounds_of
from webapp.solver.pegs.notation import bracketed
from webapp.solver.pegs.rules import Problem, as_moves

Bounds = dict[State, float]

TOO_LARGE = Message(
    "Not checked in full: more than %(most)s positions can be reached from here. "
    "So no result is called the shortest. Check it on a smaller board.",
    most=MOST_CHECKED,
)


def everywhere(run: Run, caller: Caller) -> Check:
    """Check the bound at every reachable position, if there are few enough."""
    problem = run.problem
    if not (graph := graph_of(problem, caller.budget)):
        unknown = dict.fromkeys(["admissible", "consistent", "positions", "tightness"])
        return Check((Finding("noted", TOO_LARGE),), unknown)
    distances = graph.distances
    bounds = dict(zip(distances, bounds_of(caller, problem, distances), strict=True))
    admissible = _admissibility(problem, graph, bounds)
    consistent = _consistency(problem, graph, bounds)
    # A bound that is too high would look tight.
    is_admissible = admissible.verdict != "failed"
    share, tightness = _tightness(graph, bounds) if is_admissible else (None, ())
    facts = {
        "admissible": is_admissible,
        "consistent": consistent.verdict != "failed",
        "positions": len(distances),
        "tightness": share,
        **_counterexample(consistent if is_admissible else admissible),
    }
    proves = is_admissible and run.way.method.shortest
    return Check((admissible, consistent, *tightness), facts, proves_shortest=proves)


def _admissibility(problem: Problem, graph: Graph, bounds: Bounds) -> Finding:
    distances = graph.distances
    if distances[graph.start] == inf:
        trivial = Message(
            "No position from this start can be won, so any bound is admissible here."
        )
        return Finding("noted", trivial)
    if not (wrong := [each for each in bounds if bounds[each] > distances[each]]):
        passed = Plural(
            "Admissible: it does not overestimate at the %(count)s reachable position.",
            "Admissible: it overestimates at none of the %(count)s reachable positions.",
            len(bounds),
        )
        return Finding("passed", passed)
    failed = Plural(
        "Not admissible: it overestimates at %(count)s of the %(all)s reachable positions.",
        "Not admissible: it overestimates at %(count)s of the %(all)s reachable positions. "
        "This one has the fewest pegs.",
        len(wrong),
        all=len(bounds),
    )
    state = wrong[0]
    return _overestimate(failed, problem_at(problem, state), bounds[state], graph.line(state))


def along_the_solution(run: Run, caller: Caller) -> Check:
    """Look for a position where an unchecked bound exceeds the moves that the solution has left."""
    if not run.solutions or run.check.facts.get("positions"):
        return Check()
    path = [node.state for node in run.solutions[0].path()]
    states = [each[:2] for each in path]
    for at, bound in reversed([*enumerate(bounds_of(caller, run.problem, states))]):
        if bound > path[-1].moves - path[at].moves:
            failed = Message("Not admissible: it overestimates along the solution that was found.")
            line = [each.jump for each in path[at + 1 :]]
            failure = _overestimate(failed, problem_at(run.problem, states[at]), bound, line)
            return Check((failure,), {"admissible": False, **_counterexample(failure)})
    return Check()


def _overestimate(failed: Text, position: Problem, bound: float, line: list[Jump]) -> Finding:
    board = position.board
    blanks = {"bound": _written(bound), "line": " ".join(bracketed(board, line))}
    if not line:
        truth = Message("The bound is %(bound)s here, but this is the finish.", **blanks)
    else:
        truth = Plural(
            "The bound is %(bound)s here, but %(line)s wins in %(count)s more move.",
            "The bound is %(bound)s here, but %(line)s wins in %(count)s more moves.",
            len(as_moves(line)) - 1 + position.cost(line[0]),
            **blanks,
        )
    return Finding("failed", Sentences(failed, truth, _if_free(position, line)), position=position)


def _if_free(position: Problem, line: list[Jump]) -> Text | None:
    if not line or position.cost(line[0]):
        return None
    hole = position.board.names[line[0].start]
    return Message("Peg %(hole)s has just jumped, so it goes on at no cost.", hole=hole)


def _consistency(problem: Problem, graph: Graph, bounds: Bounds) -> Finding:
    if not (wrong := next(_inconsistencies(graph, bounds), None)):
        passed = Message("Consistent: no jump lowers it by more than that jump costs.")
        return Finding("passed", passed)
    state, jump, cost, after = wrong
    failed = Plural(
        "Not consistent: from here, %(jump)s costs %(count)s move, "
        "but lowers it from %(before)s to %(after)s.",
        "Not consistent: from here, %(jump)s costs %(count)s moves, "
        "but lowers it from %(before)s to %(after)s.",
        int(cost),
        jump=bracketed(problem.board, [jump])[0],
        before=_written(bounds[state]),
        after=_written(bounds[after]),
    )
    position = problem_at(problem, state)
    return Finding("failed", Sentences(failed, _if_free(position, [jump])), position=position)


def _inconsistencies(graph: Graph, bounds: Bounds) -> Iterator[tuple[State, Jump, int, State]]:
    for state, bound in bounds.items():
        for jump, cost, after in graph.jumps(state):
            if bound > cost + bounds[after]:
                yield state, jump, cost, after


def _tightness(graph: Graph, bounds: Bounds) -> tuple[float | None, tuple[Finding, ...]]:
    """Return the bound's share of the true distance, over all that can be won, and its words."""
    pairs = [(bounds[e], far) for e, far in graph.distances.items() if 0 < far < inf]
    if not pairs:
        return None, ()
    share = sum(bound for bound, _ in pairs) / sum(far for _, far in pairs)
    words = Message(
        "Tightness: %(share)s%% of the true distance, over the positions that can be won. "
        "It is exact at %(exact)s of those %(all)s. "
        "At the start it is %(bound)s, and the true distance is %(distance)s.",
        share=round(100 * share),
        exact=sum(bound == far for bound, far in pairs),
        all=len(pairs),
        bound=_written(bounds[graph.start]),
        distance=_written(graph.distances[graph.start]),
    )
    return round(share, 4), (Finding("noted", words),)


def _counterexample(finding: Finding) -> dict[str, object]:
    if not (position := finding.position):
        return {}
    board, moving = position.board, position.moving
    pegs = board.names_of(sorted(position.pegs))
    return {"fails_at": {"pegs": pegs, "moving": None if moving is None else board.names[moving]}}


def _written(value: float) -> int | str:
    return "∞" if value == inf else int(value)
