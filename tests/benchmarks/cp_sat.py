"""Puzzles as OR-Tools CP-SAT models: one worker, all solutions."""

from functools import reduce
from operator import eq, lt

from ortools.sat.python import cp_model

from webapp.solver.cryptarithm.bulk_evaluation import BulkEvaluator
from webapp.solver.cryptarithm.expressions import is_letter

LARGEST = 2**62


class CannotModel(Exception):
    pass


class Counter(cp_model.CpSolverSolutionCallback):
    found = 0

    def on_solution_callback(self):
        self.found += 1


class Term:
    """A linear expression with its bounds. A product of two unknowns gets a new variable."""

    def __init__(self, model, expression, low, high):
        if max(-low, high) >= LARGEST:
            raise CannotModel
        self.model, self.expression, self.low, self.high = model, expression, low, high

    def __add__(self, other):
        total = self.expression + other.expression
        return Term(self.model, total, self.low + other.low, self.high + other.high)

    def __neg__(self):
        return Term(self.model, -self.expression, -self.high, -self.low)

    def __mul__(self, other):
        corners = [a * b for a in (self.low, self.high) for b in (other.low, other.high)]
        product = Term(self.model, None, min(corners), max(corners))
        if isinstance(self.expression, int) or isinstance(other.expression, int):
            product.expression = self.expression * other.expression
        else:
            product.expression = self.model.new_int_var(product.low, product.high, "")
            self.model.add_multiplication_equality(
                product.expression, [self.expression, other.expression]
            )
        return product

    def raised(self, exponent):
        if not isinstance(exponent.expression, int) or exponent.expression < 1:
            raise CannotModel
        return reduce(Term.__mul__, [self] * exponent.expression)


def with_letters(puzzle):
    model = cp_model.CpModel()
    digits = {}
    for letter in puzzle.unknowns:
        allowed = puzzle.allowed(letter)
        digits[letter] = model.new_int_var(allowed[0], allowed[-1], letter)
    model.add_all_different(map(digits.get, puzzle.letters))
    return model, digits


def as_equations(puzzle):
    model, digits = with_letters(puzzle)
    ends = [{letter: puzzle.allowed(letter)[end] for letter in digits} for end in (0, -1)]

    def term(word):
        low, high = (puzzle.value(word, end) for end in ends)
        if high >= LARGEST:
            raise CannotModel
        if not any(map(is_letter, word)):
            return Term(model, low, low, high)
        symbols = [digits[each] if is_letter(each) else int(each) for each in reversed(word)]
        places = [puzzle.base**place for place in range(len(word))]
        return Term(model, cp_model.LinearExpr.weighted_sum(symbols, places), low, high)

    working = BulkEvaluator(term)
    for statement in puzzle.statements:
        left, right = working.sides(*statement.sides)
        model.add({"=": eq, "<": lt}[statement.relation](left.expression, right.expression))
    for divisor in working.divisors:
        model.add(divisor.expression != 0)
    return model


def with_carries(puzzle, signed_words):
    model, digits = with_letters(puzzle)
    width = max(len(word) for _, word in signed_words)
    most, least = (sum(sign == each for sign, _ in signed_words) - 1 for each in (1, -1))
    carry = 0
    for place in range(1, width + 1):
        column = [(sign, word[-place]) for sign, word in signed_words if place <= len(word)]
        symbols = [digits[each] if is_letter(each) else int(each) for _, each in column]
        total = cp_model.LinearExpr.weighted_sum(symbols, [sign for sign, _ in column]) + carry
        carry = model.new_int_var(-max(least, 0), max(most, 0), "") if place < width else 0
        model.add(total == puzzle.base * carry)
    return model


def count(model, seconds):
    """None if time ran out."""
    solver, counter = cp_model.CpSolver(), Counter()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    status = solver.solve(model, counter)
    if status == cp_model.MODEL_INVALID:
        raise CannotModel
    return counter.found if status in (cp_model.OPTIMAL, cp_model.INFEASIBLE) else None
