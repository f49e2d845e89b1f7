"""Reads a setting that has a few options, in an address or on a command line."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from webapp.solver.errors import PuzzleError
from webapp.solver.wording import listing, quoted

Option = TypeVar("Option")


def one_of(given: Mapping[str, str], name: str, options: Collection[Option]) -> Option | None:
    """The option that the setting spells; None if the setting is absent."""
    if name not in given:
        return None
    for option in options:
        if str(option) == given[name]:
            return option
    if not options:
        raise PuzzleError(f"This game has nothing for “{name}” to refer to.")
    allowed = listing(options, "or")
    if isinstance(options, range) and len(options) > 2:
        allowed = f"from {options[0]} to {options[-1]}"
    raise PuzzleError(f"“{name}” must be {allowed}, not {quoted(given[name])}.")


def flag(given: Mapping[str, str], name: str) -> bool:
    return bool(one_of(given, name, [0, 1]))
