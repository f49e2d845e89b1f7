import re
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise, product
from math import inf, prod
from random import Random
from statistics import median

import pytest
from hypothesis import given, settings

from tests.support.exams import exam
from tests.support.wordsums import (
    RELATIONS,
    brute_force,
    conditions,
    formulas,
    in_order,
    layouts,
    other_rules,
    sums,
    value,
)
from webapp.solver import Budget, OutOfBudget, cryptarithm
from webapp.solver.budget import UNLIMITED
from webapp.solver.cryptarithm import explain, parse, sentence
from webapp.solver.cryptarithm.explain import deductions, proof_search
from webapp.solver.cryptarithm.explain.domains import digits_in
from webapp.solver.cryptarithm.explain.lessons import LESSONS, example_of
from webapp.solver.cryptarithm.explain.model import Column
from webapp.solver.cryptarithm.explain.sentences.steps import wording
from webapp.solver.cryptarithm.explain.techniques import Technique
from webapp.solver.cryptarithm.expressions import rewritten, words_in

ARITHMETIC = re.compile(r"(?<![+×=−÷] )(?<![\w^√(])(\d+(?: [+×] \d+)+) = (\d+)\b(?! [+×]|[\^!])")
LONG_CONTEST_SUMS = [
    "SIMILE + SERIES = POETRY",
    "HEART + SOCCER = CARDIO",
    "APPLE + BANANA = SPORTS",
    "MAGNET - SOUTH = EASTS",
]


def sentences(text, **options):
    return [sentence(step) for step in explain(parse(text, **options))]


