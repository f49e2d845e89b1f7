"""The scheduling policy, on a simulated worker."""

import math
from dataclasses import dataclass

import pytest

from webapp.jobs.policy import choose
from webapp.limits import SHORT_SECONDS

TURN = 0.01


@dataclass(eq=False)
class Simulated:
    cost: float = math.inf
    arrival: float = 0
    service: float = 0
    last_turn: float = 0
    wait: float = math.inf


def run(jobs, seconds, low_on_memory=False):
    for now in (TURN * turn for turn in range(1, round(seconds / TURN))):
        present = [job for job in jobs if job.arrival <= now and job.service < job.cost]
        if job := choose(present, low_on_memory):
            job.service, job.last_turn = job.service + TURN, now
            job.wait = now + TURN - job.arrival if job.service >= job.cost else math.inf


def endless(count):
    return [Simulated() for _ in range(count)]


@pytest.mark.parametrize("low_on_memory", [False, True])
@pytest.mark.parametrize("count", [1, 4, 20])
def test_long_jobs_cost_a_short_one_nothing(count, low_on_memory):
    cheap = Simulated(cost=0.3, arrival=count * SHORT_SECONDS + 1)
    run([*endless(count), cheap], cheap.arrival + 1, low_on_memory)
    assert cheap.wait < 0.3 + 3 * TURN


@pytest.mark.parametrize("count", [4, 12, 30])
def test_behind_a_burst_the_wait_grows_only_as_its_logarithm(count):
    cheap = Simulated(cost=0.2)
    run([*endless(count), cheap], 3)
    assert cheap.wait < 0.2 * (1 + math.log(count + 1)) + count * TURN


def test_before_a_burst_a_job_of_one_turn_waits_a_turn_for_each():
    cheap = Simulated(cost=TURN)
    run([cheap, *endless(30)], 3)
    assert cheap.wait < 33 * TURN


def test_long_jobs_share_equally_whatever_they_have_had():
    old, new = Simulated(), Simulated(arrival=10)
    run([old, new], 20 + SHORT_SECONDS)
    assert [old.service, new.service] == pytest.approx([15, 5 + SHORT_SECONDS], abs=3 * TURN)


def test_while_memory_is_low_only_the_oldest_and_newest_long_jobs_run():
    jobs = endless(4)
    run(jobs, 4 * SHORT_SECONDS + 2, low_on_memory=True)
    beyond = [job.service - SHORT_SECONDS for job in jobs]
    assert beyond == pytest.approx([1, 0, 0, 1], abs=3 * TURN)
