from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.solver.bulls.brute_force import fitting
from tests.support.codes import every_code
from webapp.solver import PuzzleError, bulls
from webapp.solver.bulls import steps as step_types
from webapp.solver.bulls.contradictions import contradiction
from webapp.solver.bulls.performance import play_every_secret, shipped_records

CLASSIC = bulls.Rules()
MASTERMIND = bulls.Rules(length=4, base=6, repeats=True)
SMALL_RULES = [bulls.Rules(3, 5), bulls.Rules(3, 4, True), bulls.Rules(3, 5, False, False)]


@pytest.mark.parametrize(
    ("rules", "strategy", "total", "worst"),
    [
        (CLASSIC, "best", 26_274, 7),
        (CLASSIC, "minimax", 27_139, 7),
        (CLASSIC, "entropy", 26_424, 8),  # published as about 26,420: it depends on the ties
        (CLASSIC, "simple", 28_024, 9),
        (CLASSIC, "forgetful", 39_675, 13),
        (MASTERMIND, "best", 5_625, 6),
        (MASTERMIND, "minimax", 5_801, 5),
        (MASTERMIND, "entropy", 5_722, 6),  # published as about 5,720
        (MASTERMIND, "simple", 7_471, 9),
        (MASTERMIND, "forgetful", 8_482, 11),
    ],
)
def test_known_totals_and_the_shipped_records(rules, strategy, total, worst):
    record = shipped_records(rules)[strategy]
    if (rules, strategy) != (CLASSIC, "forgetful"):  # the slowest, and not a published figure
        assert play_every_secret(rules, strategy) == record
    assert sum(record.found) == rules.code_count
    assert (record.total, record.worst) == (total, worst)


def test_simple_finds_its_known_numbers_of_secrets():
    assert shipped_records(CLASSIC)["simple"].found == [1, 13, 108, 596, 1668, 1768, 752, 129, 5]
    assert bulls.next_guess(CLASSIC, [], "simple") == "1234"


def test_without_a_tree_best_is_the_strongest_overall():
    """It is a heuristic, so entropy can edge past it under some rules, as under the last here."""
    unsolved = [bulls.Rules(4, 7), bulls.Rules(3, 9, True), bulls.Rules(5, 4, True)]
    best, entropy, minimax = (
        sum(play_every_secret(rules, strategy).total for rules in unsolved)
        for strategy in ("best", "entropy", "minimax")
    )
    assert best < entropy < minimax


@pytest.mark.parametrize("strategy", ["best", "minimax", "forgetful"])
def test_the_largest_rules_are_played_from_samples(strategy):
    rules, history, sampled = bulls.Rules(6, 10), [], False
    while not history or history[-1][0] != "907153":
        *_, choice = bulls.search(rules, history, strategy)
        history.append((choice.guess, bulls.score("907153", choice.guess)))
        sampled |= choice.sampled
    assert len(history) < 15
    assert sampled == (strategy != "forgetful")


@given(st.sampled_from(SMALL_RULES), st.data())
def test_minimax_matches_the_obvious_version(rules, data):
    codes = every_code(rules)
    secret = data.draw(st.sampled_from(codes))
    guesses = data.draw(st.lists(st.sampled_from(codes), max_size=2))
    history = [(guess, bulls.score(secret, guess)) for guess in guesses]
    secrets = fitting(rules, history)

    def rank(guess):
        worst = max(Counter(bulls.score(each, guess) for each in secrets).values())
        return worst, guess not in secrets, guess

    assert bulls.next_guess(rules, history, "minimax") == min(codes, key=rank)


def test_the_steps_are_true():
    history = [("0123", (0, 1)), ("1456", (1, 1))]
    steps = list(bulls.search(CLASSIC, history))
    rejections = [step for step in steps if isinstance(step, step_types.Rejected)]
    assert {step.turn_number for step in rejections} == {1, 2}
    for step in rejections:
        guess, reply = history[step.turn_number - 1]
        assert bulls.score(step.code, guess) == step.would_reply != reply
        assert step.code in fitting(CLASSIC, history[: step.turn_number - 1])
    left = fitting(CLASSIC, history)
    assert [s.remaining for s in steps if isinstance(s, step_types.Narrowed)] == [1440, len(left)]
    assert dict(steps[-1].split) == Counter(bulls.score(each, steps[-1].guess) for each in left)


@pytest.mark.parametrize(
    ("history", "explanation"),
    [
        (
            [("0123", (0, 0)), ("4567", (0, 1))],
            "Replies 1 and 2 cannot both be true. If reply 1 is right, then 4567 must have "
            "2, 3 or 4 of your digits. But reply 2 says 0 bulls and 1 cow.",
        ),
        (
            [("0123", (1, 0)), ("8945", (0, 2)), ("0123", (0, 1))],
            "Replies 1 and 3 cannot both be true. If reply 1 is right, then 0123 must have "
            "1 bull and 0 cows. But reply 3 says 0 bulls and 1 cow.",
        ),
        ([("0123", (0, 2)), ("0124", (2, 0))], "0124 must have 0 or 1 bull. But"),
        ([("0123", (0, 1)), ("4567", (0, 1)), ("8901", (0, 1))], "1, 2 and 3 cannot all be"),
        ([("0123", (3, 0)), ("0132", (2, 2))], "0132 must have 3 of your digits"),
    ],
)
def test_contradictions_are_explained(history, explanation):
    with pytest.raises(PuzzleError) as refusal:
        bulls.next_guess(CLASSIC, history)
    assert explanation in str(refusal.value)


@given(st.data())
def test_the_blamed_replies_are_the_fewest_that_clash(data):
    rules = SMALL_RULES[0]
    replies = st.sampled_from([(0, 1), (0, 2), (0, 3), (1, 0), (1, 1), (1, 2), (2, 0)])
    history = data.draw(
        st.lists(st.tuples(st.sampled_from(every_code(rules)), replies), max_size=7)
    )
    found = contradiction(rules, rules.checked_turns(history))
    assert (found is None) == bool(fitting(rules, history))
    if found:
        blamed = [history[number - 1] for number in found.turn_numbers]
        assert not fitting(rules, blamed)
        assert all(fitting(rules, fewer) for fewer in combinations(history, len(blamed) - 1))
        assert "cannot" in str(found)


def test_an_unknown_strategy_is_refused():
    with pytest.raises(PuzzleError, match="no strategy “lucky”"):
        bulls.next_guess(CLASSIC, [], "lucky")
