import re
from dataclasses import replace
from itertools import islice, pairwise, product
from statistics import median

import pytest
from hypothesis import given, settings

from tests.wordsums import brute_force, formulas, in_order, sums, value
from webapp.solver import Budget, OutOfBudget, cryptarithm
from webapp.solver.budget import UNLIMITED
from webapp.solver.cryptarithm import explain, parse, sentence
from webapp.solver.cryptarithm.explain import deductions, proof_search
from webapp.solver.cryptarithm.explain.constraints import SumModel
from webapp.solver.cryptarithm.explain.domains import digits_in
from webapp.solver.cryptarithm.explain.wording.reasons import working


def sentences(text, **options):
    return [sentence(step) for step in explain(parse(text, **options))]


def check_against(solutions, steps):
    for step in steps:
        assert re.fullmatch(r"[^.]+\.", sentence(step))
        if not step.depth:
            assert all(each[x] in step.candidates[x] for each in solutions for x in each)
    assert steps[-1].depth == 0
    if steps[-1].complete:
        assert steps[-1].solutions == len(solutions)
    if steps[-1].complete and solutions:
        assert steps[-1].candidates == {x: {each[x] for each in solutions} for x in solutions[0]}


def ways_to_fill(step):
    """Every way of filling the step's columns from the domains before it, found with no cunning."""
    puzzle, letters = step.puzzle, step.puzzle.letters
    columns = {number: puzzle.sum.columns[number] for number in step.columns}
    used = {
        letters.index(x) for column in columns.values() for x in "".join(column) if x in letters
    }
    carries = {len(letters) + number + side for number in columns for side in (0, 1)}
    unknowns = sorted(used | carries)
    for digits in product(*(digits_in(step.before[each]) for each in unknowns)):
        way = dict(zip(unknowns, digits, strict=True))
        named = {letters[each]: way[each] for each in used}
        if len(set(named.values())) == len(named) and all(
            sum(value(x, named, puzzle.base) for x in above) + way[len(letters) + number]
            == value(below, named, puzzle.base) + puzzle.base * way[len(letters) + number + 1]
            for number, (above, below) in columns.items()
        ):
            yield way


@settings(max_examples=300)
@given(sums() | formulas())
def test_no_certain_deduction_removes_a_digit_that_a_solution_uses(puzzle):
    solutions, steps = list(brute_force(puzzle)), list(explain(puzzle))
    check_against(solutions, steps)
    listed = [step.candidates for step in steps if isinstance(step, deductions.Works)]
    if listed and steps[-1].complete:
        assert in_order({x: min(each[x]) for x in each} for each in listed) == in_order(solutions)


@settings(max_examples=50)
@given(sums(bases=(7, 8, 10, 10)).filter(lambda puzzle: len(puzzle.words) <= 4))
def test_every_step_follows_from_the_table_before_it(puzzle):
    steps = list(explain(puzzle))
    states = {0: steps[0].domains}
    for step in steps[1:]:
        if isinstance(step, deductions.Stalled | deductions.Concluded):
            break
        assert step.before == states[step.depth - isinstance(step, deductions.Supposed)]
        states[step.depth] = step.domains
        if isinstance(step, deductions.Argued) and step.columns:
            for way in ways_to_fill(step):
                assert step.found
                assert all(mask >> way[each] & 1 for each, mask in step.found.items())
            text = " ".join([sentence(step), *working(step)])
            for terms, total in re.findall(
                r"(?<![+×=] )\b(\d+(?: \+ \d+)+) = (\d+)\b(?! \+)", text
            ):
                assert sum(map(int, terms.split("+"))) == int(total) or len(step.columns) == 2
    for step, after in pairwise(steps):
        leaves = after.depth - isinstance(after, deductions.Supposed) < step.depth
        if leaves and not isinstance(step, deductions.Works):
            assert step.fails
    check_against(list(cryptarithm.solutions(puzzle)), steps)


def test_send_more_money_as_a_teacher_would():
    deductions_of = sentences("SEND+MORE=MONEY")
    assert deductions_of[1] == "Two four-digit numbers add to less than 20,000, so M is 1."
    assert deductions_of[-1].endswith("9567 + 1085 = 10652 is the only solution.")
    assert len(deductions_of) <= 25
    assert len(sentences("DONALD+GERALD=ROBERT;D=5")) <= 25


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("DONALD+GERALD=ROBERT;D=5", "O is both above and below the line"),
        ("TWO+TWO=FOUR", "O + O is even, so R is even"),
        ("SEND+MORE=MONEY", "N and E drop out, leaving R + carry = 9"),
        ("FORTY+TEN+TEN=SIXTY", "have only 6, 7 and 8 between them"),
        ("BASE+BALL=GAMES", "Suppose the carry into column 3 is 0."),
        ("LEET+CODE=POINT", "that would make D and N the same digit"),
        ("ABC+DEF=GH", "The total has no digit here"),
        ("ABCDE+FGHIJ=KLMNO", "more letters than digits"),
        ("TWO+TWO=FOUR", "there are 7 solutions"),
        ("A+B=C", "the first 10 solutions, and there are more"),
        ("ABCD*4=DCBA", "ABCD × 4 and DCBA must end in the same digit, so D is 3 or 8"),
        ("ABCD*4=DCBA", "With A = 3, DCBA is at most 9,993 but ABCD × 4 is at least 12,004"),
    ],
)
def test_each_kind_of_reason_is_given(text, reason):
    assert reason in " ".join(sentences(text))


@pytest.mark.parametrize("text", ["SEND+MORE=MONEY", "BASE+BALL=GAMES", "CROSS+ROADS=DANGER"])
def test_no_step_can_be_left_out(text):
    puzzle = parse(text)
    model = SumModel(puzzle, puzzle.sum)
    planner, start = proof_search.Planner(model, UNLIMITED), next(explain(puzzle)).domains
    proof = planner.prove(start).proof
    for at in range(len(proof)):
        assert not model.is_filled(planner.replayer.replay(proof[:at] + proof[at + 1 :], start))


def test_comparing_suppositions_shortens_the_proof(monkeypatch):
    compared = len(sentences("CERO+SEIS+SIETE=TRECE"))
    monkeypatch.setattr(proof_search, "ATTEMPTS", [proof_search.Breadth(1, 1)])
    assert compared < len(sentences("CERO+SEIS+SIETE=TRECE"))


def test_a_sum_with_no_short_proof_says_so_and_is_searched(monkeypatch):
    monkeypatch.setattr(proof_search, "WORK_FOR_ANY_PROOF", 0)
    puzzle = parse("BASE+BALL=GAMES")
    steps = list(explain(puzzle))
    assert any("No short argument finishes" in sentence(step) for step in steps)
    check_against(list(cryptarithm.solutions(puzzle)), steps)
    assert cryptarithm.grade(puzzle) == ("fiendish", None)


def test_the_first_step_comes_before_any_search():
    steps = explain(replace(parse("SEND+MORE=MONEY"), base=16), Budget(seconds=0))
    assert next(steps).candidates["M"] == set(range(1, 16))
    with pytest.raises(OutOfBudget):
        next(steps)


def test_the_median_published_sum_takes_at_most_50_steps(collection):
    lengths = []
    for case in collection("published.json"):
        puzzle = parse(case["text"], base=case["base"])
        if puzzle.sum and case["solutions"] == 1:
            steps = list(islice(explain(puzzle), 300))
            lengths.append(len(steps))
            if len(steps) < 300:
                check_against(list(cryptarithm.solutions(puzzle)), steps)
    assert len(lengths) > 50
    assert median(lengths) <= 50
