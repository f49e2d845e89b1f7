import os
import time
from contextlib import ExitStack

import psutil
import pytest

from tests.support import works
from tests.support.waits import eventually, is_running
from webapp import limits
from webapp.jobs import Question, worker
from webapp.jobs.runner import Runner

ALLOWANCE = limits.Allowance(limits.LONG, 600)


@pytest.fixture
def runner():
    return Runner()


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


def test_equal_questions_share_one_run_and_its_answer_is_remembered(runner, tmp_path):
    asked = question(works.until_file, tmp_path / "go")
    with runner.join(asked) as one:
        with runner.join(question(works.until_file, tmp_path / "go")) as other:
            eventually(lambda: other.answer)
        time.sleep(3 * limits.LINGER_SECONDS)
        (tmp_path / "go").touch()
        assert one.ended.wait(120)
    assert one is other is ended(runner, asked)
    assert one.state == "finished"


@pytest.mark.parametrize("work", [works.until_file, works.heedless])
def test_work_stops_when_nobody_waits(runner, tmp_path, work):
    with runner.join(asked := question(work, tmp_path / "never")) as job:
        pid = eventually(lambda: job.answer)
    assert job.ended.wait(120)
    assert (job.state, runner.known(asked).answer) == ("stopped", pid)
    eventually(lambda: work is works.until_file or not is_running(pid))
    with runner.join(asked) as again:
        assert again is not job


def test_a_job_out_of_time_keeps_what_it_had(runner, tmp_path):
    job = ended(
        runner, question(works.until_file, tmp_path / "never", ALLOWANCE._replace(seconds=0))
    )
    assert job.state == "stopped"
    assert is_running(job.answer)


@pytest.mark.parametrize("mishap", ["kill", "suspend"])
def test_a_worker_that_dies_or_hangs_fails_only_its_own_job(runner, tmp_path, mishap):
    with ExitStack() as waiting:
        asked = [question(works.until_file, tmp_path / name) for name in ("doomed", "other")]
        doomed, other = (waiting.enter_context(runner.join(each)) for each in asked)
        eventually(lambda: doomed.answer and other.answer)
        getattr(psutil.Process(doomed.answer), mishap)()
        assert doomed.ended.wait(120)
        assert (doomed.state, other.state) == ("failed", "running")
        eventually(lambda: not is_running(doomed.answer))
    (tmp_path / "doomed").touch()
    assert ended(runner, asked[0]).state == "finished"


def test_a_search_that_ignores_its_budget_is_killed(runner):
    job = ended(runner, question(works.heedless, None, ALLOWANCE._replace(seconds=0)))
    assert job.state == "failed"
    eventually(lambda: not is_running(job.answer))


def test_a_fault_in_a_search_is_logged(runner, caplog):
    assert ended(runner, question(works.broken)).state == "failed"
    assert "KeyError" in caplog.text


def test_an_idle_worker_that_died_is_replaced_unnoticed(runner):
    pid, _ = ended(runner, question(works.quick, 1)).answer
    psutil.Process(pid).kill()
    eventually(lambda: not is_running(pid))
    assert ended(runner, question(works.quick, 2)).state == "finished"


def test_a_worker_that_has_grown_large_is_retired(runner, monkeypatch):
    monkeypatch.setattr(worker, "WORKER_BYTES", 0)
    pid, _ = ended(runner, question(works.quick)).answer
    eventually(lambda: not is_running(pid))


def test_a_full_lane_holds_up_no_other(runner, tmp_path):
    with ExitStack() as waiting:
        asked = [
            question(works.until_file, tmp_path / str(n)) for n in range(limits.LONG.workers + 1)
        ]
        *running, queued = (waiting.enter_context(runner.join(each)) for each in asked)
        eventually(lambda: all(job.answer for job in running))
        assert ended(runner, question(works.quick, None, limits.MOVE)).state == "finished"
        assert (queued.progress.task, queued.answer) == ("queued", None)
        (tmp_path / "0").touch()
        eventually(lambda: queued.answer)
