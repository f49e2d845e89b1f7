"""Chooses the constraints for a puzzle."""

from collections.abc import Iterator
from itertools import combinations, permutations, product

from webapp.solver.cryptarithm.algebra import is_monotone, without_inverses
from webapp.solver.cryptarithm.explain.constraints.all_different import AllDifferent
from webapp.solver.cryptarithm.explain.constraints.base import Constraint, Tabular
from webapp.solver.cryptarithm.explain.constraints.case_split import CaseSplit
from webapp.solver.cryptarithm.explain.constraints.columns import DigitSum, OneColumn, TwoColumns
from webapp.solver.cryptarithm.explain.constraints.products import (
    FactorPairs,
    Product,
    RowsCompared,
    ZeroOrOne,
    is_positive,
    product_of,
)
from webapp.solver.cryptarithm.explain.constraints.sizes import Size
from webapp.solver.cryptarithm.explain.constraints.tables import SumTable, Table
from webapp.solver.cryptarithm.explain.model import Column, Model
from webapp.solver.cryptarithm.explain.techniques import Technique, Tier
from webapp.solver.cryptarithm.expressions import Comparison, Factors, added

MOST_PAIRED = 30  # columns and rows; beyond that, pairs of them are too many to look through

_SMALLER_SIDES = {"=": (0, 1), "<": (0,), "≤": (0,), ">": (1,), "≥": (1,)}


def constraints_of(model: Model, tier: Tier = Tier.EXPERT) -> list[Constraint]:
    """Return the constraints that have a technique of at most that tier, simplest first."""
    columns = [OneColumn(model, column) for each in model.additions for column in each]
    formulas = [_with_result_last(each) for each in model.statements if each not in model.sums]
    if model.long_form:  # a row is easier to work with than the whole
        formulas.append(formulas.pop(0))
    products = [*filter(None, map(product_of, formulas))]
    tables = [Table(model, each) for each in formulas]
    found = [
        *_of_rows(model, products),
        *columns,
        *tables,
        *(size for each in formulas for size in _sizes(model, each)),
        *_rearranged(model, products),
        *(FactorPairs(model, [each]) for each in products),
        AllDifferent(model),
    ]
    if len(columns) + len(tables) <= MOST_PAIRED and tier > Tier.BASIC:
        found += _combined(model, [each.column for each in columns])
        paired: list[Tabular] = [*columns, *tables[: -1 if model.long_form else None]]
        found += [CaseSplit(a, b) for a, b in permutations(paired, 2) if {*a.reads} & {*b.reads}]
    found.sort(key=lambda each: each.tier)
    return [each for each in found if each.tier <= tier]


def _combined(model: Model, columns: list[Column]) -> Iterator[Constraint]:
    pairs = [*combinations(columns, 2)]
    two = (TwoColumns(model, pair, sign) for pair, sign in product(pairs, (1, -1)))
    yield from (each for each in two if each.dropped)
    if len(model.index) == len(model.puzzle.distinct) == model.puzzle.base:
        sums = (DigitSum(model, each) for each in [*combinations(columns, 1), *pairs])
        yield from (each for each in sums if each.is_short)


def _with_result_last(statement: Comparison) -> Comparison:
    """Move a lone word to the right of an equation, where a table expects its result."""
    left, relation, right = statement
    return Comparison(right, "=", left) if relation == "=" and isinstance(left, str) else statement


def _of_rows(model: Model, products: list[Product]) -> Iterator[Constraint]:
    rows: dict[str, list[Product]] = {}
    for each in products:
        if len(each.multiplier) == 1 and is_positive(model.puzzle, each.multiplicand):
            rows.setdefault(each.multiplicand, []).append(each)
    for alike in rows.values():
        yield ZeroOrOne(model, alike)
        for one, other in permutations(alike[:MOST_PAIRED], 2):
            if one.multiplier != other.multiplier:
                yield RowsCompared(model, [one, other])


def _sizes(model: Model, statement: Comparison) -> Iterator[Constraint]:
    if statement.relation == "=":
        left, right = without_inverses(*statement.sides)
        statement = Comparison(left, "=", right)
    if all(is_monotone(side, model.puzzle.nonzero) for side in statement.sides):
        technique, row = Technique.ESTIMATE, product_of(statement)
        if row and len(row.multiplier) == 1:
            technique = Technique.ROW_LENGTH
        elif model.long_form and statement[1:] == ("<", model.long_form.multiplicand):
            technique = Technique.REMAINDER
        for side in _SMALLER_SIDES.get(statement.relation, ()):
            yield Size(model, statement, side, technique)


def _rearranged(model: Model, products: list[Product]) -> Iterator[Constraint]:
    """Yield tables that work out a whole word in one step: by adding, subtracting or dividing."""
    for addends, total in ((each.addends, each.total) for each in model.sums.values()):
        yield SumTable(model, Comparison(added(addends), "=", total), fewest_places=2)
        for at, word in enumerate(addends if len(addends) == 2 else ()):
            rest = added([total, addends[1 - at]], "-")
            yield SumTable(model, Comparison(rest, "=", word), fewest_places=None)
    for word, by, result in products:
        if is_positive(model.puzzle, by):
            yield Table(model, Comparison(Factors("*/", (result, by)), "=", word))
