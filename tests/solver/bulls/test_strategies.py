from collections import Counter, defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.solver import PuzzleError, bulls
from webapp.solver.bulls import strategies
from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.contradictions import contradiction

CLASSIC = bulls.Rules()
MASTERMIND = bulls.Rules(length=4, base=6, repeats=True)
SMALL_RULES = [bulls.Rules(3, 5), bulls.Rules(3, 4, True), bulls.Rules(3, 5, False, False)]


def fitting(rules, history):
    return [
        code
        for code in codebook(rules).codes
        if all(bulls.score(code, guess) == reply for guess, reply in history)
    ]


def play_every_secret(rules, strategy, secrets, history=()):
    """How many secrets are found with each number of guesses."""
    guess = bulls.next_guess(rules, history, strategy)
    groups = defaultdict(list)
    for secret in secrets:
        groups[bulls.score(secret, guess)].append(secret)
    found = Counter({len(history) + 1: len(groups.pop((rules.length, 0), []))})
    for reply, group in groups.items():
        found += play_every_secret(rules, strategy, group, (*history, (guess, reply)))
    return found


@pytest.mark.parametrize(
    ("rules", "strategy", "total", "worst"),
    [
        (CLASSIC, "minimax", 27_139, 7),
        (CLASSIC, "entropy", 26_424, 8),  # published as about 26,420: it depends on the ties
        (MASTERMIND, "minimax", 5_801, 5),
        (MASTERMIND, "simple", 7_471, 9),
    ],
)
def test_known_totals(rules, strategy, total, worst):
    found = play_every_secret(rules, strategy, codebook(rules).codes)
    assert (sum(found.elements()), max(found)) == (total, worst)


def test_simple_takes_28024_guesses_in_all():
    found = play_every_secret(CLASSIC, "simple", codebook(CLASSIC).codes)
    assert [found[turns] for turns in range(1, 10)] == [1, 13, 108, 596, 1668, 1768, 752, 129, 5]
    assert sum(found.elements()) == 28_024
    assert bulls.next_guess(CLASSIC, [], "simple") == "1234"


def test_entropy_is_near_its_known_total():
    found = play_every_secret(MASTERMIND, "entropy", codebook(MASTERMIND).codes)
    assert sum(found.elements()) == pytest.approx(5_720, abs=10)


@given(st.sampled_from(SMALL_RULES), st.data())
def test_minimax_matches_the_obvious_version(rules, data):
    codes = codebook(rules).codes
    secret = data.draw(st.sampled_from(codes))
    guesses = data.draw(st.lists(st.sampled_from(codes), max_size=2))
    history = [(guess, bulls.score(secret, guess)) for guess in guesses]
    secrets = fitting(rules, history)

    def rank(guess):
        worst = max(Counter(bulls.score(each, guess) for each in secrets).values())
        return worst, guess not in secrets, guess

    assert bulls.next_guess(rules, history, "minimax") == min(codes, key=rank)
    assert bulls.next_guess(rules, history) == min(codes, key=rank)


def test_the_steps_are_true():
    history = [("0123", (0, 1)), ("1456", (1, 1))]
    steps = list(bulls.search(CLASSIC, history))
    rejections = [step for step in steps if isinstance(step, strategies.Rejected)]
    assert {step.turn_number for step in rejections} == {1, 2}
    for step in rejections:
        guess, reply = history[step.turn_number - 1]
        assert bulls.score(step.code, guess) == step.would_reply != reply
        assert step.code in fitting(CLASSIC, history[: step.turn_number - 1])
    left = fitting(CLASSIC, history)
    assert [s.remaining for s in steps if isinstance(s, strategies.Narrowed)] == [1440, len(left)]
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
def test_each_blamed_reply_is_needed_for_the_contradiction(data):
    rules = SMALL_RULES[0]
    replies = st.sampled_from([(0, 1), (0, 2), (0, 3), (1, 0), (1, 1), (1, 2), (2, 0)])
    history = data.draw(st.lists(st.tuples(st.sampled_from(codebook(rules).codes), replies)))
    found = contradiction(rules, rules.checked_turns(history))
    assert (found is None) == bool(fitting(rules, history))
    if found:
        blamed = [history[number - 1] for number in found.turn_numbers]
        assert not fitting(rules, blamed)
        assert all(fitting(rules, blamed[:i] + blamed[i + 1 :]) for i in range(len(blamed)))
        assert "cannot" in str(found)


def test_an_unknown_strategy_is_refused():
    with pytest.raises(PuzzleError, match="no strategy “lucky”"):
        bulls.next_guess(CLASSIC, [], "lucky")
