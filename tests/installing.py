"""Installs the project as a user would, and runs the installed `parlour`."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from signal import SIG_DFL, SIGINT, signal

PROJECT = Path(__file__).parents[1]
PARLOUR = Path(sys.executable).with_name("parlour")


def run(*command, cwd=None):
    subprocess.run([str(part) for part in command], cwd=cwd, check=True)


def copy_of_project(folder):
    return shutil.copytree(PROJECT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))


def wheel(folder):
    source = copy_of_project(folder / "source")
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, source)
    (built,) = folder.glob("*.whl")
    return built


def git_url(folder):
    source = copy_of_project(folder / "source")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (
        ["init", "--quiet"],
        ["add", "."],
        [*author, "commit", "--quiet", "-m", "Copy"],
    ):
        run("git", *command, cwd=source)
    return "git+" + source.as_uri()


def install(make_requirement, folder):
    """Returns the `parlour` of a new environment, with no source left to fall back on."""
    run(sys.executable, "-m", "venv", folder / "venv")
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    locked = ["--constraint", PROJECT / "requirements.lock"]
    run(programs / "python", "-m", "pip", "install", "--quiet", *locked, make_requirement(folder))
    (folder / "source").rename(folder / "moved")
    return programs / "parlour"


@contextmanager
def launched(command, folder):
    """Yields the address and the process of a server in `folder`, and kills it without warning."""
    with subprocess.Popen(
        command,
        cwd=folder,
        env={**os.environ, "PARLOUR_SECRET_KEY": "test key", "PARLOUR_CACHE_DIR": "cache"},
        stdout=subprocess.PIPE,
        text=True,
        # A shell's background job would otherwise ignore Ctrl+C.
        preexec_fn=None if os.name == "nt" else lambda: signal(SIGINT, SIG_DFL),
    ) as process:
        try:
            yield re.search(r"http://[\d.:]+", process.stdout.readline())[0], process
        finally:
            process.kill()


@contextmanager
def serving(parlour, folder, *flags):
    with launched([parlour, "--port", "0", "--no-browser", *flags], folder) as (site, _):
        yield site
