"""How soon the lab shows its first nodes, and `parlour-solve` its answer. Installs a wheel.

.venv/bin/python -m tests.benchmarks.lab
"""

import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.benchmarks.targets import Targets, seconds_for
from tests.support.installation import PROJECT, install, serving, wheel
from tests.support.lab import READY
from tests.support.pages import STREAM
from tests.support.player import Player

ROUNDS = 7
CLASS = 30
OWN = PROJECT / "examples" / "methods.py"
COMMANDS = {
    "baseline: importing NumPy": ["python", "-c", "import numpy"],
    "command: star": ["parlour-solve", "pegs", "--board", "star", "--empty", "2"],
    "command: SEND+MORE": ["parlour-solve", "cryptarithm", "SEND+MORE=MONEY"],
    "student: a bound": ["parlour-solve", "pegs", "star", "2", "--bound", f"{OWN}:tips"],
    "student: a strategy": ["parlour-solve", "bulls", "--secret=all", f"--method={OWN}:first"],
}
TARGET_MS = {"command": 500, "first nodes": 200}


def watch(site, query):
    """Return the seconds until the first frame has come, and the last, from asking for the page."""
    began = time.perf_counter()
    (player := Player(site, f"/lab?{query}")).visit()
    with player.request("GET", f"/lab/steps?{query}", None, STREAM) as response:
        assert any(b"<li" in line for line in response)
        first = time.perf_counter() - began
        assert b'data-state="finished"' in response.read()
    return first, time.perf_counter() - began


def measure(folder):
    parlour, timings = install(wheel, folder), defaultdict(list)
    for _ in range(ROUNDS):
        for name, (program, *arguments) in COMMANDS.items():
            command = [parlour.with_name(program), *arguments]
            timings[name].append(seconds_for(subprocess.check_output, command))
        with serving(parlour, folder) as site:  # a new server, which remembers no run
            Player(site).visit()
            time.sleep(3)  # for its workers to start, as they do while a lecturer reads
            for name, query in READY.items():
                first, last = watch(site, query)
                timings[f"first nodes: {name}"].append(first)
                timings[f"whole run: {name}"].append(last)
            with ThreadPoolExecutor(CLASS) as pupils:
                query = READY["bound"] + "&empty=10"
                waits = [*pupils.map(watch, CLASS * [site], CLASS * [query])]
            timings[f"whole run: the slowest of {CLASS} at once"].append(max(e for _, e in waits))
    return timings


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Targets() as targets:
        for name, times in sorted(measure(Path(folder)).items()):
            targets.under(name, statistics.median(times), TARGET_MS.get(name.partition(":")[0]))
