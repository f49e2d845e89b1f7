"""What `parlour-derive` works out for cryptarithms."""

from webapp.solver.cryptarithm.generate import gallery
from webapp.solver.cryptarithm.generate.levels import ladder, week
from webapp.solver.cryptarithm.puzzle import Puzzle

__all__ = ["TABLES", "WEEKS", "ladder", "week", "write_level"]

TABLES = {gallery.FILE: lambda bar: gallery.grades_as_json()}
WEEKS = 104


def write_level(puzzle: Puzzle, day: str | None) -> dict[str, str]:
    return {"puzzle": str(puzzle), "show": "play"}  # every level has the usual rules
