"""Solve peg solitaire in as few moves as can be found."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import accumulate
from textwrap import fill
from typing import Any, NamedTuple

from webapp.cli.solve.peg_input import add_arguments as add_arguments
from webapp.cli.solve.peg_input import read
from webapp.cli.solve.progress import Clock
from webapp.cli.solve.report import Report, checked, counted, counters_line, side_by_side, undecided
from webapp.limits import PEG_EFFORTS
from webapp.solver import (
    Message,
    OutOfBudget,
    PuzzleError,
    answer,
    count,
    listing,
    pegs,
)
from webapp.solver.lab import Outcome, Run
from webapp.solver.pegs import METHODS, Board, Game, Jump, Problem, notation, obstacles

USUAL_METHOD = "deepening"
OBSTACLES: dict[type, str] = {
    obstacles.NoJump: "no-jump",
    obstacles.TooFewPegs: "too-few-pegs",
    obstacles.WrongColour: "class",
    obstacles.WrongClass: "class",
}
TASKS = {
    "tablebase": "Tabling winnable positions, just this once",
    "solution": "Looking for a solution",
    "shortest": "Looking for the fewest moves",
}


class Finding(NamedTuple):
    outcome: Outcome
    jumps: Sequence[Jump] = ()
    shortest: bool = False
    ran_out: str | None = None
    stages: Sequence[pegs.Stage] = ()


def solve(text: str, options: Namespace, clock: Clock) -> Report:
    game, notes = read(text, options, clock.budget)
    problem = game.position
    board, way, run = problem.board, options.way, None
    if options.plan and way:
        raise PuzzleError(Message("--plan has a search of its own. Leave out the method."))
    # As in the game. Deepening is slow to prove a loss, since it remembers nothing.
    is_usual = not (way or options.plan) and pegs.suits_deepening(board)
    if is_usual and pegs.solve(problem) is not None:
        way = METHODS[USUAL_METHOD].set()
    if way:
        finding = _of_run(run := clock.run(way, problem))
    else:
        finding = _planned(problem, clock) if options.plan else _tuned(problem, clock)
    pattern = board.names_of(sorted(problem.finish_holes)) if problem.ends_in_pattern else None
    finish = problem.finish_name
    facts: dict[str, object] = {
        "moves": None,
        "shortest": finding.shortest,
        **counted(run),
        "ran_out": finding.ran_out,
        "board": board.name,
        "pegs": board.names_of(sorted(problem.pegs)),
        "finish": pattern or finish,
        "notes": notes,
        "obstacle": OBSTACLES.get(type(pegs.obvious_obstacle(problem))),
    }
    explanation: list[str] = []
    if finding.outcome == "found":
        facts["moves"] = [board.names_of(move) for move in pegs.as_moves(finding.jumps)]
        verdict = _solution(board, finding)
        if finding.stages:
            facts["stages"] = [_stage_facts(board, stage) for stage in finding.stages]
            verdict = _plan(board, finding.stages)
        explanation += _move_by_move(problem, finding.jumps) if options.explain else ()
    elif finding.outcome == "impossible":
        left = "that pattern" if pattern else "one peg there" if finish else "one peg"
        verdict = f"Impossible: no line of play leaves {left}."
        explanation += _why_lost(problem) if options.explain else ()
    else:
        verdict = undecided(finding.ran_out, options.seconds, run)
    goal = f"the last must end in hole {finish}" if finish else "the last must end anywhere"
    goal = f"the last {len(pattern)} must end in holes {listing(pattern)}" if pattern else goal
    title = board.title if board.known_as else pegs.boards.description(board)
    heading = f"{title}: {count(len(problem.pegs), 'peg')}, and {goal}."
    facts |= {"explanation": explanation} if options.explain else {}
    paragraphs = ["\n".join(notes), heading, _picture(problem), verdict, *explanation]
    return Report(
        finding.outcome, facts, [*paragraphs, counters_line(run), *checked(run, _picture)]
    )


def _picture(problem: Problem) -> str:
    board = problem.board
    return side_by_side(pegs.draw(board, problem.pegs), _labelled(board, board.names))


def _of_run(run: Run) -> Finding:
    path = run.solutions[0].path()[1:] if run.solutions else []
    return Finding(run.outcome, [node.state.jump for node in path], run.is_shortest, run.ran_out)


def _tuned(problem: Problem, clock: Clock) -> Finding:
    """Run the search of the game's Solve button. If cut short, return the best solution so far."""
    found: list[Any] = []
    if pegs.obvious_obstacle(problem):
        return Finding("impossible")
    try:
        working = pegs.best_result(problem, PEG_EFFORTS[0], clock.budget, found.append)
        best = answer(working, lambda step: clock.watch(TASKS, step))
        if best.holds(problem):
            return Finding("found", best.line(problem), best.is_shortest)
        jumps = None if best.complete else pegs.solve(problem, clock.budget)
        return Finding("impossible") if jumps is None else Finding("found", jumps)
    except OutOfBudget as error:
        if found:
            return Finding("found", found[-1].line(problem), ran_out=error.limit)
        return Finding("undecided", ran_out=error.limit)


