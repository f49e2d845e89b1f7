"""A student's peg search: its tree, made again by the rules, and the test of what it declares."""

from collections.abc import Iterator
from math import inf
from typing import Any

from webapp.limits import MOST_STORED, PEG_EFFORTS, TRIAL_JUMPS, TRIALS
from webapp.solver import Budget, Message, OutOfBudget, Plural, PuzzleError, Sentences, answer
from webapp.solver.lab.events import Event, Events, Node
from webapp.solver.lab.findings import Check, Fault, Finding
from webapp.solver.lab.functions import Caller
from webapp.solver.lab.run import Run
from webapp.solver.pegs.boards import Jump
from webapp.solver.pegs.lab.graph import graph_of, problem_at
from webapp.solver.pegs.lab.space import Position
from webapp.solver.pegs.lab.tracing import trace
from webapp.solver.pegs.notation import bracketed
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search.bitboards import bits_of, predecessors
from webapp.solver.pegs.search.dispatch import Verdict, decide

CLAIMS = ("complete", "shortest")  # attributes of the function
LEGAL = Message("Every jump is legal, and the last one reaches the finish.")
UNDECLARED = Message("It does not declare itself complete, so finding nothing proves nothing.")
UNKNOWN = Message("We cannot decide this position either, so that is not confirmed.")
UNMEASURED = Message("This board is too large to confirm that its solution is the shortest.")


def search(problem: Problem, caller: Caller) -> Events:
    nodes: dict[int, Node[Position]] = {}
    masks = {jump: (bits_of(jump), bits_of(jump[:2])) for jump in problem.board.jumps}
    won = set(map(bits_of, problem.finishes))

    def child(parent: Node[Position], jump: Jump) -> Node[Position]:
        pegs, moving, moves, _, _ = parent.state
        touched, needed = masks.get(jump, (0, None))
        if pegs & touched != needed:
            _refuse(problem_at(problem, (pegs, moving)), jump, parent.depth + 1)
        return parent.child(
            Position(pegs ^ touched, jump.end, moves + (jump.start != moving), jump)
        )

    for kind, number, parent, jump, stored, bound in caller.stream(trace, problem):
        if not (node := nodes.get(number)):
            if parent is None:
                node = Node(Position(bits_of(problem.pegs), problem.moving))
            else:
                node = child(nodes[parent], Jump(*jump))
            if kind != "dropped":
                nodes[number] = node
        if kind == "found" and node.state.pegs not in won:
            raise Fault(_unfinished(problem, node))
        if len(nodes) > MOST_STORED:
            raise OutOfBudget(limit="memory")
        yield Event(kind, node, stored, bound)


def _refuse(position: Problem, jump: Jump, number: int) -> None:
    try:
        position.after(jump)
    except PuzzleError as error:
        wrong = Message("Jump %(number)s of its line breaks the rules.", number=number)
        raise Fault(Sentences(wrong, error.message)) from None


def _unfinished(problem: Problem, node: Node[Any]) -> Message:
    holes = sorted(problem_at(problem, node.state[:2]).pegs)
    return Message(
        "Its solution does not reach the finish: %(line)s leaves pegs in %(holes)s.",
        line=" ".join(bracketed(problem.board, [each.state.jump for each in node.path()[1:]])),
        holes=", ".join(problem.board.names_of(holes)),
    )


def check(run: Run, caller: Caller) -> Check:
    """Try each claim on small positions, and on the run's own if we know its answer."""
    claims, own = caller.call(_claims), next(iter(run.solutions), None)
    trials = [(each, _solution(each, caller)) for each in _endgames(run.problem) if claims]
    trials += [(run.problem, own)]
    failures, fewest = dict[str, Finding](), None
    for problem, solution in trials:  # the run's own is last, so `fewest` ends as its figure
        if (claim := _claim_tested(solution)) in claims and claim not in failures:
            fewest = _fewest(problem, solution is None, caller.budget)
            if fewest is not None and fewest < (solution.state.moves if solution else inf):
                failures[claim] = _refuted(problem, solution, fewest)
    findings = [Finding("passed", LEGAL)] if own else []
    findings += [failures.get(each) or _upheld(each, len(trials)) for each in claims]
    facts = dict.fromkeys(CLAIMS) | {each: each not in failures for each in claims}
    stands = facts[_claim_tested(own)]
    if stands and fewest is not None:
        return Check((*findings,), facts, proves_loss=not own, proves_shortest=bool(own))
    if stands:
        findings += [Finding("noted", UNMEASURED if own else UNKNOWN)]
    elif not own and "complete" not in claims:
        findings += [Finding("noted", UNDECLARED)]
    return Check((*findings,), facts)


def _claims(function: object) -> list[str]:
    return [name for name in CLAIMS if getattr(function, name, False)]


def _claim_tested(solution: Node[Position] | None) -> str:
    """Return the claim that a search's result can refute."""
    return "shortest" if solution else "complete"


def _solution(problem: Problem, caller: Caller) -> Node[Position] | None:
    found = [event.node for event in search(problem, caller) if event.kind == "found"]
    return next(iter(found), None)


def _endgames(problem: Problem) -> Iterator[Problem]:
    """Yield an even sample of the positions that win in one jump, then in two, and so on."""
    layer = sorted(map(bits_of, problem.finishes))
    for _ in range(min(TRIAL_JUMPS, len(problem.pegs) - layer[0].bit_count() - 1)):
        layer = sorted({each for pegs in layer for each in predecessors(problem.board, pegs)})
        layer = layer[:: len(layer) // TRIALS + 1]
        yield from (problem_at(problem, (pegs, None)) for pegs in layer)


def _fewest(problem: Problem, any_will_do: bool, budget: Budget) -> float | None:
    """Return the fewest moves, inf if it is lost, or None if we do not know.

    If `any_will_do`, a large position that can be won gets its number of pegs.
    """
    if graph := graph_of(problem, budget):
        return graph.distances[graph.start]
    if not any_will_do:
        return None
    verdict = answer(decide(problem, PEG_EFFORTS[0], budget))
    return {Verdict.WINNABLE: len(problem.pegs), Verdict.LOST: inf}.get(verdict)


def _refuted(problem: Problem, solution: Node[Position] | None, fewest: float) -> Finding:
    if not solution:
        text = Message(
            "Not complete, though it says so: it finds nothing here, and this can be won."
        )
    else:
        text = Message(
            "Not shortest, though it says so: here it takes %(moves)s moves, "
            "and the fewest is %(fewest)s.",
            moves=solution.state.moves,
            fewest=int(fewest),
        )
    return Finding("failed", text, position=problem)


def _upheld(claim: str, trials: int) -> Finding:
    if claim == "complete":
        text = Plural(
            "It says that it is complete, and it missed no solution in %(count)s position.",
            "It says that it is complete, and it missed no solution in %(count)s positions.",
            trials,
        )
    else:
        text = Plural(
            "It says that it is shortest, and we found nothing shorter in %(count)s position.",
            "It says that it is shortest, and we found nothing shorter in %(count)s positions.",
            trials,
        )
    return Finding("passed", text)
