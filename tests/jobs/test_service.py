"""One scheduler for several processes."""

import os
import stat
import sys
from multiprocessing import AuthenticationError, get_all_start_methods, get_context
from multiprocessing.connection import Client
from pathlib import Path

import pytest

from tests.support import works
from tests.support.waits import eventually, is_running
from webapp.jobs import Question, runner, service, serving
from webapp.limits import Allowance

METHODS = [method for method in get_all_start_methods() if method != "forkserver"]


def question(path):
    return Question(works.until_file, (path,), Allowance(600))


def follow(path):
    with runner().join(question(path)) as job:
        job.ended.wait()
    path.write_text(str(job.answer))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", METHODS)
def test_processes_share_jobs_and_one_that_dies_lets_go_of_its_own(tmp_path, method):
    shared, lost = tmp_path / "shared", tmp_path / "lost"
    with serving():
        page, doomed = (
            get_context(method).Process(target=follow, args=[path]) for path in (shared, lost)
        )
        page.start()
        doomed.start()
        for path in (shared, lost):
            eventually(lambda: (job := runner().known(question(path))) and job.answer)  # noqa: B023
        doomed.kill()
        eventually(lambda: runner().known(question(lost)).state == "stopped")
        shared.touch()
        page.join(120)
        answer = runner().known(question(shared)).answer
        assert shared.read_text() == str(answer)
    assert not is_running(answer[0])
    assert service.VARIABLE not in os.environ


def test_the_scheduler_is_for_its_owner_and_asks_for_the_key():
    with serving():
        address = os.environ[service.VARIABLE].split(" ", 1)[1]
        if sys.platform != "win32":
            assert stat.S_IMODE(Path(address).parent.stat().st_mode) == 0o700
        with pytest.raises(AuthenticationError):
            Client(address, authkey=b"wrong")
        assert runner().known(question(None)) is None
