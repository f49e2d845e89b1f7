"""The students' functions that this server offers: those in the files of `parlour --methods`.

An address can only choose among them. Each request reads the files, so an edit shows at once.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from flask import current_app

from webapp.methods import FileFunction, MethodFile, read_file
from webapp.solver import Listing, Message, PuzzleError, Text, quoted


class Survey(NamedTuple):
    errors: list[Text]
    helpers: list[str]


def paths() -> tuple[Path, ...]:
    named: tuple[Path, ...] = current_app.extensions["methods"]
    return named


def offered(signatures: Collection[str]) -> dict[str, FileFunction]:
    """Return each function that has one of those signatures, by its name in an address."""
    functions = (
        FileFunction(file, name)
        for file in _readable()
        for name, definition in (file.definitions or {}).items()
        if definition.signature in signatures
    )
    return {str(each): each for each in functions}


def chosen(text: str, signatures: Collection[str]) -> FileFunction | None:
    """Return the function that an address names, or None if the text names no file."""
    file_name, colon, name = text.rpartition(":")
    if not (colon and signatures):
        return None
    if not (path := next((each for each in paths() if each.name == file_name), None)):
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


def survey(signatures: Collection[str]) -> Survey | None:
    """Say what the files hold besides functions with those signatures. None if there is no file."""
    found = Survey([], [])
    for path in paths():
        try:
            file = read_file(path)
        except PuzzleError as error:
            found.errors.append(error.message)
            continue
        definitions = (file.definitions or {}).items()
        found.errors.extend(filter(None, [file.syntax_error]))
        found.helpers.extend(name for name, e in definitions if e.signature not in signatures)
    return found if paths() else None


def _readable() -> Iterator[MethodFile]:
    for path in paths():
        with suppress(PuzzleError):
            yield read_file(path)
