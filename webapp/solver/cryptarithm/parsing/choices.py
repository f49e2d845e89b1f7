"""The places where a text can be read in more than one way."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

Option = TypeVar("Option")


class Choices:
    """A record of ambiguities. Each takes its first option, unless `preset` gives another index."""

    def __init__(self, preset: Mapping[str, int] | None = None) -> None:
        self._preset = preset or {}
        self.met: dict[str, int] = {}  # how many options each choice had

    def pick(self, name: str, options: Sequence[Option]) -> Option:
        self.met[name] = max(len(options), self.met.get(name, 0))
        return options[min(self._preset.get(name, 0), len(options) - 1)]

    def whether(self, name: str, likely: bool) -> bool:
        return self.pick(name, [likely, not likely])

    def alternatives(self) -> list[dict[str, int]]:
        """Return the presets that change one more of the choices that were met."""
        fresh = {name: size for name, size in self.met.items() if name not in self._preset}
        return [{**self._preset, name: at} for name, size in fresh.items() for at in range(1, size)]
