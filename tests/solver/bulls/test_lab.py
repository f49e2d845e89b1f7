"""The strategies in the lab, against the game's own guesses and the known totals."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.codes import every_code
from tests.support.lab import finished
from webapp.solver import PuzzleError, bulls
from webapp.solver.bulls import CLASSIC, METHODS, PRESETS, Reply, Rules, Trial, Turn

SMALL_RULES = st.builds(
    Rules, st.just(3), st.integers(4, 5), st.booleans(), st.booleans(), st.integers(0, 1)
)


def game(rules, secret, strategy):
    turns = []
    while not turns or turns[-1][0] != secret:
        guess = bulls.next_guess(rules, turns, strategy)
        turns.append((guess, bulls.score(secret, guess)))
    return tuple(turns)


@pytest.mark.parametrize("name", METHODS)
@settings(max_examples=6)
@given(SMALL_RULES)
def test_a_strategy_plays_as_it_does_in_a_game(name, rules):
    games = {secret: game(rules, secret, name) for secret in every_code(rules)}
    run = finished(METHODS[name].set(), Trial(rules))
    assert [node.state.turns for node in run.solutions] == [*games.values()]
    assert run.counters.tried == sum(map(len, games.values()))
    secret, turns = games.popitem()
    run = finished(METHODS[name].set(), Trial(rules, secret))
    assert (run.solutions[0].state.turns, run.counters.tried) == (turns, len(turns))


@pytest.mark.parametrize(
    ("name", "rules", "total", "worst"),
    [
        ("minimax", CLASSIC, 27_139, 7),
        ("simple", PRESETS["mastermind"], 7471, 9),
        ("minimax", PRESETS["mastermind"], 5801, 5),
        ("best", PRESETS["mastermind"], 5625, 6),
    ],
)
def test_the_known_totals(name, rules, total, worst):
    counters = finished(METHODS[name].set(), Trial(rules)).counters
    assert (counters.tried, counters.depth, counters.found) == (total, worst, rules.code_count)


def test_the_known_lengths_of_the_simple_strategys_games():
    work = finished(METHODS["simple"].set(), Trial(CLASSIC)).work_by("depth")
    assert [each.found for each in work.values()] == [1, 13, 108, 596, 1668, 1768, 752, 129, 5]


def test_a_secret_must_fit_the_clues():
    with pytest.raises(PuzzleError, match="would not have given"):
        METHODS["best"].set().events(Trial(CLASSIC, "0123", (Turn("0123", Reply(0, 0)),)))