def _planned(problem: Problem, clock: Clock) -> Finding:
    try:
        if (stages := pegs.purges(problem, clock.budget)) is None:
            return Finding("impossible")
    except OutOfBudget as error:
        return Finding("undecided", ran_out=error.limit)
    return Finding("found", pegs.plans.jumps_of(stages), stages=stages)


def _stage_facts(board: Board, stage: pegs.Stage) -> dict[str, object]:
    return {
        "name": stage.name,
        "block": board.names_of(sorted(stage.block)),
        "catalyst": board.names_of(sorted(stage.catalyst)),
        "moves": [board.names_of(move) for move in pegs.as_moves(stage.jumps)],
    }


def _plan(board: Board, stages: Sequence[pegs.Stage]) -> str:
    lines = [f"Solved in {count(len(stages), 'stage')}."]
    for number, stage in enumerate(stages, 1):
        block = f" of {listing(board.names_of(sorted(stage.block)))}" if stage.block else ""
        moves = " ".join(notation.bracketed(board, stage.jumps))
        lines.append(f"{number}. {stage.name}{block}: {moves}")
    return "\n".join(lines)


def _solution(board: Board, finding: Finding) -> str:
    if not (moves := notation.bracketed(board, finding.jumps)):
        return "It is solved already."
    size = f"{count(len(moves), 'move')} ({count(len(finding.jumps), 'jump')})"
    claim = "No solution is shorter." if finding.shortest else "There may be a shorter solution."
    return f"Solved in {size}. {claim}\n{fill(' '.join(moves), 80)}"


def _move_by_move(problem: Problem, jumps: Sequence[Jump]) -> Iterator[str]:
    board, moves = problem.board, pegs.as_moves(jumps)
    positions = Game(problem, tuple(jumps)).positions
    ends = accumulate(len(move) - 1 for move in moves)
    for number, (move, end) in enumerate(zip(moves, ends, strict=True), 1):
        start, *_, last = board.names_of(move)
        taken = board.names_of(jump.over for jump in jumps[end - len(move) + 1 : end])
        words = f"{number}. Peg {start} jumps over {listing(taken)}, and ends in hole {last}."
        yield f"{words}\n{pegs.draw(board, positions[end].pegs)}"


def _why_lost(problem: Problem) -> Iterator[str]:
    obstacle = pegs.why_lost(problem)
    if isinstance(obstacle, obstacles.WrongColour):
        yield _labelled(problem.board, ["ABC"[each] for each in obstacle.colouring.colours])
        yield fill(
            "Any three holes in a line have all three colours, so a jump switches all three counts "
            "between odd and even. The pegs number {} on A, {} on B and {} on C, and that cannot "
            "become one peg on the finish.".format(*obstacle.counts),
            80,
        )
    elif isinstance(obstacle, obstacles.TooLight):
        yield _labelled(problem.board, [*map(str, obstacle.pagoda.weights)])
        yield fill(
            "With these weights no jump raises the pegs’ total, which is "
            f"{obstacle.weight}. A winning line needs at least {obstacle.pagoda.needed} when it is "
            f"down to {count(obstacle.pagoda.last_pegs, 'peg')}.",
            80,
        )
    elif isinstance(obstacle, obstacles.WrongClass):
        yield from _by_class(problem, obstacle.holes)
    elif isinstance(obstacle, obstacles.TooFewPegs):
        yield fill(
            f"Every jump takes a peg, so {count(len(problem.pegs), 'peg')} cannot become another "
            f"pattern of {len(problem.finish_holes)}.",
            80,
        )
    elif isinstance(obstacle, obstacles.NoJump):
        yield "No peg can jump."
    else:
        yield "No short reason was found: the search has ruled out every line of play."


def _by_class(problem: Problem, holes: pegs.Pegs | None) -> Iterator[str]:
    if not holes:
        yield fill(
            "A jump switches three holes in a line between full and empty. No set of such "
            "switches, legal or not, turns this position into a finish: its class is another.",
            80,
        )
        return
    number = len(holes & problem.pegs)
    now, needed = ("odd", "even") if number % 2 else ("even", "odd")
    yield _labelled(problem.board, [".A"[hole in holes] for hole in problem.board.holes])
    yield fill(
        "Any three holes in a line include two that are marked A, or none, so a jump takes two "
        f"pegs from those holes or leaves their number as it was. The pegs on A number {number}, "
        f"so that number will always be {now}. At the finish it would be {needed}.",
        80,
    )


def _labelled(board: Board, labels: Sequence[str]) -> str:
    """Draw the board with a label in each hole."""
    width, each = max(map(len, labels)), iter(labels)
    width += not board.lattice.is_staggered
    cells = ([next(each) if mark == "o" else "" for mark in row] for row in board.picture)
    return "\n".join("".join(cell.rjust(width) for cell in row).rstrip() for row in cells)
