"""Whether a player's solution attains the largest or smallest value that is asked for."""

from dataclasses import replace

from webapp.jobs import Question
from webapp.limits import HINTING
from webapp.solver.cryptarithm import Attempt, Goal, extreme_in, goal_of
from webapp.views.midend.wait import wait_for


def judged(attempt: Attempt) -> Attempt:
    """With its goal, once that decides whether it is won. Finding it is a search, and so a job."""
    question = extreme_in(attempt.puzzle)
    if not (question and attempt.is_solution):
        return attempt
    job = wait_for(Question(goal_of, (attempt.puzzle,), HINTING))
    return replace(attempt, goal=job.answer if job.state == "finished" else Goal(question, None))
