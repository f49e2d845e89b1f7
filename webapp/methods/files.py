"""A file of functions as it stands at one moment, and what it shows without being run."""

import ast
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from webapp.limits import LARGEST_FILE
from webapp.solver import Message, PuzzleError, quoted
from webapp.solver.lab import Caller, Remote


class Definition(NamedTuple):
    signature: str  # its required parameters, such as "(rules, history)" or "(start) yields"
    lines: tuple[str, ...]


@dataclass(frozen=True)
class MethodFile:
    """It holds its own source, so that an edit makes another question."""

    path: Path
    source: bytes = field(repr=False)
    neighbours: int = 0  # changes with the modules beside it, which it may import

    @property
    def definitions(self) -> dict[str, Definition] | None:
        """Its public functions by name, or None if it is not valid Python."""
        parsed = _parsed(self.path.name, self.source)
        return parsed if isinstance(parsed, dict) else None

    @property
    def syntax_error(self) -> Message | None:
        if isinstance(error := _parsed(self.path.name, self.source), dict):
            return None
        return Message("%(file)s is not valid Python: %(why)s", file=self.path.name, why=error)


@dataclass(frozen=True)
class FileFunction(Remote):
    file: MethodFile
    name: str

    def __str__(self) -> str:
        return f"{self.file.path.name}:{self.name}"

    @property
    def definition(self) -> Definition | None:
        return (self.file.definitions or {}).get(self.name)

    def caller(self) -> Caller:
        from webapp.methods.process import Process  # which is slow to import

        return Process(self)


def read_file(path: Path) -> MethodFile:
    try:
        with path.open("rb") as file:
            source = file.read(LARGEST_FILE + 1)
        others = (each for each in path.parent.glob("*.py") if each != path and each.exists())
        neighbours = sum(each.stat().st_mtime_ns for each in others)
    except OSError as error:
        cause = Message("%(file)s cannot be read: %(why)s.", file=path.name, why=error.strerror)
        raise PuzzleError(cause) from None
    if len(source) > LARGEST_FILE:
        cause = Message("%(file)s is over %(most)s bytes.", file=path.name, most=LARGEST_FILE)
        raise PuzzleError(cause)
    return MethodFile(path.absolute(), source, neighbours)


def named_function(text: str) -> FileFunction:
    """Read `FILE:FUNCTION` from a command line."""
    path, _, name = text.rpartition(":")
    if not (path and name.isidentifier()):
        cause = Message("%(text)s names no function. Write it as mine.py:name.")
        raise PuzzleError(cause.filled(text=quoted(text, 80)))
    return FileFunction(read_file(Path(path).expanduser()), name)


@lru_cache(maxsize=16)
def _parsed(name: str, source: bytes) -> dict[str, Definition] | str:
    """Return the definitions, or why they cannot be read."""
    try:
        module, lines = ast.parse(source, name), decode_source(source).split("\n")
    except (SyntaxError, ValueError, RecursionError) as error:
        return str(error)
    return {
        each.name: Definition(_signature(each), (*lines[each.lineno - 1 : each.end_lineno],))
        for each in module.body
        if isinstance(each, ast.FunctionDef) and not each.name.startswith("_")
    }


def _signature(function: ast.FunctionDef) -> str:
    given = function.args
    names = [each.arg for each in (*given.posonlyargs, *given.args)]
    required = names[: len(names) - len(given.defaults)]
    return f"({', '.join(required)})" + " yields" * any(map(_yields, function.body))


def _yields(node: ast.AST) -> bool:
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        return False
    is_yield = isinstance(node, ast.Yield | ast.YieldFrom)
    return is_yield or any(map(_yields, ast.iter_child_nodes(node)))
