import numpy as np
import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from tests.support.codes import every_code
from webapp.solver import PuzzleError, bulls
from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.secret import derive_disguise, derive_secret

CLASSIC = bulls.Rules()
SOME_RULES = [CLASSIC, bulls.Rules(4, 6, True), bulls.Rules(3, 16, True, False)]


@pytest.mark.parametrize(
    ("secret", "guess", "reply"),
    [("3219", "2310", (1, 2)), ("0123", "0123", (4, 0)), ("1122", "1211", (1, 2))],
)
def test_score(secret, guess, reply):
    assert bulls.score(secret=secret, guess=guess) == reply


@pytest.mark.parametrize(
    ("rules", "codes"), list(zip(SOME_RULES, [5040, 1296, 15 * 16 * 16], strict=True))
)
def test_how_many_codes_there_are(rules, codes):
    assert rules.code_count == len(set(every_code(rules))) == codes


@given(st.sampled_from([*SOME_RULES, bulls.Rules(4, 16, True)]), st.data())
def test_scoring_in_bulk_matches_scoring_one(rules, data):
    book, codes = codebook(rules), every_code(rules)
    guess, secret = (data.draw(st.integers(0, len(codes) - 1)) for _ in range(2))
    number = book.replies(np.array([guess]), np.array([secret]))[0, 0]
    assert book.reply(number) == bulls.score(codes[secret], codes[guess])


@given(st.text("012", min_size=4, max_size=4), st.text("012", min_size=4, max_size=4))
def test_scoring_with_repeats_matches_pairing_off_by_hand(secret, guess):
    unmatched = [(one, other) for one, other in zip(secret, guess, strict=True) if one != other]
    spare, cows = [one for one, _ in unmatched], 0
    for _, digit in unmatched:
        if digit in spare:
            spare.remove(digit)
            cows += 1
    assert bulls.score(secret, guess) == (4 - len(unmatched), cows)


@given(st.integers(3, 6), st.integers(2, 16), st.booleans(), st.booleans(), st.text(max_size=5))
def test_a_derived_secret_and_its_disguise_obey_the_rules(length, base, repeats, zero, game):
    try:
        rules = bulls.Rules(length, base, repeats, zero)
    except PuzzleError:
        reject()
    secret, disguise = derive_secret(b"key", game, rules), derive_disguise(b"key", game, rules)
    assert rules.read_code(secret) == secret == disguise.inverse(rules.read_code(disguise(secret)))
    assert len(codebook(rules).everything) == rules.code_count


@pytest.mark.parametrize("typed", [" 0123\n", "0 1 2 3", "0,1,2,3", "0-1-2-3", "０１２３", "٠١٢٣"])
def test_a_guess_as_people_type_it(typed):
    assert CLASSIC.read_code(typed) == "0123"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: CLASSIC.read_code(""), "nothing was typed"),
        (lambda: CLASSIC.read_code("123"), "needs 4 digits, but “123” has 3"),
        (lambda: CLASSIC.read_code("12345"), "has 5"),
        (lambda: CLASSIC.read_code("12o4"), "“o” is not a digit"),
        (lambda: CLASSIC.read_code("1231"), "repeats 1"),
        (lambda: bulls.Rules(leading_zero=False).read_code("0123"), "start with 0"),
        (lambda: CLASSIC.checked_reply(3, 2), "only 4 digits"),
        (lambda: CLASSIC.checked_reply(3, 1), "belongs in another place"),
        (lambda: bulls.score("123", "1234"), "needs 3"),
        (lambda: bulls.Rules(length=5, base=4), "cannot fill 5 places"),
        (lambda: bulls.Rules(length=6, repeats=True), "1,000,000 codes"),
        (lambda: bulls.Rules(length=0), "from 1 to 6 places"),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(PuzzleError, match=cause):
        make()


@pytest.mark.parametrize(
    ("rules", "game", "secret"),
    [
        (CLASSIC, "a", "8417"),
        (CLASSIC, "0123456789ab", "5896"),
        (bulls.Rules(leading_zero=False), "a", "4581"),
        (bulls.Rules(repeats=True), "a", "2722"),
        (bulls.Rules(4, 6, True), "a", "1311"),
        (bulls.MASTERMIND, "a", "6122"),
        (bulls.Rules(4, 9), "a", "2641"),
        (bulls.Rules(3, 16, True, False), "2026-03-14", "B4E"),
        (bulls.Rules(6, 10), "a", "421089"),
    ],
)
def test_saved_games_keep_their_secrets(rules, game, secret):
    """As release 2cff59b derives them."""
    assert derive_secret(b"test key", game, rules) == secret


@pytest.mark.parametrize(
    ("rules", "code", "disguised"),
    [
        (CLASSIC, "8417", "5061"),
        (bulls.Rules(leading_zero=False), "4581", "2865"),
        (bulls.Rules(4, 6, True), "1311", "2202"),
    ],
)
def test_saved_games_keep_their_disguises(rules, code, disguised):
    assert derive_disguise(b"test key", "a", rules)(code) == disguised


def test_secrets_depend_on_the_key_and_cover_the_codes():
    ours = [derive_secret(b"one", str(number), CLASSIC) for number in range(5040)]
    theirs = [derive_secret(b"two", str(number), CLASSIC) for number in range(5040)]
    assert len(set(ours)) > 3000  # 5040 × (1 - 1/e) is 3186
    assert sum(one == two for one, two in zip(ours, theirs, strict=True)) < 10
