"""Runs a question in a worker process: question, then progress, then an answer."""

from webapp.jobs.job import Job, Question, Steps
from webapp.jobs.runner import Busy, runner

__all__ = ["Busy", "Job", "Question", "Steps", "runner"]