def with_carries(model, solution):
    """Return a digit for every unknown of the model."""
    digits = [*map(solution.get, model.index)]
    for columns in model.additions:
        digits.append(0)
        for column in columns:
            added = sum(value(each, solution, model.puzzle.base) for each in column.above)
            digits.append(int(added + digits[-1]) // model.puzzle.base)
    return digits


def check_against(solutions, steps):
    """No step loses a solution that it was handed, and a supposition holds none."""
    full = [with_carries(steps[0].model, each) for each in solutions[:200]]
    for step in steps:
        assert re.fullmatch(r"[^{}]+\.", sentence(step))
        assert step.technique in Technique
        if isinstance(step, deductions.Works):
            continue
        kept = [e for e in full if all(m >> d & 1 for m, d in zip(step.domains, e, strict=False))]
        assert kept == ([] if step.depth else full)
        assert not (kept and step.fails)
    assert steps[-1].depth == 0
    if steps[-1].complete:
        assert steps[-1].solutions == len(solutions)
    if steps[-1].complete and solutions:
        assert steps[-1].candidates == {x: {each[x] for each in solutions} for x in solutions[0]}


def ways_to_fill(step):
    """Every way of meeting just what the step cites, from the domains before it."""
    model, base = step.model, step.puzzle.base
    columns = [each for each in step.subjects if isinstance(each, Column)]
    endings = [each for each in step.subjects if not isinstance(each, Column)]
    words = [e.above + e.below for e in columns]
    words += [word[-(e.places or 0) :] for e in endings for word in e.statement.words]
    names = {*"".join(words)} & model.index.keys()
    if not step.subjects or step.technique == Technique.DIGIT_SUM:
        names = {*step.puzzle.letters}
    carries = {each for column in columns for each in (column.carry_in, column.carry_out)}
    unknowns = sorted({*map(model.index.get, names), *carries})
    if prod(step.before[each].bit_count() for each in unknowns) > 20_000:
        return
    for digits in product(*(digits_in(step.before[each]) for each in unknowns)):
        way = dict(zip(unknowns, digits, strict=True))
        named = {name: way[model.index[name]] for name in names}
        letters = [named[each] for each in step.puzzle.distinct if each in named]
        with suppress(ArithmeticError):
            if (
                len(set(letters)) == len(letters)
                and all(adds_up(each, named, way, base) for each in columns)
                and all(holds(each, named, base) for each in endings)
            ):
                yield way


def adds_up(column, named, way, base):
    added = sum(int(named.get(each, each)) for each in column.above) + way[column.carry_in]
    return added == int(named.get(column.below, column.below or 0)) + base * way[column.carry_out]


def holds(ending, named, base):
    left, relation, right = ending.statement
    left, right = (worth(side, ending.places or 0, named, base) for side in (left, right))
    if not ending.places:
        return RELATIONS[relation](left, right)
    return (left - right) % base**ending.places == 0


def worth(side, places, named, base):
    """Of its last places, or of all for 0. Many ways of filling a step agree on one side."""
    end, symbols = last_places(side, places)
    return remembered_value(end, tuple((e, named[e]) for e in symbols if e in named), base)


@cache
def last_places(side, places):
    end = rewritten(side, lambda word: word[-places:])
    return end, {*"".join(words_in([end]))}


@lru_cache(maxsize=20_000)
def remembered_value(expression, digits, base):
    return value(expression, dict(digits), base)


def check_each_step(steps):
    states = {0: steps[0].domains}
    for step in steps[1:]:
        if isinstance(step, deductions.Stalled | deductions.Concluded):
            break
        assert step.before == states[step.depth - isinstance(step, deductions.Supposed)]
        states[step.depth] = step.domains
        if isinstance(step, deductions.Argued):
            for way in ways_to_fill(step):
                assert step.found, sentence(step)
                assert all(mask >> way[each] & 1 for each, mask in step.found.items())
            text = " ".join([sentence(step), *wording(step).working])
            quotes_a_claim = step.technique in (Technique.TWO_COLUMNS, Technique.DIGIT_SUM)
            if step.puzzle.base == 10 and not (step.fails or quotes_a_claim):
                for work, total in ARITHMETIC.findall(text):
                    terms = [prod(map(int, term.split("×"))) for term in work.split("+")]
                    assert sum(terms) == int(total), text
    for step, after in pairwise(steps):
        leaves = after.depth - isinstance(after, deductions.Supposed) < step.depth
        if leaves and not isinstance(step, deductions.Works):
            assert step.fails


@settings(max_examples=250)
@given(sums() | formulas() | conditions() | layouts() | layouts() | other_rules())
def test_every_deduction_agrees_with_brute_force(puzzle):
    solutions, steps = list(brute_force(puzzle)), list(explain(puzzle))
    check_against(solutions, steps)
    check_each_step(steps)
    listed = [step.candidates for step in steps if isinstance(step, deductions.Works)]
    if listed and steps[-1].complete:
        assert in_order({x: min(each[x]) for x in each} for each in listed) == in_order(solutions)


@settings(max_examples=20)
@given(
    sums(bases=(7, 8, 10, 10)).filter(lambda puzzle: len(puzzle.words) <= 4)
    | layouts(bases=(10,), most_blanks=8)
)
def test_every_step_follows_from_what_it_cites(puzzle):
    check_each_step(steps := list(explain(puzzle)))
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
        ("AREA+PEER=RAISE", "A is both above and below the line, so P + carry must make 0 or 10."),
        ("ARRAY-CALM=MALL", "Here L + L is even. So the carry into column 2 is 1."),
        ("SEND+MORE=MONEY", "E and N drop out, leaving R + carry = 9. So R is 8"),
        ("BASE+BALL=GAMES", "If L were 0, E and S would be the same digit. So L cannot be 0."),
        ("CROSS+ROADS=DANGER", "Supposing S is 2, 4, 6, 7 or 8 leads to a dead end, so it is 3."),
        ("COUNT-COIN=SNUB", "Read it as the addition SNUB + COIN = COUNT."),
        ("ABCDE+FGHIJ=KLMNO", "more letters than digits"),
        ("TWO+TWO=FOUR", "there are 7 solutions"),
        ("TWO+TWO=FOUR; find F; find W", "We were asked for W, which is 2, 3, 4 or 6."),
        ("A+B=C", "the first 10 solutions, and there are more"),
        ("ABCD*4=DCBA", "D × 4 ends in A. The digits left allow only 3 × 4 = 12 or 8 × 4 = 32."),
        ("ABCD*4=DCBA", "ABCD × 4 is at least 3001 × 4 = 12004, but DCBA is at most 9993."),
        ("AB+A=CD; AB>80", "With A = 7, AB is at most 79, which is too small."),
    ],
)
def test_each_kind_of_reason_is_given(text, reason):
    assert reason in " ".join(sentences(text))


@pytest.mark.parametrize("technique", Technique)
def test_each_technique_has_a_lesson_whose_example_uses_it(technique):
    lesson, step = LESSONS[technique], example_of(technique)
    assert lesson.idea
    assert bool(lesson.example) == (technique not in ("crossing out", "search", "check"))
    if lesson.example:
        assert step.technique == technique
        assert step.cells or technique == Technique.RULES
        check_each_step(steps := list(explain(step.puzzle)))
        check_against(list(cryptarithm.solutions(step.puzzle)), steps)


