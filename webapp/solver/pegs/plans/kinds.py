"""The kinds of purge. A kind is only the shape of its block: its jumps are found by search."""

from typing import NamedTuple

from webapp.solver import Message
from webapp.solver.pegs.boards import Cell

STAGE_COST = 100


class Kind(NamedTuple):
    name: str
    picture: str  # the block's rows, with an `o` for each peg
    cost: int = STAGE_COST  # a plan is chosen for the least total
    is_rare: bool = False  # it is tried only on the square lattice, when the others do badly

    @property
    def cells(self) -> list[Cell]:
        rows = enumerate(self.picture.split())
        return [(x, y) for y, row in rows for x, mark in enumerate(row) if mark == "o"]


# Dearer than two stages, so that one never stands in for two purges of a common kind.
_RARE_COST = 2 * STAGE_COST + 10

KINDS = (
    Kind("3-purge", "ooo"),
    Kind("6-purge", "ooo ooo"),
    Kind("L-purge", "oooo o... o..."),
    Kind("2-purge", "o..o", STAGE_COST + 30),
    Kind("twin purge", "ooo ... ooo", _RARE_COST, is_rare=True),
    Kind("twin purge", "ooo.. ..... ..... ..ooo", _RARE_COST, is_rare=True),
    Kind("V-purge", "o.o. .oo. ...o ..o.", _RARE_COST, is_rare=True),
)
PLAIN_JUMP = Kind("jump", "", STAGE_COST + 10)

# By a stage's name.
STAGE_TITLES = {
    "jump": Message("Jump"),
    "2-purge": Message("2-purge"),
    "3-purge": Message("3-purge"),
    "6-purge": Message("6-purge"),
    "L-purge": Message("L-purge"),
    "twin purge": Message("twin purge"),
    "V-purge": Message("V-purge"),
}
