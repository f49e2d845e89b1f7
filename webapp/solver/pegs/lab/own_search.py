"""A student's peg search: its tree, made again by the rules, and the test of what it declares."""

from collections.abc import Iterator
from typing import Any, NamedTuple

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
from webapp.solver.pegs.search.bitboards import bits_of, jump_masks, predecessors
from webapp.solver.pegs.search.dispatch import Verdict, decide

CLAIMS = ("complete", "shortest")  # attributes of the function
LEGAL = Message("Every jump is legal, and the last one reaches the finish.")
UNDECLARED = Message("It does not declare itself complete, so finding nothing proves nothing.")
UNKNOWN = Message(
    "It says that it is complete, but we cannot decide this position to confirm that."
)
UNMEASURED = Message("It says that it is shortest, but this position is too large to confirm that.")


class Trial(NamedTuple):
    problem: Problem
    solution: Node[Position] | None  # that the search found

    @property
    def moves(self) -> int | None:
        return self.solution.state.moves if self.solution else None


def search(problem: Problem, caller: Caller) -> Events:
    nodes: dict[int, Node[Position]] = {}
    masks = jump_masks(problem.board)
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
        line=_written(problem, node),
        holes=", ".join(problem.board.names_of(holes)),
    )


def check(run: Run, caller: Caller) -> Check:
    """Try each claim on the run's own position, and on small ones, wherever we know the answer."""
    claims, solution = caller.call(_claims), next(iter(run.solutions), None)
    trials = [Trial(each, _solution(each, caller)) for each in _endgames(run.problem) if claims]
    trials += [Trial(run.problem, solution)]
    findings, facts = [Finding("passed", LEGAL)] * bool(solution), dict.fromkeys(CLAIMS)
    at_stake = "shortest" if solution else "complete"
    for claim in claims:
        results = [_holds(claim, each, caller.budget) for each in trials]
        if False in results:
            facts[claim] = False
            findings += [_refuted(trials[results.index(False)], caller)]
        elif claim == at_stake and results[-1] is None:
            findings += [Finding("noted", UNMEASURED if solution else UNKNOWN)]
        elif confirmed := results.count(True):
            facts[claim] = True
            findings += [_upheld(claim, confirmed)]
    if not solution and "complete" not in claims:
        findings += [Finding("noted", UNDECLARED)]
    proves = bool(facts[at_stake])
    return Check((*findings,), facts, proves and not solution, proves and bool(solution))


def _claims(function: object) -> list[str]:
    return [name for name in CLAIMS if getattr(function, name, False)]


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


def _holds(claim: str, trial: Trial, budget: Budget) -> bool | None:
    """Return whether a result bears out a claim, or None if it has no bearing or we cannot tell."""
    problem, solution = trial
    if claim == "shortest":
        graph = solution and graph_of(problem, budget)
        return trial.moves == graph.distances[graph.start] if graph else None
    if solution:
        return True
    verdict = answer(decide(problem, PEG_EFFORTS[0], budget))
    return None if verdict == Verdict.UNDECIDED else verdict == Verdict.LOST


def _refuted(trial: Trial, caller: Caller) -> Finding:
    problem, solution = trial
    caller.close()  # so that a file is loaded afresh
    if Trial(problem, _solution(problem, caller)).moves != trial.moves:
        text = Message(
            "It fails here after other positions, but answers differently when it is loaded "
            "afresh. So it is random, or keeps something between calls, "
            "such as a set in a default argument."
        )
    elif solution and (graph := graph_of(problem, caller.budget)):
        text = Message(
            "Not shortest, though it says so: here it plays %(own)s, "
            "and %(best)s has fewer moves. A move is a run of jumps by one peg.",
            own=_written(problem, solution),
            best=" ".join(bracketed(problem.board, graph.line(graph.start))),
        )
    else:
        text = Message(
            "Not complete, though it says so: it finds nothing here, and this can be won."
        )
    return Finding("failed", text, position=problem)


def _written(problem: Problem, node: Node[Any]) -> str:
    return " ".join(bracketed(problem.board, [each.state.jump for each in node.path()[1:]]))


def _upheld(claim: str, trials: int) -> Finding:
    if claim == "complete":
        text = Plural(
            "It says that it is complete, and it missed no solution in %(count)s position.",
            "It says that it is complete, and it missed no solution in %(count)s positions.",
            trials,
        )
    else:
        text = Plural(
            "It says that it is shortest, and it took the fewest moves in %(count)s position.",
            "It says that it is shortest, and it took the fewest moves in %(count)s positions.",
            trials,
        )
    return Finding("passed", text)
