"""A real PostgreSQL on loopback, for the room tests. Run as a module, it installs one."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from tests.support.installation import PROJECT, install_from_conda_forge, install_from_debian

ADVICE = (
    "The room tests need PostgreSQL. Install it (on Debian: sudo apt-get install postgresql), "
    "and put its initdb on the PATH, or put micromamba there for scripts/test to fetch it with."
)
FETCHED = PROJECT / ".venv" / "postgresql"
# PostgreSQL refuses to run as root.
USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def programs():
    """Return the folder that has initdb and pg_ctl. Debian keeps it off the PATH."""
    folders = [os.environ["PATH"], *Path("/usr/lib/postgresql").glob("*/bin"), FETCHED / "bin"]
    initdb = shutil.which("initdb", path=os.pathsep.join(map(str, folders)))
    return initdb and Path(initdb).resolve().parent


class Cluster:
    def __init__(self, folder, standby_of, is_durable):
        self._folder, self._numbers, self._is_durable = folder, count(1), is_durable
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        if standby_of:
            source = f"postgresql://parlour@127.0.0.1:{standby_of.port}"
            self._run("pg_basebackup", "--dbname", source, "--checkpoint=fast", "-R", "-N")
        else:
            self._run("initdb", "--username=parlour", "--auth=trust", "-EUTF8", "--no-locale", "-N")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        options += f" -c fsync={self._is_durable}"
        self._run("pg_ctl", "start", "--log", "log", "--options", options)

    def stop(self, mode="immediate"):
        """By default as in a crash, with no checkpoint."""
        self._run("pg_ctl", "stop", "--mode", mode)

    def promote(self):
        self._run("pg_ctl", "promote")

    def new_database(self, encoding="UTF8"):
        """Its URL."""
        server, name = f"postgresql://parlour@127.0.0.1:{self.port}", f"db{next(self._numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}")
        return f"{server}/{name}"

    def restore(self, database, dump):
        command = [programs() / "psql", "-Xq", "-vON_ERROR_STOP=1", "--file", dump, database]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)

    def _run(self, program, *arguments):
        command = [programs() / program, "--pgdata", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=USER, stdout=subprocess.DEVNULL, check=True)


@contextmanager
def running(standby_of=None, is_durable=False):
    """Yield a cluster. Only a power cut, or a benchmark, needs it to wait for the disk."""
    assert programs(), ADVICE
    with tempfile.TemporaryDirectory() as folder:
        if USER:
            shutil.chown(folder, USER)
        cluster = Cluster(folder, standby_of, is_durable)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


if __name__ == "__main__":
    if not programs() and not install_from_debian("--no-install-recommends", "postgresql"):
        install_from_conda_forge(FETCHED, "postgresql")
    if not programs():
        sys.exit(ADVICE)
