"""Reading and writing the parameters of addresses and forms."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from flask import url_for

from webapp.solver import PuzzleError, listing, quoted

Parameters = Mapping[str, str]
Values = Mapping[str, str | int | None]
Option = TypeVar("Option")


def one_of(given: Parameters, name: str, options: Collection[Option]) -> Option | None:
    """The option that the parameter spells; None if the parameter is absent."""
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


def flag(given: Parameters, name: str) -> bool:
    return bool(one_of(given, name, [0, 1]))


def items(given: Parameters, name: str) -> list[str]:
    return given[name].split(",") if given.get(name) else []


def present(parameters: Values) -> dict[str, Any]:
    """Leaves out what is None or False, so that an address holds only what matters."""
    return {
        name: "1" if value is True else str(value)
        for name, value in parameters.items()
        if value is not False and value is not None
    }


def address_of(endpoint: str, **parameters: str | int | None) -> str:
    return url_for(endpoint, **present(parameters))
