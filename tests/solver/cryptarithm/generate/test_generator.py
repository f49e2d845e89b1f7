from itertools import product

import pytest
from wonderwords import RandomWord, is_profanity

from webapp.solver import Budget, OutOfBudget, PuzzleError
from webapp.solver.cryptarithm import (
    GRADES,
    KINDS,
    count_solutions,
    explain,
    generate,
    grade,
    parse,
)
from webapp.solver.cryptarithm.explain.techniques import BASIC, DIRECT
from webapp.solver.cryptarithm.generate import long_arithmetic, vocabulary
from webapp.solver.cryptarithm.generate.generator import fingerprint, kind_and_grade

WORDS = vocabulary.FILE.read_text(encoding="ascii").split()


@pytest.mark.parametrize(("kind", "name"), [*product(KINDS, GRADES)])
def test_a_fresh_puzzle_has_its_kind_its_grade_and_one_solution(kind, name):
    puzzles = [generate(kind, name, seed) for seed in (1, 2)]
    assert puzzles[0] != puzzles[1]
    assert generate(kind, name, seed=1) == puzzles[0]
    assert grade(puzzles[0]).name == name
    for puzzle in puzzles:
        assert count_solutions(puzzle) == (1, True)
        assert kind_and_grade(puzzle) == (kind, name)
        assert parse(str(puzzle)) == puzzle
        assert kind not in ("sum", "difference") or all(e.lower() in WORDS for e in puzzle.words)


@pytest.mark.parametrize("kind", KINDS)
def test_an_explanation_uses_no_technique_above_its_grade(kind):
    easy, medium = ({e.technique for e in explain(generate(kind, g, seed=4))} for g in GRADES[:2])
    assert easy <= BASIC
    assert medium <= DIRECT


def test_the_words_are_wonderwords_and_none_is_profane():
    assert set(WORDS) <= set(RandomWord().filter())
    assert not any(map(is_profanity, WORDS))


def test_a_made_up_row_is_never_a_profanity(monkeypatch):
    assert len(vocabulary.profanities()) > 100
    assert all(map(is_profanity, filter(str.isalpha, vocabulary.profanities())))
    first = generate("product", "easy", seed=1)
    monkeypatch.setattr(long_arithmetic, "profanities", lambda: {first.layout.total})
    assert generate("product", "easy", seed=1) != first


@pytest.mark.parametrize(("kind", "name"), [("root", "easy"), ("sum", "trivial")])
def test_an_unknown_kind_or_grade_is_refused(kind, name):
    with pytest.raises(PuzzleError, match="must be"):
        generate(kind, name, seed=1)


def test_generating_keeps_to_its_budget():
    with pytest.raises(OutOfBudget):
        generate("sum", "hard", 1, Budget(seconds=0))


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("SEND+MORE=MONEY", "SEND+MORE=MENOY", False),
        ("SEND+MORE=MONEY", "ЖДКЯ+ВОГД=ВОКДЛ", True),
        ("SEND+MORE=MONEY", "SORE+MEND=MONEY", True),
        ("SEND+MORE=MONEY", "MONEY-MORE=SEND", True),
        ("AB*C=DE", "Z*PQ=UV", True),
        ("AB*C=DE", "AB*C=DA", False),
        ("AB*C=DE", "AB+C=DE", False),
        ("?7+2?=65", "2?+?7=65", True),
        ("?7+2?=65", "?7+3?=65", False),
        ("A+A=B; A=1", "A+A=B; A=2", False),
        ("A^B=CD", "P^Q=RS", True),
    ],
)
def test_a_fingerprint_sees_through_names_and_order(one, other, is_same):
    assert (fingerprint(parse(one)) == fingerprint(parse(other))) == is_same
