"""The base and the rules, which a caller can choose and a text can state."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from webapp.solver import Message, PuzzleError
from webapp.solver.cryptarithm.parsing.grammar.facts import Setting
from webapp.solver.numerals import check_base


class Settings(NamedTuple):
    base: int = 10
    leading_zeros: bool = False
    repeats: bool = False


def with_stated(settings: Settings, facts: Iterable[object]) -> Settings:
    """Apply the settings that a text states. Refuse one that contradicts the text or the caller."""
    stated: dict[str, Any] = {}
    for each in (fact for fact in facts if isinstance(fact, Setting)):
        was, usual = getattr(settings, each.name), getattr(Settings(), each.name)
        if stated.setdefault(each.name, each.value) != each.value:
            raise PuzzleError(_contradiction(each, stated[each.name]))
        if was not in (usual, each.value):
            raise PuzzleError(_overruled(each, was))
    check_base(stated.get("base", settings.base))
    return settings._replace(**stated)


def _contradiction(later: Setting, earlier: int) -> Message:
    if later.name == "base":
        bases = {"one": str(earlier), "other": str(later.value)}
        return Message("The text says base %(one)s, and also base %(other)s.", **bases)
    if later.name == "repeats":
        return Message(
            "The text says that letters may share a digit, and also that the letters are different."
        )
    return Message(
        "The text says that a number may start with 0, and also that no number starts with 0."
    )


def _overruled(said: Setting, chosen: int) -> Message:
    if said.name == "base":
        bases = {"said": str(said.value), "chosen": chosen}
        return Message("The text says base %(said)s, but the base is set to %(chosen)s.", **bases)
    if said.name == "repeats":
        return Message("The text says that the letters are different, but the settings differ.")
    return Message("The text says that no number starts with 0, but the settings differ.")
