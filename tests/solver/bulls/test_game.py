from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.codes import every_code
from webapp.solver import PuzzleError, bulls
from webapp.solver.bulls.game import Game, Mode, Side
from webapp.solver.bulls.rules import Reply, Turn


def new(mode, **options):
    return Game(bulls.Rules(), mode, secret="3219", **options)


def choose(situation):
    return situation.choice().guess


def answer(game, secret):
    return game.reply(*bulls.score(secret, choose(game.situation)), choose)


def test_a_duel_alternates_and_the_first_hit_wins():
    game = new(Mode.DUEL, first=Side.COMPUTER)
    with pytest.raises(PuzzleError, match="not your turn"):
        game.guess("1234")
    game = answer(game, "9876")
    with pytest.raises(PuzzleError, match="It is your turn"):
        game.reply(0, 0, choose)
    game = game.guess("3219")
    assert (game.winner, game.to_move) == (Side.PLAYER, None)
    with pytest.raises(PuzzleError, match="over"):
        game.reply(0, 0, choose)


def test_the_computer_uses_only_the_replies():
    lines = set()
    for its_secret in ("3219", "9876"):
        game = Game(bulls.Rules(), Mode.DUEL, its_secret)
        for guess in ("0123", "4567", "8901"):
            game = answer(game.guess(guess), "9876")
        lines.add(game.computer_turns)
    assert len(lines) == 1


def test_a_correction_keeps_the_later_turns():
    game = answer(new(Mode.COMPUTER_GUESSES).reply(0, 0, choose), "3219")
    assert game.contradicted
    assert game.to_move is None
    corrected = game.correct(1, *bulls.score("3219", "0123"))
    assert corrected.computer_turns[1:] == game.computer_turns[1:]
    while not corrected.over:
        corrected = answer(corrected, "3219")
    assert corrected.computer_turns[-1] == ("3219", (4, 0))


@pytest.mark.parametrize(("first", "guesses"), [(Side.PLAYER, 1), (Side.COMPUTER, 0)])
def test_correcting_a_reply_to_a_hit_ends_the_duel_there(first, guesses):
    game = new(Mode.DUEL, first=first)
    for guess in ("0123", "4567", "8901", "2345"):
        game = game.guess(guess) if game.to_move is Side.PLAYER else answer(game, "9876")
    game = game.correct(1, 4, 0)
    assert (game.winner, len(game.guesses), len(game.computer_turns)) == (Side.COMPUTER, guesses, 1)


def test_a_hit_that_contradicts_an_earlier_reply_is_no_win():
    game = new(Mode.COMPUTER_GUESSES).reply(0, 0, choose).reply(4, 0, choose).correct(1, 2, 2)
    assert game.contradicted
    assert not game.over


def test_a_repeated_guess_is_refused():
    with pytest.raises(PuzzleError, match="already, as guess 1"):
        new(Mode.PLAYER_GUESSES).guess("0123").guess("0 1 2 3")


def test_facing_a_sure_win_the_computer_plays_only_a_guess_that_could_win():
    theirs = (Turn("0123", Reply(0, 3)), Turn("4567", Reply(0, 1)))
    unsure = new(Mode.DUEL, guesses=("4567", "0845", "4568"), computer_turns=theirs)
    sure = replace(unsure, guesses=("3291", "3210", "2319"))
    assert (unsure.situation.must_fit, unsure.situation.choice().fits) == (False, False)
    assert (sure.situation.must_fit, sure.situation.choice().fits) == (True, True)


@pytest.mark.parametrize("first", list(Side))
@pytest.mark.parametrize("equalised", [True, False])
def test_the_second_player_can_be_given_a_last_turn(first, equalised):
    def move(game, hit):
        if game.to_move is Side.PLAYER:
            return game.guess("3219" if hit else "4567")
        return game.reply(4 if hit else 0, 0, choose)

    game = move(new(Mode.DUEL, first=first, last_turn=True), hit=True)
    assert (game.to_move, game.winner) == (first.other, None)
    game = move(game, equalised)
    assert (game.over, game.drawn, game.winner) == (True, equalised, None if equalised else first)
    game = move(move(new(Mode.DUEL, first=first, last_turn=True), hit=False), hit=True)
    assert game.winner is first.other


def test_a_typed_secret_scores_the_guesses_but_does_not_change_them():
    plain, typed = new(Mode.COMPUTER_GUESSES), new(Mode.COMPUTER_GUESSES, own_secret="9876")
    while not typed.over:
        plain, typed = answer(plain, "9876"), typed.score_by_secret(choose)
    assert typed.computer_turns == plain.computer_turns


def test_a_typed_secret_shows_which_reply_was_wrong():
    game = answer(answer(new(Mode.COMPUTER_GUESSES), "9876").reply(0, 3, choose), "9876")
    game = replace(game, own_secret="9876")
    assert game.misscored == {2: bulls.score("9876", game.computer_turns[1].guess)}
    assert game.to_move is None
    assert not game.score_by_secret(choose).needs_correcting


@given(st.lists(st.sampled_from(every_code(bulls.Rules(3, 5))), unique=True, max_size=5))
def test_the_adversary_never_lies_and_keeps_the_most_secrets(guesses):
    rules = bulls.Rules(3, 5)
    game, left = Game(rules, Mode.ADVERSARY, secret="012"), every_code(rules)
    for guess in guesses:
        if not game.over:
            game = game.guess(guess)
            most = max(Counter(bulls.score(each, guess) for each in left).values())
            left = [
                each for each in left if bulls.score(each, guess) == game.player_turns[-1].reply
            ]
            assert len(left) == most
            assert game.revealed in left
            assert game.over == (left == [guess])
