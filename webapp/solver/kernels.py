"""Imports a module of Numba kernels, compiling it only if the cache lacks the machine code.

Numba's own cache files have no checksum, so they are kept as one archive in ours.
"""

import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any
from zipfile import ZipFile

import numpy as np

from webapp.solver import cache
from webapp.solver.budget import Budget

_importing = Lock()  # Numba's cache folder is one setting for the whole process


def kernel(module: str, function: str, budget: Budget) -> Any:
    """Return a compiled function. It needs a signature, so that importing it compiles it."""
    if not hasattr(sys.modules.get(module), function):
        with cache.building(module, budget), _importing, TemporaryDirectory() as folder:
            _import(module, function, Path(folder))
    return getattr(sys.modules[module], function)


def _import(module: str, function: str, folder: Path) -> None:
    settings: Any = import_module("numba.core.config")
    if (stored := cache.load(module)) is not None:
        ZipFile(BytesIO(stored.tobytes())).extractall(folder)
    usual, settings.CACHE_DIR = settings.CACHE_DIR, str(folder)
    try:
        compiled = getattr(import_module(module), function).stats.cache_misses
    finally:
        settings.CACHE_DIR = usual
    if compiled:
        with ZipFile(contents := BytesIO(), "w") as archive:
            for file in folder.glob("*/*"):
                archive.write(file, file.relative_to(folder))
        cache.save(module, np.frombuffer(contents.getvalue(), np.uint8))
