"""The exact search, the trees that it derived, and the coach that rests on both."""

from collections import Counter, defaultdict
from functools import cache, partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.codes import every_code
from webapp.cli import derive
from webapp.solver import OutOfBudget, bulls
from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.optimal import branch_and_bound, trees
from webapp.solver.bulls.optimal.branch_and_bound import BranchAndBound
from webapp.solver.bulls.optimal.derivation import Derivation
from webapp.solver.bulls.performance import play_every_secret
from webapp.solver.bulls.rules import CLASSIC, MASTERMIND, Reply, Turn
from webapp.solver.bulls.secret import derive_disguise
from webapp.solver.bulls.steps import chosen
from webapp.solver.bulls.symmetry import canonical_guesses

TINY = [
    bulls.Rules(2, 5),
    bulls.Rules(3, 4),
    bulls.Rules(3, 3, True),
    bulls.Rules(3, 4, False, False),
    bulls.Rules(4, 2, True),
    bulls.Rules(5, 2, True, False),
    bulls.Rules(1, 7),
]
NINE_DIGITS = bulls.Rules(4, 9)
SIX_FROM_ZERO = MASTERMIND.from_zero
SLOW = [SIX_FROM_ZERO, NINE_DIGITS, CLASSIC]  # to derive in full
BY_FIRST_REPLY = {
    (0, 0): (360, 1806), (0, 1): (1440, 7935), (0, 2): (1260, 6808), (0, 3): (264, 1268),
    (0, 4): (9, 32), (1, 0): (480, 2393), (1, 1): (720, 3712), (1, 2): (216, 1020),
    (1, 3): (8, 30), (2, 0): (180, 839), (2, 1): (72, 312), (2, 2): (6, 21), (3, 0): (24, 97),
}  # fmt: skip

score = cache(bulls.score)


def groups(guess, secrets):
    found = defaultdict(list)
    for secret in secrets:
        if secret != guess:
            found[score(secret, guess)].append(secret)
    return found


def total_after(rules, guess, secrets):
    return len(secrets) + sum(least(rules, tuple(each)) for each in groups(guess, secrets).values())


@cache
def least(rules, secrets):
    """Plain exhaustive search: every guess that tells anything, with no bounds or symmetry."""
    useful = [g for g in every_code(rules) if g in secrets or len(groups(g, secrets)) > 1]
    return min(total_after(rules, guess, secrets) for guess in useful)


def play(choose, secrets, history=()):
    """How many secrets are found with each number of guesses."""
    guess = choose(history)
    found = Counter({len(history) + 1: secrets.count(guess)})
    for reply, group in groups(guess, secrets).items():
        found += play(choose, group, (*history, (guess, reply)))
    return found


@st.composite
def games(draw, all_rules, most_turns):
    rules = draw(st.sampled_from(all_rules))
    codes = st.sampled_from(every_code(rules))
    secret, guesses = draw(codes), draw(st.lists(codes, max_size=most_turns))
    turns = tuple(Turn(guess, score(secret, guess)) for guess in guesses if guess != secret)
    return rules, turns, secret


def fitting(rules, turns):
    return tuple(codebook(rules).code(each) for each in codebook(rules).fitting(turns))


@pytest.mark.parametrize("rules", TINY, ids=str)
def test_a_derivation_matches_exhaustive_search(rules):
    everything = fitting(rules, ())
    openings = Derivation(rules).openings()
    assert openings[0].total == least(rules, everything)
    assert {each.total for each in openings} == {
        total_after(rules, g, everything) for g in everything
    }


@given(games([*TINY, bulls.Rules(3, 5), bulls.Rules(3, 4, True)], 3), st.integers(-2, 2))
def test_the_exact_search_matches_exhaustive_search_at_any_limit(game, slack):
    rules, turns, _ = game
    if not turns and rules not in TINY:
        turns = (Turn("012", Reply(0, 2)),)
    book, secrets = codebook(rules), fitting(rules, turns)
    truth, indexes = least(rules, secrets), book.fitting(turns)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(branch_and_bound, "WORTH_SYMMETRY", 4)
        total, guess = BranchAndBound(book, indexes).best(turns, indexes, truth + slack)
    if slack > 0:
        assert total == truth == total_after(rules, guess, secrets)
    else:
        assert guess is None
        assert truth + slack <= total <= truth


def test_only_20_second_guesses_differ():
    assert len(canonical_guesses(codebook(CLASSIC), (Turn("0123", Reply(0, 1)),))) == 20


def test_a_search_out_of_work_claims_nothing():
    book = codebook(SIX_FROM_ZERO)
    with pytest.raises(OutOfBudget) as stop:
        BranchAndBound(book, book.everything, work=10_000).best((), book.everything)
    assert stop.value.limit == "work"


def test_the_coachs_figures_do_not_depend_on_the_order_of_asking():
    def coach():
        return bulls.Coach(CLASSIC, [("0123", (0, 3)), ("4567", (0, 1))], work=20_000_000)

    spent = coach()
    for guess in every_code(CLASSIC)[::100]:
        spent.rate(guess)
    assert spent.best.exact
    assert spent.best == coach().best


@pytest.mark.parametrize("rules", trees.SOLVED, ids=str)
def test_a_shipped_tree_finds_every_secret_in_the_totals_that_it_states(rules):
    def replayed(node, secrets):
        parts = groups(rules.read_code(node.guess), secrets)
        assert parts.keys() == node.branches.keys()
        total = len(secrets) + sum(replayed(node.branches[each], parts[each]) for each in parts)
        assert total == node.total
        return total

    totals = [replayed(tree, every_code(rules)) for tree in trees.openings(rules)]
    published = {CLASSIC: 26_274, SIX_FROM_ZERO: 5_625, bulls.Rules(3, 10): 3_575}
    assert totals[0] == min(totals) == published.get(rules, totals[0])


