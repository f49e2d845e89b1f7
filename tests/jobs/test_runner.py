"""A runner and its scheduler, with one real worker unless a test says otherwise."""

import os
import time
from contextlib import ExitStack, closing
from multiprocessing import Pipe

import psutil
import pytest

from tests.support import works
from tests.support.waits import eventually, is_running
from webapp import limits
from webapp.jobs import Question, pool
from webapp.jobs.runner import Runner
from webapp.jobs.scheduler import Scheduler

ALLOWANCE = limits.Allowance(600)


@pytest.fixture(scope="module")
def scheduler():
    with pytest.MonkeyPatch.context() as patch, closing(Scheduler()) as shared:
        patch.setattr(pool, "WORKERS", 1)
        yield shared


def attached(scheduler):
    ours, theirs = Pipe()
    scheduler.attach(theirs)
    return Runner(ours)


@pytest.fixture
def runner(scheduler):
    scheduler._ended.clear()
    with closing(attached(scheduler)) as new:
        yield new


@pytest.fixture
def hold(runner):
    """Return a way to join a job until the test ends."""
    with ExitStack() as waiting:
        yield lambda *asked: waiting.enter_context(runner.join(question(*asked)))


def question(work, argument=None, allowance=ALLOWANCE):
    return Question(work, (argument,), allowance)


def ended(runner, question):
    with runner.join(question) as job:
        assert job.ended.wait(120)
    return job


def test_a_job_runs_in_a_process_of_lower_priority_that_is_used_again(runner):
    (pid, _), (again, _) = (ended(runner, question(works.quick, n)).answer for n in (1, 2))
    assert os.getpid() != pid == again
    assert psutil.Process(pid).nice() > psutil.Process().nice()


@pytest.mark.skipif(not psutil.LINUX, reason="only there has a thread its own niceness")
def test_a_long_job_loses_priority_and_the_next_has_it_again(runner):
    if (at_first := ended(runner, question(works.niceness, 1)).answer) == 19:
        pytest.skip("no priority is lower")
    assert ended(runner, question(works.until_demoted)).state == "finished"
    assert ended(runner, question(works.niceness, 2)).answer == at_first


def test_equal_questions_share_one_run_and_its_answer_is_remembered(runner, scheduler, tmp_path):
    asked, second = question(works.until_file, tmp_path / "go"), attached(scheduler)
    with runner.join(asked) as one:
        with second.join(question(works.until_file, tmp_path / "go")) as other:
            eventually(lambda: other.answer)
        time.sleep(3 * limits.LINGER_SECONDS)
        (tmp_path / "go").touch()
        assert one.ended.wait(120)
    assert (one.state, one.answer) == ("finished", ended(second, asked).answer)
    runner.close()
    eventually(lambda: not runner.is_connected)
    assert ended(runner, asked) is one  # with no round trip


def test_a_runner_that_joins_late_gets_every_step(hold, scheduler):
    first = hold(works.counting)
    eventually(lambda: len(first.steps) > 3)
    with attached(scheduler).join(question(works.counting)) as late:
        steps = eventually(lambda: len(late.steps) > len(first.steps) // 2 + 5 and late.steps[:])
    assert [each.sent for each in steps] == [*range(1, len(steps) + 1)]
    assert late.began == first.began


@pytest.mark.parametrize("work", [works.until_file, works.heedless])
def test_work_stops_when_nobody_waits(runner, tmp_path, work):
    asked = question(work, tmp_path / "never")
    assert runner.known(asked) is None
    with runner.join(asked) as job:
        pid = eventually(lambda: job.answer)
        threads = psutil.Process(pid).num_threads()
        assert runner.known(asked).state == "running"
    eventually(lambda: runner.known(asked).state == "stopped")
    assert runner.known(asked).answer == pid
    if work is works.heedless:
        eventually(lambda: not is_running(pid))
    else:
        eventually(lambda: psutil.Process(pid).num_threads() < threads)
        (tmp_path / "never").touch()
        assert ended(runner, asked).answer[0] == pid


def test_a_job_out_of_time_keeps_what_it_had(runner, tmp_path):
    job = ended(runner, question(works.until_file, tmp_path / "never", limits.Allowance(0)))
    assert job.state == "stopped"
    assert is_running(job.answer)


def test_long_jobs_hold_up_no_short_one_and_all_go_on(runner, hold):
    long = [hold(works.counting, n) for n in range(3)]
    assert ended(runner, question(works.quick)).state == "finished"
    eventually(lambda: all(len(job.steps) > 1.2 * limits.SHORT_SECONDS / 0.01 for job in long))


def test_a_budget_does_not_count_the_time_that_its_job_waits(runner, hold, tmp_path):
    holder = hold(works.holding_a_lock, tmp_path / "go")
    eventually(lambda: holder.answer)
    waiter = hold(works.holding_a_lock, tmp_path, limits.Allowance(0.5))
    time.sleep(1)
    assert (waiter.state, waiter.answer) == ("running", None)
    (tmp_path / "go").touch()
    assert waiter.ended.wait(120)
    assert (holder.state, waiter.state) == ("finished", "finished")


@pytest.mark.parametrize("mishap", ["kill", "suspend"])
def test_a_worker_that_dies_or_hangs_fails_its_job_and_is_replaced(
    runner, hold, tmp_path, monkeypatch, mishap
):
    doomed = hold(works.until_file, tmp_path / "go")
    getattr(psutil.Process(eventually(lambda: doomed.answer)), mishap)()
    with monkeypatch.context() as patch:
        patch.setattr(pool, "HUNG_SECONDS", 0.2)
        assert doomed.ended.wait(120)
    assert doomed.state == "failed"
    eventually(lambda: not is_running(doomed.answer))
    (tmp_path / "go").touch()
    assert ended(runner, question(works.until_file, tmp_path / "go")).state == "finished"


def test_a_search_that_ignores_its_budget_fails_alone_and_is_killed(runner, hold, tmp_path):
    other = hold(works.until_file, tmp_path / "go")
    job = ended(runner, question(works.heedless, None, limits.Allowance(1 - limits.HUNG_SECONDS)))
    assert job.state == "failed"
    (tmp_path / "go").touch()
    assert other.ended.wait(120)
    assert (other.state, other.answer[0]) == ("finished", job.answer)
    eventually(lambda: not is_running(job.answer))


def test_a_fault_in_a_search_is_logged(runner, caplog):
    assert ended(runner, question(works.broken)).state == "failed"
    assert "KeyError" in caplog.text


def test_a_worker_that_has_grown_large_is_retired(runner):
    pid = ended(runner, question(works.hoarding)).answer
    eventually(lambda: not is_running(pid))


def test_jobs_that_overlap_get_more_workers_which_end_when_idle(runner, tmp_path, monkeypatch):
    def elsewhere():
        pid, _ = ended(runner, question(works.quick, time.monotonic())).answer
        return pid != one.answer and pid

    monkeypatch.setattr(pool, "WORKERS", 2)
    with (
        runner.join(question(works.until_file, tmp_path / "one")) as one,
        runner.join(question(works.until_file, tmp_path / "two")),
    ):
        eventually(lambda: one.answer)
        second = eventually(elsewhere)
    monkeypatch.setattr(pool, "IDLE_SECONDS", 0)
    eventually(lambda: not is_running(second))
    assert is_running(one.answer)
