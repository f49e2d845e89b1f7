"""Positions drawn in characters, a line for each row."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from webapp.solver.errors import PuzzleError
from webapp.solver.pegs.boards import BOARDS, Board, Hole
from webapp.solver.wording import listing, quoted

MARKS = "●⬤⚫🔴■x*#@p1•o◯○⚪□e0·.-_2"  # from the likeliest peg to the likeliest empty hole
_SPACING = re.compile(r"""[\s|│,;'"\[\](){}/\\]""")


class Diagrams(NamedTuple):
    board: Board
    positions: list[frozenset[Hole]]
    rest: str  # of the text


def draw(board: Board, pegs: frozenset[Hole]) -> str:
    marks = iter("x" if hole in pegs else "." for hole in board.holes)
    gap = " " if board.lattice.lettered else ""
    rows = (gap.join(next(marks) if each == "o" else " " for each in row) for row in board.picture)
    return "\n".join(row.rstrip() for row in rows)


def diagrams_in(text: str) -> Diagrams | None:
    """The first diagram says which board it is, and which mark is a peg."""
    # A program's list of rows may be all on one line.
    text = re.sub(r"^[-\[\]01, ]+$", lambda rows: rows[0].replace("],", "]\n"), text, flags=re.M)
    lines = text.splitlines()
    rows = {at: row for at, line in enumerate(lines) if (row := _row(line))}
    found = {board: [*_drawn(board, rows)] for board in BOARDS.values()}
    # The small triangle is also the top of the large one, and the English board part of the French.
    board = max(found, key=lambda each: (len(each.picture) * len(found[each]), -len(each.holes)))
    if not found[board]:
        if len(rows) >= 3 and not any(map(str.isdigit, "".join(rows.values()).strip("01"))):
            _refuse_shape([*rows.values()])
        return None
    peg = _peg_mark(found[board][0][0])
    used = {at for _, places in found[board] for at in places}
    return Diagrams(
        board,
        [frozenset(h for h in board.holes if marks[h] == peg) for marks, _ in found[board]],
        "\n".join(line for at, line in enumerate(lines) if at not in used),
    )


def _row(line: str) -> str:
    """Its marks, without a row's number at either end. Empty for any other line, or a border."""
    row = _SPACING.sub("", line)
    if re.search(r"[^\d:-]", row):
        row = re.sub(r"^\d:?|\d$", "", row)
    is_border = re.fullmatch(r"[-_]{10,}", row)
    return row if set(row) <= set(MARKS) and not is_border else ""


def _drawn(board: Board, rows: dict[int, str]) -> Iterator[tuple[str, list[int]]]:
    """A mark for each hole, and the lines that they came from. Corners may be filled in."""
    lengths, places = [row.count("o") for row in board.picture], [*rows]
    while len(places) >= len(lengths):
        block = [rows[at] for at in places[: len(lengths)]]
        marks = "".join(block) if [*map(len, block)] == lengths else _from_square(board, block)
        if marks:
            yield marks, places[: len(lengths)]
        del places[: len(lengths) if marks else 1]


def _from_square(board: Board, block: list[str]) -> str:
    block = [row.replace("-1", "2") for row in block]
    if not board.lattice.lettered or {*map(len, block)} != {len(block)}:
        return ""
    marks = "".join(block[row][column] for column, row in board.cells)
    filler = block[0][0]
    outside = "".join(block).count(filler) - marks.count(filler)
    return marks if outside == len(block) ** 2 - len(marks) else ""


def _peg_mark(marks: str) -> str:
    counts = Counter(marks)
    if len(counts) > 2:
        raise PuzzleError(
            f"That picture has the marks {listing(map(quoted, counts))}. "
            "Use one mark for a peg and one for an empty hole."
        )
    (commoner, most), *_ = counts.most_common()
    if most == len(marks) - 1:  # a start, whatever the marks
        return commoner
    return min(counts, key=MARKS.index)


def _refuse_shape(rows: list[str]) -> None:
    lengths = " ".join(str(len(row)) for row in rows[:12])
    raise PuzzleError(f"That picture has rows of {lengths} holes, and no board here has those.")
