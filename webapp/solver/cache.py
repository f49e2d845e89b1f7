"""Large tables as files, built once and memory-mapped by every process that reads them.

A file is a `.npy` array followed by a CRC-32 of its name and contents. One that is lost, damaged
or cannot be written costs time and nothing else.
"""

import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from webapp.solver.budget import Budget

DRAFT = "parlour-draft-"
STALE_SECONDS = 600

_unsaved: dict[Path, NDArray[Any]] = {}  # what could not be written


def cache_folder() -> Path:
    chosen = os.environ.get("PARLOUR_CACHE_DIR")
    return Path(chosen) if chosen else user_cache_path("puzzle-parlour", appauthor=False)


def load(name: str) -> NDArray[Any] | None:
    path = cache_folder() / f"{name}.npy"
    with suppress(OSError, ValueError):
        # A file that changes under a running process is checked again.
        status = path.stat()
        return _mapped(
            path, (status.st_ino, status.st_size, status.st_ctime_ns, status.st_mtime_ns)
        )
    return _unsaved.get(path)


def save(name: str, table: NDArray[Any]) -> NDArray[Any]:
    """Store a table atomically, and return the shared copy if it could be written."""
    path = cache_folder() / f"{name}.npy"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _delete_stale_drafts(path.parent)
        with tempfile.TemporaryDirectory(prefix=DRAFT, dir=path.parent) as drafts:
            draft = Path(drafts, path.name)
            np.save(draft, table)
            checksum = _checksum(path, np.memmap(draft, mode="r"))
            with draft.open("ab") as file:
                file.write(checksum)
            draft.replace(path)
    except OSError:
        _unsaved[path] = table
    return table if (shared := load(name)) is None else shared


@contextmanager
def building(name: str, budget: Budget) -> Iterator[None]:
    """Hold the lock on a table, after waiting for any other process that is building it."""
    from filelock import FileLock, Timeout  # slow to import, and seldom needed

    lock = FileLock(cache_folder() / "locks" / name, timeout=0, thread_local=False)
    with suppress(OSError):
        while not lock.is_locked:
            budget.check()
            try:
                lock.acquire()
            except Timeout:
                budget.clock.sleep(0.02)  # which lets a paused holder of the lock go on
    try:
        yield
    finally:
        lock.release()


@lru_cache(maxsize=16)
def _mapped(path: Path, version: object) -> NDArray[Any]:
    contents = np.memmap(path, mode="r")
    if _checksum(path, contents[:-4]) != contents[-4:].tobytes():
        raise ValueError(f"{path} is damaged.")
    return np.asarray(np.load(path, mmap_mode="r"))


def _checksum(path: Path, contents: NDArray[np.uint8]) -> bytes:
    """Return a CRC-32 that covers the name too, so that a file copied over another fails it."""
    return zlib.crc32(contents.data, zlib.crc32(path.name.encode())).to_bytes(4)


def _delete_stale_drafts(folder: Path) -> None:
    """Delete the drafts of processes that were killed while they wrote."""
    for draft in folder.glob(f"{DRAFT}*"):
        if time.time() - draft.stat().st_mtime > STALE_SECONDS:
            shutil.rmtree(draft, ignore_errors=True)
