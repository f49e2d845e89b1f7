"""A beginner's reasons, in plain arithmetic, for what can be seen in one or two columns or a row.

The explainer would prove the same, but by what cannot be, and not by what the entry would make.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from webapp.solver import Listing, Message, Text
from webapp.solver.cryptarithm import Attempt, product_of


class Column(NamedTuple):
    """A column of a sum in base 10, as far as the entries fill it in."""

    number: int  # from 1 at the right
    known: list[int]  # above the line
    open: str  # and the letters there
    below: int | str
    carries: range  # that can come in

    @property
    def totals(self) -> list[int]:
        """What its known digits can make with a carry."""
        return [sum(self.known) + carry for carry in self.carries]

    @property
    def adds(self) -> Text:
        return Listing(self.totals, "or")


def slip(attempt: Attempt) -> Text | None:
    """Say why the digits that are written cannot be right, if that can be seen at once."""
    columns = [*_columns(attempt)]
    pairs = (_in_two_columns(*pair) for pair in combinations(columns, 2))
    products = filter(None, map(product_of, attempt.puzzle.statements))
    rows = (_in_a_row(attempt, *each) for each in products if len(each.multiplier) == 1)
    return next(filter(None, [*rows, *map(_in_a_column, columns), *pairs]), None)


def slip_in_wrong_column(attempt: Attempt) -> Text | None:
    """Say what is wrong with a column that the grid marks, if that can be seen at once."""
    if not attempt.puzzle.sum:
        return slip(attempt)
    wrong = [each for each in _columns(attempt) if each.number - 1 in attempt.wrong_columns]
    return next(filter(None, map(_in_a_column, wrong)), None)


def why_carried(attempt: Attempt, into: int) -> Text | None:
    """Say what is carried into a column, from 0 at the right, if the one before it shows that."""
    column = [*_columns(attempt)][into - 1]
    least, most, below = column.totals[0], column.totals[-1], column.below
    if not column.open and least // 10 == most // 10:
        told = Message("Column %(column)s makes %(total)s, so it carries %(carry)s.")
        return told.filled(column=column.number, total=column.adds, carry=least // 10)
    if len(column.open) != 1 or isinstance(below, str):
        return None
    if below < least < 10:
        told = Message("Column %(column)s has %(least)s already, so it must go on to %(total)s.")
    elif most + 9 < 10 + below:
        told = Message("Column %(column)s cannot reach %(total)s, so it carries 0.")
    else:
        return None
    return told.filled(column=column.number, least=least, total=10 + below)


def _columns(attempt: Attempt) -> Iterator[Column]:
    if not (addition := attempt.puzzle.sum):
        return
    carries = range(1)
    for at, (above, below) in enumerate(addition.columns):
        *terms, end = (_digit(attempt, each) for each in (*above, below))
        known = [each for each in terms if isinstance(each, int)]
        open_ = "".join(each for each in terms if isinstance(each, str))
        yield Column(at + 1, known, open_, end, carries)
        digits = attempt.digits
        if len(open_) == len(carries) == 1 and isinstance(end, int):  # it can be worked out
            digits = digits | {open_: (end - sum(known) - carries[0]) % 10}
        carries = addition.carries_out(at, carries, 10, digits)


def _digit(attempt: Attempt, symbol: str) -> int | str:
    return int(symbol) if symbol.isdigit() else attempt.digits.get(symbol, symbol)


def _in_a_column(column: Column) -> Text | None:
    number, known, open_, below, carries = column
    ends, told = {total % 10 for total in column.totals}, None
    if not (known or open_ or carries[-1]):
        told = Message("No carry would reach column %(column)s, so the total would be too short.")
    elif open_ and open_ == below and 0 not in ends:
        told = Message(
            "Counting any carry, column %(column)s adds %(adds)s to %(below)s. "
            "To end in %(below)s again, it must add 0 or 10."
        )
    elif isinstance(below, str):
        if len(open_) == 1 and open_ != below and ends == {0}:
            told = Message(
                "Counting any carry, column %(column)s adds %(adds)s to %(above)s. "
                "So %(above)s and %(below)s would be the same digit."
            )
    elif not (known or open_) and below > 1 == carries[-1]:
        told = Message("Column %(column)s has nothing to add but a carry, which is 1 at most.")
    elif known and not open_ and carries[-1] == 1 and below not in ends:
        told = Message(
            "Column %(column)s makes %(plain)s, or %(carried)s with a carry. "
            "Neither ends in %(below)s."
        )
        if carries[0]:
            told = Message(
                "With the 1 that is carried in, column %(column)s makes %(carried)s. "
                "But the digit below is %(below)s."
            )
    elif open_ == open_[:1] * 2 != "" and not known and all((e - below) % 2 for e in ends):
        told = Message("%(above)s is even, so column %(column)s cannot end in %(below)s.")
        if carries[0]:
            told = Message(
                "%(above)s and the carry make an odd number, "
                "so column %(column)s cannot end in %(below)s."
            )
    sums = {"adds": column.adds, "plain": sum(known), "carried": sum(known) + 1}
    return told and told.filled(column=number, below=below, above=" + ".join(open_), **sums)


def _in_two_columns(one: Column, other: Column) -> Text | None:
    """Compare two columns that each turn one of the same two letters into the other."""
    letters = one.open, one.below
    is_back = letters == (other.below, other.open)
    if not (is_back or letters == (other.open, other.below)) or len(one.open) != 1:
        return None
    if any((a + b if is_back else a - b) % 10 == 0 for a in one.totals for b in other.totals):
        return None
    told = Message(
        "With any carries, column %(one)s adds %(first)s to %(letter)s and column %(other)s adds "
        "%(second)s. They cannot both end in %(below)s."
    )
    if is_back:
        told = Message(
            "Column %(one)s adds %(first)s to %(letter)s to get %(below)s, and column %(other)s "
            "adds %(second)s to get %(letter)s back. Together they must add 10."
        )
    return told.filled(
        one=one.number,
        other=other.number,
        first=one.adds,
        second=other.adds,
        letter=one.open,
        below=one.below,
    )


def _in_a_row(attempt: Attempt, word: str, by: str, row: str) -> Text | None:
    last, times, end = (_digit(attempt, each[-1]) for each in (word, by, row))
    blanks: dict[str, object] = {"word": word, "by": by, "times": times, "row": row}
    # A letter may have the same digit as a figure.
    differ = (a != b and a.isdigit() == b.isdigit() for a, b in zip(word, row, strict=False))
    if isinstance(times, str):
        if (needed := {word: 1, "0": 0}.get(row)) not in attempt.digits.values():
            return None
        told = Message("%(word)s × %(by)s is %(row)s, so %(by)s needs the %(digit)s.")
        blanks["digit"] = needed
    elif row == word and times != 1:
        told = Message("%(word)s × %(by)s must be %(word)s again, but %(word)s × %(times)s is not.")
    elif row == "0" and times:
        told = Message("%(by)s has no row, but %(word)s × %(times)s would need one.")
    elif row != "0" and not times:
        told = Message("%(word)s × 0 is 0, not %(row)s.")
    elif times == 1 and (len(word) != len(row) or any(differ)):
        told = Message("%(word)s × 1 is %(word)s, not %(row)s.")
    elif isinstance(last, int) and isinstance(end, int) and last * times % 10 != end:
        told = Message(
            "%(last)s × %(times)s = %(product)s, so %(word)s × %(by)s would end in %(digit)s, "
            "not in %(end)s."
        )
        blanks |= {"last": last, "product": last * times, "digit": last * times % 10, "end": end}
    else:
        return None
    return told.filled(**blanks)
