"""Installs the tests' programs, and the project as a user would, and runs `parlour`."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from signal import SIG_DFL, SIGINT, signal

PROJECT = Path(__file__).parents[2]
PARLOUR = Path(sys.executable).with_name("parlour")


def run(*command, cwd=None):
    subprocess.run([str(part) for part in command], cwd=cwd, check=True)


def succeeds(*command):
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment).returncode == 0


def install_from_debian(*arguments):
    return (
        shutil.which("apt-get")
        and os.geteuid() == 0
        and succeeds("apt-get", "update", "-qq")
        and succeeds("apt-get", "install", "-qq", "--yes", *arguments)
    )


def install_from_conda_forge(folder, package):
    create = ("micromamba", "create", "--quiet", "--yes", "--prefix", str(folder))
    channel = ("--override-channels", "--channel", "conda-forge")
    return shutil.which("micromamba") and succeeds(*create, *channel, package)


def copy_of_project(folder):
    return shutil.copytree(PROJECT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))


def wheel(folder, source=None):
    source = source or copy_of_project(folder / "source")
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


def install(make_requirement, folder, *options):
    """Return the `parlour` of a new environment, with no source left to fall back on."""
    run(sys.executable, "-m", "venv", folder / "venv")
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    options += ("--quiet", "--constraint", PROJECT / "requirements.lock")
    run(programs / "python", "-m", "pip", "install", *options, make_requirement(folder))
    (folder / "source").rename(folder / "moved")
    return programs / "parlour"


@contextmanager
def launched(command, folder, database="sqlite:///rooms.sqlite3"):
    """Yield the address and the process of a server in `folder`, and kill it without warning."""
    settings = {"SECRET_KEY": "test key", "CACHE_DIR": "cache", "DATABASE_URL": database}
    with subprocess.Popen(
        command,
        cwd=folder,
        env={**os.environ, **{f"PARLOUR_{name}": value for name, value in settings.items()}},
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
