"""What `parlour-derive` works out for cryptarithms: the levels, and the gallery's grades.

Levels are in order of grade, and then of the steps that it takes to explain them.
"""

from webapp.solver.budget import UNLIMITED
from webapp.solver.cryptarithm.generate import gallery
from webapp.solver.cryptarithm.generate.generator import generate
from webapp.solver.cryptarithm.generate.grades import GRADES, grade
from webapp.solver.cryptarithm.parsing.reader import parse
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.grades import Graded

MOST_ROWS = 6  # which fit a phone
KINDS = ("sum", "blanks", "difference", "product")
FIRST_PUZZLES = (
    "A + A = 8",
    "?7 + 2? = 65",
    "2A + A4 = 79",
    "AB + B = BA",
    "I + BB = ILL",
    "TO + GO = OUT",
)
CLASSICS = (
    "EAT + THAT = APPLE",
    "SEND + MORE = MONEY",
    "ABCD × 4 = DCBA",
    "BASE + BALL = GAMES",
    "FORTY + TEN + TEN = SIXTY",
    "DONALD + GERALD = ROBERT",
)
GENERATED = {"easy": 8, "medium": 9, "hard": 7, "fiendish": 4}
WEEK = ("easy", "easy", "medium", "medium", "hard", "hard", "fiendish")
TABLES = {gallery.FILE: lambda bar: gallery.grades_as_json()}
WEEKS = 104


def ladder() -> list[Graded[Puzzle]]:
    chosen = [graded(parse(text)) for text in (*FIRST_PUZZLES, *CLASSICS)]
    drawn = (generated(at, name, -1 - at) for name, many in GENERATED.items() for at in range(many))
    return sorted([*filter(None, chosen), *drawn], key=lambda each: each.difficulty)


def week(number: int) -> list[Graded[Puzzle]]:
    days = (generated(number + day, name, 7 * number + day) for day, name in enumerate(WEEK))
    return sorted(days, key=lambda each: each.difficulty)


def graded(puzzle: Puzzle) -> Graded[Puzzle] | None:
    """Return a puzzle with its par and difficulty, or None if Hint has no short explanation.

    Par is a digit for each unknown, and one to spare for each grade up to this one.
    """
    name, steps = grade(puzzle, UNLIMITED)
    if steps is None or steps >= 100:
        return None
    rank = GRADES.index(name)
    return Graded(puzzle, len(puzzle.unknowns) + rank + 1, 100 * rank + steps)


def generated(turn: int, name: str, seed: int) -> Graded[Puzzle]:
    """Return the first puzzle of that grade that fits a phone. The kinds take turns."""
    tries = 0
    while True:
        kind = KINDS[(turn + tries // 4) % len(KINDS)]
        puzzle = generate(kind, name, seed * 1000 + tries, UNLIMITED)
        if puzzle.layout and len(puzzle.layout.words) <= MOST_ROWS and (level := graded(puzzle)):
            return level
        tries += 1


def write_level(puzzle: Puzzle, day: str | None) -> dict[str, str]:
    return {"puzzle": str(puzzle), "show": "play"}  # every level has the usual rules
