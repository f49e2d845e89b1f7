"""What the peg page asks the solver."""

from collections.abc import Iterator
from random import Random, getrandbits

from webapp import limits
from webapp.jobs import Question, Steps
from webapp.solver import Budget, Message, pegs
from webapp.views.pegs.frames import rendered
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


def query_of(screen: Screen) -> pegs.Query:
    """Return a query with no more of the screen than it needs, so that more queries are equal."""
    game, show, effort = screen.game, screen.show, limits.PEG_EFFORTS[screen.longer]
    if screen.picking or screen.editing or not (show or screen.coach):
        is_begun_large = game.jumps and not pegs.is_small(screen.board)
        topic: pegs.Topic = screen.picking or ("par" if is_begun_large else "start")
        keep_finish = topic == "empty" and screen.chosen
        return pegs.Query(pegs.Game(game.start), topic, effort, keep_finish=keep_finish)
    if show in ("solve", "review"):
        return pegs.Query(game, "solve" if show == "solve" else "review", effort, at=screen.at)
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
    return rendered(pegs.watch(position, effort, budget), position.board, is_begun)
