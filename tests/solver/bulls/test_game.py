import pytest

from webapp.solver import PuzzleError, bulls
from webapp.solver.bulls.game import Game, Mode, Side


def new(mode, **options):
    return Game(bulls.Rules(), mode, secret="3219", **options)


def answer(game, secret):
    return game.reply(*bulls.score(secret, game.computer_choice.guess))


def test_a_duel_alternates_and_the_first_hit_wins():
    game = new(Mode.DUEL, first=Side.COMPUTER)
    with pytest.raises(PuzzleError, match="not your turn"):
        game.guess("1234")
    game = answer(game, "9876")
    with pytest.raises(PuzzleError, match="It is your turn"):
        game.reply(0, 0)
    game = game.guess("3219")
    assert (game.winner, game.to_move) == (Side.PLAYER, None)
    with pytest.raises(PuzzleError, match="over"):
        game.reply(0, 0)


def test_the_computer_uses_only_the_replies():
    lines = set()
    for its_secret in ("3219", "9876"):
        game = Game(bulls.Rules(), Mode.DUEL, its_secret)
        for guess in ("0123", "4567", "8901"):
            game = answer(game.guess(guess), "9876")
        lines.add(game.computer_turns)
    assert len(lines) == 1


def test_a_correction_keeps_the_later_turns():
    game = answer(new(Mode.COMPUTER_GUESSES).reply(0, 0), "3219")
    assert game.contradiction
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
    game = new(Mode.COMPUTER_GUESSES).reply(0, 0).reply(4, 0).correct(1, 2, 2)
    assert game.contradiction
    assert not game.over


def test_a_repeated_guess_is_refused():
    with pytest.raises(PuzzleError, match="already, as guess 1"):
        new(Mode.PLAYER_GUESSES).guess("0123").guess("0 1 2 3")
