"""Reads a setting that has a few options, in an address or on a command line."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from webapp.solver.english import quoted
from webapp.solver.errors import PuzzleError
from webapp.solver.messages import Listing, Message

Option = TypeVar("Option")


def one_of(given: Mapping[str, str], name: str, options: Collection[Option]) -> Option | None:
    """Return the option that a setting spells, or None if the setting is absent."""
    if name not in given:
        return None
    for option in options:
        if str(option) == given[name]:
            return option
    if not options:
        raise PuzzleError(Message("This game has nothing for “%(name)s” to refer to.", name=name))
    blanks = {"name": name, "given": quoted(given[name])}
    if isinstance(options, range) and len(options) > 2:
        blanks |= {"least": str(options[0]), "most": str(options[-1])}
        cause = Message("“%(name)s” must be from %(least)s to %(most)s, not %(given)s.", **blanks)
    else:
        allowed = Listing(map(str, options), "or")
        cause = Message("“%(name)s” must be %(allowed)s, not %(given)s.", allowed=allowed, **blanks)
    raise PuzzleError(cause)


def flag(given: Mapping[str, str], name: str) -> bool:
    return bool(one_of(given, name, [0, 1]))
