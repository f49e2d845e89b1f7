"""The clue that a guess ignored, as a room's host is told it."""

import re
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from tests.support.pages import follow, says, words
from webapp.solver.bulls import score
from webapp.views.bulls.mistakes import mistake
from webapp.views.bulls.screen import read_screen
from webapp.views.parameters import read_query

LOCK = "places=3&clues=682:1b0c,614:0b1c,206:0b2c,738:0b0c,780:0b1c&lock=easy"


@pytest.fixture
def read(client):
    with client.application.app_context():
        yield lambda query: read_screen(read_query(query))


def test_it_is_the_latest_guess_that_was_not_among_the_secrets_left(read):
    dice, codes = Random(1), ["".join(each) for each in permutations("012345", 3)]
    keys = set()
    for number in range(60):
        screen = read(f"places=3&base=6&game=g{number}")
        secret, left, expected, guesses = screen.game.secret, codes, None, []
        for at in range(4):
            untried = [e for e in dice.choice([left, codes]) if e not in (secret, *guesses)]
            guesses.append(guess := dice.choice(untried or sorted({*codes} - {secret, *guesses})))
            expected = expected if guess in left else at
            left = [each for each in left if score(each, guess) == score(secret, guess)]
        told = mistake(replace(screen, game=replace(screen.game, guesses=(*guesses,))), None)
        assert (told and told.marks.guess) == expected
        if told:
            clue = guesses[told.marks.clue]
            assert score(guesses[expected], clue) != score(secret, clue)
            assert secret not in f"{told.reason} {told.detail}"
            keys.add(told.key)
    assert len(keys) > 3


@pytest.mark.parametrize(
    ("guesses", "headline", "meaning", "kept"),
    [  # the secret is 8417
        ("2356,1290", "used a digit that", "none of those digits is in the", "one of them: the 2."),
        ("1235,1690", "in a place that", "none of those digits is in its", "in place: the first."),
        ("1235,2160", "too many digits", "one of those digits is in the", "them: the 2 and the 1."),
        ("1235,4678", "too few digits", "one of those digits is in the", "uses none of them."),
        ("8425,8036", "too few digits", "two of those digits are in", "only one of them: the 8."),
        ("8123,8156", "too many of a", "one of those digits is in its", "the first and second."),
        ("8235,2467", "too few of a", "one of those digits is in its", "none of them in place."),
    ],
)
def test_each_kind_of_slip_names_its_clue(read, guesses, headline, meaning, kept):
    told = mistake(read(f"game=a&guesses={guesses}"), None)
    assert re.search(rf"{headline}.* Guess 1 \({guesses[:4]}\) got .* {meaning}", str(told.reason))
    assert str(told.detail).startswith(f"But guess 2 ({guesses[5:]}) ")
    assert str(told.detail).endswith(f"{kept} It could not be the secret.")


def test_a_repeated_digit_is_named_once(read):
    screen = read("repeats=1&game=a")
    one, two, *_ = (each for each in "0123456789" if each not in screen.game.secret)
    told = mistake(read(f"repeats=1&game=a&guesses={one * 2}{two * 2},{one * 3}{two}"), None)
    assert f"three of them: the {one} twice and the {two}." in str(told.detail)


def test_pupils_with_different_secrets_share_a_kind_of_slip(read):
    one, other = (read(f"game={e}") for e in "ab")
    outs = ([e for e in "0123456789" if e not in each.game.secret] for each in (one, other))
    queries = (f"{''.join(out[:4])},{''.join(out[2:])}" for out in outs)
    told = [
        mistake(read(f"game={e}&guesses={q}"), None) for e, q in zip("ab", queries, strict=True)
    ]
    assert told[0].key == told[1].key
    assert told[0].reason != told[1].reason


def test_a_won_game_has_no_mistake(read):
    assert mistake(read("game=a&guesses=2356,1290,8417"), None) is None


def test_a_lock_keeps_only_its_latest_answer(client, read):
    answers = [{"do": "guess", "guess": each} for each in ("142", "142", "047", "042")]
    address, page = follow(client, "/bulls?" + LOCK, *answers[:2])
    assert "Not 142." in says(page)
    address, _ = follow(client, address, answers[2])
    told = mistake(read(address.partition("?")[2]), None)
    assert words(str(told.reason)) == (
        "They used a digit that a clue had ruled out. The clue for 738 says: Nothing is right."
    )
    assert str(told.detail) == "But the answer 047 uses one of them: the 7."
    address, _ = follow(client, address, answers[3])
    assert read(address.partition("?")[2]).game.guesses == ("042",)
