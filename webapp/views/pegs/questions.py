"""What the peg page asks the solver, and the picture for each step of a search."""

from collections.abc import Iterator
from random import Random, getrandbits
from typing import cast

from webapp import limits
from webapp.jobs import Question, Steps
from webapp.solver import Budget, Message, Step, pegs
from webapp.solver.pegs import layered_search
from webapp.views.midend.steps import pictured
from webapp.views.pegs.drawing import Hop, drawing
from webapp.views.pegs.screen import HINTS, Screen

TASKS = {
    "tablebase": Message("Tabling every winnable position, just this once"),
    "verdict": Message("Can it be won?"),
    "solution": Message("Looking for a solution"),
    "shortest": Message("Looking for the fewest moves"),
    "count": Message("Counting solutions"),
    "marks": Message("Judging each jump"),
    "choices": Message("Trying each hole"),
    "turning": Message("Where was it lost?"),
}
PICTURES = {
    pegs.steps.LimitSet: "limit_set",
    pegs.steps.Tried: "tried",
    pegs.steps.Cut: "cut",
    pegs.steps.Backtracked: "backtracked",
    pegs.steps.LimitFailed: "limit_failed",
    pegs.steps.Found: "found",
    pegs.steps.Played: "played",
    pegs.steps.Impossible: "impossible",
    layered_search.Reached: "reached",
    layered_search.Ranked: "ranked",
    layered_search.Counted: "counted",
    pegs.steps.Begun: "begun",
    pegs.steps.Concluded: "concluded",
}


def query_of(screen: Screen) -> pegs.Query:
    """No more of the screen than the advice depends on, so that more queries are equal."""
    game, show, effort = screen.game, screen.show, limits.PEG_EFFORTS[screen.longer]
    if screen.picking or screen.editing or not (show or screen.coach):
        topic = screen.picking or (
            "par" if game.jumps and not pegs.is_small(screen.board) else "start"
        )
        keep_finish = topic == "empty" and screen.chosen
        return pegs.Query(
            pegs.Game(game.start), cast(pegs.Topic, topic), effort, keep_finish=keep_finish
        )
    if show in ("solve", "review"):
        return pegs.Query(game, cast(pegs.Topic, show), effort, at=screen.at)
    return pegs.Query(game, "hint" if show in HINTS[1:] else "verdict", effort, screen.coach)


def advice(screen: Screen) -> Question | None:
    if screen.editing and not (screen.show or screen.picking):
        return None
    query = query_of(screen)
    is_lost = pegs.obvious_obstacle(screen.game.start) and not screen.picking
    if query.topic == "par" and screen.empty is not None and not is_lost:
        return None
    prompt = not (pegs.is_small(screen.board) and (screen.show or screen.coach))
    if is_lost or len(screen.board.holes) <= pegs.TINY_BOARD:
        return Question(pegs.advise, (query,), limits.MOVE)
    return Question(pegs.advise, (query,), _allowance(screen), prompt)


def challenge(board: pegs.Board, difficulty: str) -> Question:
    return Question(_draw_challenge, (board, difficulty, getrandbits(64)), limits.MOVE)


def steps(screen: Screen) -> Question:
    effort, is_begun = limits.PEG_EFFORTS[screen.longer], bool(screen.game.jumps)
    return Question(_watch, (screen.game.position, effort, is_begun), _allowance(screen))


def _allowance(screen: Screen) -> limits.Allowance:
    usual = limits.PEG_SEARCHES[screen.longer]
    return usual._replace(lane=limits.BRIEF) if pegs.is_small(screen.board) else usual


def _draw_challenge(board: pegs.Board, difficulty: str, seed: int, _: Budget) -> pegs.Problem:
    return pegs.challenge(board, difficulty, Random(seed))


def _watch(
    position: pegs.Problem, effort: limits.Effort, is_begun: bool, budget: Budget
) -> Iterator[Steps]:
    return rendered(pegs.watch(position, effort, budget), position, is_begun)


def rendered(steps: Iterator[Step], position: pegs.Problem, is_begun: bool) -> Iterator[Steps]:
    board, notation = position.board, pegs.notation
    helpers = {"bracketed": notation.bracketed, "write_holes": notation.write_holes}
    shown = {"board": board, "drawing": drawing(board), "is_begun": is_begun}
    values = {**shown, **helpers, "holes_in": pegs.holes_in, "Hop": Hop}
    return pictured(steps, "pegs/steps.html", PICTURES, **values)
