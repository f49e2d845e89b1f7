"""Answers a puzzle's questions over all of its solutions, and marks their options."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import filterfalse
from math import prod
from operator import itemgetter
from typing import Any, NamedTuple

from webapp.solver import Message, Plural
from webapp.solver.budget import DEFAULT, UNLIMITED, Budget, budgeted
from webapp.solver.cryptarithm.evaluation import checker, evaluator
from webapp.solver.cryptarithm.expressions import Comparison, Function, letters_of, words_in
from webapp.solver.cryptarithm.puzzle import Puzzle, Solution
from webapp.solver.cryptarithm.questions import ANSWER, Option, Question
from webapp.solver.cryptarithm.search.solutions import solutions
from webapp.solver.numerals import DIGITS, in_base

Value = int | Fraction | str

NO_LETTER = "?"  # for a digit that no letter stands for

# What each kind makes of its subject's values, which are sorted, and of its rank
_SUMMARIES: dict[str, Callable[[list[Any], int], list[Any]]] = {
    "largest": lambda values, rank: values[::-1][rank - 1 : rank],
    "smallest": lambda values, rank: values[rank - 1 : rank],
    "count": lambda values, _: [len(values)],
    "sum": lambda values, _: values and [sum(values)],
    "product": lambda values, _: values and [prod(values)],
    "spread": lambda values, _: values and [values[-1] - values[0]],
    "ends": lambda values, _: values and [values[-1] + values[0]],
}


class Answer(NamedTuple):
    question: Question
    values: list[Value]  # sorted. A division by 0 has none
    marked: list[Option]  # the options that are right


class Goal(NamedTuple):
    """The largest or smallest value that is asked for, which a solution must attain to win."""

    question: Question
    value: Value | None  # None while it is not known, so that no solution attains it

    def is_attained(self, puzzle: Puzzle, solution: Solution) -> bool:
        return self.value is not None and value_of(puzzle, self.question)(solution) == self.value


@budgeted
def answers(puzzle: Puzzle, budget: Budget = DEFAULT) -> list[list[Value]]:
    """Return the distinct values of each thing that is asked for, except a choice of options."""
    return values_in(answered(puzzle, budget))


def values_in(found: Iterable[Answer]) -> list[list[Value]]:
    return [each.values for each in found if not each.question.is_choice]


def answered(puzzle: Puzzle, budget: Budget = UNLIMITED) -> list[Answer]:
    return answered_by(puzzle, solutions(puzzle, budget), budget)


def answered_by(
    puzzle: Puzzle, every: Iterable[Solution], budget: Budget = UNLIMITED
) -> list[Answer]:
    """Answer each question as if these were all the solutions."""
    if not puzzle.questions:
        return []
    words = [word for e in puzzle.questions for each in e.computed for word in each.words]
    decodes = any(question.kind == "decode" for question in puzzle.questions)
    read = [e for e in puzzle.unknowns if decodes or e in letters_of(words)] or puzzle.unknowns[:1]
    key, cases, count = itemgetter(*read), dict[object, Solution](), 0
    for solution in every:
        cases.setdefault(key(solution), solution)  # those that agree in what is read count as one
        count += 1
    found = []
    for question in puzzle.questions:
        value_in, outcomes = value_of(puzzle, question), []
        for solution in cases.values():
            budget.check()
            outcomes.append((value_in(solution), solution))
        values = sorted({value for value, _ in outcomes if value is not None})
        if (summary := _SUMMARIES.get(question.kind)) or question.kind == "solutions":
            values = [*map(_simplest, summary(values, question.rank))] if summary else [count]
            outcomes = [(value, {}) for value in values]
        found.append(Answer(question, values, _marked(puzzle, question, outcomes, budget)))
    return found


def value_of(puzzle: Puzzle, question: Question) -> Callable[[Solution], Value | None]:
    """Return a function that gives the question's subject in one solution."""

    def decode(solution: Solution) -> Value:
        letters = {DIGITS[solution[letter]]: letter for letter in puzzle.letters} | {" ": " "}
        return "".join(letters.get(figure, NO_LETTER) for figure in str(question.subject))

    def work_out(solution: Solution) -> Value | None:
        try:
            return _simplest(evaluate({word: puzzle.value(word, solution) for word in words}))
        except ArithmeticError:
            return None

    evaluate, words = evaluator(question.subject), words_in([question.subject])
    return decode if question.kind == "decode" else work_out


