"""Runs a question in a worker process: question, then progress, then an answer.

Each page process has a `Runner`, which asks the one `Scheduler`, which has the workers.
"""

from webapp.jobs.job import Busy, Job, Question, Steps, by_receipt
from webapp.jobs.service import runner, serving

__all__ = ["Busy", "Job", "Question", "Steps", "by_receipt", "runner", "serving"]
