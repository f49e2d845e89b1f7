"""What a node holds in each of the lab's methods.

Each has `candidates`, the digits that it allows each unknown that it knows anything of, and
`guessed`, the unknown that its node tried a digit for.
"""

from dataclasses import dataclass

from webapp.solver.cryptarithm.explain.domains import Domains, digits_in
from webapp.solver.cryptarithm.expressions import Letter

Digits = tuple[int, ...]


@dataclass(slots=True)
class Deal:
    names: tuple[Letter, ...]
    digits: Digits  # of the first names, or of all
    guessed = None

    @property
    def candidates(self) -> dict[Letter, Digits]:
        return {name: (digit,) for name, digit in zip(self.names, self.digits, strict=False)}


@dataclass(slots=True)
class Candidates:
    names: tuple[Letter, ...]
    domains: Domains  # if it has failed, as they stood before that
    guessed: Letter | None
    failed: bool

    @property
    def candidates(self) -> dict[Letter, Digits]:
        return dict(zip(self.names, map(digits_in, self.domains), strict=False))