def test_each_first_reply_has_its_known_total_and_the_smaller_ones_are_derived_again():
    (tree,) = trees.openings(CLASSIC)
    derivation = Derivation(CLASSIC)
    for reply, (secrets, total) in BY_FIRST_REPLY.items():
        assert tree.branches[reply].total + secrets == total
        if secrets < 500:
            assert derivation.branch((Turn(tree.guess, Reply(*reply)),)) == tree.branches[reply]


@pytest.mark.parametrize("rules", [each for each in trees.SOLVED if each not in SLOW], ids=str)
def test_the_command_derives_the_other_trees_again(rules, tmp_path, capsys):
    shipped = trees.path_of(rules)
    derive.main(["--only", shipped.stem, "--output", str(tmp_path)])
    assert (tmp_path / shipped.name).read_text() == shipped.read_text()
    assert f"{trees.openings(rules)[0].total:,} guesses" in capsys.readouterr().out


@pytest.mark.parametrize("rules", [each for each in trees.SOLVED if each.length == 3], ids=str)
def test_a_plain_branch_and_bound_agrees_with_the_small_trees(rules):
    book = codebook(rules)
    fewest, _ = BranchAndBound(book, book.everything).best((), book.everything)
    assert trees.openings(rules)[0].total == fewest


def test_masterminds_best_opening_is_derived_again_and_the_smaller_branches_of_the_others():
    derivation, openings = Derivation(SIX_FROM_ZERO), trees.openings(SIX_FROM_ZERO)
    assert sorted(tree.guess for tree in openings) == ["0000", "0001", "0011", "0012", "0123"]
    for tree in openings:
        for reply, secrets in groups(tree.guess, every_code(SIX_FROM_ZERO)).items():
            if tree is openings[0] or len(secrets) < 100:
                assert derivation.branch((Turn(tree.guess, reply),)) == tree.branches[reply]


def test_nine_digits_are_played_by_their_tree_and_its_smaller_branches_are_derived_again():
    (tree,) = trees.openings(NINE_DIGITS)
    record = play_every_secret(bulls.Rules(lowest=1), "best")
    assert (record.total, record.worst) == (tree.total, 7)
    derivation = Derivation(NINE_DIGITS)
    for reply, secrets in groups(tree.guess, every_code(NINE_DIGITS)).items():
        if len(secrets) < 200:
            assert derivation.branch((Turn(tree.guess, reply),)) == tree.branches[reply]


def test_next_guess_follows_the_tree_after_any_first_guess():
    for reply, secrets in groups("7092", every_code(CLASSIC)).items():
        if len(secrets) < 400:
            found = play(partial(bulls.next_guess, CLASSIC), secrets, (("7092", reply),))
            assert (found.total(), sum(found.elements())) == BY_FIRST_REPLY[reply]


@pytest.mark.parametrize(
    ("rules", "strategy"),
    [
        (SIX_FROM_ZERO, "best"),
        (bulls.Rules(3, 7, False, False), "best"),
        (bulls.Rules(3, 7), "minimax"),
    ],
)
def test_a_disguise_leaves_the_mean_unchanged(rules, strategy):
    def player(disguise):
        return lambda turns: chosen(bulls.search(rules, turns, strategy, disguise=disguise)).guess

    disguised, plain = player(derive_disguise(b"key", "game", rules)), player(None)
    assert disguised(()) != plain(())
    assert play(disguised, every_code(rules)) == play(plain, every_code(rules))


@given(games(TINY, 3))
def test_the_coach_is_exact_on_tiny_rules(game):
    rules, turns, _ = game
    coach, secrets = bulls.Coach(rules, turns), fitting(rules, turns)
    totals = {guess: total_after(rules, guess, secrets) for guess in secrets}
    assert coach.remaining == len(secrets)
    assert coach.possible == [set(place) for place in zip(*secrets, strict=True)]
    assert coach.best.exact
    assert round(coach.best.mean * len(secrets)) == total_after(rules, coach.best.guess, secrets)
    assert total_after(rules, coach.best.guess, secrets) == least(rules, secrets)
    assert totals[coach.could_win.guess] == min(totals.values())
    assert coach.best.fits == (min(totals.values()) == least(rules, secrets))


@settings(max_examples=40)
@given(games([*TINY, SIX_FROM_ZERO], 4))
def test_a_review_splits_a_game_into_par_skill_and_luck(game):
    rules, turns, secret = game
    turns = (*turns, Turn(secret, Reply(rules.length, 0)))
    review = bulls.review(rules, turns)
    assert review[0].best.mean + sum(e.cost - e.luck for e in review) == pytest.approx(len(turns))
    for made, each in enumerate(review):
        secrets = fitting(rules, turns[:made])
        assert (each.before, each.after) == (len(secrets), len(fitting(rules, turns[: made + 1])))
        assert bool(each.ignored) == (each.turn.guess not in secrets)
        if rules in TINY:
            lost = total_after(rules, each.turn.guess, secrets) - least(rules, secrets)
            assert (each.exact_cost, each.cost) == (True, pytest.approx(lost / len(secrets)))


def test_figures_for_large_rules_are_marked_as_estimates():
    first, *_, last = bulls.review(bulls.Rules(5, 10), [("01234", (0, 2)), ("56789", (3, 0))])
    assert not any([first.best.exact, first.exact_cost, first.exact_luck, last.exact_cost])


def test_a_third_argument_is_not_taken_for_the_coachs_work():
    with pytest.raises(TypeError):
        bulls.Coach(CLASSIC, [], True)
