"""Answers a puzzle's questions, over all of its solutions."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.cryptarithm.evaluation import evaluator
from webapp.solver.cryptarithm.expressions import words_in
from webapp.solver.cryptarithm.puzzle import Puzzle, Solution
from webapp.solver.cryptarithm.questions import Option, Question
from webapp.solver.cryptarithm.search.solutions import solutions
from webapp.solver.numerals import DIGITS, in_base

Value = int | Fraction | str

NO_LETTER = "?"  # for a digit that no letter stands for
UNDETERMINED = ("cannot", "cant", "data", "not ")  # how such an option begins
NONE_OF_THESE = ("none", "other")


def answers(puzzle: Puzzle, budget: Budget = UNLIMITED) -> list[list[Value]]:
    """For each question, its distinct values, sorted. A division by 0 has no value."""
    return answers_in(puzzle, solutions(puzzle, budget)) if puzzle.questions else []


def answers_in(puzzle: Puzzle, every: Iterable[Solution]) -> list[list[Value]]:
    askers = [_asker(puzzle, question) for question in puzzle.questions]
    found: list[set[Value | None]] = [set() for _ in askers]
    for solution in every:
        for values, ask in zip(found, askers, strict=True):
            values.add(ask(solution))
    ordered = [sorted(each for each in values if each is not None) for values in found]
    return [
        {None: values, "smallest": values[:1], "largest": values[-1:]}[question.extreme]
        for question, values in zip(puzzle.questions, ordered, strict=True)
    ]


def written(value: Value, base: int) -> str:
    if isinstance(value, str):
        return value
    parts = [value.numerator] if value.denominator == 1 else [value.numerator, value.denominator]
    return "/".join(in_base(base, part) for part in parts)


def right_options(question: Question, values: Iterable[Value], base: int) -> list[Option]:
    """Those that some solution gives, unless another option says that several or none do."""
    texts = {written(value, base) for value in values}
    given = [option for option in question.options if option.text.upper() in texts]
    wording = UNDETERMINED if len(texts) > 1 else () if given else NONE_OF_THESE
    return [e for e in question.options if e.text.lower().startswith(wording)] or given


def _asker(puzzle: Puzzle, question: Question) -> Callable[[Solution], Value | None]:
    def decode(solution: Solution) -> Value:
        letters = {DIGITS[solution[letter]]: letter for letter in puzzle.letters} | {" ": " "}
        return "".join(letters.get(figure, NO_LETTER) for figure in question.asked)

    def work_out(solution: Solution) -> Value | None:
        try:
            value = evaluate({word: puzzle.value(word, solution) for word in words})
        except ArithmeticError:
            return None
        return value.numerator if value.denominator == 1 else value

    evaluate, words = evaluator(question.subject), words_in([question.subject])
    return decode if question.decode else work_out