def extreme_in(puzzle: Puzzle) -> Question | None:
    """Return the first question for a largest or smallest value. No solution need meet two."""
    return next((each for each in puzzle.questions if each.is_extreme), None)


@budgeted
def goal_of(puzzle: Puzzle, budget: Budget = DEFAULT) -> Goal | None:
    """Search for the puzzle's goal. Return None if any solution will do."""
    if not (question := extreme_in(puzzle)):
        return None
    return goal_in(answered(replace(puzzle, questions=(question,)), budget))


def goal_in(answers: list[Answer]) -> Goal | None:
    first = next((each for each in answers if each.question.is_extreme), None)
    return Goal(first.question, first.values[0]) if first and first.values else None


def best_first(puzzle: Puzzle, goal: Goal | None, budget: Budget = UNLIMITED) -> Iterator[Solution]:
    """Yield every solution, starting with those that attain the goal."""
    if not goal:
        yield from solutions(puzzle, budget)
        return
    attains = partial(goal.is_attained, puzzle)
    yield from filter(attains, solutions(puzzle, budget))
    yield from filterfalse(attains, solutions(puzzle, budget))


def written(value: Value, base: int) -> str:
    if isinstance(value, str):
        return value
    parts = [value.numerator] if value.denominator == 1 else [value.numerator, value.denominator]
    return "/".join(in_base(base, part) for part in parts)


def written_values(answer: Answer, base: int, most: int) -> list[str | Message]:
    """Write the first few values. A number that differs in base 10 is given in both bases."""
    texts: list[str | Message] = []
    for value in answer.values[:most]:
        own, decimal = written(value, 10 if answer.question.is_count else base), written(value, 10)
        both = Message("%(value)s (%(decimal)s in base 10)", value=own, decimal=decimal)
        texts.append(own if own == decimal else both)
    if answer.values[most:]:
        texts.append(Plural("%(count)s more", "%(count)s more", len(answer.values) - most))
    return texts


def _simplest(value: Value) -> Value:
    return value.numerator if isinstance(value, Fraction) and value.denominator == 1 else value


def _marked(
    puzzle: Puzzle,
    question: Question,
    outcomes: list[tuple[Value | None, Solution]],
    budget: Budget,
) -> list[Option]:
    """Return the right options. One about the others, such as "all of these", is preferred."""

    def saying(*claims: object) -> list[Option]:
        return [option for option in question.options if option.claim in claims]

    if not outcomes:
        return saying("no solution") or saying("none") * (not question.is_choice)
    always, sometimes, never = list[Option](), list[Option](), list[Option]()
    for option in question.options:
        if isinstance(option.claim, tuple):
            holds, truths = _claim_checker(puzzle, question, option.claim), set()
            for outcome in outcomes:
                budget.check()
                truths.add(holds(*outcome))
            (sometimes if len(truths) > 1 else always if True in truths else never).append(option)
    is_open = bool(sometimes) or len({value for value, _ in outcomes}) > 1
    match question.kind:
        case "possible" | "consistent":
            right = [each for each in question.options if each in always + sometimes]
        case "impossible" | "false":
            right = never
        case "true":
            right = always or saying("undetermined") * is_open
        case _:
            right = _most_specific(always) or saying("undetermined") * is_open or sometimes
    labels = frozenset(option.label.lower() for option in right)
    is_all = len(right) == len(always + sometimes + never) > 1
    several = saying("all") * is_all or saying(labels) or saying("several") * bool(right[1:])
    return several or right or saying("none")


def _most_specific(options: list[Option]) -> list[Option]:
    """Drop "6, 7 or 8" where "7 or 8" is right: it is true too, but is not the answer."""

    def choices(option: Option) -> set[object]:
        match option.claim:
            case [Comparison("?", "is", Function("either", values))]:
                return {*values}
            case [Comparison("?", "=", value)]:
                return {value}
        return set()

    return [e for e in options if not any(set() < choices(other) < choices(e) for other in options)]


def _claim_checker(
    puzzle: Puzzle, question: Question, claim: tuple[Comparison, ...]
) -> Callable[[Any, Solution], bool]:
    if question.kind == "decode":
        return lambda value, _: value.replace(" ", "") == claim[0].right
    checks = [*map(checker, claim)]
    words = {word for each in claim for word in each.words} - {ANSWER}

    def holds(value: Any, solution: Solution) -> bool:
        # An option's numbers are kept in base 10.
        values = {e: int(e) if e.isdecimal() else puzzle.value(e, solution) for e in words}
        return value is not None and all(check(values | {ANSWER: value}) for check in checks)

    return holds
