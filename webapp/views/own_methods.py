"""The students' functions that this server offers: those in the files of `parlour --methods`.

An address can only choose among them. Each request reads the files, so an edit shows at once.
"""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from flask import current_app

from webapp.methods import FileFunction, MethodFile, read_file
from webapp.solver import Listing, Message, PuzzleError, Text, quoted


class Files(NamedTuple):
    """The files as they stand now."""

    readable: list[MethodFile]
    errors: list[Text]  # why one cannot be read or parsed

    def offered(self, signatures: Collection[str]) -> list[str]:
        """Name each function that has one of those signatures, as an address does."""
        return [str(each) for each, signature in self._functions() if signature in signatures]

    def helpers(self, signatures: Collection[str]) -> list[str]:
        """Name each function that has none of them."""
        return [each.name for each, signature in self._functions() if signature not in signatures]

    def _functions(self) -> Iterator[tuple[FileFunction, str]]:
        for file in self.readable:
            for name, definition in (file.definitions or {}).items():
                yield FileFunction(file, name), definition.signature


def read_files() -> Files:
    files = Files([], [])
    for path in _paths():
        try:
            files.readable.append(file := read_file(path))
            files.errors.extend(filter(None, [file.syntax_error]))
        except PuzzleError as error:
            files.errors.append(error.message)
    return files


def chosen(text: str, signatures: Collection[str]) -> FileFunction | None:
    """Return the function that an address names, or None if the text names no file."""
    file_name, colon, name = text.rpartition(":")
    if not (colon and signatures):
        return None
    if not (path := next((each for each in _paths() if each.name == file_name), None)):
        cause = Message(
            "This server was not given the file %(file)s. "
            "To run your own functions, start it with “parlour --methods” and that file.",
            file=quoted(file_name),
        )
        raise PuzzleError(cause)
    function = FileFunction(file := read_file(path), name)
    definition = function.definition
    # A file that is not valid Python has nothing to run, and its run shows the line at fault.
    if file.syntax_error or (definition and definition.signature in signatures):
        return function
    cause = Message(
        "%(file)s has no function %(name)s with the parameters %(parameters)s.",
        file=file_name,
        name=quoted(name),
        parameters=Listing(dict.fromkeys(e.removesuffix(" yields") for e in signatures), "or"),
    )
    raise PuzzleError(cause)


def _paths() -> tuple[Path, ...]:
    named: tuple[Path, ...] = current_app.extensions["methods"]
    return named
