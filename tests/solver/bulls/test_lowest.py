"""Digits from 1, and games that begin with clues."""

import pytest

from tests.support.codes import every_code
from webapp.solver import PuzzleError, bulls
from webapp.solver.bulls import MASTERMIND, Game, Mode, Rules
from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.performance import play_every_secret, shipped_records
from webapp.solver.bulls.strategies import STRATEGIES

THREE_OF_NINE = Rules(3, lowest=1)
CLUES = THREE_OF_NINE.checked_turns([("123", (1, 0)), ("456", (0, 1))])
FITTING = {
    code
    for code in map(str, range(100, 1000))
    if len(set(code) - {"0"}) == 3 and all(bulls.score(code, g) == reply for g, reply in CLUES)
}


@pytest.mark.parametrize(
    ("rules", "count", "first", "last"),
    [
        (Rules(lowest=1), 3024, "1234", "9876"),
        (MASTERMIND, 1296, "1111", "6666"),
        (Rules(2, 16, lowest=1), 210, "12", "FE"),
    ],
)
def test_the_codes_leave_out_0(rules, count, first, last):
    book, codes = codebook(rules), every_code(rules)
    assert (rules.code_count, codes[0], codes[-1]) == (
        count,
        first,
        last,
    )
    assert "0" not in "".join(codes)
    assert [book.index(code) for code in codes] == list(range(count))


def test_two_replies_leave_36_secrets():
    coach = bulls.Coach(THREE_OF_NINE, CLUES)
    assert coach.remaining == len(FITTING) == 36
    assert coach.possible == [set(place) for place in zip(*FITTING, strict=True)]


def test_minimax_opens_as_knuth_does_and_wins_within_five():
    history = []
    while len(history) < 5 and "3632" not in dict(history):
        guess = bulls.next_guess(MASTERMIND, history, "minimax")
        history.append((guess, bulls.score("3632", guess)))
    assert history[0][0] == "1122"
    assert history[-1][0] == "3632"


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize(
    ("rules", "from_zero"),
    [
        (Rules(3, 7, lowest=1), Rules(3, 6)),  # which has a tree
        (Rules(3, 6, True, lowest=1), Rules(3, 5, True)),
    ],
    ids=["different", "repeats"],
)
def test_a_strategy_does_as_well_as_when_counting_from_0(rules, from_zero, strategy):
    assert play_every_secret(rules, strategy) == play_every_secret(from_zero, strategy)


@pytest.mark.parametrize(
    ("strategy", "total"), [("best", 5_625), ("minimax", 5_801), ("simple", 7_471)]
)
def test_mastermind_has_the_same_records_from_0_or_1(strategy, total):
    record = play_every_secret(MASTERMIND, strategy)
    assert (
        record
        == shipped_records(MASTERMIND)[strategy]
        == shipped_records(MASTERMIND.from_zero)[strategy]
    )
    assert record.total == total


def test_the_coach_gives_the_same_figures_as_when_counting_from_0():
    ours = bulls.review(Rules(3, 7, lowest=1), [("123", (0, 1)), ("145", (1, 1)), ("612", (0, 0))])
    theirs = bulls.review(Rules(3, 6), [("012", (0, 1)), ("034", (1, 1)), ("501", (0, 0))])
    up = str.maketrans("012345", "123456")
    assert [(e.after, e.cost, e.luck, e.best.guess) for e in ours] == [
        (e.after, e.cost, e.luck, e.best.guess.translate(up)) for e in theirs
    ]


def test_there_is_no_leading_0_to_forbid():
    assert Rules(leading_zero=False, lowest=1) == Rules(lowest=1)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Rules(lowest=2), "must be 0 or 1"),
        (lambda: Rules(3, 2, True, lowest=1), "at least two digits"),
        (lambda: Rules(4, 4, lowest=1), "3 digits cannot fill 4 places"),
        (lambda: bulls.next_guess(THREE_OF_NINE, [("012", (0, 1))]), "“0” is not a digit from 1"),
        (lambda: MASTERMIND.read_code("1237"), "“7” is not a digit from 1 to 6"),
        (lambda: with_clues().guess("456"), "456 is one of the clues"),
        (lambda: with_clues(Mode.ADVERSARY), "you alone guess"),
        (lambda: with_clues(more=[("174", (3, 0))]), "cannot be the secret itself"),
        (
            lambda: bulls.derive_secret(b"key", "a", THREE_OF_NINE, clues_and([("123", (0, 0))])),
            "cannot both be true",
        ),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(PuzzleError, match=cause):
        make()


def clues_and(more):
    return CLUES + THREE_OF_NINE.checked_turns(more)


def with_clues(mode=Mode.PLAYER_GUESSES, more=()):
    return Game(THREE_OF_NINE, mode, "174", clues=clues_and(more))


def test_clues_narrow_the_secrets_but_are_not_the_players_guesses():
    game = with_clues()
    assert (game.secrets_left, game.player_turns) == (36, ())
    reply = bulls.score("174", "178")
    assert game.guess("178").secrets_left == sum(bulls.score(e, "178") == reply for e in FITTING)


def test_the_secret_may_be_any_that_fits_the_clues():
    drawn = {bulls.derive_secret(b"key", str(game), THREE_OF_NINE, CLUES) for game in range(400)}
    assert drawn == FITTING


def test_a_disguise_renames_the_clues_and_keeps_them_true():
    disguise = bulls.derive_disguise(b"key", "a", THREE_OF_NINE)
    renamed = [(disguise(guess), reply) for guess, reply in CLUES]
    book = codebook(THREE_OF_NINE)
    fitting = {book.code(each) for each in book.fitting(THREE_OF_NINE.checked_turns(renamed))}
    assert fitting == set(map(disguise, FITTING)) != FITTING