@pytest.mark.parametrize(
    ("technique", "cells"),
    [
        (Technique.LEADING_DIGIT, {("CBC", 2)}),
        (Technique.LAST_DIGITS, {("A7", 0), ("B", 0), ("2C2", 0)}),
        (Technique.FIVE_OR_SIX, {("BIN", 0), ("NY", 0), ("ITTY", 0)}),
        (Technique.BRINGING_DOWN, {("e9fg", 0), ("jkm", 0)}),
    ],
)
def test_a_step_names_the_cells_that_it_uses(technique, cells):
    assert example_of(technique).cells == cells


@pytest.mark.parametrize("text", ["SEND+MORE=MONEY", "BASE+BALL=GAMES", "CROSS+ROADS=DANGER"])
def test_no_step_can_be_left_out_but_one_that_is_seen_at_once(text):
    opened = next(explain(parse(text)))
    model, start = opened.model, opened.domains
    planner = proof_search.Planner(model, UNLIMITED)
    proof = planner.minimised(planner.prove(start), start, model.is_filled)
    assert proof[0].finding(start).technique == Technique.LEADING_DIGIT
    for at in range(1, len(proof)):
        assert not model.is_filled(planner.replayer.replay(proof[:at] + proof[at + 1 :], start))


def test_comparing_suppositions_shortens_the_proof(monkeypatch):
    compared = len(sentences("CERO+SEIS+SIETE=TRECE"))
    monkeypatch.setattr(proof_search, "ATTEMPTS", [proof_search.Breadth(1, 1)])
    assert compared < len(sentences("CERO+SEIS+SIETE=TRECE"))


def test_a_sum_with_no_short_proof_says_so_and_is_searched(monkeypatch):
    monkeypatch.setattr(proof_search, "WORK_FOR_ANY_PROOF", 0)
    puzzle = parse("CERO+SEIS+SIETE=TRECE")
    steps = list(explain(puzzle))
    assert any("No short argument finishes" in sentence(step) for step in steps)
    check_against(list(cryptarithm.solutions(puzzle)), steps)
    assert cryptarithm.grade(puzzle) == ("fiendish", None)


def test_the_first_step_comes_before_any_search():
    steps = explain(replace(parse("SEND+MORE=MONEY"), base=16), Budget(seconds=0))
    assert next(steps).candidates["M"] == set(range(1, 16))
    with pytest.raises(OutOfBudget):
        next(steps)


def explained(puzzles):
    """How many steps each takes. Every step is sound, and is short enough to be one idea."""
    lengths = []
    for puzzle in puzzles:
        steps = list(explain(puzzle))
        check_against(list(cryptarithm.solutions(puzzle)), steps)
        assert all(len(sentence(step)) <= 300 for step in steps), str(puzzle)
        assert all(step.technique != Technique.SEARCH for step in steps), str(puzzle)
        lengths.append(len(steps))
    return sorted(lengths)


def test_long_multiplications_are_explained_briefly(collection):
    puzzles = [parse(c["text"]) for c in collection("as-printed.json") if c["solutions"] == 1]
    long = {each for each in puzzles if each.layout and each.layout.partials}
    lengths = explained(each for each in long if each.layout.sign == "×")
    assert len(lengths) > 10
    assert median(lengths) <= 20
    assert lengths[-1] <= 40


def test_contest_sums_are_explained_briefly(collection):
    """Four that are known to be long, and slow, count as misses. The benchmark has them all."""
    puzzles, long = map(parse, collection("contest-sums.json")["puzzles"]), LONG_CONTEST_SUMS
    lengths = explained(each for each in puzzles if str(each) not in long) + [inf] * len(long)
    assert median(lengths) <= 25
    assert sum(each <= 60 for each in lengths) >= 0.95 * len(lengths)


def test_no_published_sum_of_a_few_addends_takes_over_200_steps(collection):
    cases = [case for case in collection("published.json") if case["solutions"] == 1]
    puzzles = [parse(case["text"], base=case["base"]) for case in cases]
    # Those with three or more addends are the long ones. The benchmark has them all.
    lengths = explained(each for each in puzzles if each.sum and 3 <= len(each.sum.addends) <= 6)
    assert len(lengths) > 10
    assert lengths[-1] <= 200


def test_conditions_in_words_are_reasoned_with_soundly():
    dice = Random(3)
    for _ in range(40):
        text, solutions, _ = exam(dice)
        puzzle = parse(" ".join(text))
        if not puzzle.conflict:
            check_against(solutions, list(explain(puzzle)))
