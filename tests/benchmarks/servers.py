"""The servers that the benchmarks compare, each started on an empty cache."""

import compileall
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.support.installation import PARLOUR, PROJECT, launched
from tests.support.player import Player
from tests.support.waits import eventually

RELEASE = "093a061"
FLAGS = ["--port", "0", "--no-browser"]


def command_for(name, folder):
    """`name` is "parlour" or the release's commit, which needs the `benchmark` extra."""
    compileall.compile_dir(PROJECT / "webapp", quiet=1)  # as an installation would
    if name == "parlour":
        return [PARLOUR, *FLAGS]
    source = subprocess.check_output(["git", "archive", RELEASE], cwd=PROJECT)
    subprocess.run(["tar", "x"], input=source, cwd=folder, check=True)
    compileall.compile_dir(Path(folder, "webapp"), quiet=1)
    return [sys.executable, "-c", "from webapp.cli.serve import main; main()", *FLAGS]


@contextmanager
def started(command, folder, *database):
    def is_up():
        with suppress(OSError):
            return Player(site, "/healthz").visit() is None

    with launched(command, folder, *database) as (site, process):
        server = psutil.Process(process.pid)
        try:
            eventually(is_up)
            yield site, server
        finally:
            for each in family(server):
                with suppress(psutil.NoSuchProcess):
                    each.kill()


@contextmanager
def new_server(name, *database):
    with (
        tempfile.TemporaryDirectory() as folder,
        started(command_for(name, folder), folder, *database) as up,
    ):
        for page in ("/pegs", "/cryptarithm?show=play", "/bulls"):  # as the pupils' browsers would
            Player(up[0], page).visit()
        time.sleep(4)  # until it has started its workers
        yield up


def family(server):
    return [server, *server.children(recursive=True)]


def total(server, measure):
    """Over the server and all of its workers."""
    amount = 0
    for each in family(server):
        with suppress(psutil.NoSuchProcess):
            amount += measure(each)
    return amount


def megabytes(server):
    return total(server, lambda each: each.memory_full_info().pss) / 2**20


def processor_seconds(server):
    return total(server, lambda each: sum(each.cpu_times()[:2]))
