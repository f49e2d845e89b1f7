from itertools import combinations

import pytest

from tests.solver.bulls.brute_force import fitting
from webapp.solver import Budget, PuzzleError, bulls
from webapp.solver.bulls import GRADES, Rules, Technique

THREE = Rules(3)


def is_solved(rules, clues, techniques):
    return any(step.secret for step in bulls.explain(rules, clues, techniques=techniques))


@pytest.mark.parametrize("rules", [THREE, Rules(3, 6, repeats=True, lowest=1)])
@pytest.mark.parametrize("grade", GRADES)
def test_a_puzzle_has_its_grade_one_answer_and_no_clue_to_spare(rules, grade):
    clues = bulls.lock_puzzle(rules, grade, seed=1)
    (secret,) = fitting(rules, clues)
    assert secret not in dict(clues)
    assert all(len(fitting(rules, fewer)) > 1 for fewer in combinations(clues, len(clues) - 1))
    assert bulls.grade(rules, clues) == grade
    assert {step.technique for step in bulls.explain_lock(rules, clues, Budget())} <= GRADES[grade]


def test_a_seed_repeats():
    first, again, other = (bulls.lock_puzzle(THREE, "easy", seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("technique", [Technique.RULING_OUT, Technique.COUNTING])
def test_a_puzzle_can_be_asked_to_need_a_technique(technique):
    others = GRADES["easy"] - {technique}
    clues = bulls.lock_needing(THREE, technique, besides=others)
    assert is_solved(THREE, clues, others | {technique})
    assert not is_solved(THREE, clues, others)


def test_what_cannot_be_made_is_refused():
    with pytest.raises(PuzzleError, match="no grade “cruel”"):
        bulls.lock_puzzle(THREE, "cruel")
    with pytest.raises(PuzzleError, match="Try other rules"):
        bulls.lock_puzzle(Rules(2, 2), "hard")


@pytest.mark.parametrize("reply", [(0, 0), (1, 0), (2, 0), (0, 1), (0, 3), (1, 1), (1, 2)])
def test_a_clue_in_words_can_be_pasted_back(reply):
    text = f"123: {bulls.clue_in_words(bulls.Reply(*reply))}"
    assert bulls.read_game(text, {}).turns == (("123", reply),)


def test_a_fingerprint_sees_through_disguises_and_tells_puzzles_apart():
    found = set()
    for seed in range(12):
        clues = bulls.lock_puzzle(THREE, "easy", seed)
        disguise = bulls.derive_disguise(b"key", str(seed), THREE)
        disguised = [bulls.Turn(disguise(guess), reply) for guess, reply in reversed(clues)]
        assert bulls.fingerprint(disguised) == bulls.fingerprint(clues)
        found.add(bulls.fingerprint(clues))
    assert len(found) == 12
